import { type Battle, type BattleDice, betweenTurns, note } from "./battle.js";
import { fight, mayStrike } from "./combat/fire.js";
import { settleLosses } from "./combat/losses.js";
import { reappraiseDry } from "./combat/volley.js";
import { sightLimitAt } from "./ground/daylight.js";
import type { Hooks } from "./hooks.js";
import { keepStation } from "./movement/formation.js";
import { move } from "./movement/movement.js";
import { ride } from "./movement/transport.js";
import { testNerve } from "./nerve/nerve.js";
import { judgeBattle } from "./objectives.js";
import { seatCommanders } from "./orders/command.js";
import { issue, rideOn, sendReports } from "./orders/couriers.js";
import type { Given, Seat } from "./orders/order.js";
import { followContacts, keepWatch, reindex, SIGHTING_INTERVAL } from "./sight/sighting.js";
import { frameInterval, frameOf, membersOf, type Turn } from "./storage/history.js";
import { command } from "./strategy/review.js";
import { think } from "./strategy/tactics.js";
import { overrunDepots, supply } from "./supply.js";
import { mayCall, watchOrders } from "./turn-length.js";
import type { Unit } from "./unit.js";
import { manWall, settleBreaches } from "./walls.js";

export interface Advance {
  seconds: number;
  /** The turn runs on to so many seconds, while a commander's orders are being carried out. */
  longest?: number;
  dice: BattleDice;
  /** The players. Every unit under none of them is the computer's. */
  seats?: readonly Seat[];
  orders?: readonly Given[];
  hooks?: Hooks;
  /** It hears of the share done, from 0 to 1. */
  progress?: (share: number) => void;
  /** A forecast keeps no history. */
  record?: boolean;
}

/** Gives the orders and runs the battle on, changing it in place. */
export function advance(
  battle: Battle,
  { seconds, longest = seconds, dice, seats = [], orders = [], hooks = {}, progress, record = true }: Advance,
): Turn {
  const from = battle.second;
  const running = { ...betweenTurns(), dice, hooks, seats: seats.filter(({ gm }) => !gm), record };
  const turn: Turn = { from, to: from, stopped: "over", events: running.events, strengths: [], frames: [] };
  const interval = frameInterval(battle, Math.min(longest, battle.rules.timeLimit - from));
  const chronicle = (): void => {
    turn.strengths.push({ second: battle.second, numbers: membersOf(battle) });
    if (record) turn.frames.push(frameOf(battle));
  };
  if (battle.outcome) return turn;
  battle.turn = running;
  beginTurn(battle, seats);
  if (from === 0) chronicle();
  for (const given of orders) issue(battle, given);
  const runsOn = watchOrders(battle);
  let next = nextArrival(battle);
  for (let run = 1; ; run++) {
    battle.second++;
    if (battle.second >= next) next = reinforce(battle);
    runSecond(battle, run === 1);
    const { stop } = running;
    const ends =
      battle.outcome ||
      run >= longest ||
      (run % seconds === 0 && !runsOn()) ||
      stop === "hook" ||
      (stop === "news" && mayCall(battle, run));
    if (ends || battle.second % SIGHTING_INTERVAL === 0) sendReports(battle);
    if (ends || battle.second % interval === 0) chronicle();
    if (run % Math.ceil(longest / 100) === 0) progress?.(run / longest);
    if (!ends) continue;
    turn.stopped = battle.outcome ? "over" : stop === "hook" || (stop && run < longest) ? stop : "time";
    if (stop === "news") battle.calledAt = battle.second;
    break;
  }
  turn.to = battle.second;
  battle.turn = betweenTurns();
  return turn;
}

/** A turn runs the same on a battle fresh from its blob as on one that has never been stored. */
function beginTurn(battle: Battle, seats: readonly Seat[]): void {
  seatCommanders(battle, seats);
  reindex(battle);
  for (const force of battle.forces) force.sightDice.clear();
  for (const unit of battle.units) {
    unit.dice = unit.losses = undefined;
    for (const arm of unit.arms) arm.entry = undefined;
  }
}

function nextArrival({ units }: Battle): number {
  return units.reduce(
    (next, { presence, arrives }) => (presence === "waiting" ? Math.min(next, arrives) : next),
    Infinity,
  );
}

function reinforce(battle: Battle): number {
  for (const unit of battle.units) {
    if (unit.presence !== "waiting" || unit.arrives > battle.second) continue;
    unit.presence = "present";
    unit.live = true;
    manWall(battle, unit);
    note(battle, unit, "reinforced");
  }
  reindex(battle);
  return nextArrival(battle);
}

/** Everybody thinks and moves, leaders and transports first. Returns, by id, those who may then strike. */
function manoeuvre(battle: Battle): Unit[] {
  const [attached, fighters]: [Unit[], Unit[]] = [[], []];
  for (const unit of battle.present) {
    think(battle, unit);
    if (unit.carrier || unit.leader) attached.push(unit);
    else move(battle, unit);
    if (unit.carrier || unit.leader || mayStrike(battle, unit)) fighters.push(unit);
  }
  for (const unit of attached) {
    if (unit.carrier) continue;
    if (unit.leader) keepStation(battle, unit, unit.leader);
    move(battle, unit);
  }
  for (const unit of attached) if (unit.carrier) ride(battle, unit, unit.carrier);
  if (battle.drift !== undefined) battle.drift += battle.stride;
  battle.stride = 0;
  followContacts(battle);
  return fighters;
}

/**
 * Each step reads what the one before left, and no unit's part in a step depends on an enemy's part in it: units
 * steer by contacts, which follow only when all have moved, and losses wait until all have struck.
 */
function runSecond(battle: Battle, first: boolean): void {
  battle.sightLimit = sightLimitAt(battle.rules, battle.second);
  battle.turn.hooks.second?.(battle);
  if (battle.couriers.length > 0) rideOn(battle);
  keepWatch(battle);
  for (const force of battle.forces) command(battle, force);
  const { present } = battle;
  fight(battle, manoeuvre(battle));
  settleLosses(battle);
  if (battle.full) testNerve(battle);
  settleBreaches(battle);
  reappraiseDry(battle);
  if (battle.depots.length > 0) {
    for (const unit of battle.present) supply(battle, unit);
    overrunDepots(battle);
  }
  battle.turn.hooks.afterSecond?.(battle);
  judgeBattle(battle, first || battle.present !== present);
}
