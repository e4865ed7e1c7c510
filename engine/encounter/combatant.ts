import type { Table } from "../core/json.js";
import type { Bearer } from "../effects/bearer.js";
import type { Attribute, Skill } from "../effects/effect.js";
import { ATTRIBUTES, SKILLS } from "../effects/effect.js";
import type { Ability } from "./entries/ability.js";
import type { Gear } from "./entries/gear.js";
import type { Slot } from "./entries/kit.js";
import type { Monster } from "./entries/monster.js";
import type { Recharge } from "./entries/recharge.js";

/** In a larger group, each die that is rolled for every member stands for several. */
export const ROLLED_MEMBERS = 100;

/** Members of a group who are alike. They share one wound counter: `hp` is the front member's. */
export interface Part extends Bearer {
  count: number;
  hp: number;
  mp: number;
  temporaryHp: number;
  /** Turns still to lose. */
  inactive: number;
  lostTurn?: boolean;
  /** Wounds that each member behind the front one carries, from damage to all. */
  scars?: number;
}

export interface Item {
  /** As it was defined when it was found. */
  gear: Gear;
  count: number;
  /** A two-handed weapon is in the right hand, and fills the left as well. */
  place: Slot;
  /** Strength that a shield has lost. */
  battered?: number;
  /** Charges spent. */
  spent?: number;
  /** In the pile: the fallen character who carried it and how, so that a revival gives it back. */
  relic?: { owner: string; place: Slot };
  /** What an unidentified item is. Until it is identified, `gear` is only what it seems. */
  nature?: Gear;
  /** Its curse is lifted. */
  freed?: boolean;
  /** Its triggers for being equipped have fired. */
  donned?: boolean;
}

/** A great attack or ability that was begun last round. */
export interface WindUp {
  name: string;
  /** Unset for a monster's attack. */
  power?: { item?: boolean; target?: string };
  recharge?: Recharge;
  /** The hp and the members that it began with. */
  hp: number;
  count: number;
}

export interface Known {
  ability: Ability;
  /** Uses since the last rest. */
  used: number;
}

/** What a player owns and can carry to another campaign. */
export interface Sheet extends Record<Attribute, number> {
  skills: Record<Skill, number>;
  items: Item[];
  gold: number;
  /** Skills that have hit or blocked since the last rest. */
  practised: Skill[];
  /** The GM's standing changes to derived stats. */
  adjustments: Partial<Record<Adjustable, number>>;
  kit?: string;
  /** Armour expertise, for the setting of that name. */
  expertise?: number;
  /** Deeds done, and the gains chosen for them. */
  deeds?: number;
  rank?: number;
}

/** What a player can change on a sheet. */
export const EDITABLE = [...ATTRIBUTES, ...SKILLS, "gold"] as const;
export type Editable = (typeof EDITABLE)[number];
export type Edits = Partial<Record<Editable, number>> & { name?: string };

export const ADJUSTABLE = [
  "maxHp",
  "maxMp",
  "armour",
  "size",
  "natural",
  "parry",
  "block",
  "offence",
  "damage",
  "physical",
  "mental",
  "capacity",
] as const;
export type Adjustable = (typeof ADJUSTABLE)[number];

interface Fighter {
  id: string;
  /** Its address for dice. A hidden one gets a public seat when revealed. */
  seat: string;
  name: string;
  /** A single combatant has one part. When the last member dies, its part stays, with a count of 0. */
  parts: [Part, ...Part[]];
  /** Members at the start. */
  started: number;
  status: "standing" | "downed" | "dead" | "fled";
  abilities: Known[];
  /** Attacks and abilities that are not ready, with the rounds to go or the chance awaited. */
  recharging: ({ name: string } & Recharge)[];
  /** How many verbs it has used, for their rotation. */
  verbs: number;
  surprise?: boolean;
  hidden?: boolean;
  /** Not with the party. */
  away?: boolean;
  /** The key of the encounter or draft that it is in. */
  encounter?: string;
  windUp?: WindUp;
  /** How often each of its triggers, and its gear's, has fired in this fight. */
  fired?: Table<number>;
  /** Who landed a blow on it, until its triggers have heard of that. */
  struckBy?: string;
}

export interface Character extends Fighter {
  side: "character";
  /** The user who plays it. */
  owner: string;
  sheet: Sheet;
  retired?: boolean;
}

/** An ally, a foe or a neutral; alone or a group. */
export interface Creature extends Fighter {
  side: "ally" | "foe" | "neutral";
  monster: Monster;
  /** The battle's unit that it was drawn from, and that its losses go back to. */
  unit?: number;
  /** Members lost before this fight, or searched since, who count for neither morale nor loot. */
  lostBefore?: number;
  /** Members who were searched and then revived, and so carry nothing. */
  stripped?: number;
  /** It was hurt this round, so its morale may be tested. */
  hurt?: boolean;
  /** What it is called once the players know of it, if that is not its name now. */
  alias?: string;
  /** On a binding map, nobody of the party sees it. Unlike a hidden one, it acts. */
  outOfSight?: boolean;
}

export type Combatant = Character | Creature;
export type Side = Combatant["side"];

export function countOf({ parts }: Combatant): number {
  let count = 0;
  for (const part of parts) count += part.count;
  return count;
}

/** The members that it came into this fight with. */
export function mustered({ started, lostBefore = 0 }: Creature): number {
  return started - lostBefore;
}

/** It has triggers, or carries gear that has. */
export function mayReact(who: Combatant): boolean {
  if (who.side !== "character") return who.monster.triggers !== undefined;
  return who.sheet.items.some(({ gear, nature }) => (nature ?? gear).triggers);
}

export function isStanding(who: Combatant): boolean {
  return who.status === "standing";
}

export function isCharacter(who: Combatant): who is Character {
  return who.side === "character";
}

export function isWithParty({ side }: Pick<Combatant, "side">): boolean {
  return side === "character" || side === "ally";
}

/** Unknown to the players: hidden by the GM, or a stranger that still has surprise or is out of sight. */
export function isUnseen(who: Combatant): boolean {
  return (
    who.hidden === true ||
    ((who.surprise === true || (who as Creature).outOfSight === true) && !isWithParty(who))
  );
}

/** A part without its secret effects: itself, if it has none. */
export function knownPart(part: Part): Part {
  if (!part.effects.some(({ secret }) => secret)) return part;
  const effects = part.effects.filter(({ secret }) => !secret);
  const sheltered = part.effects.some(({ secret, effect }) => secret && effect.temporaryHp !== undefined);
  return { ...part, effects, temporaryHp: sheltered ? 0 : part.temporaryHp };
}
