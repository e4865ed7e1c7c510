import { type Battle, unitOf } from "../battle.js";
import { type Unit, withSubordinates } from "../unit.js";
import type { Seat, UnitOrder } from "./order.js";

/** Gives each unit its one commander: the seat of the nearest unit above it that has one, or else its force's. */
export function seatCommanders(battle: Battle, seats: readonly Seat[]): void {
  const players = seats.filter(({ gm }) => !gm);
  for (const force of battle.forces) {
    const general = players.find((seat) => seat.force === force.number && seat.unit === undefined);
    for (const unit of force.units) unit.commander = general;
  }
  const depth = (seat: Seat): number => {
    let steps = 0;
    for (let unit = unitOf(battle, seat.unit); unit; unit = unit.superior) steps++;
    return steps;
  };
  for (const seat of players.sort((a, b) => depth(a) - depth(b))) {
    const top = unitOf(battle, seat.unit);
    for (const unit of top ? withSubordinates(top) : []) unit.commander = seat;
  }
}

export function commands(seat: Seat, unit: Unit): boolean {
  return unit.force.number === seat.force && (seat.gm === true || unit.commander?.id === seat.id);
}

/** Where a commander is: with their own unit, or else with the highest that they have left. */
export function headquartersOf(battle: Battle, seat: Seat): Unit | undefined {
  const own = unitOf(battle, seat.unit);
  if (own?.live) return own;
  let highest: Unit | undefined;
  for (const unit of battle.forces[seat.force]?.units ?? []) {
    if (!unit.live || !commands(seat, unit) || (unit.superior?.live && commands(seat, unit.superior)))
      continue;
    if (!highest || unit.subordinates.length > highest.subordinates.length) highest = unit;
  }
  return highest;
}

/** The units that an order is addressed to, the first being their leader. Another force's are as if they were not. */
export function addressees(battle: Battle, seat: Seat, { units }: UnitOrder): Unit[] {
  const mine = (unit: Unit): boolean => unit.live && commands(seat, unit);
  if (units === "all") {
    const leader = headquartersOf(battle, seat);
    return [...new Set([...(leader ? [leader] : []), ...(battle.forces[seat.force]?.units ?? [])])].filter(
      mine,
    );
  }
  const named = units.ids
    .flatMap((id) => unitOf(battle, id) ?? [])
    .filter(({ force }) => force.number === seat.force);
  return [
    ...new Set(
      named.flatMap((unit) => (units.subordinates ? [unit, ...withSubordinates(unit).filter(mine)] : unit)),
    ),
  ];
}
