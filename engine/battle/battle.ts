import type { Stream } from "../core/dice.js";
import type { Table } from "../core/json.js";
import type { Routes } from "../map/routes/routes.js";
import type { Sighting } from "./contact.js";
import { type BattleEvent, EVERYBODY, isScouting, isUrgent } from "./events.js";
import { type Battlefield, near, type Spot } from "./field.js";
import type { Force, Site } from "./force.js";
import { sightLimitAt } from "./ground/daylight.js";
import type { Hooks } from "./hooks.js";
import type { Armoury, Loadout } from "./kit.js";
import { settleLayouts } from "./layout.js";
import type { Module } from "./modules/module.js";
import type { Given, Seat } from "./orders/order.js";
import type { DepotPlan, MarkerPlan, Rules, WallPlan } from "./setup/scenario.js";
import { KdTree } from "./sight/kd-tree.js";
import type { Unit } from "./unit.js";

/** One stream for each actor and turn. */
export type BattleDice = (actor: string) => Stream;

export interface Depot extends Omit<DepotPlan, "at" | "force"> {
  force: number;
  site: Site;
  /** How long an enemy has had it. */
  overrun: number;
  destroyed: boolean;
}

export interface Wall extends Omit<WallPlan, "owner" | "plane"> {
  owner: number;
  realm: number;
}

/** A straight stretch of a wall, which is breached on its own. */
export interface Section {
  wall: number;
  ax: number;
  ay: number;
  bx: number;
  by: number;
  damagePoints: number;
}

export interface Cloud extends Spot {
  radius: number;
  until: number;
}

/** An attack that keeps striking where it fell. */
export interface StandingAttack extends Cloud {
  unit: number;
  attack: string;
  /** The line of fire, along which a rectangle lies. */
  alongX: number;
  alongY: number;
  next: number;
}

export interface Courier extends Spot {
  force: number;
  /** The unit that it rides to. */
  to: number;
  stamp: { from: string; at: Spot; sent: number };
  /** An order with each unit's share of it, a dispatch, or a unit's sightings for a commander. */
  carries:
    | { given: Given; units: number[] }
    | { seat: string; text: string }
    | { seat: string; sightings: Sighting[] };
}

export interface BattleOutcome {
  second: number;
  why: "objective" | "no-enemies" | "time-limit" | "broken" | "withdrawn";
  winners: number[];
  /** By force, where points decided it. */
  points?: number[];
}

/** The part of a battle that is stored as it is. */
export interface BattleState {
  rules: Rules;
  second: number;
  outcome: BattleOutcome | undefined;
  /** When a turn last stopped for news. */
  calledAt: number | undefined;
  modules: Table<Module>;
  markers: (Omit<MarkerPlan, "at" | "unit"> & { site: Site })[];
  depots: Depot[];
  walls: Wall[];
  sections: Section[];
  clouds: Cloud[];
  standing: StandingAttack[];
  couriers: Courier[];
  /** By seat and contact: what couriers have told each commander. */
  desks: Table<Table<Sighting>>;
  /** For hooks: whatever must last from turn to turn. */
  annex: Table<unknown>;
}

/** What lasts only while a turn runs. */
export interface Running {
  dice: BattleDice;
  hooks: Hooks;
  seats: readonly Seat[];
  /** Whether the history is kept. */
  record: boolean;
  events: BattleEvent[];
  /** The units that took fire this second. */
  struck: Unit[];
  /** Those that loosed the last round of an attack this second. */
  dry: Unit[];
  /** The damage that walls took this second. */
  battered: Map<Section, number>;
  /** The routed units that leave the field when this second is over. */
  leaving: Map<Unit, "fled" | "captured">;
  stop: "news" | "hook" | undefined;
}

/** A working copy, which the rules change in place. */
export interface Battle extends BattleState, Armoury {
  /** Whether our rules are played besides Energion's. */
  full: boolean;
  /** Whether it keeps the few departures from Energion with which release 1.0.0 began it. */
  legacy: boolean;
  /** The farthest that anybody sees just now. */
  sightLimit: number;
  forces: Force[];
  /** By id, from 1. None is ever taken out. */
  units: Unit[];
  /** Those that are present, by id. */
  present: Unit[];
  /** The same by the second, of every ten, in which they are looked for. Those that have since fallen stay in. */
  watches: Unit[][];
  /** They are indexed only when a blast or a courier asks. */
  everybody: KdTree<Unit>;
  /** No unit has moved farther than `stride` in this second, or than `drift` since `everybody` was fitted. */
  stride: number;
  drift: number | undefined;
  /** No unit has a greater radius. */
  widest: number;
  /** Routes that heed the walls as they now stand. */
  routes: Map<Loadout, Map<number, Routes>>;
  turn: Running;
}

