import { listed } from "../../engine/core/names.js";
import { type Condition, type ConditionName, STEADY } from "../../engine/effects/conditions.js";
import type { Effect, Expiry } from "../../engine/effects/effect.js";
import type { Ending } from "../../engine/effects/expiry.js";
import { dotted, signed } from "./phrases.js";

const CONDITION_WORDS: Record<ConditionName, string> = {
  "disable-target": "cannot choose a target",
  "disable-action": "cannot act",
  "disable-spells": "cannot cast",
  "disable-skills": "cannot use skills",
  "random-target": "turns on anybody",
  "random-action": "acts at random",
  "random-friend": "turns on a friend",
  insane: "raves",
  "fail-physical": "fails physical saves",
  "fail-mental": "fails mental saves",
  "fail-attack": "cannot hit",
  "fail-dodge": "has no defence",
  "reduce-damage": "deals a quarter of the damage",
  "reduce-magic": "deals a quarter of the magical damage",
  "fail-action": "fumbles",
};

const EXPIRY_WORDS: Record<Expiry, string> = {
  round: "until the round ends",
  disturbed: "until disturbed",
  combat: "until the fight ends",
  rest: "until a rest",
  permanent: "until lifted",
};

export const ENDING_WORDS: Record<Ending, string> = {
  time: "it has run its course",
  round: "the round is over",
  disturbed: "disturbed",
  combat: "the fight is over",
  rest: "with time to recover",
  cure: "cured",
  death: "by death",
  item: "its item is gone",
  area: "out of the area",
  caster: "its caster is gone",
  parent: "what it hung on has ended",
  ruling: "by the GM’s word",
};

/** Follows a name: "cannot act". */
export function hindranceWords(condition: ConditionName): string {
  return CONDITION_WORDS[condition];
}

function chancedWords({ name, chance }: Condition): string {
  return `${CONDITION_WORDS[name]}${chance < STEADY ? ` in ${chance}% of rounds` : ""}`;
}

/** What an effect does, from its fields, so that a GM's own are told as well as the shipped ones. */
export function effectWords(effect: Effect, lasting = false): string {
  const every = (effect.modulo ?? 1) > 1 ? `every ${effect.modulo} rounds` : "a round";
  return dotted(
    effect.conditions.map(chancedWords),
    Object.entries(effect.stats).map(([stat, change]) => `${statName(stat)} ${signed(change)}`),
    effect.hp !== undefined && `${signed(effect.hp)} hp ${every}`,
    effect.mp !== undefined && `${signed(effect.mp)} mp ${every}`,
    !!effect.resists?.length && `resists ${listed(effect.resists)}`,
    !!effect.weak?.length && `weak to ${listed(effect.weak)}`,
    !lasting && EXPIRY_WORDS[effect.expiry],
    !lasting && effect.cure && `a ${effect.cure} cure lifts it`,
  );
}

export function statName(stat: string): string {
  return stat.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
}
