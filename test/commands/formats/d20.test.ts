import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readShipped } from "../../../bot/bundle.js";
import { readLibrary } from "../../../commands/formats/library/read.js";
import { against, dangerOf } from "../../support/danger.js";
import { Table } from "../../support/table.js";

const SAMPLES = "../shared/samples/d20";
const fixture = (name: string) => readFileSync(`test/fixtures/files/${name}`);
const bytesOf = (file) =>
  Buffer.from(typeof file === "string" || Buffer.isBuffer(file) ? file : JSON.stringify(file));
const read = async (file, options = {}) => {
  const haul = await readLibrary({ bytes: bytesOf(file), ...options });
  return { ...haul, entries: haul.found.map(({ entry }) => entry) };
};
const first = async (file, options = {}) => (await read(file, options)).entries[0];
const blows = ({ attacks }) => attacks.map(({ type }) => type).sort();
async function imported(file, options = "") {
  const table = new Table();
  table.files.set("file", bytesOf(file));
  return { table, ...(await table.say(`/library import file:file ${options}`)) };
}

const LADDER = `name,cr,type,size,ac,hp
Gnat,0,beast,Tiny,11,2
Goblin,1/4,humanoid,Small,15,7
Reaver,1,humanoid,Medium,14,30
Brute,3,giant,Large,13,70
Horror,8,aberration,Huge,16,140
Wyrm,20,dragon,Gargantuan,21,380`;

describe("whose figures a file holds", () => {
  test.each([
    ["Name,HP,AC\nImp,7,15", true],
    ["Name,HP,CR\nImp,7,1/2", true],
    ["Name,HD,AC\nImp,2+1,5", true],
    ["Name,HP,AC\nImp,7,2", false],
    ["Name,HP,Armour\nImp,7,15", false],
    ["Name,HP,AC,Challenge\nImp,7,2,3", false],
    ["Name,HP,AC,Parry\nImp,7,12,10", false],
  ])("%j is a d20 game's: %s", async (file, foreign) => {
    expect((await read(file)).found).toMatchObject([{ foreign }]);
  });

  test("system settles a doubt, and falling armour class mirrors rising", async () => {
    expect(await read(fixture("d20-armour-class.csv"), { system: "ace" })).toMatchObject({
      entries: [{ armour: 15 }],
      remarks: [expect.stringContaining("armour 15")],
    });
    const falling = await first("Name,HP,AC,CR\nImp,20,2,1", { system: "d20-falling" });
    expect(falling.armour).toBe(3);
    expect((await first("Name,HP,AC,CR\nImp,20,2 [17],1")).armour).toBe(3);
  });

  test("another game's scale is remarked on where nothing says whose it is", async () => {
    const { text } = await imported(fixture("d20-to-hit.csv"));
    expect(text).toMatch(/Moss Ogre: damage 13.*far outside[\s\S]*attack bonus[\s\S]*system:d20/);
  });
});

