import { checkOrder } from "../../../engine/battle/orders/check.js";
import { addressees } from "../../../engine/battle/orders/command.js";
import type { Order, OrderPlace, Seat, UnitOrder } from "../../../engine/battle/orders/order.js";
import { type BattleRecord, ordersOf, type PendingOrder, seatId } from "../../../engine/campaign/battles.js";
import { nextNumber } from "../../../engine/core/ids.js";
import type { Named } from "../../../engine/core/names.js";
import { findByName, fold, matches, shorten } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { pictureOf, type SeenBattle, type SeenUnit } from "../../../engine/view/battle.js";
import { commanderFor } from "../../../engine/view/battle-access.js";
import { wantsOrders } from "../../../engine/view/battle-report.js";
import { seatName, targetName } from "../../../engine/view/battle-staff.js";
import { namesIn } from "../../formats/fields/phrases.js";
import { isGm } from "../../frame/access.js";
import type { Call, Look } from "../../frame/call.js";
import { bold, bullet, lines, small } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { some } from "../../library/account.js";
import { durationWords } from "../../options/duration.js";
import { figure } from "../../wording/phrases.js";
import { confided, runningBattle } from "../access/find-battle.js";
import { landmarksOf, placeIn, spotAt, spotWords, whereOf } from "../access/places.js";
import { pictureFrom, type Viewpoint, viewpointOf } from "../access/viewpoint.js";
import { checkFresh, nextButtons, orderButton } from "../battle/buttons.js";
import { contactName } from "../wording/things.js";

/** For one commander and turn. */
const ORDER_LIMIT = 500;
const SKIPS_SHOWN = 6;
/** An order for all of a command names its units if they are no more than this. */
const NAMES_SHOWN = 3;

/** Where an order is written: who gives it, and all that they know. */
export interface OrderContext extends Viewpoint {
  record: BattleRecord;
  seat: Seat;
  picture: SeenBattle;
  /** Their orders for the next turn, so far. */
  waiting: PendingOrder[];
}

/** An umpire who looks through nobody's eyes commands the force of the first unit named. */
export function orderContextOf(look: Look, units?: string): OrderContext {
  const record = runningBattle(look);
  checkFresh(look, record);
  const viewpoint = viewpointOf(look);
  const { battle, onlooker, seats } = viewpoint;
  let seat: Seat;
  if (onlooker.force === undefined) {
    const [first] =
      units === undefined || isAll(units) || /^idle$/i.test(units)
        ? []
        : unitsIn(units, pictureFrom(viewpoint).units);
    if (!first) refuse(`Say whose order it is, as in as:${battle.forces[1]?.plan.name ?? "a force"}.`);
    seat = { id: seatId(first.force), force: first.force, gm: true };
  } else seat = commanderFor(look.viewer, record)?.id === onlooker.id ? onlooker : { ...onlooker, gm: true };
  const waiting = ordersOf(look.campaign.state, record).filter(
    (one) => one.seat.id === seat.id && (seat.gm || !one.seat.gm),
  );
  return { ...viewpoint, record, seat, onlooker: seat, picture: pictureOf(battle, seat, seats), waiting };
}

function isAll(text: string): boolean {
  return /^(all|everybody|everyone|\*)$/i.test(text);
}

/** Names with commas between. `Archers*` is every unit whose name begins so. */
export function unitsIn<One extends Named>(text: string, units: readonly One[]): One[] {
  const whole = units.find(({ name }) => fold(name) === fold(text));
  if (whole) return [whole];
  const found = namesIn(text).flatMap((part) => {
    if (!part.endsWith("*")) return findByName(part, units, "unit at hand");
    const stem = fold(part.slice(0, -1));
    const fitting = units.filter(({ name }) => fold(name).startsWith(stem));
    return fitting.length > 0
      ? fitting
      : refuse(`No unit at hand has a name that begins with “${shorten(stem, 60)}”.`);
  });
  return found.length > 0 ? [...new Set(found)] : refuse("Name a unit, or say all.");
}

export function commanded({ picture }: OrderContext): SeenUnit[] {
  return picture.units.filter(({ mine, presence }) => mine && presence === "present");
}

/** The units, by id, for which an order already waits. */
export function orderedAt({ battle, seat, waiting }: OrderContext): Set<number> {
  const units = waiting.flatMap(({ order }) =>
    "units" in order && order.do !== "set" && order.do !== "support" ? addressees(battle, seat, order) : [],
  );
  return new Set(units.map(({ id }) => id));
}

