import { describe, expect, it } from "vitest";
import { always, band, blade, blue, gun, legs, red, skirmish } from "../../../support/skirmish.js";

const FAR = red("Far", 990, 990, { hide: 100 });
const RIVER = [band("Water", [0, 300], [1000, 330])];
const PLANES = [0, 3].map((plane) => ({ name: `Plane ${plane}`, width: 100, height: 100, scale: 10, plane }));

function trip(movement: object, order: object, { unit = {}, ...rest }: Record<string, unknown> = {}) {
  const fight = skirmish({
    modules: [legs("Own", movement)],
    units: [blue("A", 105, 505, { movement: "Own", ...(unit as object) }), FAR],
    ...rest,
  });
  fight.order("A", { do: "move", to: [[905, 505]], ...order });
  const after = (seconds: number) => {
    fight.run(seconds);
    return fight.unit("A");
  };
  return { ...fight, after };
}

describe("ground movement", () => {
  it("is base speed × the percentage × the terrain's multiplier", () => {
    expect(trip({ speed: 2, terrains: { Earth: 0.5 } }, { speed: 150 }).after(10).x).toBeCloseTo(120);
  });
  it("goes through its destinations in turn, and faces as told", () => {
    const { after, told } = trip(
      { speed: 10 },
      {
        to: [
          [205, 505],
          [205, 405],
        ],
        facing: 270,
      },
    );
    expect(after(12)).toMatchObject({ x: 205, y: 485 });
    expect(after(20)).toMatchObject({ x: 205, y: 405, task: "none", facing: expect.closeTo(270) });
    expect(told("arrived")).toHaveLength(1);
  });
  it("finds its way around what it cannot cross", () => {
    const strokes = [...RIVER, band("Bridge", [800, 300], [810, 330])];
    const { after } = trip({ speed: 5, terrains: { Water: 0 } }, { to: [[105, 105]] }, { strokes });
    let unit = after(1);
    while (unit.y > 315) unit = after(1);
    expect(Math.floor(unit.x / 10)).toBe(80);
    expect(after(200)).toMatchObject({ x: 105, y: 105 });
  });
  it("an order with no route is refused, with the reason", () => {
    expect(() => trip({ terrains: { Water: 0 } }, { to: [[105, 105]] }, { strokes: RIVER })).toThrow(
      /A has no route there: ground/,
    );
    expect(() => trip({}, { to: [[5000, 5]] })).toThrow(/off the map/);
  });
  it("a scenario's maps on one plane join up", () => {
    const maps = [0, 1000].map((x) => ({
      name: `At ${x}`,
      width: 100,
      height: 100,
      scale: 10,
      origin: [x, 0, 0],
      defaultTerrain: x ? "Sand" : "Earth",
    }));
    expect(
      trip({ speed: 10, terrains: { Sand: 0.5 } }, { to: [[1905, 505]] }, { maps }).after(120).x,
    ).toBeCloseTo(1000 + (120 - 89.5) * 5, -1);
  });
});

describe("endurance", () => {
  it.each([
    [400, 60],
    [300, 60],
    [201, 60],
    [200, 1],
    [101, 1],
    [100, 1 / 60],
    [51, 1 / 60],
    [50, 0],
  ])("a minute at %i%% costs %f", (speed, cost) => {
    expect(trip({}, { speed }, { unit: { endurance: 100 } }).after(60).endurance).toBeCloseTo(100 - cost);
  });
  it("at 0 the unit drops to 50%", () =>
    expect(trip({}, { speed: 300 }, { unit: { endurance: 10 } }).after(30).x).toBeCloseTo(105 + 30 + 10));
  it("−1 turns the accounting off", () => expect(trip({}, { speed: 300 }).after(100).x).toBeCloseTo(405));
  it("a point comes back for each minute at rest", () => {
    expect(
      trip({}, { speed: 300, to: [[135, 505]] }, { unit: { endurance: 20 } }).after(130).endurance,
    ).toBeCloseTo(12);
  });
});