describe("a monster", () => {
  test.each([
    ["d20-armour-class.csv", ["Bog Imp: challenge about 1/5, AC 15, 7 hp →"]],
    ["d20-armour-class-note.csv", ["AC 12", "AC 14, 59 hp →"]],
    ["srd-shapes.json", ["AC 13", "30 hp →"]],
  ])("of %s comes in, old beside new", async (name, told) => {
    const { converted, skipped } = await read(fixture(name));
    expect([converted, skipped]).toEqual([told.map((words) => expect.stringContaining(words)), []]);
  });

  const SEVERAL = "It makes three attacks: one with its bite and two with its claws.";
  const BITE = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.";
  const CLAW = "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 6 (1d6 + 3) slashing damage.";
  const tagged = (text: string) =>
    text
      .replace(/Melee Weapon Attack: \+5/, "{@atk mw} {@hit 5}")
      .replace(/Hit: (\d+) \((.*)\)/, "{@h}$1 ({@damage $2})");
  const ACTIONS = Object.entries({ Multiattack: SEVERAL, Bite: BITE, Claw: CLAW });
  const BEAST = { name: "Beast", size: "Large", armor_class: 14, hit_points: 60, challenge_rating: 3 };

  test.each([
    ["one record", { ...BEAST, actions: ACTIONS.map(([name, desc]) => ({ name, desc })) }],
    [
      "a page of results",
      { count: 1, results: [{ ...BEAST, actions: ACTIONS.map(([name, desc]) => ({ name, desc })) }] },
    ],
    [
      "tagged entries",
      {
        monster: [
          {
            name: "Beast",
            size: ["L"],
            ac: [{ ac: 14 }],
            hp: { average: 60 },
            cr: "3",
            action: ACTIONS.map(([name, text]) => ({ name, entries: [tagged(text)] })),
          },
        ],
      },
    ],
    [
      "HTML",
      [
        {
          name: "Beast",
          meta: "Large beast",
          "Armor Class": "14 (Hide)",
          "Hit Points": "60 (8d10 + 16)",
          Challenge: "3 (700 XP)",
          Actions: ACTIONS.map(([name, text]) => `<p><b>${name}.</b> ${text}</p>`).join(""),
        },
      ],
    ],
    [
      "a short list",
      'Name,Size,AC,HP,CR,Melee\nBeast,Large,"14, touch 10",60,3,"bite +5 (1d8+3), 2 claws +5 (1d6+3)"',
    ],
  ])("as %s has a bite and two claws, and is the same monster", async (_, file) => {
    const beast = await first(file);
    expect(blows(beast)).toEqual(["bite", "claw", "claw"]);
    expect(beast).toEqual(await first([{ ...BEAST, actions: ACTIONS.map((action) => action.join(". ")) }]));
  });

  test.each([
    'Name,AC,HD,Att,THAC0,ML\nOwl,5 [14],5 (22hp),"2 × claw (1d8), 1 × bite (1d8)",15 [+4],9',
    "Name,AC,HD,Attacks,Damage,Morale\nOwl,5,5,2 claws/1 bite,1-8/1-8/1-8,9",
  ])("of the oldest editions keeps its attacks and its morale", async (file) => {
    const owl = await first(file);
    expect([blows(owl), owl.courage]).toEqual([["bite", "claw", "claw"], 75]);
  });

  test("keeps its breath, resistances, weaknesses and immunities", async () => {
    const breath = {
      name: "Frost Breath (Recharge 6)",
      desc: "Each creature makes a saving throw, taking 21 (6d6) cold damage.",
    };
    const more = {
      damage_resistances: "slashing",
      damage_immunities: ["cold", "poison"],
      damage_vulnerabilities: "fire",
    };
    expect(
      await first([{ ...BEAST, ...more, actions: [{ name: "Bite", desc: BITE }, breath] }]),
    ).toMatchObject({
      attacks: [
        { type: "bite" },
        { type: "cold", name: "frost breath", recharge: { chance: 17 }, alone: true },
      ],
      resists: ["edged", "cold"],
      weak: ["fire"],
      immune: ["blood"],
    });
  });

  test.each(["0.25", "¼", "4-Jan", "01-Apr"])("of challenge %s is of 1/4", async (challenge) => {
    expect((await read(`Name,AC,HP,CR\nImp,12,9,${challenge}`)).converted[0]).toContain("challenge 1/4,");
  });

  test("with a figure that cannot be read is skipped, with the cause", async () => {
    const { skipped } = await read("Name,AC,HP\nImp,12,9\nElf,good,9\nOrc,13,\nRoc,15,1.200");
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining("column B (AC) must be a number"),
      "row 4: it has no hit points",
      expect.stringContaining("column C (HP) must be a number"),
    ]);
  });

  test("keeps the order of challenge in the forecast, and a goblin is about our goblin", async () => {
    const { entries } = await read(LADDER);
    const dangers = entries.slice(1).map((monster) => dangerOf(monster, 5));
    expect(dangers).toEqual([...new Set(dangers)].sort((a, b) => a - b));
    const [ours, theirs] = [readShipped().entries["monster:goblin"], entries[1]].map((goblin) =>
      against(goblin, 8, 25),
    );
    expect(Math.abs(theirs.rounds - ours.rounds)).toBeLessThan(1);
    expect(Math.abs(theirs.withDeath - ours.withDeath)).toBeLessThan(0.1);
  });

  test("replaces a shipped one only if that is asked for", async () => {
    const { table, data } = await imported(LADDER);
    expect(data.imported).toContain("Goblin (d20)");
    expect(table.state.library["monster:goblin"]).toBeUndefined();
    expect((await table.say("/library import file:file")).data.imported).toEqual(data.imported);
    expect((await imported(LADDER, "existing:replace")).data.imported).toContain("Goblin");
  });
});