/** Those that have nothing to do, and no order on its way. */
export function idleAt(context: OrderContext): SeenUnit[] {
  const ordered = orderedAt(context);
  return commanded(context).filter((unit) => !ordered.has(unit.id) && wantsOrders(context.battle, unit));
}

export function unitsMeant(context: OrderContext, text: string): SeenUnit[] {
  if (isAll(text)) return commanded(context);
  if (!/^idle$/i.test(text)) return unitsIn(text, context.picture.units);
  const idle = idleAt(context);
  return idle.length > 0 ? idle : refuse("None of your units is without orders.");
}

export function unitsOf(context: OrderContext, text: string, subordinates?: boolean): UnitOrder["units"] {
  return isAll(text) ? "all" : { ids: unitsMeant(context, text).map(({ id }) => id), subordinates };
}

/** By its number, or by what it is if the force knows of only one. A unit that is unknown fails as any wrong name does. */
export function contactIn(
  { picture, battle, seat }: OrderContext,
  text: string,
): { contact: number; words: string } {
  const known = picture.contacts;
  const [, number] = /^#? ?(\d+)\b/.exec(text) ?? [];
  // Only an umpire orders units without a force, and knows every name.
  const trueName = (contact: number): string | undefined =>
    seat.force === 0 ? targetName(battle, { force: undefined }, { force: 0, target: contact }) : undefined;
  const kinds = known.map((one) => ({ name: trueName(one.contact) ?? one.template ?? "", one }));
  const found = number
    ? known.filter(({ contact }) => contact === Number(number))
    : matches(text, kinds).map(({ one }) => one);
  const [one, another] = found;
  if (another) refuse(`“${shorten(text, 60)}” could be ${some(found.map(contactName), 8)}. Give its number.`);
  if (one) return { contact: one.contact, words: contactName(one) };
  const choices =
    known.length > 0 ? `You know of ${some(known.map(contactName), 8)}.` : "You know of no enemy yet.";
  return refuse(`You have no contact “${shorten(text, 60)}”. ${choices}`);
}

export function placeOf(context: OrderContext, text: string): { place: OrderPlace; words: string } {
  if (text.startsWith("#")) {
    const { contact, words } = contactIn(context, text);
    return { place: { contact }, words };
  }
  const place = placeIn(text, context, landmarksOf(context, context.picture));
  const cell = spotWords(context, spotAt(context, place));
  return { place: whereOf(place), words: place.landmark ? `${place.landmark.name} (${cell})` : cell };
}

/** Checks an order against what its giver knows, and keeps it for the next turn. `deed` says what it is. */
export function give(call: Call, context: OrderContext, order: Order, deed: string): Reply {
  const { state } = call;
  const { battle, record, seat, seats, waiting } = context;
  if (waiting.length >= ORDER_LIMIT)
    refuse(
      `A commander gives at most ${ORDER_LIMIT} orders a turn. Name several units in one, or /order withdraw some.`,
    );
  const { units, skipped, ride } = checkOrder(battle, seats, { seat, order });
  const everybody = "units" in order && order.units === "all" && skipped.length === 0;
  const whom = everybody && units.length > NAMES_SHOWN ? `All ${figure(units.length)} units` : some(units, 6);
  const words = units.length > 0 ? `${bold(whom)}: ${deed}` : deed;
  const number = nextNumber(state.counters, "order");
  state.orders[number] = { number, battle: record.id, turn: record.turn, seat, order, words };
  keepFromUndo(call);

  const commander = seat.gm ? undefined : record.commanders[seat.id];
  const log = { text: small(`📜 Turn ${record.turn + 1}, ${call.request.speaker.name}: ${words}.`) };
  return {
    private: {
      text: lines(
        `📜 ${words}.`,
        ride ? small(`By courier: about ${durationWords(Math.ceil(ride))} on the way.`) : undefined,
        skipped.length > 0 && "Not given to:",
        skipped.slice(0, SKIPS_SHOWN).map(({ name, reason }) => bullet(`${name} ${reason}`)),
        skipped.length > SKIPS_SHOWN && bullet(`and ${skipped.length - SKIPS_SHOWN} more`),
      ),
      buttons: commander ? nextButtons(state, record) : [[orderButton(seatName(battle, seat))]],
      // The menu has done its job.
      replaces: call.request.pressed?.stamp !== undefined,
    },
    posts: commander ? confided(record, seat.id, seatName(battle, seat), commander.users, log) : [],
    data: { order: order.do, units, skipped, ride },
  };
}

/** A player's orders are their own to withdraw: the GM's /undo passes over them, to the last turn. */
export function keepFromUndo(call: Call): void {
  if (!isGm(call)) call.row.status = "fixed";
  call.row.open = false;
}
