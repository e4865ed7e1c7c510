import { fold } from "../core/names.js";
import type { ActiveEffect, Bearer, Source } from "./bearer.js";
import type { CureGroup, Expiry } from "./effect.js";
import { isLasting } from "./stacking.js";

/** Why an effect ended. */
export type Ending =
  | "time"
  | "round"
  | "disturbed"
  | "combat"
  | "rest"
  | "cure"
  | "death"
  | "item"
  | "area"
  | "caster"
  | "parent"
  | "ruling";

export interface Ended {
  active: ActiveEffect;
  why: Ending;
}

/** Picks the sources that go, for one reason. */
export interface Lifting {
  why: Ending;
  lifts(source: Source, active: ActiveEffect): boolean;
}

function ofLevels(why: Ending, levels: readonly Expiry[]): Lifting {
  return { why, lifts: (source, { effect }) => !isLasting(source) && levels.includes(effect.expiry) };
}

export const ROUND_ENDS = ofLevels("round", ["round"]);
export const DISTURBED = ofLevels("disturbed", ["disturbed"]);
export const FIGHT_ENDS = ofLevels("combat", ["round", "disturbed", "combat"]);
export const RESTED = ofLevels("rest", ["round", "disturbed", "combat", "rest"]);

export const TIME_IS_UP: Lifting = {
  why: "time",
  lifts: (source, { left }) => !isLasting(source) && left !== undefined && left <= 0,
};

export const DIED: Lifting = { why: "death", lifts: (_, { effect }) => !effect.outlastsDeath };

export function cured(groups: readonly CureGroup[]): Lifting {
  return {
    why: "cure",
    lifts: (source, { effect }) => !isLasting(source) && groups.some((group) => group === effect.cure),
  };
}

export function casterGone(id: string): Lifting {
  return { why: "caster", lifts: (source) => source.kind === "caster" && source.id === id };
}

export function overruled(name: string): Lifting {
  return { why: "ruling", lifts: (_, { effect }) => fold(effect.name) === fold(name) };
}

export function wouldLift({ effects }: Bearer, { lifts }: Lifting): boolean {
  for (const active of effects) for (const source of active.sources) if (lifts(source, active)) return true;
  return false;
}

/** Takes sources away. Answers the effects that have none left, with those that hung on them. */
export function lift(bearer: Bearer, { why, lifts }: Lifting): Ended[] {
  for (const active of bearer.effects) {
    active.sources = active.sources.filter((source) => !lifts(source, active));
    if (active.sources.every(isLasting)) active.left = undefined;
  }
  const gone = bearer.effects.filter(({ sources }) => sources.length === 0);
  if (gone.length === 0) return [];
  bearer.effects = bearer.effects.filter(({ sources }) => sources.length > 0);
  const names = gone.map(({ effect }) => effect.name);
  const orphaned: Lifting = {
    why: "parent",
    lifts: (source) => source.kind === "effect" && names.includes(source.name),
  };
  return [...gone.map((active) => ({ active, why })), ...lift(bearer, orphaned)];
}
