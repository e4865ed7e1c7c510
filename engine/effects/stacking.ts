import { same } from "../core/json.js";
import { type ActiveEffect, type Bearer, borne, type Source } from "./bearer.js";
import type { Effect } from "./effect.js";

export interface Laying {
  source: Source;
  rounds?: number;
  /** The bearer's turn in this round has begun. */
  late?: boolean;
  secret?: boolean;
}

/** Items, areas and a monster's nature hold an effect on whatever its expiry, duration or cure. */
export function isLasting({ kind }: Source): boolean {
  return kind === "item" || kind === "area" || kind === "nature";
}

/** Puts an effect on a bearer. One that is there already keeps its phase, and the longer time. */
export function lay(bearer: Bearer, effect: Effect, { source, rounds, late, secret }: Laying): ActiveEffect {
  const active = borne(bearer, effect.name);
  const left = isLasting(source) ? undefined : rounds;
  if (!active) {
    const laid = {
      effect,
      sources: [source],
      left,
      age: 0,
      late: late || undefined,
      secret: secret || undefined,
    };
    bearer.effects.push(laid);
    return laid;
  }
  if (!isLasting(source)) {
    // This round is about to be counted for the old one, and must not be for the new.
    const asked = left === undefined ? undefined : left + Number(late === true && !active.late);
    if (active.sources.every(isLasting)) active.left = asked;
    else
      active.left =
        asked === undefined || active.left === undefined ? undefined : Math.max(asked, active.left);
  }
  if (!active.sources.some((other) => same(other, source))) active.sources.push(source);
  if (!secret) active.secret = undefined;
  return active;
}

/** Rounds and steps until it ends by itself, if it will. */
export function timeLeft({ left, sources }: ActiveEffect): number | undefined {
  return sources.some(isLasting) ? undefined : left;
}