describe("air", () => {
  const air = { takeOff: 5, climb: 2, descent: 4, acceleration: 1, ceiling: 30, cruise: 100 };
  it("takes off, climbs to no more than its ceiling, and speeds up to its base speed", () => {
    const { after } = trip({ speed: 4, air }, {});
    expect(after(5)).toMatchObject({ x: 105, altitude: 0 });
    expect(after(5)).toMatchObject({ x: 105 + 1 + 2 + 3 + 4 + 4, altitude: 10 });
    expect(after(60).altitude).toBe(30);
  });
  it("with zero figures it cannot fly", () =>
    expect(() => trip({ air: {} }, { by: "air" })).toThrow(/cannot fly/));
  it.each([true, false])("it must keep moving unless it can hover: %s", (hover) => {
    const { after } = trip({ speed: 10, air: { ...air, hover } }, { to: [[305, 505]] });
    const { x, y } = after(60);
    expect(Math.hypot(after(1).x - x, after(0).y - y)).toBeCloseTo(hover ? 0 : 5);
  });
  it("crosses any ground, and lands at its rate of descent", () => {
    const fight = trip(
      { speed: 10, terrains: { Water: 0 }, air: { ...air, hover: true } },
      { to: [[105, 105]] },
      { strokes: RIVER },
    );
    expect(fight.after(60).y).toBeCloseTo(105);
    fight.order("A", { do: "land" });
    expect([fight.after(5).altitude, fight.after(5).altitude]).toEqual([10, 0]);
  });
});

describe("teleports, the interstice and planes", () => {
  it("a teleport takes its time and a use", () => {
    const fight = trip({ teleport: { time: 8, uses: 1 } }, { by: "teleport" });
    expect([fight.after(7).x, fight.after(1).x]).toEqual([105, 905]);
    expect(() => fight.order("A", { do: "move", to: [[5, 5]], by: "teleport" })).toThrow(/no teleport left/);
  });
  it("a passage crosses over, speeds up, slows down and crosses back, unseen on the way", () => {
    const fight = trip(
      { interstice: { transfer: 5, acceleration: 2, speed: 20, uses: 2 } },
      { by: "interstice" },
    );
    expect(fight.after(5)).toMatchObject({ x: 105, jump: "between", transfers: 1 });
    const steps = Array.from({ length: 70 }, () => -fight.unit("A").x + fight.after(1).x).filter(Boolean);
    expect(steps.slice(0, 3)).toEqual([2, 4, 6]);
    expect(Math.max(...steps)).toBeCloseTo(20);
    expect(steps.at(-1)).toBeLessThan(6);
    expect(fight.unit("A")).toMatchObject({ x: 905, jump: "none" });
    expect(fight.told("contact-lost").filter(({ force }) => force === 2)).toMatchObject([{ second: 5 }]);
  });
  it.each([
    [["ground"], false],
    [["interstice"], true],
  ])("only an attack that may target the interstice reaches into it: %s", (targets, hit) => {
    const fight = skirmish({
      modules: [
        legs("Ghost", { interstice: { transfer: 1, acceleration: 5, speed: 5 } }),
        gun("Ray", { targets, gap: 1 }),
      ],
      units: [blue("A", 105, 505, { movement: "Ghost" }), red("Mage", 505, 605, { attacks: ["Ray"] })],
    });
    fight.order("A", { do: "move", to: [[905, 505]], by: "interstice" });
    fight.run(150);
    expect(fight.harm("A") > 0).toBe(hit);
  });
  it("a shift takes its time for each so many planar points, and a use for each", () => {
    const to = [{ x: 105, y: 505, plane: 3 }];
    const { after } = trip({ planes: { points: 2, time: 10, uses: 3 } }, { to }, { maps: PLANES });
    expect(after(14).realm).toBe(0);
    expect(after(1)).toMatchObject({ realm: 1, shifts: 1 });
    expect(() => trip({ planes: { points: 2, time: 10, uses: 1 } }, { to }, { maps: PLANES })).toThrow(
      /too few plane shifts/,
    );
    expect(() => trip({}, { to }, { maps: PLANES })).toThrow(/cannot shift/);
  });
  it("different planes never see each other", () => {
    const fight = skirmish({
      maps: PLANES,
      units: [blue("A", 105, 505), red("B", 0, 0, { at: { x: 105, y: 505, plane: 3 } })],
    });
    fight.run(20);
    expect(fight.contact("B")).toBeUndefined();
  });
});

