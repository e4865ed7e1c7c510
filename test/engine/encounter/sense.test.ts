import { describe, expect, test } from "vitest";
import { Fight } from "../../support/fight.js";

const pair = (settings?: string) => new Fight(settings).hero("Ann").hero("Bob");

describe("resistance and weakness", () => {
  test.each([
    [{}, 15, 7],
    [{ resists: ["Unarmed", "spell"] }, 7, 3],
    [{ weak: ["unarmed", "fire"] }, 30, 7],
    [{ weak: ["unarmed"], resists: ["unarmed"] }, 15, 7],
  ])("%j: a wound of 16 less armour 1 is %i, and a Bolt of 7 is %i", (fields, wound, bolt) => {
    const fight = pair().define({
      kind: "monster",
      name: "Thing",
      hp: 99,
      armour: 1,
      peaceful: true,
      ...fields,
    });
    fight
      .add("Thing", "monster:Thing")
      .teach("Ann", "Bolt")
      .and("/rule set target:Ann stat:damage value:0", "@Bob /pass");
    expect(fight.do("/rule strike attacker:Ann defender:Thing roll:60 die:4")).toEqual([
      `Ann > Thing serious ${wound}`,
    ]);
    expect(fight.do("@Ann /cast", { damage: 2 })).toContain(`Thing hp -${bolt}`);
  });

  test("an effect gives it to a character", () => {
    const fight = pair().afflict("Ann", "fireproof").add("Drake", "attack:fire");
    expect(fight.do("/rule strike attacker:Drake defender:Ann roll:90 die:6")).toEqual([
      "Drake > Ann serious 9",
    ]);
  });
});

describe("what would do nothing", () => {
  test("healing the unhurt is accepted with a warning, and spends nothing", () => {
    const fight = pair().teach("Ann", "Heal").dummy();
    expect(fight.and("@Ann /cast target:Bob").text).toMatch(/Bob seems to have no need of Heal/);
    expect(fight.do("@Bob /pass")).toContain("Ann needless Heal");
    expect(fight.status("Ann").mp).toBe(10);
  });

  test("the warning goes by what the player knows, and the cure by what is so", () => {
    const fight = pair().teach("Ann", "Cleanse").dummy().afflict("Bob", "poison", "secret:true");
    expect(fight.and("@Ann /cast target:Bob").text).toMatch(/no need/);
    expect(fight.do("@Bob /pass")).toContain("Bob -poison (cure)");
    expect(fight.status("Ann").mp).toBe(7);
  });

  test("a spell that the foe is immune to spends nothing", () => {
    const fight = pair().teach("Ann", "Sleep").add("Skeleton", "monster:skeleton").and("@Bob /pass");
    expect(fight.do("@Ann /cast")).toContain("Skeleton immune sleep");
    expect(fight.status("Ann").mp).toBe(10);
  });

  test.each(["", "repeat:true"])(
    "a blessing is not repeated for the absent, or by a standing order: %s",
    (repeat) => {
      const fight = pair().teach("Ann", "Bless").dummy().and(`@Ann /cast ${repeat}`, "@Bob /pass");
      expect(fight.round()).toContain("Ann > Dummy miss");
      expect(fight.status("Ann").mp).toBe(5);
    },
  );
});

test("one who has fled can drink an antidote, and tend to nobody else", () => {
  const fight = pair()
    .dummy()
    .gear("Ann", "Antidote")
    .afflict("Ann", "poison")
    .and("@Ann /flee", "@Bob /pass");
  expect(fight.refusal("@Ann /use ability:Antidote target:Bob")).toMatch(/has fled/);
  expect(fight.do("@Ann /use ability:Antidote")).toContain("Ann -poison (cure)");
});

test("travel stops at near death, and a rest says who is still afflicted", () => {
  const fight = pair().afflict("Ann", "poison").afflict("Bob", "withering", "secret:true");
  expect(fight.do("/party travel steps:100")).toEqual(["time 16", "Ann hp -16", "Ann ailing"]);
  expect(fight.and("/party rest").text).toMatch(/Ann is still under poison\.$/);
});

test("the longest journey is within the budget, and a rare tick is still counted", () => {
  const fight = new Fight();
  for (let n = 0; n < 20; n++) fight.hero(`Hero${n}`);
  fight
    .afflict("party", { name: "drip", expiry: "rest", hp: "-1d2" })
    .afflict("party", { name: "balm", expiry: "rest", hp: "2d4" });
  expect(fight.do("/party travel steps:100000", "seeded")[0]).toBe("time 100000");
  const slow = pair().afflict("Ann", { name: "age", expiry: "rest", hp: -1, modulo: 9999 });
  expect(slow.do("/party travel steps:100000")).toEqual(["time 100000", "Ann hp -10"]);
});

