import type { Battle } from "../battle.js";
import type { Contact } from "../contact.js";
import { apart, closeTo } from "../field.js";
import type { TargetChoice } from "../modules/tactics.js";
import { gapBetween } from "../ranks/blocks.js";
import type { Arm, Unit } from "../unit.js";
import { offenceOf } from "../values.js";
import { mayTarget, rangeTo, serves, usable } from "./attacks.js";

/** A unit weighs this many of the enemies in its zone, the nearest. Under the full rules those behind them are out of its way. */
const [WEIGHED, WEIGHED_IN_RANKS] = [10, 6];
const FRIENDS_COUNTED = 32;
/** Edges this near are in contact. */
const CONTACT = 3;

export function inContact(unit: Unit, contact: Contact): boolean {
  return (
    contact.seen &&
    closeTo(unit, contact, unit.radius + contact.radius + CONTACT) &&
    (unit.ranks === "none" || gapBetween(unit, contact) <= CONTACT)
  );
}

/** Takes a target, or none, and keeps count of the offence that is spent on each. */
export function aimAt(unit: Unit, target: Contact | undefined): void {
  if (unit.target) unit.target.spent -= unit.committed;
  if (unit.target !== target) unit.blind = unit.daunted = false;
  unit.target = target;
  unit.committed = target ? Math.round(unit.offence) : 0;
  if (target) target.spent += unit.committed;
}

/** 0 if it has nothing to use on a contact, 1 if it would have to move, and 2 if it could strike from here. */
function grasp(battle: Battle, unit: Unit, contact: Contact): number {
  const fighter = unit.arms.length === 0 ? (unit.passengers[0] ?? unit) : unit;
  let best = 0;
  for (let choice = 0; choice < fighter.kit.choices; choice++) {
    if (!serves(battle, fighter, choice, contact)) continue;
    const { armament } = fighter.arms[choice] as Arm;
    if ((contact.seen || armament.indirect) && rangeTo(unit, contact, armament.melee) <= armament.reach)
      return 2;
    best = 1;
  }
  return best;
}

function worth(
  battle: Battle,
  unit: Unit,
  choice: TargetChoice,
  contact: Contact,
  friends: readonly Unit[],
): number {
  switch (choice) {
    case "closest":
      return 0;
    case "most-damage":
      return offenceOf(unit, contact.kit);
    case "hardest":
      return battle.legacy ? contact.defenceValue : Math.round((100 * contact.defenceValue) / contact.number);
    case "most-dangerous":
      return contact.offence;
    case "fastest":
      return contact.kit?.movement?.speed ?? 0;
    case "least-targeted":
      return -friends.filter((friend) => friend !== unit && friend.target?.unit === contact.unit).length;
  }
}

/** Whether a unit's tactics put a contact before a nearer one. */
function prefers(
  battle: Battle,
  unit: Unit,
  contact: Contact,
  nearer: Contact,
  friends: readonly Unit[],
): boolean {
  for (const choice of unit.kit.targets) {
    if (choice === "closest") return false;
    const more = worth(battle, unit, choice, contact, friends) - worth(battle, unit, choice, nearer, friends);
    if (more !== 0) return more > 0;
  }
  return false;
}

const NOBODY: readonly Unit[] = [];

/**
 * Picks a target and a second among the enemies in the zone, and returns whether there are any at all. An enemy
 * at its throat comes first; then, for a unit that may not move, one within reach; then one in sight, and
 * standing; then one on which too much is not yet spent. Its tactics choose among equals.
 */