describe("gear", () => {
  test("has its type from its name, damage type and range, and says so", async () => {
    const { entries, converted } = await read(fixture("weapons-no-type.csv"), { kind: "weapon" });
    expect(entries).toMatchObject([
      { type: "projected", ammunition: "arrow", hands: 2, damage: 0 },
      { type: "blunt", damage: -1 },
      { type: "thrown", weight: 0.25 },
    ]);
    expect(converted[1]).toContain("blunt (by its damage type)");
  });

  test("in ACE's figures is not silently edged", async () => {
    const { entries, changed } = await read("Name,Damage\nIron mace,1\nWhatsit,0", { kind: "weapon" });
    expect(entries).toMatchObject([{ type: "blunt", damage: 1 }, { type: "edged" }]);
    expect(changed[1]).toContain("taken as edged, assumed");
  });

  test("takes armour class, weights and prices", async () => {
    const file =
      'Name,Cost,Armor Class (AC),Weight\nHide,5 sp,12 + Dex (max 2),12 lb.\nHarness,"1,500 gp",18,30 kg\nShield,10 gp,+2,6 lb.';
    expect((await read(file)).entries).toMatchObject([
      { type: "armour", armour: 2, weight: 6, price: 1 },
      { type: "armour", armour: 4, weight: 33, price: 1500 },
      { type: "shield", weight: 6, price: 10 },
    ]);
  });

  test.each([
    ["1 500 gp", 1500],
    ["$1,500", 1500],
    ["1.5E+03", 1500],
    ["1.500", undefined],
    ["varies", undefined],
  ])("that costs %s has the price %s, or the lack is told", async (cost, price) => {
    const { entries, converted } = await read(
      `Name, Cost, Damage, Damage Type, Weight\nMace, "${cost}", 1d6, bludgeoning, 4`,
    );
    expect([entries[0].price, converted[0].includes("no clear number")]).toEqual([price, !price]);
  });

  test("that changes a kit's is pointed out", async () => {
    expect((await imported("Name,Weight\nChain mail,55", "kind:gear")).text).toMatch(
      /Chain mail, of fighter: .*armour 3 → none/,
    );
  });
});

describe.skipIf(!existsSync(SAMPLES))("the fifth edition's reference document", () => {
  test("gives 56 monsters, each of which fights a round", async () => {
    const { table, data } = await imported(readFileSync(`${SAMPLES}/srd-monsters-part.json`));
    expect([data.imported.length, data.skipped, data.remarks]).toEqual([56, [], []]);
    for (const [at, name] of data.imported.entries()) {
      await table.say(
        `@p${at} /character create name:Hero ${at} kit:fighter`,
        `/encounter add monster:${name}`,
      );
      expect((await table.say(`@p${at} /attack`)).text, name).toContain("Round 1");
      await table.try("/encounter end");
      await table.try(`@p${at} /character retire`);
    }
  });

  test("gives 79 pieces of gear, and leaves the kits alone", async () => {
    const { data, text } = await imported(readFileSync(`${SAMPLES}/srd-equipment-part.json`));
    expect([data.imported.length, data.skipped]).toEqual([79, []]);
    expect(text).not.toContain("other gear");
  });
});

test.each([
  ["40 ft.", { pace: 40 }],
  ["10 ft., fly 60 ft. (hover)", { pace: 60, flies: true }],
  [{ swim: "60 ft.", walk: "20 ft." }, { pace: 20 }],
  [
    { walk: 30, fly: { number: 50, condition: "(hover)" } },
    { pace: 50, flies: true },
  ],
  ["12 m", { pace: 40 }],
  ["8 squares", { pace: 40 }],
  ["0 ft., swim 40 ft.", {}],
])("a speed of %j is its pace on a map", async (speed, expected) => {
  const file = [{ name: "Beast", armor_class: 13, hit_points: 20, challenge_rating: 1, speed }];
  const [
    {
      entry: { pace, flies },
    },
  ] = (await readLibrary({ bytes: Buffer.from(JSON.stringify(file)) })).found;
  expect({ pace, flies }).toEqual(expected);
});
