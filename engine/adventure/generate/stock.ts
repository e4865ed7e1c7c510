import type { Entry } from "../../campaign/entries.js";
import { NAME_LIMIT, shorten } from "../../core/names.js";
import type { PartyToMatch } from "../../encounter/forecast/match.js";
import type { Adventure, Foe, Room, Thing } from "../adventure.js";
import type { Danger } from "./danger.js";
import { DANGERS } from "./danger.js";
import type { Lots } from "./lots.js";
import { type Opposition, oppositionOf } from "./opposition.js";
import type { FoeRole, Theme } from "./theme.js";

const ROLES: readonly FoeRole[] = ["vermin", "guards", "guards", "brutes"];
const WANDERING = 3;

/** Puts a theme's foes, traps and treasure into rooms. */
export class Stock {
  readonly #theme: Theme;
  readonly #lots: Lots;
  readonly #danger: Danger;
  readonly #opposition: Opposition;
  #things = 0;

  constructor(theme: Theme, lots: Lots, party: PartyToMatch, danger: Danger) {
    this.#theme = theme;
    this.#lots = lots;
    this.#danger = danger;
    this.#opposition = oppositionOf(theme, party, danger);
  }

  /** A copy with an id of its own, since a theme's things may come more than once. */
  thing(thing: Thing): Thing & { id: string } {
    const id = `t${++this.#things}`;
    return { ...thing, id, holds: thing.holds?.map((one) => this.thing(one)) };
  }

  put(room: Room, ...things: Thing[]): void {
    room.things = [...(room.things ?? []), ...things];
  }

  /** `worth` is about 1 for an ordinary find. */
  treasure(worth = 1): Thing {
    return this.thing({ ...this.#lots.draw(this.#theme.treasures), value: this.#gold(15 * worth) });
  }

  coins(worth = 1): Thing {
    return this.thing({ name: "coins", gold: this.#gold(6 * worth) });
  }

  gear(name = this.#lots.draw(this.#theme.supplies)): Thing {
    return this.thing({ name, gear: name });
  }

  prize(): Thing {
    return this.gear(this.#lots.draw(this.#theme.prizes));
  }

  container(holds: Thing[]): Thing {
    return { ...this.thing({ name: this.#lots.draw(this.#theme.containers), fixed: true }), holds };
  }

  light(rooms: number): Thing {
    return this.thing({ ...this.#theme.light, light: 40 + 8 * rooms });
  }

  /** Something worth having, in plain sight, shut away or hidden. */
  reward(room: Room): void {
    const lots = this.#lots;
    const find = lots.chance(0.5) ? this.treasure() : this.gear();
    if (lots.chance(0.5)) this.put(room, this.container([find, this.coins()]));
    else this.put(room, lots.chance(0.3) ? { ...find, hidden: true } : find);
  }

  fight(room: Room, carries?: Thing[]): void {
    const [lots, role] = [this.#lots, this.#lots.draw(ROLES)];
    const { monster, count } = this.#opposition.bands[role];
    const foe: Foe = {
      monster,
      count: lots.between(Math.ceil(count * 0.7), count),
      side: "foe",
      text: lots.draw(this.#theme.foes[role].met),
      carries,
    };
    room.foes = [...(room.foes ?? []), foe];
  }

  /** The room's text gives fair warning. */
  trap(room: Room): void {
    const { clue, ...trap } = this.#lots.draw(this.#theme.traps);
    room.text = `${room.text} ${clue}`;
    room.traps = [{ ...trap, when: "leave", wound: DANGERS[this.#danger].wound, whom: "one" }];
  }

  /** Returns the boss's entry, for the adventure's library. Its fall sets the flag `won`. */
  boss(room: Room, { name, met, beaten }: Pick<Theme["boss"], "name" | "met" | "beaten">): Entry {
    const entry = { ...this.#opposition.boss, name: shorten(name, NAME_LIMIT), text: undefined };
    const triggers: Foe["triggers"] = [{ when: "won", say: beaten, set: ["won"], deeds: 2 }];
    room.foes = [{ id: "boss", monster: entry.name, side: "foe", text: met, stays: true, triggers }];
    this.put(room, this.container([this.treasure(4), this.coins(5), this.prize()]));
    return entry;
  }

  get wandering(): Adventure["wandering"] {
    const { monster, count } = this.#opposition.bands.vermin;
    return { chance: WANDERING, table: [{ monster, count: Math.ceil(count / 2) }] };
  }

  #gold(each: number): number {
    return Math.round((each * (1 + this.#opposition.characters) * this.#lots.between(6, 14)) / 20);
  }
}