test("a revived ally drops its loot once", () => {
  const fight = pair()
    .define({ kind: "monster", name: "Mule", hp: 5, side: "ally", gold: 7, loot: ["Club"] })
    .add("Mule", "monster:Mule");
  fight.and(
    "/rule damage target:Mule amount:9",
    "/rule revive target:Mule",
    "/rule damage target:Mule amount:9",
  );
  expect([fight.state.party.gold, fight.items()]).toEqual([7, ["Club"]]);
});

test.each([
  [{ hardiness: 4 }, { maxHp: 17, damage: 1 }],
  [{ agility: -5 }, { offence: 20, natural: -5, parry: 10 }],
  [{ charisma: 3 }, { maxMp: 3 }],
  [{ edged: 10 }, { offence: 35, parry: 25 }],
  [{ thrust: 10 }, { offence: 25 }],
])("%j changes an orc to %j", (stats, figures) => {
  expect(
    pair().add("Orc", "monster:orc").afflict("Orc", { name: "change", stats }).status("Orc"),
  ).toMatchObject(figures);
});

test("under disable-target a slap is given without one, and the irregular form overrules one", () => {
  const fight = () => pair().dummy().afflict("Bob", "sleep");
  expect(fight().afflict("Ann", "blind").do("@Ann /slap")).toContain("Bob -sleep (disturbed)");
  const dazzled = fight().afflict("Ann", "dazzled");
  expect(
    [50, 51].map((roll) =>
      dazzled
        .imagine("@Ann /slap target:Dummy", { "disable-target": roll })
        .includes("Bob -sleep (disturbed)"),
    ),
  ).toEqual([true, false]);
});

test("an improvised boss that a critical would kill draws a warning", () => {
  const warned = (figures: string) => /critical kills/.test(pair().add("Boss", figures).text);
  expect(["hp:200", "hp:200 size:-4", "hp:8", "monster:troll"].map(warned)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe("at the limits", () => {
  const names = (count: number) => Array.from({ length: count }, (_, at) => `e${at}`);

  test("ten effects that all bring each other land once each, and go with the first", () => {
    const fight = pair().define(...names(10).map((name) => ({ kind: "effect", name, brings: names(10) })));
    expect(fight.do("/effect apply effect:e0 target:Ann")).toEqual(names(10).map((name) => `Ann +${name}`));
    expect(fight.and("/effect remove effect:e0 target:Ann").effects("Ann")).toEqual([]);
  });

  test("an effect that two bring stays until both are gone", () => {
    const brings = { top: ["left", "right"], left: ["foot"], right: ["foot"], foot: [] };
    const fight = pair()
      .define(...Object.entries(brings).map(([name, brings]) => ({ kind: "effect", name, brings })))
      .afflict("Ann", "top");
    expect(
      ["left", "right"].map((name) => fight.and(`/effect remove effect:${name} target:Ann`).effects("Ann")),
    ).toEqual([["top", "right", "foot"], ["top"]]);
  });

  test("a chain of 5,000 stops at 100", () => {
    const chain = names(5000).map((name, at) => ({
      kind: "effect",
      name,
      brings: at < 4999 ? [`e${at + 1}`] : [],
    }));
    expect(
      pair()
        .define(...chain)
        .afflict("Ann", "e0")
        .effects("Ann"),
    ).toEqual(names(101));
  });

  test("twelve saves on a group of 10,000 are within the budget, and fail about as often as they should", () => {
    const effects = names(12).map((name) => ({ kind: "effect", name, save: "physical" }));
    const fight = pair().define(...effects, {
      kind: "ability",
      name: "Bane",
      target: "group",
      effects: names(12),
    });
    fight.teach("Ann", "Bane").dummy("Horde", "count:10000").and("@Bob /pass").do("@Ann /cast", "seeded");
    const { parts } = fight.who("Horde");
    const stricken = parts.reduce(
      (sum, { count, effects }) => sum + (effects[0]?.effect.name === "e0" ? count : 0),
      0,
    );
    expect([parts.length, fight.status("Horde").count]).toEqual([16, 10_000]);
    expect(Math.abs(stricken - 7000)).toBeLessThan(1400);
  });
});
