import { capital, fold, numbered } from "../../core/names.js";
import { type Adventure, adventureSchema, OUT, type Room, type Thing } from "../adventure.js";
import { type Direction, OPPOSITE } from "../directions.js";
import type { Danger } from "./danger.js";
import { Lots } from "./lots.js";
import { type Chamber, digPlan } from "./plan.js";
import { Stock } from "./stock.js";
import type { Theme, ThemedPlace } from "./theme.js";
import { withName } from "./theme.js";

export interface DungeonWish {
  seed: string;
  rooms: number;
  danger: Danger;
  /** A theme's name. Left out, the seed decides. */
  theme?: string;
  /** How many will share its treasure. */
  characters: number;
}

/** Of the ordinary rooms that hold no key. */
const SHARES = { fight: 0.35, trap: 0.15 };
const SIGNS = [
  "From the {way} comes {sign}.",
  "{Sign} comes from the {way}.",
  "To the {way} there is {sign}.",
];
/** The plan is dug northward, and then turned by quarters. */
const TURNS: readonly Direction[] = ["north", "east", "south", "west"];

/** The same wish always gives the same dungeon. Its foes are roles, until a party sets out. */
export function generateDungeon(themes: readonly Theme[], wish: DungeonWish): Adventure {
  const lots = new Lots(wish.seed);
  const drawn = lots.draw(themes);
  const theme = themes.find(({ name }) => fold(name) === fold(wish.theme ?? "")) ?? drawn;
  // Parsing tidies the prose, and holds the generator to the limits of a file.
  return adventureSchema.parse(new Dungeon(withName(theme, lots), lots, wish).adventure);
}

class Dungeon {
  readonly adventure: Adventure;
  readonly #theme: Theme;
  readonly #lots: Lots;
  readonly #stock: Stock;
  readonly #plan: Chamber[];
  readonly #turns: number;
  readonly #rooms = new Map<Chamber, Room>();
  readonly #signs = new Map<Chamber, string>();

