import type { Battle } from "../battle.js";
import { inContact } from "../combat/target.js";
import type { Contact } from "../contact.js";
import { ALOFT, type Unit } from "../unit.js";
import { type Block, gapBetween, isFormed } from "./blocks.js";
import { inMelee } from "./front.js";

const WEIGHED = 4;
/** Metres that are left between two units that meet, and by which one may brush along another. */
const [CLEARANCE, BRUSH] = [0.4, 0.05];
/** With no enemy near, a unit looks about it again once one could have come, at so many metres a second. A faster one stops itself. */
const [CLOSING, LONGEST_UNWATCHED] = [2, 12];
/** Friends in a melee are looked for within so many metres of an enemy, every so many seconds until one is at hand. */
const [CROWDED, GLANCE] = [50, 4];

/** The result of the last `wayAhead`, which runs too often to make one. */
const way = { metres: 0, aside: 0 };

function bars(unit: Unit, other: Block, gap: number, x: number, y: number): boolean {
  return gapBetween(unit, other, x, y) < Math.min(CLEARANCE, gap - BRUSH);
}

/**
 * How far a unit can go along a direction in this second. A formed enemy stops it. So does a friend in a melee or waiting for one, which
 * it may go round: `aside` is then 1 for the right and −1 for the left.
 */
export function wayAhead(
  battle: Battle,
  unit: Unit,
  alongX: number,
  alongY: number,
  metres: number,
): Readonly<typeof way> {
  const { second } = battle;
  way.metres = metres;
  way.aside = 0;
  if (second < unit.watchfulAt || unit.retreating) return way;
  const { enemies, friends, widest } = unit.force;
  const x = unit.x + alongX * metres;
  const y = unit.y + alongY * metres;
  let nearest = (metres + CLOSING) * LONGEST_UNWATCHED + CROWDED;
  for (let at = 0, count = enemies.nearest(unit, unit.radius + widest + nearest, WEIGHED); at < count; at++) {
    const enemy = enemies.found[at] as Contact;
    if (!enemy.seen || enemy.retreating) continue;
    const gap = gapBetween(unit, enemy);
    nearest = Math.min(nearest, gap);
    if (gap > metres + CLEARANCE || !isFormed(enemy) || enemy.altitude > ALOFT || enemy.between) continue;
    if (!bars(unit, enemy, gap, x, y)) continue;
    // One that is coming on takes its half of the gap.
    const share = enemy.stepX * alongX + enemy.stepY * alongY < 0 ? 0.5 : 1;
    way.metres = Math.min(way.metres, Math.max(0, gap - CLEARANCE) * share);
    if (!(unit.target && inContact(unit, unit.target))) unit.reviewCounter = 0;
  }
  const closing = metres + CLOSING;
  const unwatched = Math.min(nearest, Math.max(nearest - CROWDED, 0) + closing * GLANCE) / closing;
  unit.watchfulAt = second + Math.floor(unwatched);
  if (nearest > CROWDED || way.metres < metres || !isFormed(unit) || inMelee(battle, unit)) return way;
  const reach = unit.radius + battle.widest + metres * GLANCE;
  for (let at = 0, count = friends.nearest(unit, reach, WEIGHED); at < count; at++) {
    const friend = friends.found[at] as Unit;
    if (friend === unit) continue;
    const queued =
      (second - friend.queuedAt <= 1 || (unit.chasing && friend.target === unit.target)) &&
      (friend.x - unit.x) * alongX + (friend.y - unit.y) * alongY > 0;
    if (!(queued || inMelee(battle, friend)) || !isFormed(friend)) continue;
    const gap = gapBetween(unit, friend);
    if (gap < metres * GLANCE) unit.watchfulAt = second;
    if (!bars(unit, friend, gap, x, y)) continue;
    const aside = (friend.y - unit.y) * alongX - (friend.x - unit.x) * alongY > 0 ? -1 : 1;
    // Between two of them, it waits its turn.
    way.aside = way.metres > 0 || way.aside === aside ? aside : 0;
    way.metres = 0;
    unit.queuedAt = second;
  }
  return way;
}
