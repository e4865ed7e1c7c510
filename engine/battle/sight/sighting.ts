import { type Battle, record, spotOf, unitOf } from "../battle.js";
import type { Contact } from "../contact.js";
import { near } from "../field.js";
import { allied, type Force } from "../force.js";
import { NONE, type Unit } from "../unit.js";
import { learnOf, loseSight, sight, sightDiceOf, track } from "./knowledge.js";
import { comesOff, lineBetween, lineTo } from "./lines.js";

export const SIGHTING_INTERVAL = 10;
const NEAREST = 4;
const SAMPLED = 12;
const SNEAK = 50;
/** A lost contact is no longer sought once a unit has come this near its place, or after this long. */
const SEARCH_RADIUS = 30;
const TRAIL_SECONDS = 600;
const REPLANT_INTERVAL = 60;
/** An index of more than so many is brought up to date only every few seconds. It serves only to find who is near. */
const [FEW, REFIT_INTERVAL] = [40, 5];

/** The chance, from 0 to 1, that one unit sights another. */
export function sightingChance(battle: Battle, observer: Unit, target: Unit): number {
  const chance = lineBetween(battle, observer, target);
  const sneaking = target.pace <= SNEAK && battle.second - target.firedAt > SIGHTING_INTERVAL;
  return sneaking && target.hide > observer.hide ? chance - (target.hide - observer.hide) / 100 : chance;
}

function spots(battle: Battle, force: Force, observer: Unit, target: Unit): boolean {
  const chance = observer.live ? sightingChance(battle, observer, target) : 0;
  return chance >= 1 || (chance > 0 && comesOff(chance, sightDiceOf(battle, force, target)));
}

/** The last unit that saw it, then the four nearest, then twelve of those in range. */
function observerOf(battle: Battle, force: Force, target: Unit, last: Unit | undefined): Unit | undefined {
  if (last?.live && allied(force, last.force) && spots(battle, force, last, target)) return last;
  const { friends } = force;
  const { sightLimit } = battle;
  const nearest = friends.nearest(target, sightLimit, NEAREST);
  for (let at = 0; at < nearest; at++) {
    const observer = friends.found[at] as Unit;
    if (observer !== last && spots(battle, force, observer, target)) return observer;
  }
  if (nearest < NEAREST) return undefined;
  const tried = friends.found.slice(0, NEAREST);
  const sampled = friends.sample(target, sightLimit, SAMPLED, () => sightDiceOf(battle, force, target));
  for (let at = 0; at < sampled; at++) {
    const observer = friends.found[at] as Unit;
    if (observer !== last && !tried.includes(observer) && spots(battle, force, observer, target))
      return observer;
  }
  return undefined;
}

function lookFor(battle: Battle, force: Force, unit: Unit, learning: boolean): void {
  const contact = force.known[unit.id];
  const observer = allied(force, unit.force) ? unit : observerOf(battle, force, unit, contact?.observer);
  if (observer) {
    sight(battle, force, unit, observer);
    return;
  }
  if (contact?.seen) loseSight(battle, force, contact);
  if (learning) learnOf(battle, force, unit);
}

/** Every force looks for the units whose second it is, or, as a battle begins, for all of them. */
export function keepWatch(battle: Battle, all = false): void {
  const { second, forces } = battle;
  for (const unit of all ? battle.present : (battle.watches[second % SIGHTING_INTERVAL] ?? NONE)) {
    if (!unit.live) continue;
    const learning = !all && (second + unit.stagger) % 60 === 0;
    for (const force of forces) {
      // Units without a force know of each other, so that the GM can set one on another.
      const strangers = force !== unit.force || (force.number === 0 && !battle.legacy);
      if (strangers && force.units.length > 0) lookFor(battle, force, unit, learning);
    }
  }
  if (all || second % SIGHTING_INTERVAL === 0) for (const force of forces) lookForDepots(battle, force);
  for (const force of forces) {
    if (force.news && (all || due(battle, force.contacts.length))) indexEnemies(force);
  }
}

