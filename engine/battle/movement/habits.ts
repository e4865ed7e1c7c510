import type { Point } from "../../map/map.js";
import { coverAt, type Going, goingAt } from "../../map/terrain.js";
import { type Battle, diceOf, type StandingAttack } from "../battle.js";
import { apart, near, realmOf, type Spot } from "../field.js";
import { allOf } from "../modules/fields.js";
import { ALOFT, type Unit } from "../unit.js";
import { headFor, routesOf } from "./course.js";

export const HABIT_INTERVAL = 5;
const [ROAMING, COVER_STEP] = [200, 5];
/** For a unit that seeks both, so much cover is worth as much as doubling its speed. */
const BARE = 32;
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];

/** The point at a distance from another, along a direction turned so many degrees to the right. */
export function ahead(from: Point, alongX: number, alongY: number, degrees: number, metres: number): Point {
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  return {
    x: from.x + (alongX * cos - alongY * sin) * metres,
    y: from.y + (alongX * sin + alongY * cos) * metres,
  };
}

/** How many degrees off its course the best ground lies for a unit that seeks cover or speed. */
export function chooseVeer(battle: Battle, unit: Unit, alongX: number, alongY: number, left: number): number {
  const { movement, goings } = unit.kit;
  const { ground } = realmOf(battle.field, unit.realm);
  const look = Math.max(2 * ground.scaleX, ((movement?.speed ?? 0) * unit.haste * HABIT_INTERVAL) / 100);
  if (!movement || left < look * 3 || unit.retreating) return 0;
  // Only the widest leeway may keep a unit from ever arriving, and never against a player's order.
  const roams = movement.leeway === 135 && unit.task === "none";
  const leeway = roams ? 135 : Math.min(movement.leeway, Math.abs(unit.veer) >= 90 ? 45 : 90);
  const habits = allOf(movement.ground);
  let [best, most] = [0, -1];
  for (let turn = 0; Math.abs(turn) <= leeway; turn = turn > 0 ? -turn : 45 - turn) {
    const { x, y } = ahead(unit, alongX, alongY, turn, look);
    const going = goingAt(ground, goings[unit.realm] as Going, x, y);
    if (going === 0) continue;
    const speed = habits.includes("go-fast") ? going * (1 - Math.abs(turn) / 200) : 1;
    const worth = speed * (habits.includes("seek-cover") ? coverAt(ground, x, y, unit.height) + BARE : 1);
    if (worth > most) [best, most] = [turn, worth];
  }
  return best;
}

/** The standing attack that a unit would be in at a point, unless it is willing to enter one. */
export function standingAttackAt(battle: Battle, unit: Unit, at: Point): StandingAttack | undefined {
  if (unit.kit.movement?.enterAttack || unit.altitude > ALOFT) return undefined;
  return battle.standing.find(
    (fire) => fire.realm === unit.realm && apart(fire, at) < fire.radius + unit.radius,
  );
}

/** Goes to a random place nearby, for a unit with nothing to do that has the habit. */
export function searchAtRandom(battle: Battle, unit: Unit): void {
  if (unit.moving && !unit.chasing) return;
  const dice = diceOf(battle, unit);
  const [bearing, metres] = [dice() * 360, ROAMING * (0.5 + dice() / 2)];
  const to = ahead(unit, 1, 0, bearing, Math.min(metres, withinCover(battle, unit, bearing)));
  headFor(battle, unit, { ...to, realm: unit.realm });
}

/** How far a unit may roam along a bearing. One that seeks cover with the widest leeway stops short of worse. */
function withinCover(battle: Battle, unit: Unit, bearing: number): number {
  const { movement } = unit.kit;
  if (!movement || !allOf(movement.ground).includes("seek-cover") || movement.leeway < 135) return ROAMING;
  const { ground } = realmOf(battle.field, unit.realm);
  const cover = coverAt(ground, unit.x, unit.y, unit.height);
  for (let metres = 0; metres < ROAMING; metres += COVER_STEP) {
    const { x, y } = ahead(unit, 1, 0, bearing, metres + COVER_STEP);
    if (coverAt(ground, x, y, unit.height) < cover) return metres;
  }
  return ROAMING;
}

/** Active defence: shifts to the best cover within `stray` of its post, and returns whether any is better than its own. */
export function shiftToCover(battle: Battle, unit: Unit, post: Spot, stray: number): boolean {
  if (unit.manned >= 0 || !near(unit, post, stray + 1)) return false;
  const { ground } = realmOf(battle.field, unit.realm);
  const routes = routesOf(battle, unit, unit.realm, "around");
  let best: Point | undefined;
  let most = coverAt(ground, unit.x, unit.y, unit.height);
  for (const metres of [stray / 3, (stray * 2) / 3, stray]) {
    for (const bearing of COMPASS) {
      const there = ahead(post, 1, 0, bearing, metres);
      const cover = coverAt(ground, there.x, there.y, unit.height);
      if (cover > most && routes.clear(unit.x, unit.y, there.x, there.y)) [best, most] = [there, cover];
    }
  }
  if (best) headFor(battle, unit, { ...best, realm: unit.realm });
  return best !== undefined;
}
