import type { Battle, Section } from "../battle.js";
import { harmful, mayTarget } from "../combat/attacks.js";
import { wallEdge } from "../combat/direct-fire.js";
import { near, type Spot } from "../field.js";
import type { RangeBand } from "../modules/weapon.js";
import { routesOf } from "../movement/course.js";
import { jumpObjection } from "../movement/jumps.js";
import { mayDismount, mountObjection } from "../movement/transport.js";
import { canForm } from "../ranks/blocks.js";
import { nearestDepot, serves, wantsAmmunition } from "../supply.js";
import type { Arm, Unit } from "../unit.js";
import { loaded, piecesOf } from "../values.js";
import { nearestSection } from "../walls.js";
import { commands } from "./command.js";
import type { OrderOf, Seat, UnitOrder } from "./order.js";
import {
  attackCalled,
  contactCalled,
  depotCalled,
  forceOf,
  friendCalled,
  placeCalled,
  wallCalled,
} from "./terms.js";

/** Why one unit cannot take an order, as words that follow its name; nothing if it can. What is wrong for all is refused. */
export function objection(battle: Battle, seat: Seat, order: UnitOrder, unit: Unit): string | undefined {
  if (!commands(seat, unit)) return "is not under your command";
  if (!unit.live) return unit.presence === "waiting" ? "has not arrived yet" : "is no longer on the field";
  if (
    "with" in order &&
    order.with !== undefined &&
    order.with !== "auto" &&
    attackCalled(unit, order.with) < 0
  ) {
    return `has no attack called “${order.with}”`;
  }
  switch (order.do) {
    case "move":
      return toMoving(battle, seat, order, unit);
    case "attack": {
      const contacts = [order.contact, order.second ?? order.contact].map((number) =>
        contactCalled(battle, seat, number),
      );
      if (contacts.some((one) => one.unit === unit)) return "cannot attack itself";
      if (seat.force > 0 && contacts.some(({ force }) => forceOf(battle, seat).relations[force] === "friend"))
        return "will not attack a friend";
      const arms = armsFor(unit, order.with).filter(
        ({ armament }) => contacts[0] && mayTarget(armament, contacts[0]),
      );
      if (arms.length === 0) return `has no attack that can reach #${order.contact}`;
      if (order.charge && !arms.some(({ armament }) => armament.canCharge))
        return "has no weapon to charge with";
      return toUsing(unit, arms);
    }
    case "bombard": {
      const at = placeCalled(battle, seat, order.at, unit.realm);
      const arms = armsFor(unit, order.with).filter(
        ({ armament }) => armament.indirect && !armament.needsNoTarget,
      );
      if (arms.length === 0) return "has no indirect weapon";
      const inRange = arms.some(({ armament }) => near(unit, at, armament.reach));
      if (at.realm !== unit.realm || (!inRange && !unit.kit.movement)) return "is out of range";
      return toUsing(unit, arms);
    }
    case "breach": {
      const section = battle.sections[sectionMeant(battle, seat, order, unit)];
      if (!section) return "has no part of that wall left to breach";
      return breachingArm(battle, unit, section) < 0 ? "has no weapon that can harm that wall" : undefined;
    }
    case "mount": {
      const transport = friendCalled(battle, seat, order.transport);
      return (
        mountObjection(unit, transport) ??
        (transport.realm === unit.realm ? undefined : `is not on ${transport.name}'s plane`)
      );
    }
    case "dismount":
      return unit.carrier
        ? mayDismount(unit)
          ? undefined
          : "cannot dismount until its transport is on the ground"
        : "is not mounted";
    case "land":
      if (unit.altitude === 0 || unit.carrier) return "is not flying";
      return unit.kit.routes[unit.realm]?.open(unit) ? undefined : "cannot land on the ground below it";
    case "resupply": {
      const depot =
        order.depot === undefined ? nearestDepot(battle, unit) : depotCalled(battle, seat, order.depot);
      if (!depot || !serves(depot, unit)) return "has no depot that can supply it";
      return wantsAmmunition(unit) ? undefined : "has all its ammunition";
    }
    case "support":
      return order.supported.map((id) => friendCalled(battle, seat, id)).includes(unit)
        ? "cannot support itself"
        : undefined;
    case "set":
      if (order.ranks && unit.ranks === "none") return "has no ranks under Energion’s rules alone";
      if (order.ranks && !canForm(unit.kit, order.ranks)) return `cannot form ${order.ranks}`;
      if (order.charge && !unit.arms.some(({ armament }) => armament.canCharge))
        return "has no weapon to charge with";
      if (order.meetCharge && !unit.arms.some(({ armament }) => armament.canMeetCharge))
        return "has no weapon to meet a charge with";
      return undefined;
    default:
      return undefined;
  }
}

export function armsFor(unit: Unit, name: string | undefined): Arm[] {
  const own = unit.arms.slice(0, unit.kit.choices);
  return name === undefined || name === "auto"
    ? own.filter(({ armament }) => harmful(armament))
    : [own[attackCalled(unit, name)] as Arm];
}

function toUsing(unit: Unit, arms: readonly Arm[]): string | undefined {
  if (!arms.some(loaded)) return "is out of ammunition";
  return arms.some(({ armament }) => !armament.indirect || piecesOf(armament, unit.number) > 0)
    ? undefined
    : "has too few left to work its weapon";
}

export function sectionMeant(battle: Battle, seat: Seat, order: OrderOf<"breach">, unit: Unit): number {
  const wall = wallCalled(battle, order.wall);
  const from = order.at === undefined ? unit : placeCalled(battle, seat, order.at, unit.realm);
  return from.realm === unit.realm ? nearestSection(battle, from, Infinity, (one) => one === wall) : -1;
}

export function breachingArm(battle: Battle, unit: Unit, section: Section): number {
  const marks = (arm: Arm): boolean =>
    arm.armament.indirect || wallEdge(battle, arm, section, arm.armament.bands[0] as RangeBand) > 1;
  return unit.arms.indexOf(armsFor(unit, undefined).find((arm) => loaded(arm) && marks(arm)) as Arm);
}

function toMoving(battle: Battle, seat: Seat, order: OrderOf<"move">, unit: Unit): string | undefined {
  const { movement, flies } = unit.kit;
  const way = order.by ?? "any";
  if (!movement || (movement.speed === 0 && way !== "teleport" && way !== "interstice")) return "cannot move";
  if (!mayDismount(unit)) return "cannot leave its transport until that is on the ground";
  if (way === "air" && !flies) return "cannot fly";
  if (way === "climb" && movement.climbing === 0) return "cannot climb";
  let from: Spot = (order.append && unit.destinations.at(-1)) || unit;
  for (const place of order.to) {
    const to = placeCalled(battle, seat, place, from.realm);
    const cannot = jumpObjection(battle, unit, from, to, way);
    if (cannot) return cannot;
    if (!(flies && (way === "any" || way === "air"))) {
      const open = routesOf(battle, unit, to.realm, "over");
      // A cell is a fair place to ask for though its very middle is a pond.
      const there = open.footing(to, 3);
      if (!there) return "cannot stand on the ground there";
      const walks = to.realm === from.realm && way !== "teleport" && way !== "interstice";
      if (walks && !open.reaches(from, there))
        return "has no route there: ground that it cannot cross lies all around";
      if (walks && way !== "climb" && !routesOf(battle, unit, to.realm, "gates").reaches(from, there)) {
        return `has no route there: a wall is in the way, which must be breached${movement.climbing > 0 ? " or climbed" : ""}`;
      }
    }
    from = to;
  }
  return undefined;
}
