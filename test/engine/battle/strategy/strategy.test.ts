import { describe, expect, it } from "vitest";
import { library } from "../../../support/armies.js";
import { always, blue, gun, legs, mortar, RED, red, skirmish } from "../../../support/skirmish.js";

const WALKS = { movement: "Walk" };
const plan = (name: string, figures = {}) => ({ kind: "strategy", name, labels: ["offensive"], ...figures });
const LINE = [0, 1, 2, 3, 4, 5].map((at) => blue(`A${at}`, 400 + at * 40, 900, WALKS));

/** The computer runs Blue, in the south, by a strategy that is set by hand. Red is out of sight unless it is placed. */
function campaign(figures: object, units: object[] = LINE, { force = {}, modules = [], ...rest } = {}) {
  return skirmish({
    dice: always(20),
    seats: [RED],
    sightLimit: 300,
    forces: [{ name: "Blue", strategy: "Plan", review: 3600, ...force }, { name: "Red" }],
    modules: [plan("Plan", figures), gun("Bow"), mortar("Mortar"), legs("Gallop", { speed: 4 }), ...modules],
    units: [...units, red("Rear", 5, 5)],
    ...rest,
  });
}

describe("sectors", () => {
  const sectors = (x: number, y: number, force = {}) => {
    const fight = campaign({}, [blue("A", x, y), blue("B", x + 5, y), blue("C", 900, 100)], { force });
    fight.run(1);
    const { home, goal } = fight.battle.forces[1];
    return [home, goal].map((spot) => `${Math.round(spot.x)},${Math.round(spot.y)}`);
  };

  it("home holds most of the units, and the goal is opposite", () =>
    expect(sectors(100, 900)).toEqual(["167,833", "833,167"]));
  it("from the centre the goal is north", () => expect(sectors(450, 450)).toEqual(["500,500", "500,167"]));
  it("home can be set", () => expect(sectors(100, 900, { home: "E" })).toEqual(["833,500", "167,500"]));
  it("the goal is where the objective lies", () =>
    expect(sectors(100, 900, { objective: { goal: "reach", at: [300, 200] } })[1]).toBe("300,200"));
});

describe("choosing", () => {
  const chosen = (force: object, modules: object[] = [], units = LINE) => {
    const fight = campaign({}, units, { force: { strategy: undefined, ...force }, modules });
    fight.run(1);
    return fight.battle.forces[1];
  };

  it("every strategy gets a merit from 0 to 100, and the best is taken", () => {
    const { strategy, choices } = chosen({}, [plan("Best", { merit: 100 })]);
    expect(strategy.name).toBe("Best");
    expect(choices[0].merits.length).toBe(12);
    expect(choices[0].merits.filter(({ merit }) => merit < 0 || merit > 100)).toEqual([]);
  });

  it("merit comes from the force's own strengths", () => {
    const guns = plan("Guns", { merit: 0, weights: { artillery: 80 } });
    const merit = (units) =>
      chosen({}, [guns], units).choices[0].merits.find(({ strategy }) => strategy === "Guns").merit;
    expect([merit(LINE), merit([blue("Gun", 500, 900, { attacks: ["Mortar"] })])]).toEqual([0, 80]);
  });

  it("an enemy counts only if the force knows of it", () => {
    const odds = (y: number) =>
      chosen({}, [], [...LINE, red("Host", 500, y, { manning: 12 })]).choices[0].factors.odds;
    expect([odds(700), odds(400)]).toEqual([-1, 0]);
  });

  it.each(["offensive", "defensive", "berserk", "cautious"])(
    "the stance %s admits only strategies with that label",
    (stance) => {
      const weighed = chosen({ stance }).choices[0].merits.map(({ strategy }) => strategy);
      expect(weighed.length).toBeGreaterThan(0);
      for (const name of weighed.filter((one) => one !== "Plan"))
        expect(library.use("strategy", name).labels).toContain(stance);
    },
  );

  it("one set by hand holds until the next review", () => {
    const fight = campaign({ merit: 0 }, LINE, {
      force: { review: 50 },
      modules: [plan("Best", { merit: 100 })],
    });
    const name = () => fight.battle.forces[1].strategy.name;
    fight.run(50);
    expect(name()).toBe("Plan");
    fight.run(1);
    expect(name()).toBe("Best");
  });

  it("the ten classic ones ship as data", () =>
    expect(
      library
        .all("strategy")
        .map(({ name }) => name.toLowerCase())
        .sort(),
    ).toEqual([
      "ambush",
      "bombard and advance",
      "counterattack",
      "double envelopment",
      "frontal assault",
      "hold",
      "left hook",
      "oblique order",
      "raid",
      "right hook",
    ]));
});

