import {
  ADVENTURE_LIMITS,
  type Adventure,
  adventureSchema,
  idOf,
  OUT,
  type Room,
  type Thing,
} from "../../../engine/adventure/adventure.js";
import type { Direction } from "../../../engine/adventure/directions.js";
import { Lots } from "../../../engine/adventure/generate/lots.js";
import { Stock } from "../../../engine/adventure/generate/stock.js";
import type { Theme } from "../../../engine/adventure/generate/theme.js";
import { withName } from "../../../engine/adventure/generate/theme.js";
import type { Library } from "../../../engine/campaign/library.js";
import type { Table } from "../../../engine/core/json.js";
import { capital, fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { checkedWhole } from "../fields/faults.js";
import { loosened } from "../fields/loosen.js";
import { type AdventureReading, Omissions } from "./reading.js";
import {
  areaOf,
  type WatabouDoor,
  type WatabouFile,
  WatabouPlan,
  type WatabouRect,
  watabouSchema,
} from "./watabou-plan.js";
import { secureWaysOut } from "./ways-out.js";

const SECRET = 6;
const DRAUGHT = " A faint draught comes from a blank wall.";
const LAST_DOOR_TYPE = 9;
/** By Watabou's number. The others are openings, stairs and ways out. */
const DOORS: Record<number, Thing> = {
  1: { name: "door" },
  4: { name: "portcullis", force: 15 },
  5: { name: "double door" },
  [SECRET]: { name: "secret door" },
  7: { name: "steel door", force: 30 },
};

/** For a door on each wall: the way itself, then those for a second and a third door in that wall. */
const WAYS: Record<string, readonly Direction[]> = {
  "0,-1": ["north", "northeast", "northwest"],
  "1,0": ["east", "southeast", "northeast"],
  "0,1": ["south", "southeast", "southwest"],
  "-1,0": ["west", "southwest", "northwest"],
};
const FEET_TO_A_CELL = 5;
/** A file does not know who will play it, so its treasure is for so many. */
const USUAL_PARTY = 3;

/** The story says who has moved in: "Lately a fearsome wyrm has made its lair here." */
const NEWCOMER = /\b(?:lately|recently|currently|now),? an? ([\p{L} -]{3,40}?) (?:has|is)\b/iu;

export function isWatabou(data: Table<unknown>): boolean {
  return Object.keys(data).some((key) => fold(key) === "rects");
}

/** The file has a plan and some notes, and no statistics. The theme that its story is nearest to stocks it. */
export function readWatabou(
  data: Table<unknown>,
  themes: readonly Theme[],
  library: Library,
): AdventureReading {
  const file = checkedWhole(watabouSchema, loosened(watabouSchema, data), "dungeon");
  const told = fold(`${file.title} ${file.story}`);
  const lots = new Lots(told);
  const likeness = ({ words }: Theme): number => words.filter((word) => told.includes(word)).length;
  const [theme] = lots.shuffled(themes).sort((a, b) => likeness(b) - likeness(a));
  if (!theme) throw new Error("A dungeon cannot be stocked without a theme.");
  const gear = library.all("gear").map(({ name }) => name);
  const { adventure, omissions } = new Stocking(file, withName(theme, lots), lots, gear);
  const ways = secureWaysOut(adventure, "Rooms that no door leads to");
  return {
    adventure: checkedWhole(adventureSchema, adventure, "dungeon"),
    skipped: [...ways, ...omissions.lines()],
  };
}

function shapeOf(rect: WatabouRect): string {
  if (rect.rotunda) return "round chamber";
  if (Math.min(rect.w, rect.h) === 1) return "passage";
  if (areaOf(rect) >= 25) return "great hall";
  return areaOf(rect) <= 9 ? "small room" : rect.w === rect.h ? "square room" : "long room";
}

class Stocking {
  readonly adventure: Adventure;
  readonly omissions = new Omissions();
  readonly #plan: WatabouPlan;
  readonly #stock: Stock;
  readonly #rooms = new Map<WatabouRect | undefined, Room>();
  readonly #noted = new Set<Room>();
  /** By id, as only one side of a door holds it. */
  readonly #doors = new Map<string, Thing>();
  readonly #keys: string[] = [];

  constructor(file: WatabouFile, theme: Theme, lots: Lots, gear: readonly string[]) {
    const plan = new WatabouPlan(file);
    const stock = new Stock(theme, lots, "usual", USUAL_PARTY);
    this.#plan = plan;
    this.#stock = stock;
    this.#describe(file, theme, lots);
    for (const door of file.doors) this.#hang(door);
    for (const { text, pos } of file.notes) {
      const room = this.#rooms.get(plan.at(pos));
      if (room) this.#note(room, shorten(tidy(text), 300), gear);
      else this.omissions.add("Notes that lie in no room", shorten(tidy(text), 60));
    }
    const rooms = [...this.#rooms.values()];
    for (const room of this.#noted) this.#lock(room);

    const entrance = file.doors.find(({ x, y }) => x === 0 && y === 0);
    const start = this.#rooms.get(entrance && plan.sidesOf(entrance).find(Boolean)) ?? (rooms[0] as Room);
    const lair = this.#rooms.get(plan.rooms.find(({ ending }) => ending) ?? plan.rooms.at(-1)) as Room;
    start.rest = start !== lair;
    this.#populate(
      plan.rooms
        .filter((rect) => shapeOf(rect) !== "passage")
        .flatMap((rect) => this.#rooms.get(rect) ?? [])
        .filter((room) => room !== start && room !== lair),
      lots,
    );
    stock.boss(lair, {
      name: capital(NEWCOMER.exec(file.story)?.[1] ?? "master of the place"),
      met: "Here is what the stories warned of, and it has heard you coming.",
      beaten: "It is over. The whole place seems to let out its breath.",
    });
    const story = shorten(tidy(file.story), ADVENTURE_LIMITS.prose) || undefined;
    this.adventure = {
      name: fold(file.title) ? shorten(tidy(file.title), NAME_LIMIT) : "A one-page dungeon",
      text: story,
      intro: story,
      start: start.id,
      rooms,
      wandering: stock.wandering,
      matched: stock.matched,
    };
  }

  /** Rooms of one shape are numbered, so that a party can tell them apart. */
  #describe({ columns, water }: WatabouFile, { details }: Theme, lots: Lots): void {
    const [columned, flooded] = [columns, water].map(
      (cells) => new Set(cells.map((cell) => this.#plan.at(cell))),
    );
    const counts = new Map<string, number>();
    for (const rect of this.#plan.rooms) {
      const shape = shapeOf(rect);
      const count = (counts.get(shape) ?? 0) + 1;
      counts.set(shape, count);
      const [wide, long] = [rect.w, rect.h].sort((a, b) => a - b).map((cells) => cells * FEET_TO_A_CELL);
      const sentences = [
        `A ${shape}, ${rect.rotunda ? `${long} feet across` : `${long} feet by ${wide}`}.`,
        columned?.has(rect) && "Columns hold up the roof.",
        flooded?.has(rect) && "Water lies on the floor.",
        lots.chance(0.6) && lots.draw(details),
      ];
      this.#rooms.set(rect, {
        id: `${this.#rooms.size + 1}`,
        name: capital(count > 1 ? `${shape} ${count}` : shape),
        text: sentences.filter(Boolean).join(" "),
        exits: {},
      });
    }
  }

  #hang(given: WatabouDoor): void {
    const [behind, ahead] = this.#plan.sidesOf(given).map((rect) => this.#rooms.get(rect));
    if (behind && behind === ahead) return;
    const kind = DOORS[given.type];
    let door: Thing | string | undefined = kind && behind && ahead ? this.#stock.thing(kind) : undefined;
    if (door) this.#doors.set(idOf(door), door);
    if (given.type < 0 || given.type > LAST_DOOR_TYPE)
      this.omissions.add(
        "Doors of an unknown type, which are plain openings",
        `${given.x}, ${given.y} (type ${given.type})`,
      );
    const { x, y } = given.dir;
    const sides = [
      [behind, ahead, `${x},${y}`],
      [ahead, behind, `${0 - x},${0 - y}`],
    ] as const;
    if (!behind && !ahead) this.omissions.add("Doors that join no rooms", `${given.x}, ${given.y}`);
    for (const [from, to, wall] of sides) {
      const way = [...(WAYS[wall] ?? []), "up" as const, "down" as const].find((one) => !from?.exits[one]);
      if (from && !way) this.omissions.add("Doors of a room with too many", from.id);
      if (!from || !way) continue;
      // A secret door is plain from behind.
      const secret = (door !== undefined && given.type === SECRET && from === behind) || undefined;
      from.exits[way] = { to: to?.id ?? OUT, door, secret };
      if (secret && !from.text?.endsWith(DRAUGHT)) from.text += DRAUGHT;
      if (typeof door === "object") door = door.id;
    }
  }

  /** A note is told as it is, and what it names is there to be had. */
  #note(room: Room, note: string, gear: readonly string[]): void {
    const stock = this.#stock;
    if (this.#noted.has(room) && `${room.text}`.length > ADVENTURE_LIMITS.prose / 2) {
      this.omissions.add("Notes of a room with too many", room.id);
      return;
    }
    this.#noted.add(room);
    const ally = /^an? ([\p{L} -]{3,40})\. wants to join/iu.exec(note)?.[1];
    if (ally && !room.foes) {
      room.foes = [{ monster: "Hireling", name: capital(ally), side: "ally", text: note }];
      return;
    }
    room.text += `\n\n${note}`;
    const words = ` ${fold(note.replace(/[^\p{L}]+/gu, " "))} `;
    const key = /\b(?:[\p{L}-]+ )?key\b/iu.exec(note)?.[0].replace(/^(?:an?|the) /i, "");
    const named = gear.filter((name) =>
      [fold(name), fold(name).replaceAll(" ", "")].some((one) => words.includes(` ${one} `)),
    );
    const finds = [
      ...(key ? [stock.thing({ name: shorten(key, NAME_LIMIT) })] : []),
      ...named.slice(0, 2).map((name) => stock.gear(name)),
      ...(/ (?:gold|coins?) /.test(words) ? [stock.coins(2)] : []),
      ...(/ (?:gems?|jewels?|jewellery) /.test(words)
        ? [{ ...stock.treasure(2), name: "gems", text: undefined }]
        : []),
    ];
    if (key) this.#keys.push(finds[0]?.id ?? "");
    const box = / (chest|strongbox|box|crate|basket|trunk|case|coffer|sarcophagus|urn) /.exec(words)?.[1];
    if (box)
      stock.put(room, { ...stock.container(finds.length > 0 ? finds : [stock.treasure()]), name: box });
    else if (finds.length > 0) stock.put(room, ...finds);
    else if (!/keyhole|entrance/.test(words))
      this.omissions.add("Notes that are only prose", `“${shorten(note, 60)}”`);
  }

  /** "A door with two keyholes to the west" opens for all the keys. It can be forced, in case one lies behind it. */
  #lock(room: Room): void {
    if (!/keyhole/i.test(room.text ?? "")) return;
    const way = /keyholes? (?:to|on|in) the (north|east|south|west)/i.exec(room.text ?? "")?.[1] ?? "";
    const hung = room.exits[way.toLowerCase() as Direction]?.door;
    const door = typeof hung === "string" ? this.#doors.get(hung) : hung;
    if (!door || this.#keys.length === 0) {
      this.omissions.add("Rooms whose keyholes lock nothing, for want of a door or a key", room.id);
      return;
    }
    Object.assign(door, { sealed: true, force: 60 });
    const say = "Every key finds its keyhole, and the door swings open.";
    room.triggers = [{ when: "enter", has: this.#keys.slice(0, 20), open: door.id, say }];
  }

  #populate(rooms: readonly Room[], lots: Lots): void {
    const fates = ["fight", "fight", "fight", "trap", "reward", "rest", "empty", "empty"] as const;
    for (const room of rooms.filter(({ foes }) => !foes)) {
      const fate = lots.draw(fates);
      if (fate === "fight") this.#stock.fight(room);
      if (fate === "trap") this.#stock.trap(room);
      if (fate === "rest")
        Object.assign(room, {
          rest: true,
          text: `${room.text} It is quiet here, and could be held for a night.`,
        });
      if (fate !== "empty" && fate !== "rest" && !room.things) this.#stock.reward(room);
    }
  }
}
