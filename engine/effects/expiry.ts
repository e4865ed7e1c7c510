import { spend } from "../core/budget.js";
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
export const DISTURBED = ofLevels("disturbed", ["round", "disturbed"]);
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

/** Takes sources away. Returns the effects that have none left, with those that hung on them. */
export function lift(bearer: Bearer, { why, lifts }: Lifting): Ended[] {
  spend(2 * bearer.effects.length);
  const ended: Ended[] = [];
  let hanging: Map<string, ActiveEffect[]> | undefined;
  const strip = (active: ActiveEffect, goes: (source: Source) => boolean, reason: Ending): void => {
    if (!active.sources.some(goes)) return;
    active.sources = active.sources.filter((source) => !goes(source));
    if (active.sources.every(isLasting)) active.left = undefined;
    if (active.sources.length === 0) ended.push({ active, why: reason });
  };
  for (const active of bearer.effects) strip(active, (source) => lifts(source, active), why);
  // The list grows as it is walked, since a chain can be thousands long.
  for (const { active } of ended) {
    const { name } = active.effect;
    hanging ??= dependantsOf(bearer);
    for (const child of hanging.get(name) ?? [])
      strip(child, (source) => source.kind === "effect" && source.name === name, "parent");
  }
  if (ended.length > 0) bearer.effects = bearer.effects.filter(({ sources }) => sources.length > 0);
  return ended;
}

/** The effects that hang on each, by its name. */
function dependantsOf({ effects }: Bearer): Map<string, ActiveEffect[]> {
  const hanging = new Map<string, ActiveEffect[]>();
  for (const active of effects)
    for (const source of active.sources)
      if (source.kind === "effect" && !hanging.get(source.name)?.push(active))
        hanging.set(source.name, [active]);
  return hanging;
}
