import { pick, tableOf } from "../../core/json.js";
import { type Battle, type BattleState, battleOf, unitOf } from "../battle.js";
import { Contact } from "../contact.js";
import type { Battlefield } from "../field.js";
import { Force, ForceState } from "../force.js";
import { kitOf, type Loadout, type Outfit } from "../kit.js";
import { reindex } from "../sight/sighting.js";
import { Arm, Unit } from "../unit.js";
import { amendBattle, unwrapBlob } from "./amendments.js";
import { type Column, Reader, Writer } from "./columns.js";

type Columns = Record<string, Column>;
const TIES = ["superior", "leader", "carrier", "boarding"] as const;
const AIMS = ["target", "second"] as const;

/** What few units have, by id. */
type Rare = Partial<Pick<Unit, "aim" | "destinations" | "characters">> & { supports?: number[] };

interface Stored {
  state: BattleState;
  forces: ForceState[];
  outfits: Outfit[];
  units: Columns;
  arms: Columns;
  contacts: Columns;
  /** Arrays of ids and counts: for each unit, each arm and each contact. */
  links: Record<
    | "force"
    | "kit"
    | (typeof TIES)[number]
    | (typeof AIMS)[number]
    | "turns"
    | "paths"
    | "armTarget"
    | "knower"
    | "unit"
    | "seenKit"
    | "observer",
    number
  >;
  rare: Record<number, Rare>;
}

/** The compiler sees to it that no part of the state is left out. */
const STATE: Record<keyof BattleState, true> = {
  rules: true,
  second: true,
  outcome: true,
  calledAt: true,
  modules: true,
  markers: true,
  depots: true,
  walls: true,
  sections: true,
  clouds: true,
  standing: true,
  couriers: true,
  desks: true,
  annex: true,
};

/** A battle as compressed binary columns. It holds neither the maps nor anything of the dice. */
export function packBattle(battle: Battle): Uint8Array {
  const { units, forces } = battle;
  const writer = new Writer();
  const arms = units.flatMap((unit) => unit.arms);
  const contacts = forces.flatMap((force) => force.contacts);
  const kits = new Map<Loadout, number>();
  const kitIndex = (kit: Loadout | undefined): number =>
    kit ? (kits.get(kit) ?? kits.set(kit, kits.size).size - 1) : -1;
  const each = <T>(records: readonly T[], figure: (record: T) => number): number =>
    writer.numbers(records.map(figure));
  const rare: Stored["rare"] = {};
  for (const { id, aim, destinations, characters, supports } of units) {
    if (aim || destinations.length + characters.length + supports.length > 0) {
      rare[id] = { aim, destinations, characters, supports: supports.map((unit) => unit.id) };
    }
  }
  const links = {
    ...Object.fromEntries([...TIES, ...AIMS].map((tie) => [tie, each(units, (unit) => unit[tie]?.id ?? 0)])),
    force: each(units, ({ force }) => force.number),
    kit: each(units, ({ kit }) => kitIndex(kit)),
    turns: each(units, ({ path }) => path.length),
    paths: writer.numbers(units.flatMap(({ path }) => path)),
    armTarget: each(arms, ({ target }) => target?.id ?? 0),
    knower: writer.numbers(forces.flatMap((force) => force.contacts.map(() => force.number))),
    unit: each(contacts, ({ unit }) => unit.id),
    seenKit: each(contacts, ({ kit }) => kitIndex(kit)),
    observer: each(contacts, ({ observer }) => observer?.id ?? 0),
  } as Stored["links"];
  const stored: Stored = {
    state: pick<BattleState>(battle, STATE),
    forces: forces.map((force) => pick<ForceState>(force, new ForceState(0, force.plan))),
    outfits: [...kits.keys()].map(({ outfit }) => outfit),
    units: writer.columns(units),
    arms: writer.columns(arms),
    contacts: writer.columns(contacts),
    links,
    rare,
  };
  return writer.finish(stored);
}

/** Adds to a list that is being rebuilt, unless it is still the shared empty one. */
function joined(units: readonly Unit[], unit: Unit): readonly Unit[] {
  if (units.length === 0) return [unit];
  (units as Unit[]).push(unit);
  return units;
}

/** How many units a packed battle has, without building them. */
export function unitCountOf(blob: Uint8Array): number {
  const reader = new Reader<Stored>(unwrapBlob(blob).packed);
  return reader.array(reader.body.links.force).length;
}

export function unpackBattle(blob: Uint8Array, field: Battlefield): Battle {
  const { packed, amendments } = unwrapBlob(blob);
  const reader = new Reader<Stored>(packed);
  const { state, outfits, links, rare } = reader.body;
  const battle = battleOf({ ...state, modules: tableOf(state.modules) }, field);
  const link = (name: keyof Stored["links"], at: number): number => reader.array(links[name])[at] as number;
  const kits = outfits.map((outfit) => kitOf(battle, outfit));
  const forceAt = (number: number): Force => battle.forces[number] as Force;
  battle.forces = reader.body.forces.map((stored) =>
    Object.assign(new Force(stored.number, stored.plan), stored),
  );
  battle.units = Array.from(reader.array(links.force), (force, at) => {
    const unit = new Unit(forceAt(force), kits[link("kit", at)] as Loadout);
    unit.arms = unit.kit.armaments.map((armament) => new Arm(armament));
    unit.force.units.push(unit);
    return unit;
  });
  reader.fill(battle.units, reader.body.units, battle.units[0]);
  // Release 1.0.0 kept no count of the dead.
  if (!reader.body.units.dead) for (const unit of battle.units) unit.dead = unit.manning - unit.number;
  reader.fill(
    battle.units.flatMap((unit) => unit.arms),
    reader.body.arms,
  );
  for (const force of battle.forces)
    force.known = new Array(force.units.length > 0 ? battle.units.length + 1 : 0).fill(undefined);
  const contacts = Array.from(reader.array(links.unit), (id, at) => {
    const contact = new Contact(unitOf(battle, id) as Unit);
    const force = forceAt(link("knower", at));
    contact.kit = kits[link("seenKit", at)];
    contact.observer = unitOf(battle, link("observer", at));
    force.contacts.push(contact);
    force.known[id] = contact;
    return contact;
  });
  reader.fill(contacts, reader.body.contacts, contacts[0]);
  const paths = reader.array(links.paths);
  let [turn, arm] = [0, 0];
  battle.units.forEach((unit, at) => {
    const contact = (number: number): Contact | undefined =>
      number > 0 ? unit.force.contacts[number - 1] : undefined;
    for (const tie of TIES) unit[tie] = unitOf(battle, link(tie, at));
    for (const aim of AIMS) unit[aim] = contact(link(aim, at));
    for (const one of unit.arms) one.target = contact(link("armTarget", arm++));
    const turns = link("turns", at);
    if (turns > 0) unit.path = Array.from(paths.subarray(turn, turn + turns));
    turn += turns;
    unit.superior?.subordinates.push(unit);
    if (unit.leader) unit.leader.followers = joined(unit.leader.followers, unit);
    if (unit.carrier) unit.carrier.passengers = joined(unit.carrier.passengers, unit);
    const own = rare[unit.id];
    if (!own) return;
    unit.aim = own.aim;
    unit.destinations = own.destinations ?? [];
    unit.characters = own.characters ?? [];
    unit.supports = (own.supports ?? []).map((id) => unitOf(battle, id) as Unit);
    for (const friend of unit.supports) friend.supporters = joined(friend.supporters, unit);
  });
  reindex(battle);
  for (const json of amendments) amendBattle(battle, JSON.parse(json.toString()));
  return battle;
}
