import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KdTree } from "../../../../engine/battle/sight/kd-tree.js";
import { sightingChance } from "../../../../engine/battle/sight/sighting.js";
import { pictureOf } from "../../../../engine/view/battle.js";
import { reportOf } from "../../../../engine/view/battle-report.js";
import { always, BLUE, blue, gun, RED, red, skirmish } from "../../../support/skirmish.js";

const SCREEN = [{ shape: "rectangle", from: [400, 280], to: [1000, 320], paint: "Wall" }];

describe("sighting", () => {
  it("a force pools its units' pictures", () => {
    const seen = (more: object[]) =>
      skirmish({ strokes: SCREEN, units: [blue("A", 700, 500), red("B", 700, 100), ...more] }).contact("B")
        ?.seen;
    expect([seen([]), seen([blue("Scout", 100, 100)])]).toEqual([undefined, true]);
  });
  it("beyond the four nearest, twelve others get a look", () => {
    const crowd = blue("Blind", 690, 340, { copies: 6, step: [4, 0] });
    expect(
      skirmish({ strokes: SCREEN, units: [crowd, blue("Scout", 50, 100), red("B", 700, 250)] }).contact("B")
        ?.observer?.name,
    ).toBe("Scout");
  });
  it("nothing is sighted beyond the sight limit", () => {
    expect(
      [399, 401].map(
        (sightLimit) =>
          !!skirmish({ sightLimit, units: [blue("A", 100, 500), red("B", 500, 500)] }).contact("B"),
      ),
    ).toEqual([false, true]);
  });
  it("a lost contact stays where it was last seen, with its age", () => {
    const fight = skirmish({
      strokes: SCREEN,
      units: [blue("A", 500, 900), red("B", 300, 100, { movement: "Walk" })],
    });
    fight.order("B", { do: "move", to: [[900, 100]] }, RED);
    fight.run(300);
    const [contact] = pictureOf(fight.battle, BLUE, fight.seats).contacts;
    // The wall's corner hides x = 362. Averaging brings that a pixel sooner, and the next look is up to 10 m later.
    expect(contact).toMatchObject({ inSight: false, x: expect.toSatisfy((x) => x >= 348 && x <= 372) });
    expect(contact?.age).toBeCloseTo(600 - (contact?.x ?? 0));
  });
  it("a sneaker's chance is lowered by its hide less the observer's, until it runs or fires", () => {
    const { battle, unit } = skirmish({
      units: [blue("A", 100, 500, { hide: 20 }), red("B", 200, 500, { hide: 50 })],
    });
    const chance = (state: object) => sightingChance(battle, unit("A"), Object.assign(unit("B"), state));
    expect([chance({ pace: 50 }), chance({ pace: 51 }), chance({ pace: 0, firedAt: 0 })]).toEqual([
      0.7, 1, 1,
    ]);
    expect(sightingChance(battle, unit("B"), unit("A"))).toBe(1);
  });
  it.each([
    [30, true],
    [31, false],
  ])("once a minute, intelligence less secrecy gives a rough place and size: roll %i", (roll, learned) => {
    const fight = skirmish({
      dice: always(roll),
      strokes: SCREEN,
      units: [blue("A", 700, 500, { intelligence: 50 }), red("B", 733, 121, { secrecy: 20, manning: 87 })],
    });
    fight.run(60);
    expect(fight.told("learned")).toHaveLength(+learned);
    if (learned)
      expect(fight.contact("B")).toMatchObject({
        x: 700,
        y: 100,
        number: 100,
        rough: true,
        seen: false,
        kit: undefined,
      });
  });
  it("only mutual friends share sightings", () => {
    const seen = (theirs: string) =>
      skirmish({
        strokes: SCREEN,
        forces: [
          { name: "Blue", relations: { Green: "friend" } },
          { name: "Red" },
          { name: "Green", relations: { Blue: theirs } },
        ],
        units: [blue("A", 700, 500), red("B", 700, 100), blue("Ally", 100, 100, { force: "Green" })],
      }).contact("B")?.seen;
    expect([seen("friend"), seen("neutral")]).toEqual([true, undefined]);
  });
});