function due({ second }: Battle, indexed: number): boolean {
  return indexed <= FEW || second % REFIT_INTERVAL === 0;
}

function lookForDepots(battle: Battle, force: Force): void {
  for (const depot of battle.depots) {
    const known = Object.hasOwn(force.depots, depot.name) ? force.depots[depot.name] : undefined;
    if (depot.force === force.number || known?.destroyed || (depot.destroyed && !known)) continue;
    if (unitOf(battle, depot.site.unit)?.presence === "waiting") continue;
    const spot = spotOf(battle, depot.site);
    const count = force.friends.nearest(spot, battle.sightLimit, NEAREST);
    if (!force.friends.found.slice(0, count).some((unit) => unit.live && lineTo(battle, unit, spot) >= 0.5))
      continue;
    force.depots = {
      ...force.depots,
      [depot.name]: { ...spot, at: battle.second, destroyed: depot.destroyed },
    };
    if (!known) record(battle, { type: "depot-sighted", force: force.number, name: depot.name, at: spot });
  }
}

/** After the units have moved: contacts in sight follow them, and the indexes are brought up to date. */
export function followContacts(battle: Battle): void {
  const { second } = battle;
  const replant = second % REPLANT_INTERVAL === 0;
  for (const force of battle.forces) {
    if (replant) battle.drift = undefined;
    if (replant) indexFriends(battle, force);
    else if (due(battle, force.friends.size)) force.friends.refit();
    for (const contact of force.contacts) {
      if (contact.seen) track(contact, second);
      else if (contact.live && (second + contact.id) % SIGHTING_INTERVAL === 0)
        search(battle, force, contact);
    }
    if (replant) indexEnemies(force);
    else if (due(battle, force.enemies.size)) force.enemies.refit();
  }
}

function search(battle: Battle, force: Force, contact: Contact): void {
  const age = battle.second - contact.at;
  if (age <= SIGHTING_INTERVAL) return;
  const reached = force.friends.nearest(contact, Infinity, 1) > 0 && (force.friends.found[0] as Unit);
  if (
    age < TRAIL_SECONDS &&
    !(reached && near(reached, contact, SEARCH_RADIUS + reached.radius + contact.radius))
  )
    return;
  contact.searched = true;
  contact.live = false;
}

/** A unit that vanishes is lost to sight at once. */
export function vanish(battle: Battle, unit: Unit): void {
  for (const force of battle.forces) {
    const contact = force.known[unit.id];
    if (contact?.seen) loseSight(battle, force, contact);
  }
}

function indexFriends(battle: Battle, force: Force): void {
  const friends = force.units.length === 0 ? [] : battle.present.filter((unit) => allied(force, unit.force));
  force.friends.plant(friends);
  force.intelligence = 0;
  for (const unit of friends) {
    if (unit.force === force && unit.intelligence > force.intelligence)
      force.intelligence = unit.intelligence;
  }
}

function indexEnemies(force: Force): void {
  const enemies = force.contacts.filter(({ live }) => live);
  force.enemies.plant(enemies);
  force.widest = enemies.reduce((widest, { radius }) => Math.max(widest, radius), 0);
  force.news = false;
}

/** When units have come or gone by other means than dying, or relations have changed. */
export function reindex(battle: Battle): void {
  battle.present = battle.units.filter(({ live }) => live);
  battle.watches = Array.from({ length: SIGHTING_INTERVAL }, () => []);
  for (const unit of battle.present) battle.watches.at(-(unit.stagger % SIGHTING_INTERVAL))?.push(unit);
  battle.drift = undefined;
  battle.widest = battle.present.reduce((widest, { radius }) => Math.max(widest, radius), 0);
  for (const force of battle.forces) {
    indexFriends(battle, force);
    indexEnemies(force);
  }
}
