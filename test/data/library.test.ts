import { expect, test } from "vitest";
import { bundle, readShipped } from "../../bot/bundle.js";
import { Library } from "../../engine/campaign/library.js";
import { CONDITIONS } from "../../engine/effects/conditions.js";
import { CURE_GROUPS, EXPIRIES } from "../../engine/effects/effect.js";

const library = new Library({}, readShipped());
const effects = library.all("effect");
const gear = library.all("gear");
const abilities = library.all("ability");

test.each([
  ["Rat", 2, 0, 0, -5, -4, 1, {}],
  ["Skeleton", 10, 1, 0, 20, -1, 1, { block: 15 }],
  ["Goblin", 6, 1, 0, 15, -2, 1, { parry: 5 }],
  ["Orc", 13, 1, 0, 25, 0, 1, { parry: 15 }],
  ["Wolf", 11, 0, 0, 10, -2, 1, { natural: 10 }],
  ["Troll", 70, 2, -4, 30, 1, 2, {}],
  ["Captain", 35, 3, 0, 40, 1, 1, { parry: 30 }],
  ["Dragon", 90, 4, -7, 35, 2, 3, {}],
])(
  "%s has the figures that the others are calibrated by",
  (name, hp, armour, size, offence, damage, blows, defence) => {
    const monster = library.find("monster", name);
    expect(monster).toMatchObject({
      hp,
      armour,
      size,
      offence,
      damage,
      natural: 0,
      parry: 0,
      block: 0,
      ...defence,
    });
    expect(monster.attacks).toHaveLength(blows);
  },
);

test("the effects use all 14 steady and 11 irregular conditions, every expiry level and every cure group", () => {
  const imposed = (chance) =>
    effects.flatMap(({ conditions }) =>
      conditions.filter((c) => c.chance === chance).map(({ name }) => name),
    );
  const steadyOnly = ["fail-physical", "fail-mental", "fail-attack", "fail-dodge"];
  expect(imposed(100)).toEqual(expect.arrayContaining(CONDITIONS.filter((name) => name !== "fail-action")));
  expect(imposed(50)).toEqual(
    expect.arrayContaining(CONDITIONS.filter((name) => !steadyOnly.includes(name))),
  );
  expect(new Set(effects.map(({ expiry }) => expiry))).toEqual(new Set(EXPIRIES));
  expect(new Set(effects.flatMap(({ cure }) => cure ?? []))).toEqual(new Set(CURE_GROUPS));
});

test("effects hang on items, areas, casters and other effects", () => {
  expect(gear.some((item) => item.effects.length > 0)).toBe(true);
  expect(effects.some(({ text }) => text.startsWith("For an area"))).toBe(true);
  expect(effects.some(({ hangsOnCaster }) => hangsOnCaster)).toBe(true);
  expect(effects.some(({ brings }) => brings.length > 0)).toBe(true);
});

test.each(["spell", "item"])("every cure group has a curing %s", (type) => {
  const cured = abilities.filter((ability) => ability.type === type).flatMap(({ cures }) => cures);
  expect(new Set(cured)).toEqual(new Set(CURE_GROUPS));
});

test("every bow and sling has something to shoot", () => {
  const kinds = (type) =>
    new Set(gear.filter((item) => item.type === type).map(({ ammunition }) => ammunition));
  expect(kinds("projected")).toEqual(kinds("ammunition"));
});

test("no kit slows a character of hardiness 12", () => {
  for (const kit of library.all("kit")) {
    const burdens = kit.gear.map(
      ({ name, count, place }) =>
        library.find("gear", name).weight * count * (["left", "right"].includes(place) ? 2 : 1),
    );
    expect(
      burdens.reduce((a, b) => a + b),
      kit.name,
    ).toBeLessThan(0.3 * 120);
  }
});

test("every entry has a line of text that fits beside its name in a suggestion", () => {
  for (const { name, text } of [
    ...library.all("monster"),
    ...library.all("kit"),
    ...effects,
    ...gear,
    ...abilities,
  ]) {
    expect(`${name} · ${text}`).toMatch(/^.{10,99}\.$/);
  }
});

test.each([
  [{ kind: "monster", name: "Blob", hp: 0 }, /extra.json, Blob: hp/],
  [{ kind: "monster", name: "Blob", hp: 1, effects: ["goo"] }, /Blob: there is no effect goo/],
  [{ kind: "monster", name: "orc", hp: 1 }, /orc is there twice/],
])("a bad shipped entry stops the build: %j", (entry, fault) => {
  const files = {
    ...bundle,
    list: (folder) => [...bundle.list(folder), ...(folder === "data/library" ? ["extra.json"] : [])],
    text: (path) => (path.endsWith("extra.json") ? JSON.stringify([entry]) : bundle.text(path)),
  };
  expect(() => readShipped(files)).toThrow(fault);
});
