import { describe, expect, it } from "vitest";
import { always, BLUE, blue, gun, red, skirmish } from "../../support/skirmish.js";

const WALKS = { movement: "Walk" };
const ARMED = { attacks: ["Bow"] };

describe("relations", () => {
  const harms = (ours: string, theirs: string) => {
    const fight = skirmish({
      dice: always(20),
      modules: [gun("Bow")],
      forces: [
        { name: "Blue", relations: { Red: ours } },
        { name: "Red", relations: { Blue: theirs } },
      ],
      units: [blue("A", 500, 500, ARMED), red("B", 500, 400, ARMED)],
    });
    fight.run(30);
    return [fight.harm("B") > 0, fight.harm("A") > 0];
  };

  it("friends never attack each other", () => expect(harms("friend", "friend")).toEqual([false, false]));
  it("need not be mutual", () => expect(harms("enemy", "friend")).toEqual([true, false]));
  it("a neutral starts nothing", () => expect(harms("neutral", "neutral")).toEqual([false, false]));
  it("a neutral returns fire", () => expect(harms("enemy", "neutral")).toEqual([true, true]));
});

it("32 forces fight, and a 33rd is refused", () => {
  const melee = (count: number) => {
    const forces = Array.from({ length: count }, (_, at) => ({ name: `Force ${at + 1}` }));
    const units = forces.map(({ name }, at) => ({
      name,
      force: name,
      at: [100 + at * 20, 500],
      damagePoints: 1e5,
      ...ARMED,
    }));
    return skirmish({ dice: always(20), seats: [], modules: [gun("Bow")], forces, units });
  };
  const fight = melee(32);
  fight.run(5);
  expect(new Set(fight.told("fired").map(({ force }) => force)).size).toBe(32);
  expect(() => melee(33)).toThrow("32");
});

it("a unit without a force takes no decisions", () => {
  const fight = skirmish({
    seats: [],
    units: [{ name: "Stray", at: [500, 500], ...WALKS }, blue("A", 100, 100), red("B", 900, 900)],
  });
  fight.run(60);
  expect(fight.unit("Stray")).toMatchObject({ x: 500, y: 500 });
});

describe("a battle ends", () => {
  const contest = (objective: object, units: object[] = [], rest = {}) =>
    skirmish({
      dice: always(20),
      modules: [gun("Bow")],
      forces: [{ name: "Blue", objective }, { name: "Red" }],
      markers: [{ name: "Hill", at: [500, 500] }],
      units: [blue("Camp", 10, 990), red("Rear", 990, 10), ...units],
      ...rest,
    });
  const outcome = (fight, seconds = 600) => {
    fight.run(seconds);
    return fight.battle.outcome;
  };
  const won = (second: number) => ({ second, why: "objective", winners: [1] });

  it("when a force reaches its marker", () => {
    const fight = contest({ goal: "reach", at: "Hill", radius: 50 }, [blue("A", 500, 649.5, WALKS)]);
    fight.order("A", { do: "move", to: ["Hill"] });
    expect(outcome(fight)).toEqual(won(100));
  });

  it("when it has occupied it for the time, and an enemy there prevents that", () => {
    const objective = { goal: "occupy", at: "Hill", seconds: 120 };
    expect(outcome(contest(objective, [blue("A", 500, 500)]))).toEqual(won(120));
    expect(outcome(contest(objective, [blue("A", 500, 500), red("B", 520, 500)]))).toBeUndefined();
  });

  it("when it has defended it until the time, and not if an enemy took it first", () => {
    const objective = { goal: "defend", at: "Hill", seconds: 300 };
    expect(outcome(contest(objective, [blue("A", 500, 500), red("B", 520, 500)]))).toEqual(won(300));
    const lost = contest(objective, [red("B", 520, 500)]);
    expect([outcome(lost), lost.told("objective-lost").length]).toEqual([undefined, 1]);
  });

  it("when the unit to destroy is destroyed", () => {
    const units = [blue("A", 500, 600, ARMED), red("King", 500, 500, { damagePoints: 14 })];
    expect(outcome(contest({ goal: "destroy", at: "King" }, units))).toEqual(won(11));
  });

  it("when the depot to destroy is overrun", () => {
    const depots = [{ name: "Stores", force: "Red", at: [500, 500] }];
    expect(outcome(contest({ goal: "destroy", at: "Stores" }, [blue("A", 500, 500)], { depots }))).toEqual(
      won(30),
    );
  });

  it("when no enemies remain, reinforcements included", () => {
    const doomed = (name: string, rest = {}) => red(name, 500, 500, { damagePoints: 1, ...rest });
    const fight = skirmish({
      dice: always(20),
      modules: [gun("Bow")],
      units: [blue("A", 500, 600, ARMED), doomed("B"), doomed("Late", { arrives: 100 })],
    });
    expect(outcome(fight, 99)).toBeUndefined();
    expect(outcome(fight)).toMatchObject({ why: "no-enemies", winners: [1] });
  });

  it("at its time limit, with no winner", () =>
    expect(outcome(contest(undefined, [], { timeLimit: 90 }))).toEqual({
      second: 90,
      why: "time-limit",
      winners: [],
    }));
});

