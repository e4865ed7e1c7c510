import type { Save } from "../../effects/effect.js";
import type { Combatant, Part } from "../combatant.js";
import { ROLLED_MEMBERS } from "../combatant.js";
import { whoIs } from "../events.js";
import { d100, type Play } from "../play.js";
import { statsOf } from "../stats.js";
import { actorOf, hindrance } from "./hindrance.js";

/** A big group's rolls are counted, and only the first few kept. */
const ROLLS_KEPT = 10;

/** A group that is in this many parts is split no further by saves: each part rolls as one. */
const PART_LIMIT = 16;

export interface Trial {
  /** A save, a skill or an attribute. */
  test: string;
  need: number;
  members: number;
  /** Tells this trial's dice from those of others that the bearer faces in the round. */
  against: string;
}

/** Each member rolls for itself. Returns how many fail. */
export function undergo(
  play: Play,
  who: Combatant,
  part: Part,
  { test, need, members, against }: Trial,
): number {
  const isSave = test === "physical" || test === "mental";
  const by = isSave ? hindrance(play, actorOf(who, part), `fail-${test}`) : undefined;
  const dice = by ? 0 : who.parts.length < PART_LIMIT ? Math.min(members, ROLLED_MEMBERS) : 1;
  const rolls: number[] = [];
  while (rolls.length < dice) rolls.push(d100(play, who, `${test} ${against}`));
  const passed = Math.round((rolls.filter((roll) => roll <= need).length * members) / (dice || 1));
  play.emit({
    type: "save",
    who: whoIs(who),
    test,
    need,
    rolls: rolls.slice(0, ROLLS_KEPT),
    passed,
    of: members,
    by,
  });
  return members - passed;
}

export function saveNeed({ state }: Play, who: Combatant, part: Part, save: Save): number {
  return statsOf(who, state.settings, part)[save];
}
