import type { Battle } from "../battle.js";
import { defileBetween } from "../ground/defile.js";
import type { Armament } from "../kit.js";
import { ALOFT, type Unit } from "../unit.js";
import { usersOf } from "../values.js";
import { isFormed, quarterOf } from "./blocks.js";

/** The whole front strikes in the first rush. After it, men rest by turns and a share of them does. */
const RUSH = { seconds: 20, after: 0.2 };
/** So it is with shooting, from the first volley after a quiet minute. */
const FIRST_VOLLEYS = { seconds: 60, after: 0.5 };
/** Attackers can lap round a front to half its width again. Past `LAPPED` they count as on its flank. */
const [OVERLAP, LAPPED] = [1.5, 1.3];
const LEAST_ROOM = 6;
const SHOOTING_RANKS = 3;
const DEFILE_INTERVAL = 5;
/** After so long without a blow, a unit is out of its melee. */
const DISENGAGED = 3;

export function inMelee({ second }: Battle, { meleeAt }: Unit): boolean {
  return second - meleeAt <= DISENGAGED;
}

/** How many members would strike with the whole front engaged. A long weapon reaches from the ranks behind. */
export function strikersOf({ second }: Battle, unit: Unit, armament: Armament, target: Unit): number {
  const users = usersOf(armament, unit.number);
  if (unit.ranks === "none") return users;
  const ranks = unit.kit.horse ? 1 : Math.max(1, (armament.reach - 1) / 2);
  const rushing = second - Math.max(unit.clashAt, target.routedAt) <= RUSH.seconds;
  return Math.ceil(Math.min(users, unit.files * ranks) * (rushing ? 1 : RUSH.after));
}

/** In close order only the first ranks can shoot, and a square shoots from one face. */
export function shootersOf({ second }: Battle, unit: Unit, armament: Armament): number {
  const users = usersOf(armament, unit.number);
  if (!isFormed(unit)) return users;
  if (second - unit.firedAt > FIRST_VOLLEYS.seconds) unit.volleysFrom = second;
  const fresh = second - unit.volleysFrom <= FIRST_VOLLEYS.seconds;
  return Math.ceil(Math.min(users, unit.files * SHOOTING_RANKS) * (fresh ? 1 : FIRST_VOLLEYS.after));
}

/** Takes up room against a target for this second, and returns the share of the unit's front that got any. */
export function claimFront(battle: Battle, unit: Unit, target: Unit, free: number): number {
  if (unit.ranks === "none") return 1;
  const { second } = battle;
  const front = 2 * unit.halfFront;
  if (target.frontTakenAt !== second) target.frontTaken = target.flanksTaken = 0;
  target.frontTakenAt = second;
  if (second === unit.clashAt || (second + unit.stagger) % DEFILE_INTERVAL === 0)
    unit.defile = unit.altitude > ALOFT ? 0 : defileBetween(battle, unit, target);
  // A unit that is caught facing away fights with no more than its flank is long.
  const offered = quarterOf(unit, target) === "front" ? front : Math.min(front, 2 * unit.halfDepth);
  const quarter = quarterOf(target, unit);
  const width = 2 * target.halfFront;
  const room = Math.min(Math.max(LEAST_ROOM, width * OVERLAP), unit.defile || Infinity);
  const used = quarter === "front" ? target.frontTaken : target.flanksTaken;
  const taken = Math.max(0, Math.min(offered * free, room - used));
  if (taken === 0) return 0;
  if (quarter === "front") target.frontTaken += taken;
  else target.flanksTaken += taken;
  if (!target.retreating) unit.meleeAt = target.meleeAt = second;
  if (quarter !== "front") target.flankedAt = second;
  else if (target.frontTaken > Math.max(LEAST_ROOM, width * LAPPED) && target.ranks !== "square")
    target.lappedAt = second;
  return taken / front;
}
