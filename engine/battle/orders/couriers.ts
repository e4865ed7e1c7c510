import { Refusal } from "../../core/refusal.js";
import { type Battle, type Courier, d100, record, unitOf, unitsAround } from "../battle.js";
import type { Sighting } from "../contact.js";
import { GM_ALONE } from "../events.js";
import { apart, near, type Spot } from "../field.js";
import { isEnemy } from "../force.js";
import { sightingOf } from "../sight/knowledge.js";
import { ALOFT, type Unit } from "../unit.js";
import { addressees, headquartersOf } from "./command.js";
import { checkForceOrder, obeyForceOrder } from "./force-orders.js";
import { obey } from "./obey.js";
import type { Given, Seat } from "./order.js";
import { deskOf, readsReports } from "./terms.js";

/** A unit with an enemy in sight sends word this often, and at once of a new one. */
const REPORT_INTERVAL = 60;

const spotAt = ({ x, y, realm }: Spot): Spot => ({ x, y, realm });

/** Whether something must go by courier between two units. None can cross between planes, so word goes at once. */
function rides(battle: Battle, what: "orders" | "reports" | "dispatches", from?: Unit, to?: Unit): boolean {
  const { couriers } = battle.rules;
  return (
    !!couriers?.carry.includes(what) &&
    !!from &&
    to?.realm === from.realm &&
    !near(from, to, couriers.earshot)
  );
}

function recipient(battle: Battle, seats: readonly Seat[], id: string): Unit | undefined {
  const seat = seats.find((one) => one.id === id);
  return seat && headquartersOf(battle, seat);
}

/** The longest ride to any of the commander's own side. Where another force's commander is, is not theirs to know. */
export function rideSeconds(
  battle: Battle,
  seats: readonly Seat[],
  { seat, order }: Given,
  units: readonly Unit[],
): number | undefined {
  const from = seat.gm ? undefined : headquartersOf(battle, seat);
  const to = order.do === "dispatch" ? [recipient(battle, seats, order.to)] : units;
  let longest = 0;
  for (const unit of to) {
    const riding =
      unit?.force === from?.force &&
      rides(battle, order.do === "dispatch" ? "dispatches" : "orders", from, unit);
    if (riding && from && unit)
      longest = Math.max(longest, apart(from, unit) / (battle.rules.couriers?.speed ?? 1));
  }
  return longest > 0 ? Math.ceil(longest) : undefined;
}

function send(
  battle: Battle,
  from: Unit | undefined,
  to: Unit | undefined,
  riding: boolean,
  sender: string,
  force: number,
  carries: Courier["carries"],
): void {
  const at = from ? spotAt(from) : { x: 0, y: 0, realm: 0 };
  const courier = {
    ...at,
    force,
    to: to?.id ?? 0,
    stamp: { from: sender, at, sent: battle.second },
    carries,
  };
  if (riding) battle.couriers.push(courier);
  else deliver(battle, courier);
}

/** Gives an order, or sends it off. One that has become impossible since it was checked is reported, not thrown. */
export function issue(battle: Battle, given: Given): void {
  const { seat, order } = given;
  const from = seat.gm ? undefined : headquartersOf(battle, seat);
  if ("units" in order) {
    const party = addressees(battle, seat, order);
    const far = new Set(party.filter((unit) => rides(battle, "orders", from, unit)));
    const units = party.map(({ id }) => id);
    for (const unit of far) send(battle, from, unit, true, seat.id, seat.force, { given, units });
    obey(
      battle,
      seat,
      order,
      party,
      party.filter((unit) => !far.has(unit)),
      battle.second,
    );
    return;
  }
  try {
    checkForceOrder(battle, battle.turn.seats, seat, order);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    record(battle, { type: "order-failed", force: seat.force, seat: seat.id, text: error.message });
    return;
  }
  if (order.do !== "dispatch") obeyForceOrder(battle, seat, order);
  else {
    const to = recipient(battle, battle.turn.seats, order.to);
    send(battle, from, to, rides(battle, "dispatches", from, to), seat.id, seat.force, {
      seat: order.to,
      text: order.text,
    });
  }
}

