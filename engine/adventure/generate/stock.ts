import { NAME_LIMIT, shorten } from "../../core/names.js";
import type { Adventure, Foe, Matched, Room, Thing } from "../adventure.js";
import type { Danger } from "./danger.js";
import { DANGERS } from "./danger.js";
import type { Lots } from "./lots.js";
import type { Theme } from "./theme.js";

const ROLES = ["vermin", "guards", "guards", "brutes"] as const;
const WANDERING = 3;

/** Puts a theme's foes, traps and treasure into rooms. */
export class Stock {
  readonly #theme: Theme;
  readonly #lots: Lots;
  readonly #danger: Danger;
  readonly #characters: number;
  #things = 0;

  constructor(theme: Theme, lots: Lots, danger: Danger, characters: number) {
    this.#theme = theme;
    this.#lots = lots;
    this.#danger = danger;
    this.#characters = characters;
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
    const role = this.#lots.draw(ROLES);
    const foe: Foe = {
      monster: role,
      side: "foe",
      text: this.#lots.draw(this.#theme.foes[role].met),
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

  /** Its fall sets the flag `won`. */
  boss(room: Room, { name, met, beaten }: Pick<Theme["boss"], "name" | "met" | "beaten">): void {
    const triggers: Foe["triggers"] = [{ when: "won", say: beaten, set: ["won"], deeds: 2 }];
    const boss: Foe = {
      id: "boss",
      monster: "boss",
      name: shorten(name, NAME_LIMIT),
      side: "foe",
      text: met,
      stays: true,
      triggers,
    };
    room.foes = [...(room.foes ?? []), boss];
    this.put(room, this.container([this.treasure(4), this.coins(5), this.prize()]));
  }

  get wandering(): Adventure["wandering"] {
    return { chance: WANDERING, table: [{ monster: "vermin" }] };
  }

  get matched(): Matched {
    const {
      foes: { vermin, guards, brutes },
      boss,
    } = this.#theme;
    return {
      danger: this.#danger,
      vermin: vermin.ladder,
      guards: guards.ladder,
      brutes: brutes.ladder,
      boss: boss.ladder,
    };
  }

  #gold(each: number): number {
    return Math.round((each * (1 + this.#characters) * this.#lots.between(6, 14)) / 20);
  }
}