describe("stances", () => {
  const after = (stance: string) => {
    const units = [
      blue("A", 500, 900, { ...WALKS, attacks: ["Bow"], zone: 20 }),
      red("Near", 750, 900),
      red("Far", 220, 900),
    ];
    const fight = campaign({}, units, { force: { strategy: undefined, stance } });
    fight.run(40);
    return fight;
  };

  it("kill goes for the nearest enemy", () => {
    const { x, y } = after("kill").unit("A");
    expect([Math.round(x), y]).toEqual([540, 900]);
  });

  it("static stays and shoots", () => {
    const units = [blue("A", 500, 900, { ...WALKS, attacks: ["Bow"] }), red("B", 500, 705)];
    const fight = campaign({}, units, { force: { strategy: undefined, stance: "static" } });
    fight.run(30);
    expect([fight.unit("A").y, Math.round(fight.harm("B"))]).toEqual([900, 21]);
  });
});

describe("columns", () => {
  const columns = (each: (at: number) => object) => ({ columns: LINE.map((_, at) => each(at)) });
  const marched = (fight) => LINE.map(({ name }) => Math.round(900 - fight.unit(name).y));

  it("the force is divided into six from left to right, each with its speed", () => {
    const fight = campaign(columns((at) => ({ speed: at * 20 })));
    fight.run(100);
    expect(marched(fight)).toEqual([0, 20, 40, 60, 80, 100]);
  });

  it("a unit holds its deviation, positive to the right, for half the way, and then turns in", () => {
    const fight = campaign(columns((at) => ({ deviation: at === 5 ? 45 : 0 })));
    const wing = fight.unit("A5");
    fight.run(141);
    expect([wing.x, wing.y].map(Math.round)).toEqual([700, 800]);
    // The goal is 733 m north, so it turns about 367 m out.
    let widest = 0;
    fight.run(500, {
      hooks: {
        afterSecond: () => {
          widest = Math.max(widest, wing.x);
        },
      },
    });
    expect(Math.abs(widest - 967)).toBeLessThan(15);
    expect(wing.x).toBeLessThan(widest - 10);
  });

  it("nobody advances until the delay, times the artillery units, is over", () => {
    const guns = [0, 1].map((at) => blue(`Gun ${at}`, 500 + at, 950, { attacks: ["Mortar"] }));
    const fight = campaign({ delay: 30 }, [...LINE, ...guns]);
    fight.run(60);
    expect(marched(fight)).toEqual([0, 0, 0, 0, 0, 0]);
    fight.run(15);
    expect(Math.min(...marched(fight))).toBeGreaterThan(0);
  });

  it.each([0, 100])("a straggler closes on its friends with a chance of %i", (closeOnFriends) => {
    const fight = campaign({ closeOnFriends }, [blue("A", 400, 900, WALKS), blue("B", 600, 900)]);
    fight.run(50);
    expect(fight.unit("A").x > 440).toBe(closeOnFriends > 0);
  });
});

describe("hunters", () => {
  const horse = (name: string, x: number) =>
    blue(name, x, 900, { movement: "Gallop", attacks: ["Bow"], zone: 5 });
  const hunt = (figures: object) => {
    const fight = campaign(
      figures,
      [
        ...LINE.slice(0, 2),
        horse("H1", 500),
        horse("H2", 520),
        red("Screen", 510, 700),
        red("General", 760, 900),
        red("Aide", 990, 5, { superior: "General" }),
      ],
      { depots: [{ name: "Stores", force: "Red", at: [250, 900] }] },
    );
    fight.run(40);
    const riders = ["H1", "H2"].map(fight.unit);
    return {
      depots: riders.filter(({ x }) => x < 400).length,
      headquarters: riders.filter(({ x }) => x > 620).length,
    };
  };

  it("percentages of the force hunt depots and headquarters", () => {
    expect(hunt({ depotHunters: 25, headquartersHunters: 25 })).toEqual({ depots: 1, headquarters: 1 });
    expect(hunt({ depotHunters: 50 })).toEqual({ depots: 2, headquarters: 0 });
  });
  it("only units of the set speed hunt", () =>
    expect(hunt({ depotHunters: 50, hunterSpeed: 5 })).toEqual({ depots: 0, headquarters: 0 }));
});

describe("a defensive strategy", () => {
  // Red walks in from 400 m at a metre a second. It is in sight from 300, and its bow reaches 200.
  const sprungAt = (figures: object, ours = {}, force = {}) => {
    const fight = campaign(
      { labels: ["defensive"], ...figures },
      [
        blue("A", 500, 900, { ...WALKS, zone: 1, ...ours }),
        red("B", 500, 500, { ...WALKS, attacks: ["Bow"] }),
      ],
      { force },
    );
    fight.order("B", { do: "move", to: [[500, 890]] }, RED);
    while (fight.unit("A").y === 900 && fight.battle.second < 400) fight.run(1);
    return fight.battle.second;
  };

  it.each([
    [{ trigger: "sighting" }, 100],
    [{ trigger: "distance", triggerDistance: 250 }, 150],
    [{ trigger: "fire" }, 200],
    [{ trigger: "combat" }, 200],
  ])("waits for its trigger: %j", (figures, second) => {
    const at = sprungAt(figures);
    expect(at).toBeGreaterThanOrEqual(second);
    // A sighting and a review may each take ten seconds more.
    expect(at).toBeLessThanOrEqual(second + 21);
  });

  it("an offensive force ignores triggers", () => expect(sprungAt({}, {}, { stance: "offensive" })).toBe(1));
});