describe("an unseen enemy", () => {
  /** All that Blue is shown over three turns of a firefight, while a second Red unit lurks behind a wall. */
  function shown(lurker: object, seats = [BLUE, RED]) {
    const archers = { attacks: ["Bow"], manning: 20, damagePoints: 10, movement: "Walk" };
    const fight = skirmish({
      seats,
      strokes: [
        { shape: "rectangle", from: [0, 280], to: [1000, 320], paint: "Wall" },
        { shape: "circle", at: [500, 650], radius: 20, paint: "Woods" },
      ],
      modules: [gun("Bow", { gap: 30 })],
      units: [
        blue("A", 500, 750, archers),
        blue("B", 560, 750, archers),
        red("Seen", 500, 570, archers),
        red("Lurker", 500, 100, lurker),
      ],
    });
    const views = [1, 2, 3].map(() => {
      const turn = fight.turn(30);
      return [pictureOf(fight.battle, BLUE, seats), reportOf(fight.battle, turn, BLUE, seats)];
    });
    expect(fight.harm("A") + fight.harm("B")).toBeGreaterThan(0);
    return JSON.stringify(views);
  }

  it("changes no byte of a force's picture or report, whether a player or the computer runs it", () => {
    const lurkers = fc.record({
      name: fc.constantFrom("Aaa", "Zzz"),
      at: fc.tuple(fc.integer({ min: 5, max: 995 }), fc.integer({ min: 5, max: 200 })),
      manning: fc.integer({ min: 1, max: 5000 }),
      hide: fc.integer({ min: 0, max: 100 }),
    });
    for (const seats of [[BLUE, RED], [RED]]) {
      const plain = shown({}, seats);
      fc.assert(
        fc.property(lurkers, (lurker) => shown(lurker, seats) === plain),
        { seed: 1, numRuns: 8 },
      );
      expect(shown({ at: [300, 500] }, seats)).not.toBe(plain);
    }
  });
  it("is refused in an order just as one that does not exist", () => {
    const refusal = (units: object[], order: (id: number) => object) => {
      const fight = skirmish({
        strokes: SCREEN,
        modules: [gun("Bow")],
        units: [blue("A", 700, 500, { attacks: ["Bow"], movement: "Walk" }), ...units],
      });
      try {
        return fight.order("A", order(2));
      } catch (error) {
        return (error as Error).message;
      }
    };
    const orders = [
      () => ({ do: "attack", contact: 1 }),
      () => ({ do: "move", to: ["Lurker"] }),
      (transport: number) => ({ do: "mount", transport }),
      (id: number) => ({ do: "hold", units: { ids: [id] } }),
    ];
    for (const order of orders) {
      expect(refusal([], order)).toEqual(expect.any(String));
      expect(refusal([red("Lurker", 700, 100)], order)).toBe(refusal([], order));
    }
  });
});

it("the spatial index answers as a search of everything does", () => {
  const spots = fc.record({
    x: fc.integer({ min: 0, max: 60 }),
    y: fc.integer({ min: 0, max: 60 }),
    realm: fc.integer({ min: 0, max: 1 }),
  });
  fc.assert(
    fc.property(
      fc.array(spots, { maxLength: 200, size: "max" }),
      spots,
      fc.integer({ min: 0, max: 70 }),
      (places, from, radius) => {
        const items = places.map((place, id) => ({ ...place, id, live: true, strength: id }));
        const tree = new KdTree<(typeof items)[number]>();
        tree.plant(items);
        for (const item of items) Object.assign(item, { x: item.x + (item.id % 7), live: item.id % 5 > 0 });
        tree.refit();
        const gap = ({ x, y }: typeof from) => (x - from.x) ** 2 + (y - from.y) ** 2;
        const inside = items.filter(
          (item) => item.live && item.realm === from.realm && gap(item) <= radius ** 2,
        );
        expect(tree.within(from, radius)).toEqual(inside);
        expect(tree.strengthWithin(from, radius)).toBe(inside.reduce((sum, { id }) => sum + id, 0));
        const count = tree.nearest(from, radius, 4);
        expect(tree.found.slice(0, count)).toEqual(inside.toSorted((a, b) => gap(a) - gap(b)).slice(0, 4));
        const drawn = tree.sample(from, radius, 12, () => () => 0.3);
        expect(new Set(tree.found.slice(0, drawn).filter((item) => inside.includes(item))).size).toBe(drawn);
      },
    ),
    { seed: 1 },
  );
});
