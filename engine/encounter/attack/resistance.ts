import { fold } from "../../core/names.js";
import type { Actor } from "../abilities/hindrance.js";
import type { Ladder } from "./blow.js";
export type Softening = Pick<Ladder, "resisted" | "weak" | "braced">;

/** Whether its nature or an effect lists an attack type as one that it resists, or is weak to. */
export function lists({ who, part }: Actor, list: "resists" | "weak", type: string): true | undefined {
  const has = (names: readonly string[] | undefined): boolean =>
    names?.some((name) => fold(name) === fold(type)) === true;
  if (who.side !== "character" && has(who.monster[list])) return true;
  for (const { effect } of part.effects) if (has(effect[list])) return true;
  return undefined;
}

/** A weakness doubles a wound. A resistance halves it, and so does bracing. */
export function softened(wound: number, { resisted, weak, braced }: Softening): number {
  return Math.floor((weak ? 2 * wound : wound) / (resisted ? 2 : 1) / (braced ? 2 : 1));
}
