import type { Aftermath } from "../../../../engine/battle/heroes.js";
import { aftermathOf, sendBack } from "../../../../engine/campaign/melee.js";
import type { Outcome } from "../../../../engine/encounter/encounter.js";
import { endEncounter } from "../../../../engine/encounter/ending.js";
import type { Field } from "../../../../engine/encounter/play.js";
import type { Call } from "../../../frame/call.js";
import { playOf } from "../../../skirmish/encounter/find-fight.js";
import { keepAmendment } from "../../access/load-battle.js";

/** Ends an encounter. If it was a battle's melee, the battle takes its result, and goes on. */
export function endFight(call: Call, field: Field, outcome: Outcome): void {
  const { battles, settings } = call.state;
  const play = playOf(call, field);
  const record = Object.values(battles).find(({ melee }) => melee?.channel === field.encounter.key);
  // Read first: the ending brings back those who fled.
  const sides = record?.melee?.units.map((unit, at) => aftermathOf(field, settings, unit, at === 0));
  sendBack(play, field);
  endEncounter(play, field, outcome);
  if (!record || !sides) return;
  record.melee = undefined;
  if (record.over) return;
  const key = call.diceKey(`melee ${field.encounter.number}`, 0);
  keepAmendment(call, record, { do: "write-back", sides: sides as [Aftermath, Aftermath], key });
  const [own, enemy] = sides.map(fateWords);
  call.emit({ type: "note", text: `${record.name} goes on. The party’s unit ${own}; the enemy’s ${enemy}.` });
}

function fateWords({ dead, fled }: Aftermath): string {
  return `lost ${dead || "nobody"}${fled ? " and flees" : ""}`;
}
