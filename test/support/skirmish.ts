import { type Advance, advance } from "../../engine/battle/advance.js";
import type { BattleDice } from "../../engine/battle/battle.js";
import type { BattleEvent } from "../../engine/battle/events.js";
import { checkOrder } from "../../engine/battle/orders/check.js";
import { type Given, orderSchema, type Seat } from "../../engine/battle/orders/order.js";
import { scenarioSchema } from "../../engine/battle/setup/scenario.js";
import { begin, seeded } from "./armies.js";

/** Every d100 comes up the same. */
export const always =
  (roll: number): BattleDice =>
  () =>
  () =>
    (roll - 0.5) / 100;

export const BLUE: Seat = { id: "blue", force: 1 };
export const RED: Seat = { id: "red", force: 2 };

/** A direct attack with its weapon. By default a shot deals (90 − defence − roll)% of 10, every ten seconds. */
export function gun(name: string, weapon = {}, attack = {}) {
  return [
    {
      kind: "direct-weapon",
      name,
      type: "arrow",
      gap: 10,
      ranges: [{ range: 200, chance: 90, damage: 10 }],
      ...weapon,
    },
    { kind: "attack", name, mode: "direct", weapon: name, ...attack },
  ];
}

export function blade(name: string, weapon = {}, attack = {}) {
  return gun(
    name,
    { type: "edged", ranges: [{ range: 2, chance: 90, damage: 10 }], ...weapon },
    { mode: "melee", ...attack },
  );
}

export function mortar(name: string, weapon = {}, attack = {}) {
  return [
    {
      kind: "indirect-weapon",
      name,
      gap: 10,
      range: 1000,
      chance: 200,
      dice: 1,
      area: { radius: 20 },
      ...weapon,
    },
    { kind: "attack", name, mode: "indirect", indirectWeapon: name, ...attack },
  ];
}

export const legs = (name: string, figures = {}) => ({ kind: "movement", name, speed: 1, ...figures });
export const plate = (name: string, figures = {}) => ({ kind: "defence", name, ...figures });
export const drill = (name: string, figures = {}) => ({ kind: "tactics", name, ...figures });

export const grove = (paint: string, x: number, y: number) => ({
  shape: "circle",
  at: [x, y],
  radius: 25,
  paint,
});
export const band = (paint: string, from: number[], to: number[]) => ({
  shape: "rectangle",
  from,
  to,
  paint,
});

const unitOf =
  (force: string) =>
  (name: string, x: number, y: number, rest = {}) => ({
    name,
    force,
    at: [x, y],
    damagePoints: 10_000,
    ...rest,
  });
export const [blue, red] = [unitOf("Blue"), unitOf("Red")];

interface Setup extends Record<string, unknown> {
  units: object[];
  modules?: (object | object[])[];
  strokes?: object[];
  dice?: BattleDice;
  seats?: Seat[];
}

/** A small battle on a kilometre of bare earth. Both forces have commanders, so units do only what tactics and orders say. */
export function skirmish({
  modules = [],
  strokes = [],
  dice = seeded("test"),
  seats = [BLUE, RED],
  ...rest
}: Setup) {
  const scenario = scenarioSchema.parse({
    name: "Test",
    ruleset: "energion",
    maps: [{ name: "Flat", width: 100, height: 100, scale: 10, defaultTerrain: "Earth", strokes }],
    forces: [{ name: "Blue" }, { name: "Red" }],
    modules: [legs("Walk", { terrains: { Water: 0 } }), ...modules.flat()],
    ...rest,
  });
  const battle = begin(scenario, dice);
  const [orders, events]: [Given[], BattleEvent[]] = [[], []];
  const unit = (name: string) => {
    const found = battle.units.find((one) => one.name === name);
    if (!found) throw new Error(`No unit is called ${name}`);
    return found;
  };
  const turn = (seconds: number, more: Partial<Advance> = {}) => {
    const turnDice: BattleDice = (actor) => dice(`${battle.second} ${actor}`);
    const done = advance(battle, { seconds, dice: turnDice, seats, orders: orders.splice(0), ...more });
    events.push(...done.events);
    return done;
  };
  return {
    battle,
    unit,
    turn,
    seats,
    /** What Blue, or another force, knows of a unit. */
    contact: (name: string, force = 1) => battle.forces[force]?.known[unit(name).id],
    told: (type: BattleEvent["type"]) => events.filter((event) => event.type === type),
    /** All the damage that a unit has taken. */
    harm: (name: string) =>
      (unit(name).manning - unit(name).number) * unit(name).damagePoints + unit(name).wound,
    order(names: string | string[], order: object, seat = BLUE) {
      const ids = [names].flat().map((name) => unit(name).id);
      const given = { seat, order: orderSchema.parse(ids.length > 0 ? { units: { ids }, ...order } : order) };
      const checked = checkOrder(battle, seats, given);
      orders.push(given);
      return checked;
    },
    /** Runs on through whatever news there is. */
    run(seconds: number, more: Partial<Advance> = {}) {
      for (const end = battle.second + seconds; battle.second < end && !battle.outcome; )
        turn(end - battle.second, more);
    },
  };
}