export function battleOf(state: BattleState, field: Battlefield): Battle {
  settleLayouts();
  return {
    rules: state.rules,
    second: state.second,
    outcome: state.outcome,
    calledAt: state.calledAt,
    modules: state.modules,
    markers: state.markers,
    depots: state.depots,
    walls: state.walls,
    sections: state.sections,
    clouds: state.clouds,
    standing: state.standing,
    couriers: state.couriers,
    desks: state.desks,
    annex: state.annex,
    field,
    full: state.rules.ruleset === "full",
    legacy: state.rules.ruleset === undefined,
    sightLimit: sightLimitAt(state.rules, state.second),
    kits: new Map(),
    forces: [],
    units: [],
    present: [],
    everybody: new KdTree(),
    watches: [],
    stride: 0,
    drift: undefined,
    widest: 0,
    routes: new Map(),
    turn: betweenTurns(),
  };
}

export function betweenTurns(): Running {
  const dice = (): never => {
    throw new Error("No dice are rolled between turns.");
  };
  return {
    dice,
    hooks: {},
    seats: [],
    record: false,
    events: [],
    struck: [],
    dry: [],
    battered: new Map(),
    leaving: new Map(),
    stop: undefined,
  };
}

export function unitOf({ units }: Battle, id: number | undefined): Unit | undefined {
  return id ? units[id - 1] : undefined;
}

export function spotOf(battle: Battle, site: Site): Spot {
  const { x, y, realm } = unitOf(battle, site.unit) ?? site;
  return { x, y, realm };
}

export function diceOf(battle: Battle, unit: Unit): Stream {
  unit.dice ??= battle.turn.dice(`unit ${unit.name}`);
  return unit.dice;
}

export function d100(dice: Stream): number {
  return 1 + Math.floor(dice() * 100);
}

/** A d100 at or under a percentage. No roll is spent on a certainty. */
export function passes(battle: Battle, unit: Unit, percent: number): boolean {
  return percent >= 100 || (percent >= 1 && d100(diceOf(battle, unit)) <= percent);
}

/** Up to so many metres, a wider search is cheaper than fitting the index anew. */
const MOST_DRIFT = 30;

/** The units within a radius, of every force, by id. */
export function unitsAround(battle: Battle, spot: Spot, radius: number): Unit[] {
  if (battle.drift === undefined) battle.everybody.plant(battle.present);
  else if (battle.drift > MOST_DRIFT) battle.everybody.refit();
  if (battle.drift === undefined || battle.drift > MOST_DRIFT) battle.drift = 0;
  return battle.everybody
    .within(spot, radius + battle.drift)
    .filter((unit) => unit.live && near(unit, spot, radius));
}

/** Adds a line to the history, and stops the turn if a commander must hear of it. */
export function record(battle: Battle, what: Omit<BattleEvent, "second">): BattleEvent {
  const { turn } = battle;
  const event = what as BattleEvent;
  event.second = battle.second;
  if (turn.record) turn.events.push(event);
  if (turn.seats.length > 0 && isUrgent(event) && isHeard(battle, event)) turn.stop ??= "news";
  return event;
}

/** The same, for something that a unit did or suffered. */
export function note(
  battle: Battle,
  unit: Unit,
  type: BattleEvent["type"],
  more?: Partial<BattleEvent>,
): BattleEvent {
  const { id, force, x, y, realm } = unit;
  const at = { x: Math.round(x), y: Math.round(y), realm };
  return record(battle, { type, force: force.number, unit: id, at, ...more });
}

function isHeard(battle: Battle, event: BattleEvent): boolean {
  if (event.force === EVERYBODY || event.seat !== undefined) return true;
  if (isScouting(event) && battle.rules.couriers?.carry.includes("reports")) return false;
  const unit = event.type === "sighted" ? undefined : unitOf(battle, event.unit);
  return unit
    ? !unit.automatic && !!unit.commander
    : battle.turn.seats.some(({ force }) => force === event.force);
}
