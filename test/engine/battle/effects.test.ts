import { describe, expect, test } from "vitest";
import { afflictUnit, bearsOnUnits, EFFECT_HOOKS, effectsOn } from "../../../engine/battle/effects.js";
import { packBattle, unpackBattle } from "../../../engine/battle/storage/pack.js";
import { effectSchema } from "../../../engine/effects/effect.js";
import { always, blue, gun, red, skirmish } from "../../support/skirmish.js";

const effectOf = (fields: object) =>
  effectSchema.parse({ kind: "effect", name: "hex", expiry: "combat", ...fields });

/** One archer shoots a post every ten seconds. Every roll is 20, so a plain shot deals (90 − 20)% of 10. */
function range(archer = {}) {
  const field = skirmish({
    dice: always(20),
    modules: [gun("Bow")],
    units: [
      blue("Archer", 100, 100, { manning: 1, attacks: ["Bow"], movement: "Walk", ...archer }),
      red("Post", 200, 100, { manning: 1 }),
    ],
  });
  return {
    ...field,
    run: (seconds: number) => field.run(seconds, { hooks: EFFECT_HOOKS }),
    lay: (name: string, fields: object, rounds?: number) =>
      afflictUnit(field.battle, field.unit(name), [
        { effect: effectOf(fields), source: { kind: "own" }, rounds },
      ]),
  };
}

function firstShot(name: string, fields: object) {
  const field = range();
  field.lay(name, fields);
  for (let second = 0; second < 30 && field.harm("Post") === 0; second++) field.run(1);
  return field.harm("Post");
}

describe("a stat change on a unit", () => {
  test.each([
    ["offence adds to the hit chance", "Archer", { stats: { offence: 10 } }, 8],
    ["a point of damage is a tenth more", "Archer", { stats: { damage: 2 } }, 8.4],
    ["a point of armour is five of defence", "Post", { stats: { armour: 2 } }, 6],
    ["natural defence counts as it stands", "Post", { stats: { natural: 15 } }, 5.5],
    ["reduce-damage leaves a quarter", "Archer", { conditions: ["reduce-damage"] }, 1.75],
    ["fail-attack never hits", "Archer", { conditions: ["fail-attack"] }, 0],
    ["disable-action never shoots", "Archer", { conditions: ["disable-action"] }, 0],
  ])("%s", (_, name, fields, harm) => {
    expect(firstShot(name, fields)).toBeCloseTo(harm);
  });

  test("a point of agility is 5% of speed", () => {
    const field = range({ attacks: [] });
    field.lay("Archer", { stats: { agility: -10 } });
    field.order("Archer", { do: "move", to: [[100, 900]] });
    field.run(40);
    expect(field.unit("Archer").y).toBeCloseTo(120, 0);
  });
});

test("recurring damage falls on every member, once in ten seconds, until its rounds are up", () => {
  const field = range({ attacks: [], manning: 20 });
  field.lay("Archer", { hp: -2 }, 3);
  field.run(10);
  expect(field.harm("Archer")).toBe(0);
  field.run(1);
  expect(field.harm("Archer")).toBe(40);
  field.run(100);
  expect(field.harm("Archer")).toBe(120);
  expect(field.told("effect-ended")).toMatchObject([{ name: "hex", second: 31 }]);
});

test("a modulo counts rounds of ten seconds", () => {
  const field = range({ attacks: [] });
  field.lay("Archer", { hp: -1, modulo: 5 });
  field.run(120);
  expect(field.harm("Archer")).toBe(2);
});

test("a sleeping unit wakes when it takes fire, and its figures go back to their base", () => {
  const field = range();
  field.lay("Post", { expiry: "disturbed", conditions: ["disable-action"], stats: { armour: 1 } });
  expect(field.unit("Post")).toMatchObject({ stunned: true, defenceBonus: 5 });
  field.run(30);
  expect(field.unit("Post")).toMatchObject({ stunned: false, defenceBonus: 0 });
  expect(effectsOn(field.battle, field.unit("Post"))).toEqual([]);
});

test("an irregular condition holds in about half of the rounds", () => {
  const field = skirmish({ units: [blue("Drunk", 100, 100), red("Far", 900, 900)] });
  const effect = effectOf({ conditions: ["Ida"] });
  afflictUnit(field.battle, field.unit("Drunk"), [{ effect, source: { kind: "own" } }]);
  let held = 0;
  for (let round = 0; round < 300; round++) {
    field.run(10, { hooks: EFFECT_HOOKS });
    held += Number(field.unit("Drunk").stunned);
  }
  expect(held).toBeGreaterThan(120);
  expect(held).toBeLessThan(180);
});

test("a unit's effects are stored with its battle", () => {
  const field = range();
  field.lay("Archer", { stats: { offence: 10 } }, 4);
  const copy = unpackBattle(packBattle(field.battle), field.battle.field);
  expect(copy.units[0]?.hitBonus).toBe(10);
  expect(copy.units.flatMap((unit) => effectsOn(copy, unit))).toMatchObject([{ left: 4 }]);
});

test("an effect that changes nothing of a unit is known for one", () => {
  expect(bearsOnUnits(effectOf({ stats: { capacity: 60 } }))).toBe(false);
  expect(bearsOnUnits(effectOf({ conditions: ["Irf"] }))).toBe(true);
});
