import { type Battle, type BattleOutcome, record, spotOf, unitsAround } from "./battle.js";
import type { Spot } from "./field.js";
import { allied, type Force, isEnemy } from "./force.js";
import { type BattleMarker, markerSeenBy } from "./setup/places.js";
import { holdsGround } from "./unit.js";

const MARKER_RADIUS = 60;
/** What the place of a force's own objective is worth to it, if it has that to itself at the end. */
const OBJECTIVE_POINTS = 25;
/** A smaller lead is a draw. */
const CLEAR_LEAD = 10;

export function radiusOf({ radius = MARKER_RADIUS }: Pick<BattleMarker, "radius">): number {
  return radius;
}

/** The forces that stand at a place, unless any two of them are enemies. */
function mastersOf(battle: Battle, spot: Spot, radius: number): Force[] {
  const standing = unitsAround(battle, spot, radius).filter(
    (unit) => unit.force.number > 0 && holdsGround(unit),
  );
  const there = [...new Set(standing.map(({ force }) => force))];
  return there.some((one) => there.some((other) => isEnemy(one, other.number))) ? [] : there;
}

/** A marker with points is held by the last force that had it to itself. Whoever sees the marker is told. */
export function takeMarkers(battle: Battle): void {
  for (const marker of battle.markers) {
    if (!marker.points) continue;
    const { name } = marker;
    const masters = mastersOf(battle, spotOf(battle, marker.site), radiusOf(marker));
    const [taker] = masters;
    if (!taker || masters.some(({ holds }) => holds.includes(name))) continue;
    for (const force of battle.forces) {
      force.holds = force === taker ? [...force.holds, name] : force.holds.filter((one) => one !== name);
      if (force === taker || (force.number > 0 && markerSeenBy(marker, force)))
        record(battle, { type: "taken", force: force.number, name, text: taker.plan.name });
    }
  }
}

/** The markers that it holds, its objective, and a point for each percent that its enemies have lost. */
function pointsOf(battle: Battle, force: Force): number {
  const { objective, holds } = force;
  const markers = battle.markers.reduce(
    (sum, { name, points = 0 }) => sum + (holds.includes(name) ? points : 0),
    0,
  );
  const inPlace =
    (objective?.goal === "occupy" || objective?.goal === "defend") &&
    mastersOf(battle, spotOf(battle, objective.site), objective.radius).includes(force);
  const enemies = battle.forces.filter(({ number, units }) => isEnemy(force, number) && units.length > 0);
  const losses = enemies.reduce((sum, { lost }) => sum + lost, 0) / (enemies.length || 1);
  return Math.round(markers + (inPlace ? OBJECTIVE_POINTS : 0) + losses);
}

/** The force with most points wins, with its allies, if it is clear of all its enemies. An army that gave up cannot. */
export function onPoints(battle: Battle, why: BattleOutcome["why"]): BattleOutcome {
  const points = battle.forces.map((force) => pointsOf(battle, force));
  const score = ({ number }: Force): number => points[number] ?? 0;
  const ranked = battle.forces
    .filter(({ number, givenUp, units }) => number > 0 && !givenUp && units.length > 0)
    .sort((a, b) => score(b) - score(a));
  const [best] = ranked;
  const clear =
    best &&
    score(best) >= CLEAR_LEAD &&
    ranked.every((other) => !isEnemy(best, other.number) || score(best) - score(other) >= CLEAR_LEAD);
  const winners = clear ? ranked.filter((force) => allied(best, force)).map(({ number }) => number) : [];
  return { second: battle.second, why, winners, points };
}
