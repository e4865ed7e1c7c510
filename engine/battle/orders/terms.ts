import { capital, findByName, fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { type Battle, type Depot, spotOf, unitOf, type Wall } from "../battle.js";
import type { Contact } from "../contact.js";
import type { Force } from "../force.js";
import { markerSeenBy, onTheField, readWhere } from "../setup/places.js";
import { knownSpot } from "../sight/knowledge.js";
import type { Destination, Unit } from "../unit.js";
import type { OrderPlace, Seat } from "./order.js";

/** The things that an order names, each looked up in what its commander knows. All refuse what is not there. */

export function forceOf(battle: Battle, seat: Seat): Force {
  return battle.forces[seat.force] ?? refuse("There is no such force in this battle.");
}

/** Whether a commander's picture is only what couriers have brought. */
export function readsReports({ rules }: Battle, seat: Seat): boolean {
  return !seat.gm && rules.couriers?.carry.includes("reports") === true;
}

/** What couriers have brought a commander. Until the first comes, it is what the force knew when they set out. */
export function deskOf({ desks }: Battle, seat: Seat): Battle["desks"][string] {
  return desks[seat.id] ?? desks[`force ${seat.force}`] ?? {};
}

function toldOf(battle: Battle, seat: Seat, number: number): (Destination & { gone: boolean }) | undefined {
  if (!readsReports(battle, seat)) return forceOf(battle, seat).contacts[number - 1];
  return deskOf(battle, seat)[number];
}

export function contactCalled(battle: Battle, seat: Seat, number: number): Contact {
  const told = toldOf(battle, seat, number) ?? refuse(`You know of no contact #${number}.`);
  if (told.gone) refuse(`#${number} has been destroyed.`);
  return forceOf(battle, seat).contacts[number - 1] as Contact;
}

export function placeCalled(battle: Battle, seat: Seat, place: OrderPlace, realm: number): Destination {
  const found = lookUp(battle, seat, place, realm);
  if (typeof found === "string") refuse(`${capital(found)}.`);
  if (!onTheField(battle.field, found)) refuse("That place is off the map.");
  return found;
}

function lookUp(battle: Battle, seat: Seat, place: OrderPlace, realm: number): Destination | string {
  const force = forceOf(battle, seat);
  if (typeof place === "object" && "contact" in place) {
    const told = toldOf(battle, seat, place.contact);
    return told ? { x: told.x, y: told.y, realm: told.realm } : `you know of no contact #${place.contact}`;
  }
  if (typeof place === "string") {
    const called = ({ name }: { name: string }): boolean => fold(name) === fold(place);
    const marker = battle.markers.find((one) => called(one) && (seat.gm || markerSeenBy(one, force)));
    const depot = battle.depots.find((one) => called(one) && one.force === force.number);
    const spot = marker
      ? knownSpot(battle, force, marker.site)
      : depot
        ? spotOf(battle, depot.site)
        : force.units.find((one) => one.live && called(one));
    if (spot) return { x: spot.x, y: spot.y, realm: spot.realm };
  }
  return readWhere(battle.field, place, realm);
}

export function wallCalled({ walls }: Battle, name: string, gate = false): Wall {
  return findByName(name, gate ? walls.filter((wall) => wall.gate) : walls, gate ? "gate" : "wall or gate");
}

export function depotCalled(battle: Battle, seat: Seat, name: string): Depot {
  return findByName(
    name,
    battle.depots.filter(({ force, destroyed }) => force === seat.force && !destroyed),
    "depot of yours",
  );
}

export function friendCalled(battle: Battle, seat: Seat, id: number): Unit {
  const unit = unitOf(battle, id);
  return unit?.force.number === seat.force && unit.live
    ? unit
    : refuse("You have no such unit on the field.");
}

/** The index of one of a unit's own attacks, or −1. */
export function attackCalled({ arms, kit }: Unit, name: string): number {
  const own = arms.slice(0, kit.choices).map(({ armament }) => fold(armament.attack.name));
  const exact = own.indexOf(fold(name));
  return exact >= 0 ? exact : own.findIndex((one) => one.startsWith(fold(name)));
}
