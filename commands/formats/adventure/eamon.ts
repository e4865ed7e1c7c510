import {
  ADVENTURE_LIMITS,
  type Adventure,
  adventureSchema,
  type Exit,
  type Foe,
  OUT,
  type Room,
  type Thing,
} from "../../../engine/adventure/adventure.js";
import { directionIn } from "../../../engine/adventure/directions.js";
import type { Entry } from "../../../engine/campaign/entries.js";
import type { Shipped } from "../../../engine/campaign/library.js";
import { same } from "../../../engine/core/json.js";
import { capital, fold, NAME_LIMIT, shorten } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { attitudeOf, readAdventure } from "../eamon/adventure.js";
import type { Remastered } from "../eamon/remastered.js";
import { ARTIFACT } from "../eamon/remastered.js";
import { checkedWhole } from "../fields/faults.js";
import { checkLimit, within } from "../limits.js";
import { EamonRecords, inRecord, raw } from "./eamon-records.js";
import { aliasesOf, foeId, lockOf, type Surroundings, thingId, thingOf } from "./eamon-things.js";
import type { AdventureReading } from "./reading.js";
import { secureWaysOut } from "./ways-out.js";

const LEAVES = [-999, -998];
const PLAYER = 0;
/** Containers within containers. */
const DEEPEST = 8;
const CROWDED = "Offstage, as their place is full";

/** An Eamon Remastered adventure, as far as its data goes. Each has code of its own too, which cannot be run. */
export function readEamon(rows: readonly unknown[], shipped: Shipped): AdventureReading {
  const records = new EamonRecords(rows);
  checkLimit(records.room.size, ADVENTURE_LIMITS.rooms, "rooms");
  if (records.room.size === 0)
    refuse("That Eamon file has no rooms. /library import takes its monsters and gear.");
  const adventure = new Conversion(records, rows, shipped).adventure;
  const { omissions } = records;
  const ways = secureWaysOut(adventure, "Rooms that only the original's code could reach");
  for (const id of records.untold) omissions.add("Effects that only the original's code tells", `${id}`);
  return {
    adventure: checkedWhole(adventureSchema, adventure, "adventure"),
    skipped: [...ways, ...omissions.lines()],
  };
}

