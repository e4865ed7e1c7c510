import { describe, expect, it } from "vitest";
import { impactOn, shareCaught } from "../../../../engine/battle/combat/blast.js";
import { indirectChance } from "../../../../engine/battle/combat/indirect-fire.js";
import { indirectWeaponSchema } from "../../../../engine/battle/modules/weapon.js";
import {
  always,
  blue,
  drill,
  grove,
  legs,
  mortar,
  plate,
  RED,
  red,
  skirmish,
} from "../../../support/skirmish.js";

const dice = always(20);

describe("indirect fire", () => {
  const weapon = indirectWeaponSchema.parse(mortar("Gun", { chance: 80 })[0]);
  function shell({
    gun: figures = {},
    attack = {},
    crew = {},
    more = [] as object[],
    defence = {},
    ...rest
  } = {}) {
    return skirmish({
      dice,
      modules: [
        mortar("Gun", figures, attack),
        plate("Hat", defence),
        drill("Rash", { reckless: true }),
        legs("Bold", { enterAttack: true }),
      ],
      units: [
        blue("Gun", 500, 900, { attacks: ["Gun"], ...crew }),
        red("Target", 500, 400, { defence: "Hat" }),
        ...more,
      ],
      ...rest,
    });
  }
  const after = (fight: ReturnType<typeof shell>, seconds = 1, name = "Target") => {
    fight.run(seconds);
    return fight.harm(name);
  };

  it("the chance falls with range, rises with spotters beyond the first, and is halved unseen", () => {
    expect([0, 1, 2, 4, 9].map((spotters) => indirectChance(weapon, 500, spotters, true))).toEqual([
      60, 60, 70, 90, 90,
    ]);
    expect(indirectChance(weapon, 1000, 0, false)).toBe(20);
  });
  it("a miss lands off by (roll − chance)% of a fifth of the distance", () => {
    const fight = shell({ gun: { chance: 80, smoke: 60 }, dice: always(90) });
    fight.run(1);
    const [{ x = 0, y = 0 } = {}] = fight.battle.clouds;
    expect(Math.hypot(x - 500, y - 400)).toBeCloseTo(30);
  });
  it("a spotter sees the place for a gun that cannot", () => {
    const hit = (supports: string[]) =>
      after(
        shell({
          gun: { chance: 80, area: { radius: 2 } },
          dice: always(50),
          strokes: [grove("Wall", 500, 860)],
          more: [blue("Eye", 300, 400, { supports })],
        }),
      );
    expect([hit(["Gun"]), hit([])]).toEqual([5, 0]);
  });
  it("the indirect defence, or for magic that of the school, is a percentage off", () => {
    const defence = { indirect: 50, magic: [0, 75, 0, 0, 0] };
    expect(after(shell({ defence }))).toBe(1);
    expect(after(shell({ defence, gun: { school: 2 }, attack: { mode: "magical" } }))).toBe(0.5);
  });
  it("a person in the area is struck only by the weapon's chance", () =>
    expect(after(shell({ gun: { struck: 19 } }))).toBe(0));
  it("it needs its least crew, and each full crew works a piece", () => {
    expect([2, 3, 7].map((manning) => after(shell({ gun: { crew: 3 }, crew: { manning } })))).toEqual([
      0, 2, 4,
    ]);
  });
  it("an area catches the share of a unit's disc that it overlaps", () => {
    const impact = impactOn({ x: 0, y: 100 }, { x: 0, y: 0, realm: 0 }, 0);
    expect(shareCaught({ ...weapon, area: { radius: 5 } }, impact, { x: 0, y: 0, radius: 10 })).toBeCloseTo(
      0.25,
    );
    expect(shareCaught({ ...weapon, area: { radius: 10 } }, impact, { x: 10, y: 0, radius: 10 })).toBeCloseTo(
      2 / 3 - Math.sqrt(3) / 2 / Math.PI,
    );
    const strip = { ...weapon, area: { width: 100, depth: 20 } };
    expect(shareCaught(strip, impact, { x: 50, y: 0, radius: 10 })).toBeCloseTo(0.5, 2);
    expect(shareCaught(strip, impact, { x: 0, y: 50, radius: 10 })).toBe(0);
  });
  it("it strikes friends too, so only the reckless fire near them", () => {
    const more = [blue("Friend", 510, 400)];
    expect(after(shell({ more }))).toBe(0);
    expect(after(shell({ more, crew: { tactics: "Rash" } }), 1, "Friend")).toBe(2);
  });
  it("its range is measured through the air", () => {
    const strokes = [{ shape: "circle", at: [500, 400], radius: 200, rise: 300 }];
    expect(
      [550, 600].map((range) =>
        after(
          shell({
            gun: { range },
            crew: { zone: 900 },
            strokes,
            more: [blue("Eye", 500, 430, { height: 300 })],
          }),
        ),
      ),
    ).toEqual([0, 2]);
  });
  it("smoke at a bare place blocks sight for its duration", () => {
    const fight = shell({ gun: { dice: 0, smoke: 30 } });
    fight.order("Gun", { do: "bombard", at: [500, 600], with: "Gun", volleys: 1 });
    fight.run(20);
    expect(fight.contact("Target")?.seen).toBe(false);
    fight.run(25);
    expect(fight.contact("Target")?.seen).toBe(true);
  });
  it("a standing attack strikes again at each gap, for its duration", () => {
    expect(after(shell({ gun: { standing: 30 }, attack: { ammunition: 1 } }), 100)).toBe(2 * 4);
  });
  it.each([
    ["Walk", false],
    ["Bold", true],
  ])("only enter-attack walks into one: %s", (movement, burnt) => {
    const fight = shell({
      gun: { standing: 300 },
      attack: { ammunition: 1 },
      more: [red("Walker", 440, 302, { movement })],
    });
    fight.order("Gun", { do: "bombard", at: [500, 300] });
    fight.order("Walker", { do: "move", to: [[560, 302]] }, RED);
    expect(after(fight, 200, "Walker") > 0).toBe(burnt);
    expect(fight.unit("Walker").x).toBeCloseTo(560, 0);
  });
});
