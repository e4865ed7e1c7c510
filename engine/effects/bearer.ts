import { fold } from "../core/names.js";
import { type ConditionName, STEADY } from "./conditions.js";
import type { Effect, Stat } from "./effect.js";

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
  /** Rounds and steps counted so far: the modulo's phase. */
  age: number;
  /** It landed after its bearer's turn began, so this round does not count. */
  late?: boolean;
  secret?: boolean;
}

export interface Bearer {
  effects: ActiveEffect[];
}

export function borne(bearer: Bearer, name: string): ActiveEffect | undefined {
  const wanted = fold(name);
  return bearer.effects.find(({ effect }) => fold(effect.name) === wanted);
}

export function statChange({ effects }: Bearer, stat: Stat): number {
  let sum = 0;
  for (const { effect } of effects) sum += effect.stats[stat] ?? 0;
  return sum;
}

export interface Imposed {
  by: ActiveEffect;
  chance: number;
}

/** The effect that imposes a condition most surely, if any does. */
export function imposed({ effects }: Bearer, condition: ConditionName): Imposed | undefined {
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
