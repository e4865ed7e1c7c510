import { refuse } from "../../core/refusal.js";
import type { Battle } from "../battle.js";
import { addressees, seatCommanders } from "./command.js";
import { rideSeconds } from "./couriers.js";
import { checkForceOrder } from "./force-orders.js";
import { objection } from "./objections.js";
import type { Given, Seat } from "./order.js";
import { forceOf } from "./terms.js";

const REASONS_LISTED = 5;

export interface Checked {
  /** The names of the units that will take it. */
  units: string[];
  skipped: { name: string; reason: string }[];
  /** About how many seconds the slowest courier will need, if any has to ride. */
  ride?: number;
}

/** Says who would take an order, or refuses it with the reason. It changes nothing that is stored. */
export function checkOrder(battle: Battle, seats: readonly Seat[], given: Given): Checked {
  const { seat, order } = given;
  if (battle.outcome) refuse("The battle is over.");
  forceOf(battle, seat);
  seatCommanders(battle, seats);
  if (!("units" in order)) {
    checkForceOrder(battle, seats, seat, order);
    return { units: [], skipped: [], ride: rideSeconds(battle, seats, given, []) };
  }
  const addressed = addressees(battle, seat, order).map((unit) => ({
    unit,
    reason: objection(battle, seat, order, unit),
  }));
  const able = addressed.flatMap(({ unit, reason }) => (reason ? [] : unit));
  const skipped = addressed.flatMap(({ unit, reason }) => (reason ? { name: unit.name, reason } : []));
  if (addressed.length === 0) refuse("You have no such unit on the field.");
  if (able.length === 0) {
    const reasons = skipped.slice(0, REASONS_LISTED).map(({ name, reason }) => `${name} ${reason}.`);
    const more = skipped.length - reasons.length;
    refuse([...reasons, ...(more > 0 ? [`Nor can ${more} more take that order.`] : [])].join(" "));
  }
  return { units: able.map(({ name }) => name), skipped, ride: rideSeconds(battle, seats, given, able) };
}
