import { spend } from "../core/budget.js";
import { fold } from "../core/names.js";
import { type ConditionName, STEADY } from "./conditions.js";
import { type Effect, STATS, type Stat } from "./effect.js";

/** What keeps an effect on its bearer. It stays until the last of its sources is gone. */
export type Source =
  | { kind: "own" }
  | { kind: "nature" }
  | { kind: "area" }
  | { kind: "item"; name: string }
  | { kind: "caster"; id: string }
  | { kind: "effect"; name: string };

export interface ActiveEffect {
  /** As it was defined when it landed. */
  effect: Effect;
  sources: Source[];
  /** Rounds and steps still to run, if it has a duration. */
  left?: number;
  /** Rounds and steps since its last recurring change: the phase of the modulo. */
  age: number;
  /** It landed after its bearer's turn began, so this round does not count. */
  late?: boolean;
  secret?: boolean;
}

export interface Bearer {
  effects: ActiveEffect[];
}

export function borne(bearer: Bearer, name: string): ActiveEffect | undefined {
  if (bearer.effects.length === 0) return undefined;
  spend(2 * bearer.effects.length);
  const wanted = fold(name);
  return bearer.effects.find(({ effect }) => fold(effect.name) === wanted);
}

export type StatChanges = Readonly<Record<Stat, number>>;

export const UNCHANGED = Object.fromEntries(STATS.map((stat) => [stat, 0])) as StatChanges;

/** What all its effects add up to, on top of any standing changes. */
export function statChanges({ effects }: Bearer, standing?: Partial<StatChanges>): StatChanges {
  if (effects.length > 0) spend(2 * effects.length);
  let sum = standing ? added(UNCHANGED, standing) : UNCHANGED;
  for (const { effect } of effects) sum = added(sum, effect.stats);
  return sum;
}

/** Most bearers change nothing, and so share one table of zeroes. */
function added(sum: StatChanges, changes: Partial<StatChanges>): StatChanges {
  let own: Record<Stat, number> | undefined;
  for (const stat in changes) {
    own ??= sum === UNCHANGED ? { ...UNCHANGED } : sum;
    own[stat as Stat] += changes[stat as Stat] ?? 0;
  }
  return own ?? sum;
}

export interface Imposed {
  by: ActiveEffect;
  chance: number;
}

/** The effect that imposes a condition most surely, if any does. */
export function imposed({ effects }: Bearer, condition: ConditionName): Imposed | undefined {
  spend(effects.length);
  let surest: Imposed | undefined;
  for (const by of effects) {
    for (const { name, chance } of by.effect.conditions) {
      if (name === condition && chance > (surest?.chance ?? 0)) surest = { by, chance };
    }
  }
  return surest;
}

/** The effect that imposes a condition in every round. A secret one shows only when the round resolves. */
export function steadily(bearer: Bearer, condition: ConditionName): ActiveEffect | undefined {
  if (bearer.effects.length === 0) return undefined;
  return bearer.effects.find(
    ({ effect, secret }) =>
      !secret && effect.conditions.some(({ name, chance }) => name === condition && chance === STEADY),
  );
}
