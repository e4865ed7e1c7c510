import type { Battle } from "../battle.js";
import { harmful, mayTarget, orderedArm, prepared, rangeTo } from "../combat/attacks.js";
import type { Contact } from "../contact.js";
import { apart } from "../field.js";
import type { Armament } from "../kit.js";
import { gapBetween } from "../ranks/blocks.js";
import { type Arm, NONE, type Unit } from "../unit.js";
import { loaded } from "../values.js";

const [POINT_BLANK, MEDIUM, EXTREME] = [0, 2, 4];
/** A unit keeps a little inside the range that it wants, so that a step of its target's does not put it out. */
const INSIDE = 0.95;
/** It gives ground, at a sneak, once its target is within this share of the distance. */
const CROWDED = 0.6;
/** Once the fighting has died down for this long, the computer's units stop keeping a distance that does no harm. */
const STAND_OFF = 600;
/** Metres: within the first a unit minds the shape of its target, and it stops the second short of it. */
const [SIZED_UP, ARMS_LENGTH] = [20, 0.6];
/** Those who break an enemy run after it for a while. */
const PURSUIT = { haste: 200, seconds: 40 };
const CHARGE = { haste: 300, seconds: 8 };

/** The attack that sets the distance: the one ordered, or else the longest, dry or not unless the unit is flexible. */
function longWeapon(unit: Unit, target: Contact, impatient: boolean): Armament | undefined {
  const heedsAmmunition = impatient || unit.kit.tactics.flexible || unit.task === "attack";
  const ordered = orderedArm(unit);
  if (ordered && loaded(ordered)) return ordered.armament;
  let longest: Armament | undefined;
  for (let choice = 0; choice < unit.kit.choices; choice++) {
    const arm = unit.arms[choice] as Arm;
    const { armament } = arm;
    if (!harmful(armament) || !mayTarget(armament, target) || (heedsAmmunition && !loaded(arm))) continue;
    if (!longest || armament.reach > longest.reach) longest = armament;
  }
  return longest;
}

/** How far from its target's middle a unit wishes to be. */
export function wishedDistance({ second }: Battle, unit: Unit, target: Contact): number {
  const { foughtAt } = unit.force;
  const impatient = unit.automatic && foughtAt >= 0 && second - foughtAt > STAND_OFF;
  const { approach, reckless, maxRange, idealRange } = unit.kit.tactics;
  const weapon = longWeapon(unit.arms.length === 0 ? (unit.passengers[0] ?? unit) : unit, target, impatient);
  // Where two blocks touch depends on how they lie, which `pursue` works out as they close.
  const touching = unit.ranks === "none" ? unit.radius + target.radius : 0;
  const stated = unit.approach >= 0 ? unit.approach : impatient ? undefined : approach;
  if (stated !== undefined) return Math.max(stated, touching);
  if (!weapon || weapon.melee) return touching;
  const range = reckless ? POINT_BLANK : maxRange ? EXTREME : idealRange ? weapon.ideal : MEDIUM;
  const wished = (weapon.ranges[range] as number) * INSIDE;
  return weapon.needsNoTarget ? wished : Math.max(Math.min(touching, weapon.reach * INSIDE), wished);
}

/** One second of closing on a target, holding the distance, or giving ground. */
export function pursue(battle: Battle, unit: Unit): void {
  const { target } = unit;
  if (!target) {
    unit.chasing = unit.moving = false;
    return;
  }
  const armament = unit.kit.armaments[unit.current];
  const discs = unit.radius + target.radius;
  unit.goalX = target.x + target.stepX;
  unit.goalY = target.y + target.stepY;
  unit.haste = unit.orderedSpeed || unit.speed;
  const distance = Math.sqrt((unit.goalX - unit.x) ** 2 + (unit.goalY - unit.y) ** 2);
  const blocks = unit.ranks !== "none" && distance < discs + SIZED_UP;
  const touching = blocks ? apart(unit, target) - gapBetween(unit, target) + ARMS_LENGTH : discs;
  const wish = blocks ? Math.max(touching, unit.wish) : unit.wish;
  // With no line to its target, or none that it knows of, it goes on until it has one.
  const groping = !armament?.indirect && (unit.blind || !target.seen);
  unit.keep = groping ? Math.min(wish, touching) : wish;
  unit.moving =
    distance > unit.keep + (blocks ? ARMS_LENGTH : 0.01) ||
    (unit.path.length > 0 && unit.keep <= touching && distance > touching + 2);
  if (!armament) return;
  const base = unit.kit.movement?.speed ?? 0;
  if (unit.moving && armament.melee) {
    const close = distance - touching < (base * CHARGE.haste * CHARGE.seconds) / 100;
    if (
      close &&
      armament.canCharge &&
      unit.arms[unit.current]?.charging &&
      unit.lockedWith !== target.unit.id
    )
      unit.haste = Math.max(unit.haste, CHARGE.haste);
    else if (blocks && target.retreating && battle.second - target.unit.routedAt < PURSUIT.seconds)
      unit.haste = Math.max(unit.haste, PURSUIT.haste);
  } else if (unit.moving) {
    const holdsFire = unit.kit.tactics.idealRange && unit.task !== "attack" && !battle.legacy;
    const opensAt = holdsFire ? (armament.ranges[armament.ideal] as number) : armament.reach;
    if (!armament.mustStop || armament.gap <= 1 || groping || rangeTo(unit, target, false) > opensAt) return;
    const arm = unit.arms[unit.current] as Arm;
    if (arm.readyAt <= battle.second && loaded(arm) && prepared(battle, unit, armament)) unit.moving = false;
  } else if (
    distance < unit.keep * CROWDED &&
    distance > touching * 1.5 &&
    !armament.mustStop &&
    unit.manned < 0
  ) {
    unit.goalX = unit.x + ((unit.x - target.x) / distance) * base * 2;
    unit.goalY = unit.y + ((unit.y - target.y) / distance) * base * 2;
    unit.keep = 0;
    unit.haste = unit.kit.flies ? unit.haste : 50;
    unit.path = NONE;
    unit.moving = true;
  }
}