function deliver(battle: Battle, { carries, stamp, to, force }: Courier): void {
  if ("given" in carries) {
    const { seat, order } = carries.given;
    const party = carries.units.flatMap((id) => unitOf(battle, id) ?? []);
    if ("units" in order)
      obey(
        battle,
        seat,
        order,
        party,
        party.filter(({ id }) => id === to),
        stamp.sent,
      );
    return;
  }
  const seat = battle.turn.seats.find(({ id }) => id === carries.seat);
  if (!seat) return;
  if ("text" in carries) {
    // A dispatch to another force does not say where it was written.
    const at = seat.force === force ? stamp.at : undefined;
    record(battle, { type: "dispatch", force: seat.force, seat: seat.id, text: carries.text, ...stamp, at });
    return;
  }
  const desk = { ...deskOf(battle, seat) };
  const fresh = carries.sightings.filter(({ contact }) => !desk[contact]).length;
  const quiet = Object.values(desk).every(({ at }) => battle.second - at > 5 * REPORT_INTERVAL);
  for (const sighting of carries.sightings) {
    if (sighting.at >= (desk[sighting.contact]?.at ?? 0)) desk[sighting.contact] = sighting;
  }
  battle.desks = { ...battle.desks, [seat.id]: desk };
  if (fresh > 0 || stamp.sent < battle.second) {
    record(battle, {
      type: "report",
      force,
      seat: seat.id,
      count: carries.sightings.length,
      first: fresh > 0 && quiet,
      ...stamp,
    });
  }
}

/** When reports begin to go by courier, each commander knows what their force does. */
export function openDesks(battle: Battle): void {
  battle.desks = {};
  for (const { number, contacts } of battle.forces)
    battle.desks[`force ${number}`] = Object.fromEntries(contacts.map((one) => [one.id, sightingOf(one)]));
}

/** Each unit tells each commander of its force what it has in sight: by word of mouth, or by courier. */
export function sendReports(battle: Battle): void {
  const readers = battle.turn.seats.filter((seat) => readsReports(battle, seat));
  for (const seat of readers) {
    const to = headquartersOf(battle, seat);
    const letters = new Map<Unit | undefined, Sighting[]>();
    for (const contact of battle.forces[seat.force]?.contacts ?? []) {
      const from = contact.observer?.live ? contact.observer : undefined;
      const riding = rides(battle, "reports", from, to);
      const due = contact.reported
        ? contact.seen && (!riding || battle.second % REPORT_INTERVAL === 0)
        : true;
      if (due || contact.rough) letters.set(from, [...(letters.get(from) ?? []), sightingOf(contact)]);
    }
    for (const [from, sightings] of letters) {
      send(battle, from ?? to, to, rides(battle, "reports", from, to), from?.name ?? "", seat.force, {
        seat: seat.id,
        sightings,
      });
    }
  }
  for (const { force } of readers)
    for (const contact of battle.forces[force]?.contacts ?? []) contact.reported = true;
}

/** One second of every ride. A courier goes straight for its unit, wherever that has got to. */
export function rideOn(battle: Battle): void {
  const { speed = Infinity, danger = 0, risk = 0 } = battle.rules.couriers ?? {};
  for (const courier of battle.couriers.splice(0)) {
    const addressee =
      "seat" in courier.carries ? recipient(battle, battle.turn.seats, courier.carries.seat) : undefined;
    const to = addressee ?? unitOf(battle, courier.to);
    if (!to?.live) continue;
    const left = apart(courier, to);
    const threats = unitsAround(battle, courier, danger).filter(
      (unit) => isEnemy(unit.force, courier.force) && unit.altitude <= ALOFT,
    );
    const { stamp } = courier;
    if (
      threats.length > 0 &&
      d100(battle.turn.dice(`courier ${stamp.from} ${stamp.sent} ${to.name} ${battle.second}`)) <= risk
    ) {
      record(battle, {
        type: "courier-lost",
        force: GM_ALONE,
        ...stamp,
        at: spotAt(courier),
        truth: { unit: threats[0]?.id },
      });
    } else if (left <= speed || to.realm !== courier.realm) deliver(battle, courier);
    else {
      courier.x += ((to.x - courier.x) * speed) / left;
      courier.y += ((to.y - courier.y) * speed) / left;
      battle.couriers.push(courier);
    }
  }
}
