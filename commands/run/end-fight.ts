import { runningExpedition } from "../../engine/adventure/expedition.js";
import { creditDeeds } from "../../engine/adventure/ranks.js";
import { afterFight, carryOn } from "../../engine/adventure/travel.js";
import { isCharacter, isStanding } from "../../engine/encounter/combatant.js";
import type { Outcome } from "../../engine/encounter/encounter.js";
import type { Field } from "../../engine/encounter/play.js";
import { taleOf } from "../adventure/find-tale.js";
import type { Call } from "../frame/call.js";
import { endFight as endMelee } from "../war/battle/heroes/close.js";

/** Ends a fight, and passes its result on to the battle or the adventure that it was part of. */
export function endFight(call: Call, field: Field, outcome: Outcome): void {
  endMelee(call, field, outcome);
  if (outcome === "won") creditDeeds(call, field.party.filter(isCharacter).filter(isStanding), 1);
  const trip = runningExpedition(call.state);
  if (trip?.fight?.number !== field.encounter.number) return;
  const tale = taleOf(call);
  carryOn(tale, afterFight(tale, outcome));
}
