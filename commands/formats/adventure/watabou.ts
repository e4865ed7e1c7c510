import {
  ADVENTURE_LIMITS,
  type Adventure,
  adventureSchema,
  type Exit,
  OUT,
  type Room,
  type Thing,
} from "../../../engine/adventure/adventure.js";
import type { Direction } from "../../../engine/adventure/directions.js";
import { Lots } from "../../../engine/adventure/generate/lots.js";
import { Stock } from "../../../engine/adventure/generate/stock.js";
import type { Theme } from "../../../engine/adventure/generate/theme.js";
import { Library } from "../../../engine/campaign/library.js";
import type { Table } from "../../../engine/core/json.js";
import { fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import type { PartyToMatch } from "../../../engine/encounter/forecast/match.js";
import { capital } from "../../wording/phrases.js";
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
import { addWaysOut, roomsInReach } from "./ways-out.js";

const SECRET = 6;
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

export function isWatabou(data: Table<unknown>): boolean {
  return Object.keys(data).some((key) => fold(key) === "rects");
}

/** The file has a plan and some notes, and no statistics. The theme that its story is nearest to stocks it. */
export function readWatabou(
  data: Table<unknown>,
  themes: readonly Theme[],
  party: PartyToMatch,
): AdventureReading {
  const file = checkedWhole(watabouSchema, loosened(watabouSchema, data), "dungeon");
  const told = fold(`${file.title} ${file.story}`);
  const lots = new Lots(told);
  const likeness = ({ words }: Theme): number => words.filter((word) => told.includes(word)).length;
  const [theme] = lots.shuffled(themes).sort((a, b) => likeness(b) - likeness(a));
  if (!theme) throw new Error("A dungeon cannot be stocked without a theme.");
  const { adventure, omissions } = new Stocking(file, theme, lots, party);
  const reached = new Set(roomsInReach(adventure));
  for (const room of adventure.rooms)
    if (!reached.has(room)) omissions.add("Rooms that no door leads to", room.id);
  for (const { id } of addWaysOut(adventure, [...reached]))
    omissions.add("Rooms that were given a way out", id);
  const named = JSON.parse(JSON.stringify(adventure).replaceAll("{name}", lots.draw(theme.names)));
  return { adventure: checkedWhole(adventureSchema, named, "dungeon"), skipped: omissions.lines() };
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
  readonly #keys: string[] = [];

  constructor(file: WatabouFile, theme: Theme, lots: Lots, party: PartyToMatch) {
    const plan = new WatabouPlan(file);
    const stock = new Stock(theme, lots, party, "usual");
    this.#plan = plan;
    this.#stock = stock;
    const [columned, flooded] = [file.columns, file.water].map(
      (cells) => new Set(cells.map((cell) => plan.at(cell))),
    );
    for (const rect of plan.rooms) {
      const [wide, long] = [rect.w, rect.h].sort((a, b) => a - b).map((cells) => cells * FEET_TO_A_CELL);
      const sentences = [
        `A ${shapeOf(rect)}, ${rect.rotunda ? `${long} feet across` : `${long} feet by ${wide}`}.`,
        columned?.has(rect) && "Columns hold up the roof.",
        flooded?.has(rect) && "Water lies on the floor.",
        lots.chance(0.6) && lots.draw(theme.details),
      ];
      const id = `${this.#rooms.size + 1}`;
      this.#rooms.set(rect, {
        id,
        name: capital(shapeOf(rect)),
        text: sentences.filter(Boolean).join(" "),
        exits: {},
      });
    }
    for (const door of file.doors) this.#hang(door);
    const gear = new Library(party.state.library, party.shipped).all("gear").map(({ name }) => name);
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
    const story = shorten(tidy(file.story), ADVENTURE_LIMITS.prose) || undefined;
    this.adventure = {
      name: fold(file.title) ? shorten(tidy(file.title), NAME_LIMIT) : "A one-page dungeon",
      text: story,
      intro: story,
      start: start.id,
      rooms,
      wandering: stock.wandering,
      library: [
        stock.boss(lair, {
          // The story says who has moved in: "Lately a fearsome wyrm has made its lair here."
          name: capital(
            /\b(?:lately|recently|currently|now),? an? ([\p{L} -]{3,40}?) (?:has|is)\b/iu.exec(
              file.story,
            )?.[1] ?? "master of the place",
          ),
          met: "Here is what the stories warned of, and it has heard you coming.",
          beaten: "It is over. The whole place seems to let out its breath.",
        }),
      ],
    };
  }

  #hang(given: WatabouDoor): void {
    const [behind, ahead] = this.#plan.sidesOf(given).map((rect) => this.#rooms.get(rect));
    if (behind && behind === ahead) return;
    const kind = DOORS[given.type];
    let door: Thing | string | undefined = kind && behind && ahead ? this.#stock.thing(kind) : undefined;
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
      if (secret) from.text += " A faint draught comes from a blank wall.";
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
    const ally = /^an? ([\p{L} -]{3,40})\. wants to join/iu.exec(note)?.[1];
    if (box)
      stock.put(room, { ...stock.container(finds.length > 0 ? finds : [stock.treasure()]), name: box });
    else if (finds.length > 0) stock.put(room, ...finds);
    else if (ally) room.foes = [{ monster: "Hireling", name: capital(ally), side: "ally" }];
    else if (!/keyhole|entrance/.test(words))
      this.omissions.add("Notes that are only prose", `“${shorten(note, 60)}”`);
  }

  /** "A door with two keyholes to the west" opens for all the keys. It can be forced, in case one lies behind it. */
  #lock(room: Room): void {
    const way = /keyholes? (?:to|on|in) the (north|east|south|west)/i
      .exec(room.text ?? "")?.[1]
      ?.toLowerCase();
    const { door }: Exit = room.exits[way as Direction] ?? {};
    if (typeof door !== "object" || this.#keys.length === 0) return;
    Object.assign(door, { sealed: true, force: 60 });
    room.triggers = [
      {
        when: "enter",
        has: this.#keys.slice(0, 20),
        open: door.id,
        say: "Every key finds its keyhole, and the door swings open.",
      },
    ];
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