/** "You are in a large chamber. (N/S)" is called Large chamber. */
function roomName(old: Remastered, id: number): string {
  const bare = (old.text("name") ?? "")
    .replace(/ ?\([NSEWUD/, ]+\)\.?$/i, "")
    .replace(/^you(?: are|'re) (?:standing |now )?(?:(?:in|at|on) (?:(?:an?|the) )?)?/i, "")
    .replace(/\.$/, "");
  return fold(bare) ? shorten(capital(bare), NAME_LIMIT) : `Room ${id}`;
}

class Conversion {
  readonly adventure: Adventure;
  readonly #records: EamonRecords;
  readonly #rooms = new Map<number, Room>();
  readonly #foes = new Map<number, Foe>();
  readonly #things = new Map<number, Thing>();
  /** The doors that hang in an exit. Each of a linked pair is known by the one that was hung first. */
  readonly #hung = new Map<number, Thing>();
  readonly #offstage: { things: Thing[]; foes: Foe[] } = { things: [], foes: [] };
  readonly #library: Entry[] = [];
  readonly #around: Surroundings;

  constructor(records: EamonRecords, rows: readonly unknown[], shipped: Shipped) {
    this.#records = records;
    this.#around = { records, gear: new Map(), cast: new Set(), offstage: new Set() };
    for (const [id, old] of records.room) inRecord(`room ${id}`, () => this.#addRoom(id, old));
    this.#addEntries(rows, shipped);
    for (const [id, old] of records.artifact)
      inRecord(`artifact ${id}`, () => this.#things.set(id, thingOf(id, old, this.#around)));
    for (const [at, old] of records.exits.entries()) inRecord(`exit ${at + 1}`, () => this.#addExit(old));
    for (const [id, old] of records.artifact) inRecord(`artifact ${id}`, () => this.#place(id, old));
    this.#release();

    const { heading } = records;
    const intro = raw(heading, "intro_text").replace(/<[^<>]*>|^-{3,}\s*$|^#+ |\*\*/gm, "");
    this.adventure = {
      name: heading.name ?? "An Eamon adventure",
      text: records.prose(raw(heading, "description"), "the description"),
      intro: records.prose(intro, "the introduction"),
      start: this.#start.id,
      rooms: [...this.#rooms.values()],
      offstage: this.#offstage,
      library: this.#library,
    };
  }

  get #start(): Room {
    return this.#rooms.get(1) ?? (this.#rooms.values().next().value as Room);
  }

  #addRoom(id: number, old: Remastered): void {
    const [records, where] = [this.#records, `room ${id}`];
    this.#rooms.set(id, {
      id: `${id}`,
      name: roomName(old, id),
      text: records.description(old, where),
      ...(old.flag("is_dark") && {
        dark: true,
        darkText: records.prose(raw(old, "dark_description"), where),
      }),
      exits: {},
    });
  }

  /** Monsters and gear are converted as `/library import` converts them. */
  #addEntries(rows: readonly unknown[], shipped: Shipped): void {
    const reserved = Object.values(shipped.entries).flatMap(({ kind, name }) =>
      kind === "gear" ? name : [],
    );
    const { found, skipped, changed } = readAdventure(rows, reserved);
    const { omissions, monster, artifact } = this.#records;
    for (const { reason } of skipped) omissions.add("Unreadable", reason);
    for (const change of changed) omissions.add("Changed to fit", change);
    const entries = new Map(found.toReversed().map(({ entry, where }) => [where, entry]));
    for (const [id, old] of artifact) {
      const [entry, price] = [
        entries.get(`artifact ${id}`),
        inRecord(`artifact ${id}`, () => old.number("value") ?? 0),
      ];
      if (entry?.kind !== "gear") continue;
      this.#library.push({ ...entry, price: within(price, 0, 1_000_000) });
      this.#around.gear.set(id, entry.name);
    }
    for (const [id, old] of monster) {
      const entry = entries.get(`monster ${id}`);
      if (entry?.kind !== "monster") continue;
      // What it carries are things of the adventure, and would otherwise be found twice.
      this.#library.push({ ...entry, loot: [] });
      inRecord(`monster ${id}`, () => this.#addFoe(id, old, entry.name));
    }
  }

  #addFoe(id: number, old: Remastered, monster: string): void {
    const foe: Foe = {
      id: foeId(id),
      monster,
      text: this.#records.description(old, `monster ${id}`),
      ...(!attitudeOf(old) && { side: "roll" }),
      ...(old.flag("pursues") === false && { stays: true }),
    };
    this.#foes.set(id, foe);
    this.#around.cast.add(id);
    const room = this.#rooms.get(old.number("room_id") ?? 0);
    if (room && (room.foes?.length ?? 0) < ADVENTURE_LIMITS.foes) {
      room.foes = [...(room.foes ?? []), foe];
      return;
    }
    if (room) this.#records.omissions.add(CROWDED, monster);
    this.#offstage.foes.push(foe);
    this.#around.offstage.add(id);
  }

  #addExit(old: Remastered): void {
    const { omissions, roomByKey } = this.#records;
    const from = roomByKey.get(old.number("room_from") ?? 0) ?? 0;
    const [room, word] = [this.#rooms.get(from), old.text("direction", 20) ?? ""];
    const [direction, to] = [directionIn(word), old.number("room_to") ?? 0];
    const where = `${direction ?? word} from room ${room?.id ?? "unknown"}`;
    if (!room || !direction || room.exits[direction]) {
      omissions.add("Exits with no room, or no direction of their own", where);
      return;
    }
    const exit: Exit = {
      to: LEAVES.includes(to) ? OUT : to > 0 ? this.#rooms.get(to)?.id : undefined,
      text: this.#records.effects(old.number("effect_id"), where),
      ...this.#doorIn(from, old.number("door_id") ?? 0),
    };
    if (!exit.to && to !== 0) omissions.add("Dead ends, which are barred", `${where} (to ${to})`);
    room.exits[direction] = exit.to ? exit : { ...exit, text: exit.text ?? "You cannot go that way." };
  }

  /** A door blocks an exit only while it is in that room. */
  #doorIn(room: number, id: number): Pick<Exit, "door" | "secret"> {
    const [old, thing] = [this.#records.artifact.get(id), this.#things.get(id)];
    if (!old || !thing || old.number("room_id") !== room) return {};
    const secret = old.flag("hidden") ? { secret: true } : {};
    const linked = old.number("linked_door_id") ?? 0;
    const [other, twin] = [this.#records.artifact.get(linked), this.#hung.get(linked)];
    const sameLock = other && same(lockOf(old, this.#records), lockOf(other, this.#records));
    if (twin && sameLock && !this.#hung.has(id)) {
      twin.aliases = [...new Set([...(twin.aliases ?? []), thing.name, ...aliasesOf(old)])].slice(0, 20);
      this.#hung.set(id, twin);
    }
    const hung = this.#hung.get(id);
    if (hung) return { door: hung.id, ...secret };
    const { hidden: _, scenery: __, fixed: ___, ...door } = thing;
    // Sides with different locks stay two doors, and each opens the other.
    if (other?.number("type") === ARTIFACT.door && !sameLock)
      door.triggers = [...(door.triggers ?? []), { when: "open", open: thingId(linked) }];
    this.#hung.set(id, door);
    return { door, ...secret };
  }

  #place(id: number, old: Remastered): void {
    const [thing, type, { omissions }] = [this.#things.get(id), old.number("type"), this.#records];
    if (!thing || this.#hung.has(id)) return;
    if (type === ARTIFACT.wearable && !thing.gear && old.number("armor_class"))
      omissions.add("Helmets, gloves and rings that are treasure here, and no armour", thing.name);
    const place = this.#placeOf(old);
    if (place && place.length < ADVENTURE_LIMITS.together) {
      place.push(thing);
      return;
    }
    const why =
      type === ARTIFACT.body
        ? "Bodies, which the fallen do not leave here"
        : "Things that only the original's code brings in";
    omissions.add(place ? CROWDED : why, thing.name);
    this.#offstage.things.push(thing);
  }

  /** The list in which an artifact starts. */
  #placeOf(old: Remastered): Thing[] | undefined {
    const type = old.number("type");
    const bearer =
      type === ARTIFACT.bound || type === ARTIFACT.disguised ? undefined : old.number("monster_id");
    const container = old.number("container_id") ?? 0;
    const [foe, holder] = [
      this.#foes.get(bearer ?? 0),
      this.#hung.get(container) ?? this.#things.get(container),
    ];
    const room =
      this.#rooms.get(old.number("room_id") ?? 0) ?? (bearer === PLAYER && !holder ? this.#start : undefined);
    if (room) return listIn(room, "things");
    if (foe) return listIn(foe, "carries");
    if (!holder || !this.#endsWithin(old, DEEPEST)) return undefined;
    // Whatever holds something must be found, and opened.
    if (holder.scenery) Object.assign(holder, { scenery: undefined, hidden: true });
    return listIn(holder, "holds");
  }

  /** Containers can lie within each other in a ring. */
  #endsWithin(old: Remastered, depth: number): boolean {
    const outer = this.#records.artifact.get(old.number("container_id") ?? 0);
    return !outer || (depth > 0 && this.#endsWithin(outer, depth - 1));
  }

  /** A monster in a container comes out when that is opened. */
  #release(): void {
    for (const id of this.#around.offstage) {
      const holder = this.#things.get(this.#records.monster.get(id)?.number("container_id") ?? 0);
      if (!holder || (holder.triggers?.length ?? 0) >= ADVENTURE_LIMITS.triggers) continue;
      holder.shut = true;
      holder.triggers = [...(holder.triggers ?? []), { when: "open", summon: foeId(id) }];
    }
    const summoned = new Set(
      [...this.#things.values()].flatMap(({ triggers = [] }) => triggers.map(({ summon }) => summon)),
    );
    for (const { id, monster } of this.#offstage.foes)
      if (!summoned.has(id))
        this.#records.omissions.add("Monsters that only the original's code brings in", monster);
  }
}

function listIn<Key extends string>(owner: Partial<Record<Key, Thing[]>>, key: Key): Thing[] {
  const list = owner[key] ?? [];
  owner[key] = list;
  return list;
}
