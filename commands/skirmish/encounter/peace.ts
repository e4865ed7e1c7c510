import { isStanding } from "../../../engine/encounter/combatant.js";
import { isRunning } from "../../../engine/encounter/encounter.js";
import { outcomeOf } from "../../../engine/encounter/ending.js";
import type { Field } from "../../../engine/encounter/play.js";
import type { Call } from "../../frame/call.js";

/** With its last foe won over or removed, and nobody beaten, a fight has no outcome of its own to end in. */
export function makePeace(call: Call, field: Field): void {
  if (!isRunning(field.encounter) || outcomeOf(field)) return;
  if (field.foes.some((who) => who.side === "foe" && isStanding(who))) return;
  call.secret = false;
  call.endFight(field, "ended");
}
