import type { Save } from "../../effects/effect.js";
import type { Combatant, Part } from "../combatant.js";
import { whoIs } from "../events.js";
import { d100, type Play } from "../play.js";
import { statsOf } from "../stats.js";
import { actorOf, hindrance } from "./hindrance.js";

/** A big group's rolls are counted, and only the first few kept. */
const ROLLS_KEPT = 10;

export interface Trial {
  /** A save, a skill or an attribute. */
  test: string;
  need: number;
  members: number;
  /** Tells this trial's dice from those of others that the bearer faces in the round. */
  against: string;
}

/** Each member rolls for itself. Answers how many fail. */
export function undergo(
  play: Play,
  who: Combatant,
  part: Part,
  { test, need, members, against }: Trial,
): number {
  const isSave = test === "physical" || test === "mental";
  // Conditions bear on battle only.
  const by = isSave && play.field ? hindrance(play, actorOf(who, part), `fail-${test}`) : undefined;
  const rolls = by ? [] : Array.from({ length: members }, () => d100(play, who, `${test} ${against}`));
  const passed = rolls.filter((roll) => roll <= need).length;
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

export function saveTrial(
  { state }: Play,
  who: Combatant,
  part: Part,
  save: Save,
  potency = 0,
): Pick<Trial, "test" | "need"> {
  return { test: save, need: statsOf(who, state.settings, part)[save] - potency };
}
