import type { Campaign } from "../../campaign/campaign.js";
import type { Library } from "../../campaign/library.js";
import { rollAmount } from "../../core/amount.js";
import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { type Attribute, SKILLS, type Skill } from "../../effects/effect.js";
import { followSources } from "../abilities/sources.js";
import { type Character, isCharacter, isUnseen, type Known, type Sheet } from "../combatant.js";
import type { Kit } from "../entries/kit.js";
import { whoIs } from "../events.js";
import { itemOf } from "../gear/nature.js";
import { itemNamed, obstacleTo, place, stack } from "../gear/pack.js";
import type { Play } from "../play.js";
import { lookUp } from "../play.js";
import { statsOf } from "../stats.js";
import { leaveParty, newId, takeIn } from "./muster.js";
import { christen, enlist } from "./reveal.js";

export const CHARACTER_LIMIT = 500;
const UNTRAINED = 15;
const LEAST_HARDINESS = 11;

/** A character's own part: what a kit makes, and what a file holds. */
export interface Build {
  sheet: Sheet;
  abilities: Known[];
}

/** Rolls the attributes that are not given, and takes up a kit. */
export function buildCharacter(
  { dice, library }: Play,
  given: Partial<Record<Attribute, number>>,
  kit: Kit | undefined,
): Build {
  const roll = (purpose: string, amount: string | number = "3d8"): number =>
    rollAmount(amount, (sides) => dice.roll(sides, "newcomer", 0, purpose));
  let hardiness = given.hardiness ?? roll("hardiness");
  while (given.hardiness === undefined && hardiness < LEAST_HARDINESS) hardiness = roll("hardiness");
  const sheet: Sheet = {
    hardiness,
    agility: given.agility ?? roll("agility"),
    charisma: given.charisma ?? roll("charisma"),
    skills: Object.fromEntries(SKILLS.map((skill) => [skill, kit?.skills[skill] ?? UNTRAINED])) as Record<
      Skill,
      number
    >,
    items: [],
    gold: Math.max(roll("gold", kit?.gold ?? 0), 0),
    practised: [],
    adjustments: {},
  };
  if (kit) packKit(library, sheet, kit);
  return {
    sheet,
    abilities: (kit?.abilities ?? []).map((name) => ({ ability: library.use("ability", name), used: 0 })),
  };
}

/** Adds a kit's gear. What is held or worn already stays where it is. */
export function packKit(library: Library, sheet: Sheet, kit: Kit): void {
  sheet.kit = kit.name;
  const before = [...sheet.items];
  for (const { name, count, place: to } of kit.gear) {
    const packed = itemOf(library.use("gear", name), count);
    const { gear } = packed;
    stack(sheet.items, packed);
    const item = itemNamed(sheet, gear.name, "packed");
    const taken = before.some(
      (other) => other.place === to && (to !== "worn" || other.gear.type === gear.type),
    );
    if (item && !taken && !obstacleTo({ name: "", sheet }, item, to)) place(sheet, item, to);
  }
}

export function charactersOf({ combatants }: Campaign): Character[] {
  const all = Object.values(combatants).filter(isCharacter);
  return all.sort((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
}

/** The names of the characters and of anybody in sight, by their folded forms. */
function namesTaken({ state, field }: Play, but?: Character): Map<string, string> {
  const near = [...charactersOf(state), ...lookUp(state, state.party.order), ...(field?.foes ?? [])];
  return new Map(
    near.filter((who) => who.id !== but?.id && !isUnseen(who)).map(({ name }) => [fold(name), name]),
  );
}

function checkNotAmong(taken: ReadonlyMap<string, string>, name: string): void {
  const namesake = taken.get(fold(name));
  if (namesake) refuse(`There is already somebody called ${namesake}. Choose another name.`);
}

/** Refuses a name that another character, or anybody in sight, has. */
export function checkNameFree(play: Play, name: string, but?: Character): void {
  checkNotAmong(namesTaken(play, but), name);
}

/** A character that is not yet in the campaign, at full health. */
export function newCharacter(
  play: Play,
  name: string,
  owner: string,
  { sheet, abilities }: Build,
): Character {
  const id = newId(play.state, false);
  const part = { count: 1, hp: 1, mp: 0, temporaryHp: 0, inactive: 0, effects: [] };
  const who: Character = {
    id,
    seat: id,
    name,
    side: "character",
    owner,
    sheet,
    abilities,
    parts: [part],
    started: 1,
    status: "standing",
    recharging: [],
    verbs: 0,
  };
  const { maxHp, maxMp } = statsOf(who, play.state.settings);
  Object.assign(part, { hp: maxHp, mp: maxMp });
  return who;
}

/** Puts a new character in the campaign: in its owner's hands, in the party, and in the fight at hand. */
export function admitCharacter(play: Play, who: Character): void {
  admitCharacters(play, [who]);
}

/** The same for a whole file of them, with one look at who is there already. */
export function admitCharacters(play: Play, newcomers: readonly Character[]): void {
  const { state } = play;
  if (charactersOf(state).length + newcomers.length > CHARACTER_LIMIT)
    refuse(
      `A campaign holds at most ${CHARACTER_LIMIT} characters. The GM can free places with /character delete.`,
    );
  const taken = namesTaken(play);
  const anybody = new Set(Object.values(state.combatants).map(({ name }) => fold(name)));
  for (const who of newcomers) {
    checkNotAmong(taken, who.name);
    taken.set(fold(who.name), who.name);
    // A hidden namesake gives way.
    if (anybody.has(fold(who.name))) christen(play, play.field, who, who.name);
    takePlace(play, who);
  }
}

function takePlace(play: Play, who: Character): void {
  const { state, field } = play;
  for (const { gear } of who.sheet.items) play.library.useAllOf(gear);
  for (const { ability } of who.abilities) play.library.useAllOf(ability);
  state.combatants[who.id] = who;
  enlist(play, who);
  // One of several from a file waits to be picked.
  if (who.away) return;
  state.players[who.owner] = { character: who.id };
  if (field) takeIn(field, who);
  play.emit({ type: "joined", who: whoIs(who), count: 1 });
  followSources(play, who);
}

/** Takes a character out of the campaign for good, with all that refers to it. */
export function deleteCharacter(play: Play, who: Character): void {
  const { combatants, declarations, positions, players, party } = play.state;
  leaveParty(play, who, true);
  for (const table of [combatants, declarations, positions]) delete table[who.id];
  if (players[who.owner]?.character === who.id) delete players[who.owner];
  for (const item of party.pile) if (item.relic?.owner === who.id) item.relic = undefined;
}