  constructor(theme: Theme, lots: Lots, { rooms, characters, danger }: DungeonWish) {
    this.#theme = theme;
    this.#lots = lots;
    this.#stock = new Stock(theme, lots, danger, characters);
    this.#plan = digPlan(lots, rooms, theme.locks.length);
    this.#turns = lots.between(0, 3);
    for (const chamber of this.#plan) this.#furnish(chamber);
    for (const chamber of this.#plan) this.#connect(chamber);

    const [entrance, lair] = [this.#roomFor("entrance"), this.#roomFor("lair")];
    entrance.exits[this.#turned("south")] = { to: OUT };
    lair.exits.up = { to: OUT, if: ["won"], text: theme.boss.wayOut };
    this.#stock.put(entrance, this.#stock.light(rooms));
    this.#hideVault();
    this.#populate(this.#lockZones());
    this.#tellStory();
    for (const chamber of this.#plan) this.#foreshadow(chamber);
    this.#stock.boss(lair, theme.boss);
    const hook = lots.draw(theme.hooks);
    this.adventure = {
      name: lots.draw(theme.titles),
      text: hook,
      intro: hook,
      rooms: [...this.#rooms.values()],
      wandering: this.#stock.wandering,
      matched: this.#stock.matched,
    };
  }

  #room(chamber: Chamber): Room {
    return this.#rooms.get(chamber) as Room;
  }

  #chamberFor(part: Chamber["part"]): Chamber {
    return this.#plan.find((chamber) => chamber.part === part) as Chamber;
  }

  #roomFor(part: Chamber["part"]): Room {
    return this.#room(this.#chamberFor(part));
  }

  #turned(way: Direction): Direction {
    return TURNS[(TURNS.indexOf(way) + this.#turns) % 4] as Direction;
  }

  #wayTo(from: Chamber, to: Chamber): Direction {
    return this.#turned(TURNS.find((way) => from.ways[way] === to) as Direction);
  }

  #furnish(chamber: Chamber): void {
    const [{ entrances, refuges, vaults, lairs, rooms, details }, lots] = [this.#theme, this.#lots];
    const places = chamber.part
      ? { entrance: entrances, refuge: refuges, vault: vaults, lair: lairs }[chamber.part]
      : rooms;
    const { name, text, sign, dark, things }: ThemedPlace = lots.draw(places);
    let at: [number, number] = [chamber.x, chamber.y];
    for (let turn = 0; turn < this.#turns; turn++) at = [0 - at[1], at[0]];
    this.#signs.set(chamber, sign);
    this.#rooms.set(chamber, {
      id: `${this.#rooms.size + 1}`,
      name: numbered(
        name,
        Array.from(this.#rooms.values(), (room) => room.name),
      ),
      text: !chamber.part && lots.chance(0.35) ? `${text} ${lots.draw(details)}` : text,
      dark,
      darkText: dark ? `It is too dark to see. There is only ${sign}.` : undefined,
      rest: chamber.part === "refuge" || chamber.part === "entrance" || undefined,
      at,
      exits: {},
      things: things?.map((thing) => this.#stock.thing(thing)),
    });
  }

  #connect(chamber: Chamber): void {
    for (const to of Object.values(chamber.ways))
      this.#room(chamber).exits[this.#wayTo(chamber, to)] = { to: this.#room(to).id };
  }

  /** Hangs a door between a room and the one from which it was dug. */
  #hang(chamber: Chamber, door: Thing, secret?: true): void {
    const parent = chamber.parent as Chamber;
    const way = this.#wayTo(parent, chamber);
    this.#room(parent).exits[way] = { to: this.#room(chamber).id, door, secret };
    this.#room(chamber).exits[OPPOSITE[way]] = { to: this.#room(parent).id, door: door.id };
  }

  #hideVault(): void {
    const [vault, stock] = [this.#chamberFor("vault"), this.#stock];
    const { clue, door } = this.#lots.draw(this.#theme.secrets);
    const before = this.#room(vault.parent as Chamber);
    this.#hang(vault, stock.thing(door), true);
    before.text = `${before.text} ${clue}`;
    stock.put(this.#room(vault), stock.treasure(3), stock.prize());
  }

  /** Each zone's key lies in its farthest ordinary room that has light. Returns those rooms. */
  #lockZones(): Set<Chamber> {
    const keepers = new Set<Chamber>();
    for (const gate of this.#plan.filter(({ zone, parent }) => parent && parent.zone < zone)) {
      const lock = this.#lots.draw(this.#theme.locks);
      const key = this.#stock.thing(lock.key);
      this.#hang(gate, this.#stock.thing({ ...lock.door, key: key.id }));
      const refuge = gate.parent as Chamber;
      const remoteness = (one: Chamber): number =>
        one.depth +
        Math.abs(one.x - refuge.x) +
        Math.abs(one.y - refuge.y) -
        2 * Object.keys(one.ways).length;
      const [keeper] = this.#plan
        .filter(({ zone, part }) => zone === refuge.zone && !part)
        .sort((a, b) => remoteness(b) - remoteness(a)) as [Chamber];
      Object.assign(this.#room(keeper), { dark: undefined, darkText: undefined });
      this.#stock.fight(this.#room(keeper), [key, this.#stock.coins()]);
      this.#room(refuge).text += ` The way ${this.#wayTo(refuge, gate)} is through the ${lock.door.name}.`;
      keepers.add(keeper);
    }
    return keepers;
  }

  /** Dealt by shares and not by chance, so that no dungeon is all fights or all empty. */
  #populate(keepers: Set<Chamber>): void {
    const [stock, lots] = [this.#stock, this.#lots];
    const rooms = lots
      .shuffled(this.#plan.filter((one) => !one.part && !keepers.has(one)))
      .map((one) => this.#room(one));
    const [traps, fights] = [Math.ceil(rooms.length * SHARES.trap), Math.round(rooms.length * SHARES.fight)];
    // A trap cannot be searched for in the dark.
    const trapped = rooms.splice(0, traps);
    for (const room of trapped) {
      Object.assign(room, { dark: undefined, darkText: undefined });
      stock.trap(room);
      stock.reward(room);
    }
    for (const room of rooms.splice(0, fights)) {
      stock.fight(room);
      if (lots.chance(0.6)) stock.reward(room);
    }
    const friendly = rooms.findLast(({ dark }) => !dark);
    if (friendly && lots.chance(0.5)) friendly.foes = [lots.draw(this.#theme.companions)];
    for (const room of rooms) if (!room.foes && (room.dark || !room.things)) stock.reward(room);
    stock.put(this.#roomFor("refuge"), stock.gear("Healing potion"));
  }

  /** The writings lie in order along the shortest way to the lair. */
  #tellStory(): void {
    const road: Chamber[] = [];
    for (let at = this.#chamberFor("lair").parent; at; at = at.parent) road.unshift(at);
    const { writings } = this.#theme;
    for (const [at, writing] of writings.entries()) {
      const chamber = road[
        Math.round((at * (road.length - 1)) / Math.max(writings.length - 1, 1))
      ] as Chamber;
      this.#stock.put(this.#room(chamber), this.#stock.thing(writing));
    }
  }

  /** A room tells a little of those that were dug from it, so that there is a reason to choose one. */
  #foreshadow(chamber: Chamber): void {
    const onward = Object.values(chamber.ways).filter(
      ({ parent, part }) => parent === chamber && part !== "vault",
    );
    const signs = onward.map((next) => {
      const sign = this.#signs.get(next) ?? "";
      return this.#lots
        .draw(SIGNS)
        .replace("{way}", this.#wayTo(chamber, next))
        .replace("{sign}", sign)
        .replace("{Sign}", capital(sign));
    });
    this.#room(chamber).text += `\n\n${signs.join(" ")}`;
  }
}
