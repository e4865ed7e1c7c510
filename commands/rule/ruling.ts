import { refuse } from "../../engine/core/refusal.js";
import { type Combatant, countOf, isUnseen } from "../../engine/encounter/combatant.js";
import type { Call } from "../frame/call.js";
import { optional } from "../frame/option.js";
import { flag, text } from "../options/basic.js";

export const RULING = {
  reason: optional(text(200), "Why; shown with the ruling"),
  secret: optional(flag, "Tell nobody; the history still has it"),
};

/** Opens a ruling. One that concerns only the unseen is secret by itself. */
export function rule(call: Call, reason: string | undefined, ...concerned: Combatant[]): void {
  if (concerned.length > 0 && concerned.every(isUnseen)) call.secret = true;
  call.emit({ type: "ruling", reason });
}

export function checkAlive(who: Combatant): void {
  if (who.status === "dead") refuse(`${who.name} is dead. /rule revive brings them back.`);
}

export function checkUpright(who: Combatant): void {
  checkAlive(who);
  if (who.status !== "standing")
    refuse(`${who.name} ${who.status === "fled" ? "has fled" : "is down already"}.`);
}

/** Members whose effects differ are told of apart, which would give away a secret effect on only some. */
export function checkKeepsSecret(who: Combatant, members: number): void {
  if (members >= countOf(who) || isUnseen(who)) return;
  refuse(
    `A secret effect must be on all of ${who.name} or on none, or the group would be seen to split. Use /encounter split first.`,
  );
}
