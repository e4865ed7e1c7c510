import { hash } from "node:crypto";
import seedrandom from "seedrandom";
import type { BattleDice } from "./battle.js";

/**
 * The dice of one turn, from its secret key. A turn seeds two streams for each unit, so this takes the quickest
 * hash and generator: a third of the time of `streamAt`.
 */
export function battleDice(key: string): BattleDice {
  return (actor) => seedrandom.xor128(hash("sha256", `${key}\n${actor}`, "base64").slice(0, 22));
}
