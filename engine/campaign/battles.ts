import type { Given, Seat } from "../battle/orders/order.js";
import type { Change } from "../core/changes.js";
import type { Table } from "../core/json.js";
import { refuse } from "../core/refusal.js";
import { blobsOf, type GameMap } from "../map/map.js";
import type { Campaign } from "./campaign.js";
import type { Reference } from "./entries.js";

const UNDO_TURNS = 20;

/** Armies on their ground. */
export interface Deployment {
  name: string;
  /** The packed battle. */
  blob: string;
  /** As they were when it was drawn up. */
  maps: GameMap[];
  /** The library's entries that it reads. */
  needs: Reference[];
}

/** One of the campaign's own scenarios, with how it stands at its first second. */
export interface ScenarioRecord extends Deployment {
  text?: string;
  /** A blob of the scenario as JSON. */
  plan: string;
}

/** A seat with those who sit in it. Any one of them speaks for it. */
export interface Commander extends Seat {
  /** Its force's name, by which markers list those who see them. */
  side: string;
  users: string[];
  role?: string;
}

export interface BattleRecord extends Deployment {
  id: number;
  channel: string;
  parent?: string;
  /** How many turns have been played. */
  turn: number;
  /** A blob of each turn's history, by its number. A list would be logged whole at every turn. */
  turns: Table<string>;
  /** By seat. */
  commanders: Table<Commander>;
  /** Everybody who has seen a force's picture, and so cannot join another unasked. */
  sworn: { user: string; force: number }[];
  /** Real seconds that a turn waits for orders; 0 is for ever. */
  deadline: number;
  threads: boolean;
  /** It was decided, or the GM ended it. */
  over: boolean;
  melee?: OpenMelee;
}

/** A contact that is being fought out as an encounter, while its battle waits. */
export interface OpenMelee {
  /** The encounter's channel. */
  channel: string;
  /** The party's unit, then its enemy. */
  units: [number, number];
}

/** An order that waits for a turn. Each is a record of its own, so that none stands in the way of a turn's undo. */
export interface PendingOrder extends Given {
  number: number;
  battle: number;
  /** The turns played when it was given. */
  turn: number;
  /** As it was confirmed. */
  words: string;
}

export function seatOf({ id, force, unit }: Commander): Seat {
  return { id, force, unit };
}

export function seatId(force: number, unit?: number): string {
  return unit === undefined ? `${force}` : `${force}.${unit}`;
}

/** Nothing for a text that is no seat's id. */
export function seatWithId(id: string): Seat | undefined {
  const [, force, unit] = /^(\d+)(?:\.(\d+))?$/.exec(id) ?? [];
  return force ? { id, force: Number(force), unit: unit ? Number(unit) : undefined } : undefined;
}

/** By force, its own commander first. */
export function commandersOf({ commanders }: BattleRecord): Commander[] {
  return Object.values(commanders).sort((a, b) => a.force - b.force || (a.unit ?? 0) - (b.unit ?? 0));
}

export function seatsOf(record: BattleRecord): Seat[] {
  return commandersOf(record).map(seatOf);
}

/** The scope of its dice. */
export function scopeOf({ id }: Pick<BattleRecord, "id">): string {
  return `battle:${id}`;
}

/** Which turn is being prepared. It changes when a turn is played, and when one is undone. */
export function stampOf({ counters }: Campaign, record: BattleRecord): string {
  return `${record.id}.${record.turn}.${counters[`epoch:${scopeOf(record)}`] ?? 0}`;
}

/** Oldest first. Those given after a turn that has been undone sleep, in case it is redone. */
export function ordersOf({ orders }: Campaign, { id, turn }: BattleRecord): PendingOrder[] {
  return Object.values(orders)
    .filter((order) => order.battle === id && order.turn <= turn)
    .sort((a, b) => a.number - b.number);
}

export function readinessKey({ id }: BattleRecord, seat: Seat): string {
  return `${id} ${seat.id}`;
}

/** `seconds` is how long the commander will let the next turn run; 0 is the usual length. */
export function setReady(state: Campaign, record: BattleRecord, seat: Seat, seconds = 0): void {
  state.readiness[readinessKey(record, seat)] = `${stampOf(state, record)} ${seconds}`;
}

/** As it was set; nothing if they are not ready. */
export function readyFor(state: Campaign, record: BattleRecord, seat: Seat): number | undefined {
  const [stamp, seconds = 0] = state.readiness[readinessKey(record, seat)]?.split(" ") ?? [];
  return stamp === stampOf(state, record) ? Number(seconds) : undefined;
}

export function isReady(state: Campaign, record: BattleRecord, seat: Seat): boolean {
  return readyFor(state, record, seat) !== undefined;
}

export function farthestKey({ id }: Pick<BattleRecord, "id">): string {
  return `farthest:battle:${id}`;
}

/** Refuses to take back a turn that lies too far behind the latest that was ever played. */
export function checkTurnsBack({ battles, counters }: Campaign, changes: readonly Change[]): void {
  for (const { path, before } of changes) {
    const [table, channel = "", field] = path;
    const record = table === "battles" && field === "turn" ? battles[channel] : undefined;
    if (record && (counters[farthestKey(record)] ?? 0) - Number(before) > UNDO_TURNS)
      refuse(`An undo goes ${UNDO_TURNS} battle turns back, and no farther.`);
  }
}

/** Every battle and scenario, with what a refusal calls it. */
export function deploymentsOf({ battles, scenarios }: Campaign): [string, Deployment][] {
  return [
    ...Object.values(battles).map((one): [string, Deployment] => [`the battle ${one.name}`, one]),
    ...Object.values(scenarios).map((one): [string, Deployment] => [`the scenario ${one.name}`, one]),
  ];
}

export function blobsOfDeployment(deployment: Deployment | BattleRecord | ScenarioRecord): string[] {
  return [
    deployment.blob,
    ...deployment.maps.flatMap(blobsOf),
    ...("plan" in deployment ? [deployment.plan] : []),
    ...("turns" in deployment ? Object.values(deployment.turns) : []),
  ];
}
