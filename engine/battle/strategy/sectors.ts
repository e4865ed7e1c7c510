import type { Point } from "../../map/map.js";
import type { Battle } from "../battle.js";
import { type Realm, realmOf, type Spot } from "../field.js";
import type { Force } from "../force.js";
import { allied } from "../force.js";
import type { BattleMarker } from "../setup/places.js";
import { markerSeenBy } from "../setup/places.js";
import { SECTORS } from "../setup/scenario.js";
import { knownSpot } from "../sight/knowledge.js";

const [NORTH, CENTRE] = [1, 4];

function sectorAt({ left, top, right, bottom }: Realm, { x, y }: Point): number {
  const third = (at: number, from: number, to: number): number =>
    Math.max(0, Math.min(2, Math.floor(((at - from) / (to - from)) * 3)));
  return third(y, top, bottom) * 3 + third(x, left, right);
}

function middleOf(battle: Battle, realm: number, sector: number): Spot {
  const { left, top, right, bottom } = realmOf(battle.field, realm);
  return {
    x: left + ((right - left) * ((sector % 3) + 0.5)) / 3,
    y: top + ((bottom - top) * (Math.floor(sector / 3) + 0.5)) / 3,
    realm,
  };
}

/** The sector that holds most of the force's units, unless one is set. */
export function findHome(battle: Battle, force: Force): void {
  const counts = battle.field.flatMap(() => SECTORS.map(() => 0));
  const present = force.units.filter(({ live }) => live);
  for (const unit of present.length > 0 ? present : force.units) {
    const at = unit.realm * SECTORS.length + sectorAt(realmOf(battle.field, unit.realm), unit);
    counts[at] = (counts[at] ?? 0) + 1;
  }
  const most = counts.indexOf(Math.max(...counts));
  const { home } = force.plan;
  force.home = middleOf(
    battle,
    Math.floor(most / SECTORS.length),
    home ? SECTORS.indexOf(home) : most % SECTORS.length,
  );
}

/** Of the markers with points that it knows, and that neither it nor an ally holds. */
function richestMarker(battle: Battle, force: Force): Spot | undefined {
  let richest: BattleMarker | undefined;
  for (const marker of battle.markers) {
    if ((marker.points ?? 0) <= (richest?.points ?? 0) || !markerSeenBy(marker, force)) continue;
    if (!battle.forces.some((other) => allied(force, other) && other.holds.includes(marker.name)))
      richest = marker;
  }
  return richest && knownSpot(battle, force, richest.site);
}

/** The place that the force must get to, as far as it knows. One that defends has none. */
export function prizeOf(battle: Battle, force: Force): Spot | undefined {
  const { objective } = force;
  if (!objective) return battle.full ? richestMarker(battle, force) : undefined;
  if (objective.goal === "defend") return undefined;
  const contact = force.known[objective.site.unit ?? 0];
  return contact?.searched ? undefined : knownSpot(battle, force, objective.site);
}

/** Where its objective lies, or else the sector opposite its home. */
export function goalOf(battle: Battle, force: Force): Spot {
  const home = sectorAt(realmOf(battle.field, force.home.realm), force.home);
  return (
    prizeOf(battle, force) ??
    middleOf(battle, force.home.realm, home === CENTRE ? NORTH : SECTORS.length - 1 - home)
  );
}

/** The middle of some things, each weighed by its strength. */
export function centreOf(things: readonly (Spot & { strength: number })[], realm: number): Spot | undefined {
  let [x, y, sum] = [0, 0, 0];
  for (const thing of things) {
    if (thing.realm !== realm) continue;
    x += thing.x * thing.strength;
    y += thing.y * thing.strength;
    sum += thing.strength;
  }
  return sum > 0 ? { x: x / sum, y: y / sum, realm } : undefined;
}
