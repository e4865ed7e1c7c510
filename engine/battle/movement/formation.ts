import type { Point } from "../../map/map.js";
import type { Battle } from "../battle.js";
import { apart } from "../field.js";
import type { Formation } from "../setup/scenario.js";
import type { Unit } from "../unit.js";
import { headFor } from "./course.js";

/** The gap between the edges of neighbours. */
const SPACING = 10;
const MOST_CORRECTION = 200;

/** The nth place after the leader's, in steps to the right and back. */
function slot(formation: Formation, nth: number, count: number): [number, number] {
  const side = (n: number): number => (n % 2 === 1 ? 1 : -1) * Math.ceil(n / 2);
  const wide = Math.ceil(Math.sqrt(count + 1));
  if (formation === "column") return [0, nth];
  if (formation === "square") return [side(nth % wide), Math.floor(nth / wide)];
  return [side(nth), formation === "wedge" ? Math.ceil(nth / 2) : 0];
}

export function leave(unit: Unit): void {
  if (unit.leader) unit.leader.followers = unit.leader.followers.filter((one) => one !== unit);
  unit.leader = undefined;
}

/** Gives each follower a place around its leader, from left to right as they stand, so that none need cross. */
export function formUp(leader: Unit, followers: readonly Unit[], formation: Formation, heading: Point): void {
  const pitch =
    SPACING + 2 * followers.reduce((widest, { radius }) => Math.max(widest, radius), leader.radius);
  const right = (unit: Unit): number => unit.y * heading.x - unit.x * heading.y;
  const slots = followers
    .map((_, at) => slot(formation, at + 1, followers.length))
    .sort((a, b) => a[0] - b[0]);
  const leaving = new Set(followers);
  for (const old of new Set(followers.map((unit) => unit.leader))) {
    if (old) old.followers = old.followers.filter((one) => !leaving.has(one));
  }
  for (const old of leader.followers) old.leader = undefined;
  leader.followers = [...followers].sort((a, b) => a.id - b.id);
  [...followers]
    .sort((a, b) => right(a) - right(b) || a.id - b.id)
    .forEach((unit, at) => {
      const [across, back] = slots[at] as [number, number];
      unit.leader = leader;
      unit.slotRight = across * pitch;
      unit.slotBack = back * pitch;
    });
}

/** A follower's place, when its leader is at a point and heads a certain way. */
export function placeAround({ slotRight, slotBack }: Unit, at: Point, heading: Point): Point {
  return {
    x: at.x - heading.y * slotRight - heading.x * slotBack,
    y: at.y + heading.x * slotRight - heading.y * slotBack,
  };
}

/** An exact follower keeps its place beside a marching leader, faster or slower as it must. */
export function keepStation(battle: Battle, unit: Unit, leader: Unit): void {
  const { movement } = unit.kit;
  if (!movement?.exactFormation || !leader.live || leader.pace === 0 || leader.chasing || leader.retreating)
    return;
  if (unit.chasing || unit.retreating || unit.jump !== "none" || unit.realm !== leader.realm) return;
  const station = placeAround(unit, leader, { x: leader.faceX, y: leader.faceY });
  const needed = (apart(unit, station) / (movement.speed * unit.going || 1)) * 100;
  headFor(
    battle,
    unit,
    { ...station, realm: unit.realm },
    Math.min(MOST_CORRECTION, Math.ceil(needed - 1e-6)),
  );
}

/** A leader goes no faster than the slowest of those who keep exact formation on it. */
export function leadingHaste(leader: Unit, haste: number): number {
  const own = leader.kit.movement?.speed ?? 0;
  let slowest = own;
  for (const { live, kit } of leader.followers) {
    if (live && kit.movement?.exactFormation) slowest = Math.min(slowest, kit.movement.speed);
  }
  return slowest < own ? (haste * slowest) / own : haste;
}
