import type { Stream } from "../../core/dice.js";
import { type Battle, d100, record, spotOf, unitOf } from "../battle.js";
import { Contact, type Sighting } from "../contact.js";
import type { BattleEvent } from "../events.js";
import type { Spot } from "../field.js";
import { allied, type Force, isEnemy, type Site } from "../force.js";
import { bearingOf, hasQuit, type Unit } from "../unit.js";

/** What is only learned of is placed in the middle of a square of this side. */
const ROUGH_PLACE = 200;
/** The figures assumed for each member of a unit that has never been seen. */
const GUESSED_VALUE = 15;

export function sightDiceOf(battle: Battle, force: Force, unit: Unit): Stream {
  const dice = force.sightDice.get(unit.id) ?? battle.turn.dice(`force ${force.number} sights ${unit.name}`);
  force.sightDice.set(unit.id, dice);
  return dice;
}

function contactFor(force: Force, unit: Unit): Contact {
  const known = force.known[unit.id];
  if (known) return known;
  const contact = new Contact(unit);
  contact.id = force.contacts.push(contact);
  contact.force = unit.force.number;
  while (force.known.length < unit.id) force.known.push(undefined);
  force.known[unit.id] = contact;
  return contact;
}

/** A neutral turns on a unit that has fired on it, and on no other. */
export function judge(force: Force, contact: Contact): void {
  const provoked =
    force.relations[contact.force] === "neutral" && (contact.unit.offended >>> (force.number - 1)) & 1;
  contact.hostile = isEnemy(force, contact.force) || (force.number > 0 && provoked === 1);
  const live = contact.hostile && !contact.searched && !contact.gone;
  force.news ||= live && !contact.live;
  contact.live = live;
}

/** Copies what can be seen of a unit in sight. */
export function track(contact: Contact, second: number): void {
  const { unit } = contact;
  contact.at = second;
  contact.x = unit.x;
  contact.y = unit.y;
  contact.altitude = unit.altitude;
  contact.faceX = unit.faceX;
  contact.faceY = unit.faceY;
  contact.stepX = unit.stepX;
  contact.stepY = unit.stepY;
  contact.retreating = unit.retreating;
  if (contact.number !== unit.number || contact.ranks !== unit.ranks) size(contact);
}

function size(contact: Contact): void {
  const { unit } = contact;
  contact.number = unit.number;
  contact.radius = unit.radius;
  contact.halfFront = unit.halfFront;
  contact.halfDepth = unit.halfDepth;
  contact.ranks = unit.ranks;
  contact.zone = unit.zone;
  contact.offence = unit.offence;
  contact.defenceValue = unit.defenceValue;
  contact.strength = unit.strength;
}

export function sight(battle: Battle, force: Force, unit: Unit, observer: Unit | undefined): void {
  const contact = contactFor(force, unit);
  const fresh = !contact.seen;
  contact.seen = true;
  contact.observer = observer;
  contact.realm = unit.realm;
  contact.between = unit.jump === "between";
  contact.kit = unit.kit;
  contact.rough = false;
  contact.searched = false;
  track(contact, battle.second);
  size(contact);
  judge(force, contact);
  if (fresh) contact.headquarters = unit.subordinates.length > 0;
  if (fresh && !allied(force, unit.force)) {
    const first = contact.hostile && battle.second - force.sightedAt > 60;
    const by = observer?.force === force ? observer.id : undefined;
    tell(battle, force, contact, "sighted", { unit: by, count: contact.number, first });
  }
  if (contact.hostile) force.sightedAt = battle.second;
}

export function loseSight(battle: Battle, force: Force, contact: Contact): void {
  contact.seen = false;
  contact.stepX = 0;
  contact.stepY = 0;
  tell(battle, force, contact, "contact-lost");
}

export function seeDestroyed(battle: Battle, force: Force, contact: Contact): void {
  contact.seen = false;
  contact.gone = true;
  contact.live = false;
  contact.reported = false;
  contact.number = 0;
  const { presence } = contact.unit;
  tell(battle, force, contact, "contact-destroyed", hasQuit(presence) ? { name: presence } : undefined);
}

/** Once a minute, intelligence is set against the secrecy of an enemy that is not in sight. */
export function learnOf(battle: Battle, force: Force, unit: Unit): void {
  const chance = force.intelligence - unit.secrecy;
  if (chance <= 0 || !isEnemy(force, unit.force.number) || d100(sightDiceOf(battle, force, unit)) > chance)
    return;
  const contact = contactFor(force, unit);
  const rough = (metres: number): number => (Math.floor(metres / ROUGH_PLACE) + 0.5) * ROUGH_PLACE;
  const [x, y] = [rough(unit.x), rough(unit.y)];
  const news = !contact.rough || contact.x !== x || contact.y !== y;
  contact.x = x;
  contact.y = y;
  contact.realm = unit.realm;
  contact.altitude = 0;
  contact.number = roughly(unit.number);
  contact.radius = Math.sqrt(contact.number);
  contact.offence = contact.defenceValue = contact.number * GUESSED_VALUE;
  contact.strength = contact.offence + contact.defenceValue;
  contact.at = force.learnedAt = battle.second;
  contact.rough = true;
  contact.searched = contact.retreating = contact.between = false;
  contact.observer = undefined;
  judge(force, contact);
  if (news) tell(battle, force, contact, "learned", { count: contact.number });
}

/** The nearest of 1, 3, 10, 30, 100… */
function roughly(number: number): number {
  const step = Math.round(Math.log10(number) * 2);
  return 10 ** Math.floor(step / 2) * (step % 2 === 0 ? 1 : 3);
}

function tell(
  battle: Battle,
  force: Force,
  { id, x, y, realm, unit }: Contact,
  type: "sighted" | "learned" | "contact-lost" | "contact-destroyed",
  more?: Pick<BattleEvent, "unit" | "count" | "first" | "name">,
): void {
  const at = { x: Math.round(x), y: Math.round(y), realm };
  record(battle, { type, force: force.number, contact: id, at, truth: { unit: unit.id }, ...more });
}

/** Where a force believes a site to be: one on another's unit is where that unit was last known, if it ever was. */
export function knownSpot(battle: Battle, force: Force, site: Site): Spot | undefined {
  const unit = unitOf(battle, site.unit);
  if (!unit || unit.force === force) return spotOf(battle, site);
  const contact = force.known[unit.id];
  return contact && { x: contact.x, y: contact.y, realm: contact.realm };
}

export function sightingOf(contact: Contact): Sighting {
  const { id, force, x, y, realm, altitude, number, kit, at, rough, retreating, gone } = contact;
  const facing = rough ? undefined : Math.round(bearingOf(contact.faceX, contact.faceY)) % 360;
  const { template, icon } = kit?.outfit ?? {};
  return {
    contact: id,
    force,
    x,
    y,
    realm,
    altitude,
    facing,
    number,
    front: rough ? undefined : 2 * contact.halfFront || undefined,
    depth: rough ? undefined : 2 * contact.halfDepth || undefined,
    template,
    icon,
    at,
    rough,
    retreating,
    gone,
  };
}
