import { type Battle, unitOf } from "../battle/battle.js";
import { inContact } from "../battle/combat/target.js";
import { type BattleEvent, EVERYBODY, isPlanning, isScouting, isUrgent } from "../battle/events.js";
import { isWavering } from "../battle/nerve/shock.js";
import { commands, seatCommanders } from "../battle/orders/command.js";
import type { Seat } from "../battle/orders/order.js";
import { forceOf, readsReports } from "../battle/orders/terms.js";
import type { Turn } from "../battle/storage/history.js";
import type { Unit } from "../battle/unit.js";
import { loaded } from "../battle/values.js";
import { seatWithId } from "../campaign/battles.js";
import { type Onlooker, type SeenUnit, seatOf, sightingsOf } from "./battle.js";
import { seatName } from "./battle-staff.js";

/** An event with its units named. `enemy` is a contact's label for a commander, and the unit's true name for the GM. */
export interface SeenBattleEvent extends Omit<BattleEvent, "unit" | "contact" | "truth" | "seat"> {
  unit?: string;
  enemy?: string;
  /** What the contact is, if the commander knows. */
  template?: string;
  urgent: boolean;
}

/** A commander signs as their seat, and to another force only as their force. A report is signed by a unit. */
function senderOf(battle: Battle, { type, from }: BattleEvent, reader: Seat | undefined): string | undefined {
  const sender = from !== undefined && type !== "report" && seatWithId(from);
  if (!sender) return from;
  return seatName(battle, reader && reader.force !== sender.force ? { force: sender.force } : sender);
}

export function seeBattleEvents(
  battle: Battle,
  events: readonly BattleEvent[],
  onlooker: Onlooker,
): SeenBattleEvent[] {
  const seat = seatOf(onlooker);
  const templates = new Map(
    seat && sightingsOf(battle, seat).map(({ contact, template }) => [contact, template]),
  );
  const hears = (event: BattleEvent): boolean => {
    // A depot's owner and its captors are each told. The umpire needs only the owner's line.
    if (!seat && event.type === "depot-destroyed")
      return !battle.depots.some(({ name, force }) => name === event.name && force !== event.force);
    if (!seat && event.type === "taken") return battle.forces[event.force]?.plan.name === event.text;
    if (!seat || event.force === EVERYBODY) return true;
    return (
      event.force === seat.force &&
      (event.seat ?? seat.id) === seat.id &&
      !((isScouting(event) || isPlanning(event)) && readsReports(battle, seat))
    );
  };
  return events.filter(hears).map((event) => {
    const { second, type, force, at, name, text, count, first, sent, contact, truth } = event;
    const label = contact === undefined ? undefined : `#${contact}`;
    return {
      second,
      type,
      force,
      at,
      name,
      text,
      count,
      first,
      sent,
      from: senderOf(battle, event, seat),
      unit: unitOf(battle, event.unit)?.name,
      enemy: seat ? label : unitOf(battle, truth?.unit)?.name,
      template: templates.get(contact ?? 0),
      kills: seat ? event.kills : (truth?.kills ?? event.kills),
      urgent: isUrgent(event),
    };
  });
}

export type Concern = "retreating" | "shaken" | "out-of-ammunition" | "exhausted" | "no-orders";

export interface Report {
  /** What needs a decision comes first: the urgent events, then the commander's units that want something. */
  urgent: SeenBattleEvent[];
  concerns: { concern: Concern; units: string[] }[];
  /** Everything else that happened, in order. */
  events: SeenBattleEvent[];
}

const CONCERNS: Record<Concern, (unit: Unit, battle: Battle) => boolean> = {
  retreating: (unit) => unit.retreating,
  shaken: isWavering,
  // Swordsmen who have thrown their javelins want nothing, unless there is a depot to send them to.
  "out-of-ammunition": ({ task, arms, force }, { depots }) =>
    task !== "resupply" &&
    !arms.every(loaded) &&
    (!arms.some(loaded) || depots.some((one) => one.force === force.number && !one.destroyed)),
  exhausted: (unit) => unit.maxEndurance >= 0 && unit.endurance < 1,
  "no-orders": (unit) =>
    unit.task === "none" &&
    !unit.automatic &&
    !unit.retreating &&
    !unit.carrier &&
    unit.force.number > 0 &&
    !(unit.target && (unit.chasing || inContact(unit, unit.target))),
};

export function wantsOrders(battle: Battle, { id }: SeenUnit): boolean {
  return CONCERNS["no-orders"](unitOf(battle, id) as Unit, battle);
}

/** Whether a commander has any unit left, on the field or to come. */
export function hasTroops(battle: Battle, seat: Seat, seats: readonly Seat[]): boolean {
  seatCommanders(battle, seats);
  return forceOf(battle, seat).units.some(
    (unit) => commands(seat, unit) && (unit.presence === "present" || unit.presence === "waiting"),
  );
}

export function reportOf(
  battle: Battle,
  turn: Turn,
  onlooker: Onlooker,
  seats: readonly Seat[] = [],
): Report {
  const seat = seatOf(onlooker);
  seatCommanders(battle, seats);
  const own = (seat ? forceOf(battle, seat) : battle).units.filter(
    (unit) => (!seat || commands(seat, unit)) && unit.presence !== "removed",
  );
  const ids = new Set(own.map(({ id }) => id));
  const theirs = turn.events.filter(
    (event) => event.unit === undefined || event.type === "sighted" || ids.has(event.unit),
  );
  const events = seeBattleEvents(battle, theirs, onlooker);
  return {
    urgent: events.filter((event) => event.urgent),
    concerns: (Object.keys(CONCERNS) as Concern[]).flatMap((concern) => {
      const units = own
        .filter((unit) => unit.live && CONCERNS[concern](unit, battle))
        .map(({ name }) => name);
      return units.length > 0 ? { concern, units } : [];
    }),
    events: events.filter((event) => !event.urgent),
  };
}
