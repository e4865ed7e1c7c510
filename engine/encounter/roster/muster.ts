import type { Campaign } from "../../campaign/campaign.js";
import { nextNumber } from "../../core/ids.js";
import { copy } from "../../core/json.js";
import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { followSources, releaseHold, takeNature } from "../abilities/sources.js";
import { type Combatant, type Creature, countOf, isStanding, isUnseen, isWithParty } from "../combatant.js";
import type { Encounter } from "../encounter.js";
import { standDown } from "../ending.js";
import type { Monster } from "../entries/monster.js";
import { whoIs } from "../events.js";
import { type Field, fieldOf, lookUp, type Play, present } from "../play.js";
import { statsOf } from "../stats.js";
import { christen, enlist } from "./reveal.js";

/** Entries on each side of one encounter. */
export const ENTRY_LIMIT = 500;

/** The hidden and the drafted count apart, so that they move nobody else's id, and so nobody's dice. */
export function newId({ counters }: Campaign, secret: boolean): string {
  return secret ? `h${nextNumber(counters, "hidden")}` : `c${nextNumber(counters, "combatant")}`;
}

export function draftKey(name: string): string {
  return `draft:${fold(name)}`;
}

/** The encounter under a key, or a new one that the players do not know of. An ended one makes way. */
export function openField({ state }: Play, key: string, about: Pick<Encounter, "parent" | "draft">): Field {
  const old = state.encounters[key];
  if (old && !old.outcome) return fieldOf(state, old);
  const gone = lookUp(state, old ? [...old.foes, ...old.party] : []).filter(
    (who) =>
      who.encounter === key ||
      (who.side === "ally" && who.encounter === undefined && (who.status === "dead" || who.hidden)),
  );
  for (const { id } of gone) {
    delete state.combatants[id];
    if (state.party.order.includes(id)) state.party.order = state.party.order.filter((other) => other !== id);
  }
  const encounter: Encounter = {
    key,
    ...about,
    number: 0,
    round: 0,
    party: [],
    foes: [],
    distance: 0,
    events: [],
    last: {},
    spent: [],
    score: {},
  };
  state.encounters[key] = encounter;
  return { encounter, party: [], foes: [] };
}

/** The players learn of the fight. It takes in those named, or all who are with the party. */
export function begin(play: Play, field: Field, named?: readonly Combatant[]): void {
  const { encounter } = field;
  encounter.number = nextNumber(play.state.counters, "encounter");
  encounter.round = 1;
  const waiting = field.party;
  field.party = [];
  encounter.party = [];
  for (const who of [...(named ?? present(play.state).filter(({ status }) => status !== "dead")), ...waiting])
    takeIn(field, who);
  if (field.party.length > 0 && !field.party.some(isStanding))
    refuse(
      "Nobody of the party is standing, so the fight would be lost at once. /rule heal or /party rest raises them.",
    );
  play.emit({ type: "begun" });
}

/** Joins a fight, at the rear of its side. */
export function takeIn(field: Field, who: Combatant): void {
  const side = isWithParty(who) ? "party" : "foes";
  if (field[side].includes(who)) return;
  if (field[side].filter((other) => isUnseen(other) === isUnseen(who)).length >= ENTRY_LIMIT) {
    refuse(`A side holds at most ${ENTRY_LIMIT} entries. Use count: to make groups.`);
  }
  who.encounter = field.encounter.key;
  who.away = undefined;
  if (who.side !== "character") who.lostBefore = who.started - countOf(who) || undefined;
  field[side].push(who);
  field.encounter[side].push(who.id);
}

/** Leaves a fight without fleeing it. What hung on it ends. */
export function takeOutOfFight(play: Play, field: Field, who: Combatant): void {
  const side = isWithParty(who) ? "party" : "foes";
  releaseHold({ ...play, field }, who);
  field[side] = field[side].filter((other) => other !== who);
  field.encounter[side] = field[side].map(({ id }) => id);
  if (side === "party") standDown(play, who);
  else delete play.state.declarations[who.id];
}

export interface Summons {
  monster: Monster;
  side: Creature["side"];
  count: number;
  hidden?: boolean;
  surprise?: boolean;
  inactive?: number;
}

/** Makes a creature. Without a field it must be an ally, and joins the party. */
export function summon(
  play: Play,
  field: Field | undefined,
  { monster, side, count, hidden, surprise, inactive = 0 }: Summons,
): Creature {
  const { state, library } = play;
  library.useAllOf(monster);
  const who: Creature = {
    id: "",
    seat: "",
    name: monster.name,
    side,
    monster,
    parts: [{ count, hp: monster.hp, mp: monster.mp, temporaryHp: 0, inactive, effects: [] }],
    started: count,
    status: "standing",
    abilities: monster.abilities.map((name) => ({ ability: library.use("ability", name), used: 0 })),
    recharging: [],
    verbs: 0,
    hidden: hidden || undefined,
    surprise: surprise || undefined,
  };
  const secret = isUnseen(who) || field?.encounter.draft !== undefined;
  who.id = newId(state, secret);
  who.seat = who.id;
  state.combatants[who.id] = who;
  takeNature(play, who);
  who.parts[0].hp = statsOf(who, state.settings).maxHp;
  arrive(play, field, who);
  return who;
}

/** A creature takes its place and its name. Nobody hears of what goes into a draft. */
export function arrive(play: Play, field: Field | undefined, who: Creature): void {
  // On a binding map, nobody knows of it until it has a place in sight.
  if (field?.board && !isWithParty(who)) who.outOfSight = true;
  christen(play, field, who, who.alias ?? who.name);
  if (field) takeIn(field, who);
  const drafted = field?.encounter.draft !== undefined;
  play.emit({ type: "joined", who: whoIs(who), count: countOf(who), secret: drafted || undefined });
  if (drafted || !isWithParty(who) || isUnseen(who)) return;
  enlist(play, who);
  followSources(play, who);
}

/** Brings copies of a draft's creatures and events onto the field. The draft stays, for another time. */
export function deploy(play: Play, field: Field, draft: Encounter): void {
  const { state } = play;
  for (const drafted of lookUp(state, [...draft.party, ...draft.foes])) {
    if (drafted.side === "character") continue;
    const id = newId(state, isUnseen(drafted));
    const who = { ...copy(drafted), id, seat: id };
    state.combatants[id] = who;
    arrive(play, field, who);
  }
  const { events } = field.encounter;
  events.push(
    ...copy(draft.events).filter(({ name }) => !events.some((other) => fold(other.name) === fold(name))),
  );
}

/** One side is caught off guard, and is inactive for a round. */
export function ambush(play: Play, field: Field, by: "party" | "foes"): void {
  const caught = by === "party" ? field.foes.filter(({ side }) => side === "foe") : field.party;
  for (const part of caught.filter(isStanding).flatMap(({ parts }) => parts))
    part.inactive = Math.max(part.inactive, 1);
  play.emit({ type: "ambush", by });
}

/** Leaves the party, and any fight: for a while, or by retiring. */
export function leaveParty(play: Play, who: Combatant, retiring = false): void {
  if (play.field) takeOutOfFight(play, play.field, who);
  else releaseHold(play, who);
  who.away = retiring ? undefined : true;
  if (retiring && who.side === "character") {
    const { party, proposals } = play.state;
    party.order = party.order.filter((id) => id !== who.id);
    delete proposals[who.id];
    who.retired = true;
  }
  followSources(play, who);
}