describe("habits", () => {
  const beside = (paint: string) => ({ strokes: [band(paint, [0, 510], [1000, 560])] });
  it("seek-cover leaves the straight line for cover, and still arrives", () => {
    const { after } = trip({ ground: "seek-cover", speed: 3 }, {}, beside("Woods"));
    expect(after(100).y).toBeGreaterThan(508);
    expect(after(400).x).toBeCloseTo(905);
  });
  it("go-fast takes to a road", () => {
    const time = (ground?: string) =>
      trip({ ground, speed: 3, terrains: { Road: 3 } }, {}, beside("Road")).after(80).x;
    expect(time("go-fast")).toBeGreaterThan(time() + 100);
  });
  it("random-search roams when idle, and the widest leeway keeps it in its wood", () => {
    const strays = (leeway: number) => {
      const fight = skirmish({
        strokes: [{ shape: "circle", at: [500, 500], radius: 90, paint: "Woods" }],
        modules: [legs("Prowl", { randomSearch: true, ground: "seek-cover", leeway, speed: 2 })],
        units: [blue("A", 500, 500, { movement: "Prowl" }), FAR],
      });
      return Math.max(
        ...Array.from({ length: 40 }, () => {
          fight.turn(20);
          return Math.hypot(fight.unit("A").x - 500, fight.unit("A").y - 500);
        }),
      );
    };
    expect(strays(135)).toBeGreaterThan(30);
    expect(strays(135)).toBeLessThan(100);
    expect(strays(45)).toBeGreaterThan(110);
  });
});

describe("formations", () => {
  function march(formation: string, follower: object, seconds: number) {
    const fight = skirmish({
      modules: [legs("Fast", { speed: 4 }), legs("Own", follower)],
      units: [
        blue("Lead", 500, 900, { movement: "Fast" }),
        blue("Left", 488, 900, { movement: "Own" }),
        blue("Right", 512, 900, { movement: "Own" }),
        FAR,
      ],
    });
    fight.order(["Lead", "Left", "Right"], { do: "move", to: [[500, 500]], formation });
    fight.run(seconds);
    return ["Lead", "Left", "Right"].map((name) => [
      Math.round(fight.unit(name).x),
      Math.round(fight.unit(name).y),
    ]);
  }
  it("units arrive in formation around their leader", () => {
    expect(march("line", { speed: 2 }, 300)).toEqual([
      [500, 500],
      [488, 500],
      [512, 500],
    ]);
    expect(march("wedge", { speed: 2 }, 300)).toEqual([
      [500, 500],
      [488, 512],
      [512, 512],
    ]);
    expect(march("column", { speed: 2 }, 300)).toEqual([
      [500, 500],
      [500, 512],
      [500, 524],
    ]);
  });
  it("exact-formation corrects speeds to keep it on the way", () => {
    expect(march("line", { speed: 2 }, 50).map(([, y]) => y)).toEqual([700, 800, 800]);
    expect(march("line", { speed: 2, exactFormation: true }, 50).map(([, y]) => y)).toEqual([800, 800, 800]);
    expect(march("line", { speed: 8, exactFormation: true }, 50).map(([, y]) => y)).toEqual([700, 700, 700]);
  });
});

describe("transport", () => {
  function convoy(mounted: boolean, manning = 4) {
    const fight = skirmish({
      dice: always(20),
      modules: [legs("Cart", { speed: 5, capacity: 4 }), gun("Bow", { mounted }), blade("Sword")],
      units: [
        blue("Cart", 100, 500, { movement: "Cart" }),
        blue("Riders", 100, 520, { manning, movement: "Walk", attacks: ["Bow"] }),
        red("Foe", 700, 500),
      ],
    });
    fight.order("Riders", { do: "mount", transport: fight.unit("Cart").id });
    fight.run(30);
    fight.order("Cart", { do: "move", to: [[600, 500]] });
    fight.run(150);
    return fight;
  }
  it("a unit rides its transport, and stays mounted while its attack can be used so", () => {
    const { unit, harm } = convoy(true);
    expect([unit("Riders").x, unit("Riders").carrier?.name, harm("Foe") > 0]).toEqual([600, "Cart", true]);
  });
  it("otherwise it dismounts by itself", () => {
    const { unit, harm } = convoy(false);
    expect([unit("Riders").x > 450, unit("Riders").carrier, harm("Foe") > 0]).toEqual([
      true,
      undefined,
      true,
    ]);
  });
  it("a transport takes no more than its capacity", () =>
    expect(() => convoy(true, 5)).toThrow(/room for 4/));
});
