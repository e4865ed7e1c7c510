import { type Battle, record } from "../battle.js";
import type { Spot } from "../field.js";
import type { Force } from "../force.js";
import { allOf } from "../modules/fields.js";
import type { StrategyTrigger } from "../modules/strategy.js";

/** A defensive strategy waits for its trigger, unless the force's stance is offensive. */
export function waitsForTrigger({ strategy, triggered, plan }: Force): boolean {
  if (!strategy || triggered || plan.stance === "offensive" || plan.stance === "berserk") return false;
  return strategy.labels.includes("defensive") || strategy.labels.includes("cautious");
}

/** The one that is farthest along a direction. */
function foremost<T extends Spot & { live: boolean }>(
  things: readonly T[],
  x: number,
  y: number,
  realm: number,
): T | undefined {
  let first: T | undefined;
  for (const thing of things) {
    if (
      thing.live &&
      thing.realm === realm &&
      (!first || thing.x * x + thing.y * y > first.x * x + first.y * y)
    )
      first = thing;
  }
  return first;
}

function sprung(battle: Battle, force: Force, trigger: StrategyTrigger, triggerDistance: number): boolean {
  if (trigger === "sighting") return force.sightedAt >= force.adoptedAt;
  if (trigger === "fire") return force.underFireAt >= force.adoptedAt;
  if (trigger === "combat") return force.foughtAt >= force.adoptedAt;
  if (battle.second % 5 !== 0) return false;
  const { axis, home } = force;
  const ours = foremost(force.units, axis.x, axis.y, home.realm);
  const theirs = foremost(force.contacts, -axis.x, -axis.y, home.realm);
  // Two lines may pass at their ends, so how far apart the leaders are is taken along the line of advance.
  return !!ours && !!theirs && (theirs.x - ours.x) * axis.x + (theirs.y - ours.y) * axis.y <= triggerDistance;
}

export function watchTrigger(battle: Battle, force: Force): void {
  if (!force.strategy || !waitsForTrigger(force)) return;
  const { trigger, triggerDistance } = force.strategy;
  if (!allOf(trigger).some((one) => sprung(battle, force, one, triggerDistance))) return;
  force.triggered = true;
  force.reviewInterval = force.plan.review;
  if (force.units.some(({ automatic }) => automatic))
    record(battle, { type: "triggered", force: force.number, name: force.strategy.name });
}
