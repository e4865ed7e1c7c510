import type { Table } from "../core/json.js";
import type { Contact, SightDice } from "./contact.js";
import type { Spot } from "./field.js";
import type { Factor, Strategy } from "./modules/strategy.js";
import type { ForcePlan, Relation } from "./setup/scenario.js";
import { KdTree } from "./sight/kd-tree.js";
import { NEVER, type Unit } from "./unit.js";

/** A fixed spot, or wherever a unit is. */
export interface Site extends Spot {
  unit?: number;
}

export interface Objective {
  goal: "reach" | "occupy" | "defend" | "destroy";
  /** The name of the place, unit or depot, if it has one. */
  name?: string;
  site: Site;
  depot?: string;
  radius: number;
  seconds: number;
  /** How long the force has occupied it, or an enemy has taken what it defends. */
  held: number;
  failed: boolean;
}

/** The record of a review: what the force made of its picture, and what each strategy was worth. */
export interface StrategyChoice {
  second: number;
  strategy: string | undefined;
  why: "merit" | "by-hand" | "stance";
  factors: Partial<Record<Factor, number>>;
  merits: { strategy: string; merit: number; base: number; parts: Table<number> }[];
}

/** The part of a force that is stored as it is. */
export class ForceState {
  /** From 1. Force 0 holds the units that have none. */
  number: number;
  plan: ForcePlan;
  /** By force. */
  relations: Relation[] = [];
  objective: Objective | undefined = undefined;
  strategy: Strategy | undefined = undefined;
  /** The strategy that it will take up by hand when the next turn begins. */
  opening: string | undefined = undefined;
  choices: StrategyChoice[] = [];
  reviewInterval: number;
  reviewCounter = 0;
  home: Spot = { x: 0, y: 0, realm: 0 };
  goal: Spot = { x: 0, y: 0, realm: 0 };
  /** The way that its columns face, as a vector of length 1. */
  axis = { x: 0, y: -1 };
  /** By column: the base speed of its slowest unit. */
  paces: number[] = [];
  triggered = false;
  adoptedAt = 0;
  /** A script has given the destinations, in place of the built-in routine. */
  scripted = false;
  advancesAt = 0;
  sightedAt = NEVER;
  learnedAt = NEVER;
  underFireAt = NEVER;
  foughtAt = NEVER;
  /** The percentage of it that is dead, gone or routed, and how it gave up, if it has. */
  lost = 0;
  givenUp: "broken" | "withdrawn" | undefined = undefined;
  /** The markers with points that it holds, by name. */
  holds: string[] = [];
  /** How far along its axis its line of foot stands, if it has one. */
  line: number | undefined = undefined;
  /** When it last shot, when it was last in a melee, and when that melee began. */
  shotAt = NEVER;
  meleeAt = NEVER;
  joinedAt = NEVER;
  /** It has called off an assault, and rests until this second. */
  restsUntil = NEVER;
  /** Other forces' depots, by name, where it last saw them. */
  depots: Table<Spot & { at: number; destroyed: boolean }> = {};

  constructor(number: number, plan: ForcePlan) {
    this.number = number;
    this.plan = plan;
    this.reviewInterval = plan.review;
  }
}

/** A class, since V8 makes a slow dictionary of so large an object if it is put together from others. */
export class Force extends ForceState {
  /** All of its own, by id, whether present or not. */
  units: Unit[] = [];
  contacts: Contact[] = [];
  /** Its contacts by the id of their unit. */
  known: (Contact | undefined)[] = [];
  /** Its own and its mutual friends' units. */
  friends = new KdTree<Unit>();
  /** Its hostile contacts. */
  enemies = new KdTree<Contact>();
  /** A contact has turned hostile since `enemies` was planted. */
  news = false;
  /** The greatest radius among `enemies`, and the best intelligence among its units. */
  widest = 0;
  intelligence = 0;
  sightDice: SightDice = new Map();
}

export function isEnemy(force: Force, other: number): boolean {
  const relation = force.relations[other];
  return relation === "enemy" || relation === "fanatical";
}

/** A force and its mutual friends share their sightings, and count on each other. */
export function allied(a: Force, b: Force): boolean {
  return a === b || (a.relations[b.number] === "friend" && b.relations[a.number] === "friend");
}