export function chooseTargets(battle: Battle, unit: Unit, mayMove: boolean): boolean {
  const { force, kit } = unit;
  const { enemies, friends } = force;
  const last = unit.target;
  const count = enemies.nearest(
    unit,
    unit.zone + unit.radius + force.widest,
    battle.full ? WEIGHED_IN_RANKS : WEIGHED,
  );
  const counting = count > 1 && kit.targets.includes("least-targeted");
  const around = counting
    ? friends.found.slice(0, friends.nearest(unit, unit.zone, FRIENDS_COUNTED))
    : NOBODY;
  let best: Contact | undefined;
  let second: Contact | undefined;
  let bestRank = -1;
  let any = false;
  for (let at = 0; at < count; at++) {
    const contact = enemies.found[at] as Contact;
    const touching = inContact(unit, contact);
    if (!contact.live || !(touching || closeTo(unit, contact, unit.zone))) continue;
    any = true;
    const spent = contact.spent - (contact === last ? unit.committed : 0);
    const standing =
      (contact.seen ? 4 : 0) +
      (contact.retreating ? 0 : 2) +
      (kit.tactics.concentrates || spent < 2 * contact.defenceValue ? 1 : 0);
    // Under the full rules an enemy that stands comes before one that has just broken.
    const pressing = touching && !(battle.full && contact.retreating);
    const inReach = (pressing ? (contact === last ? 32 : 16) : 0) + (mayMove ? 0 : 8);
    // Weighing an enemy is dear, and most could not be chosen whatever came of it.
    if (second && standing + inReach < bestRank + (kit.targets[0] === "closest" ? 1 : 0)) continue;
    const hold = grasp(battle, unit, contact);
    if (hold === 0) continue;
    const rank = standing + (hold === 2 ? inReach : 0);
    if (rank > bestRank || (rank === bestRank && best && prefers(battle, unit, contact, best, around))) {
      second ??= best;
      best = contact;
      bestRank = rank;
    } else second ??= contact;
  }
  aimAt(unit, (bestRank < 16 && unit.supports.length > 0 && supportTarget(battle, unit)) || best);
  unit.second = unit.target === best ? second : best;
  return any;
}

/** A unit that was told to attack fights whoever bars its way, and goes on to its own target afterwards. */
export function fightThrough(unit: Unit): void {
  const { target, second } = unit;
  if (!target || (inContact(unit, target) && !target.retreating)) return;
  const { enemies, widest } = unit.force;
  const count = enemies.nearest(unit, unit.radius + widest + CONTACT, WEIGHED);
  const inTheWay = enemies.found.slice(0, count).find((one) => !one.retreating && inContact(unit, one));
  const next = inTheWay ?? (target.retreating && second?.live && !second.retreating ? second : undefined);
  if (!next) return;
  unit.second = target.retreating ? undefined : target;
  aimAt(unit, next);
}

/** The enemy that troubles a supported unit most nearly, if this one can reach it. */
function supportTarget(battle: Battle, unit: Unit): Contact | undefined {
  const { enemies } = unit.force;
  let [nearest, least] = [undefined as Contact | undefined, Infinity];
  for (const friend of unit.supports) {
    if (!friend.live || enemies.nearest(friend, Math.max(friend.zone, unit.zone), 1) === 0) continue;
    const contact =
      friend.target?.live && friend.force === unit.force ? friend.target : (enemies.found[0] as Contact);
    if (
      !contact.live ||
      contact.realm !== unit.realm ||
      grasp(battle, unit, contact) < 2 ||
      apart(friend, contact) >= least
    )
      continue;
    [nearest, least] = [contact, apart(friend, contact)];
  }
  return nearest;
}

/** Each linked attack takes the unit's target if it can reach it, and otherwise the nearest that it can. */
export function aimLinked(battle: Battle, unit: Unit): void {
  const chain = unit.arms[unit.current]?.armament.chain;
  if (!chain || chain.length === 1) return;
  const { enemies, widest } = unit.force;
  for (const index of chain.slice(1)) {
    const arm = unit.arms[index] as Arm;
    const { armament } = arm;
    const count = usable(battle, unit, arm)
      ? enemies.nearest(unit, armament.reach + unit.radius + widest, WEIGHED)
      : 0;
    arm.target = [unit.target, ...enemies.found.slice(0, count)].find(
      (contact) =>
        contact?.seen &&
        mayTarget(armament, contact) &&
        rangeTo(unit, contact, armament.melee) <= armament.reach,
    );
  }
}