describe("a turn", () => {
  const waiting = (rest = {}) =>
    skirmish({
      units: [blue("A", 100, 900), blue("Late", 200, 900, { arrives: 25 }), red("B", 900, 100)],
      ...rest,
    });

  it("stops for what a commander must hear of, such as a reinforcement at its time and place", () => {
    const fight = waiting();
    expect(fight.unit("Late").live).toBe(false);
    expect(fight.turn(60)).toMatchObject({ to: 25, stopped: "news" });
    expect(fight.unit("Late")).toMatchObject({ live: true, x: 200, y: 900 });
  });

  it("runs its length when nobody is there to hear", () =>
    expect(waiting({ seats: [] }).turn(60)).toMatchObject({ to: 60, stopped: "time" }));
});

describe("couriers", () => {
  const DEPUTY = { id: "deputy", force: 1, unit: 2 };
  const post = (others: object[] = [], rest = {}) =>
    skirmish({
      dice: always(50),
      sightLimit: 120,
      couriers: { speed: 10, risk: 50 },
      units: [
        blue("HQ", 100, 500),
        blue("Wing", 700, 500, { superior: "HQ", ...WALKS }),
        red("B", 990, 10),
        ...others,
      ],
      ...rest,
    });
  const MARCH = { do: "move", to: [[700, 900]] };

  it("an order arrives after the ride", () => {
    const fight = post();
    fight.order("Wing", MARCH);
    fight.run(59);
    expect(fight.unit("Wing").y).toBe(500);
    fight.run(11);
    expect(fight.unit("Wing").y).toBeGreaterThan(508);
  });

  it("one can be lost to an enemy on the way, and only the GM is told", () => {
    const fight = post([red("Picket", 400, 520)]);
    fight.order("Wing", MARCH);
    fight.run(200);
    expect(fight.unit("Wing").y).toBe(500);
    expect(fight.told("courier-lost").map(({ force }) => force > 0)).toEqual([false]);
  });

  it("a dispatch is stamped with its sender, place and time", () => {
    const fight = post([], { seats: [BLUE, DEPUTY] });
    fight.run(5);
    fight.order([], { do: "dispatch", to: "deputy", text: "Hold" });
    fight.run(100);
    expect(fight.told("dispatch")).toMatchObject([
      { second: 65, seat: "deputy", text: "Hold", from: "blue", sent: 5, at: { x: 100, y: 500 } },
    ]);
  });

  it("a sighting reaches the commander only with its report", () => {
    const fight = post([red("Scout", 800, 500)]);
    const known = () => Object.keys(fight.battle.desks.blue ?? {}).length;
    fight.run(55);
    expect([fight.contact("Scout").seen, known()]).toEqual([true, 0]);
    fight.run(20);
    expect(known()).toBe(1);
  });
});
