import { type Entry, type Kind, keyOf, referencesOf } from "../campaign/entries.js";
import type { Library } from "../campaign/library.js";
import { fold } from "../core/names.js";
import {
  ADVENTURE_LIMITS,
  type Adventure,
  type AdventureTrigger,
  type Conditions,
  FOE_ROLES,
  type Foe,
  foeIdOf,
  foesOf,
  idOf,
  OUT,
  type Room,
  roleOf,
  type Thing,
  thingsOf,
} from "./adventure.js";

type Target = "room" | "thing" | "foe" | "offstage thing";

/** Every reference of an adventure that leads nowhere, each with its place. Its own entries come before the library's. */
export function brokenReferences(adventure: Adventure, library: Pick<Library, "find">): string[] {
  return new Inspection(adventure, library).faults;
}

/** The library's entries that an adventure names and does not bring itself. */
export function borrowedEntries(adventure: Adventure, library: Pick<Library, "find">): Entry[] {
  return [...new Inspection(adventure, library).borrowed];
}

class Inspection {
  readonly borrowed = new Set<Entry>();
  readonly faults: string[] = [];
  readonly #library: Pick<Library, "find">;
  readonly #ids: Record<Target, Set<string>>;
  readonly #offstageFoes: Set<string>;
  readonly #entries: Set<string>;
  readonly #isMatched: boolean;
  readonly #flags = new Set<string>();
  /** Flags are checked last, when all that set them have been seen. */
  readonly #asked: { where: string; flag: string }[] = [];

  constructor(adventure: Adventure, library: Pick<Library, "find">) {
    const { rooms, offstage: { things = [], foes = [] } = {}, library: entries = [] } = adventure;
    const cast = foesOf(adventure);
    this.#distinct(
      "foes",
      cast.flatMap(({ id }) => (id ? fold(id) : [])),
    );
    const all = [...thingsOf(adventure)];
    this.#library = library;
    this.#isMatched = adventure.matched !== undefined;
    this.#entries = this.#distinct("library entries", entries.map(keyOf));
    this.#offstageFoes = new Set(foes.map(foeIdOf));
    this.#ids = {
      room: this.#distinct(
        "rooms",
        rooms.map(({ id }) => fold(id)),
      ),
      thing: this.#distinct("things", all.map(idOf), " Give each an id of its own."),
      foe: new Set(cast.map(foeIdOf)),
      "offstage thing": new Set(things.map(idOf)),
    };
    if (this.#ids.room.has(OUT))
      this.faults.push(`No room can have the id ${OUT}, which leaves the adventure.`);
    if (all.length > ADVENTURE_LIMITS.things)
      this.faults.push(`It has more than ${ADVENTURE_LIMITS.things} things, which is the limit.`);

    this.#names("start", "room", adventure.start);
    for (const room of rooms) this.#room(room);
    for (const thing of all) this.#thing(thing);
    for (const foe of foes) this.#foe("offstage", foe);
    for (const band of adventure.wandering?.table ?? []) this.#band("wandering", band);
    for (const role of FOE_ROLES)
      for (const name of adventure.matched?.[role] ?? []) this.#entry(`matched, ${role}`, "monster", name);
    for (const entry of entries) this.#own(entry);
    for (const { where, flag } of this.#asked)
      if (!this.#flags.has(fold(flag))) this.faults.push(`${where}: nothing sets the flag “${flag}”.`);
  }

  #distinct(what: string, ids: readonly string[], advice = ""): Set<string> {
    const [seen, twice] = [new Set<string>(), new Set<string>()];
    for (const id of ids) (seen.has(id) ? twice : seen).add(id);
    for (const id of twice) this.faults.push(`Two ${what} are both “${id}”.${advice}`);
    return seen;
  }

  #names(where: string, target: Target, id?: string): void {
    if (id !== undefined && !this.#ids[target].has(fold(id)))
      this.faults.push(`${where}: there is no ${target} “${id}”.`);
  }

  #entry(where: string, kind: Kind, name?: string): void {
    if (name === undefined || this.#entries.has(keyOf({ kind, name }))) return;
    const entry = this.#library.find(kind, name);
    if (entry) this.borrowed.add(entry);
    else this.faults.push(`${where}: the library has no ${kind} “${name}”.`);
  }

  #own(entry: Entry): void {
    for (const { kind, name } of referencesOf(entry)) this.#entry(`library, ${entry.name}`, kind, name);
  }

  #room({ id, effect, exits, foes = [], traps = [], triggers }: Room): void {
    const where = `room ${id}`;
    this.#entry(where, "effect", effect);
    for (const [direction, exit] of Object.entries(exits)) {
      const way = `${where}, ${direction}`;
      if (fold(exit.to ?? OUT) !== OUT) this.#names(way, "room", exit.to);
      if (typeof exit.door === "string") this.#names(`${way}, door`, "thing", exit.door);
      if (exit.secret && !exit.door) this.faults.push(`${way}: a secret way needs a door, to be found by.`);
      this.#conditions(way, exit);
    }
    for (const foe of foes) this.#foe(where, foe);
    for (const trap of traps) this.#trigger(`${where}, ${trap.name}`, trap);
    this.#triggers(where, triggers);
  }

  #thing({ id, name, key, guard, gear, triggers }: Thing): void {
    const where = `thing ${id ?? name}`;
    this.#names(`${where}, key`, "thing", key);
    this.#names(`${where}, guard`, "foe", guard);
    this.#entry(where, "gear", gear);
    this.#triggers(where, triggers);
  }

  #band(where: string, band: { monster: string }): void {
    if (!(this.#isMatched && roleOf(band))) this.#entry(where, "monster", band.monster);
  }

  #foe(place: string, { id, name, monster, triggers }: Foe): void {
    this.#band(place, { monster });
    this.#triggers(`${place}, ${id ?? name ?? monster}`, triggers);
  }

  #triggers(where: string, triggers: readonly AdventureTrigger[] = []): void {
    for (const [at, trigger] of triggers.entries()) this.#trigger(`${where}, trigger ${at + 1}`, trigger);
  }

  #trigger(where: string, trigger: AdventureTrigger): void {
    const { thing, open, remove, give, room, move, summon, effect, set = [] } = trigger;
    for (const id of [thing, open, remove]) this.#names(where, "thing", id);
    for (const id of [room, move]) this.#names(where, "room", id);
    this.#names(where, "offstage thing", give);
    if (!this.#offstageFoes.has(fold(summon ?? ""))) this.#entry(where, "monster", summon);
    this.#entry(where, "effect", effect);
    this.#conditions(where, trigger);
    for (const flag of set) this.#flags.add(fold(flag));
    for (const flag of trigger.unset ?? []) this.#asked.push({ where, flag });
  }

  #conditions(where: string, { if: needed = [], unless = [], has = [] }: Conditions): void {
    for (const flag of [...needed, ...unless]) this.#asked.push({ where, flag });
    for (const id of has) this.#names(where, "thing", id);
  }
}
