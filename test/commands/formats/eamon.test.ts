import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readShipped } from "../../../bot/bundle.js";
import { emptyAccount } from "../../../commands/formats/account.js";
import { readCharacters } from "../../../commands/formats/character/read.js";
import { convertCharacter } from "../../../commands/formats/eamon/character.js";
import { diceBonus } from "../../../commands/formats/eamon/figures.js";
import { readLibrary } from "../../../commands/formats/library/read.js";
import { Library } from "../../../engine/campaign/library.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { damagedCopies, doctoredCopies } from "../../support/damage.js";
import { classicRecord, rosterOf } from "../../support/eamon.js";

const library = new Library({}, readShipped());
const WREN = readFileSync("test/fixtures/examples/wren.json");

async function converted(file) {
  const [account, company] = [emptyAccount(), await readCharacters(Buffer.from(file))];
  const characters = company.characters.map(({ old }) => convertCharacter(old, library, account));
  return { ...account, skipped: company.skipped, characters };
}

test.each([
  [1, 1, -5],
  [1, 2, -4],
  [1, 3, -3],
  [1, 4, -2],
  [1, 5, -1],
  [1, 6, -1],
  [1, 7, 0],
  [2, 4, 0],
  [1, 10, 1],
  [3, 4, 1],
  [1, 15, 2],
  [3, 6, 2],
  [2, 10, 3],
  [4, 6, 3],
  [2, 14, 4],
  [3, 12, 4],
  [8, 4, 5],
  [10, 6, 5],
  [0, 0, -5],
])("%id%i is a damage bonus of %i", (dice, sides, bonus) => {
  expect(diceBonus(dice, sides)).toBe(bonus);
});

test("a character of Eamon Remastered is converted by the table", async () => {
  const { characters, changed, left } = await converted(WREN);
  const [wren] = characters;
  expect(wren).toMatchObject({ name: "Wren", hardiness: 21, agility: 23, charisma: 12, gold: 200 });
  // (15 + 40) / 2; 90 held to 75; 25; (25 − 30) / 2; −30 held to −20; (27 + 75 + 25) / 3 / 2 + 10.
  expect(wren.skills).toEqual({ edged: 27, blunt: 75, thrust: 25, thrown: -3, projected: -20, shield: 31 });
  expect(wren.items).toMatchObject([
    { place: "worn", gear: { type: "armour", armour: 2, weight: 14 } },
    { place: "left", gear: { type: "shield", material: "wood", coverage: 10, strength: 10 } },
    {
      place: "packed",
      gear: {
        type: "projected",
        offence: 3,
        damage: -1,
        hands: 2,
        weight: library.find("gear", "Short bow").weight,
      },
    },
    { place: "right", gear: { name: "Thorn", type: "edged", offence: 6, damage: 2 } },
    { place: "packed", gear: { name: "feathered cap", type: "item" } },
    { count: 20, gear: { type: "ammunition" } },
  ]);
  expect(wren.abilities.map(({ ability }) => [ability.name, ability.chance])).toEqual([
    ["Blast", 100],
    ["Heal", 35],
  ]);
  expect(changed.join()).toMatch(/blunt skill 90 .* 75.*projected skill −30 .* −20.*blast 140 .* 100/);
  expect(left).toEqual([]);
});

describe("classic records", () => {
  const [ada, bo] = [classicRecord("ADA"), classicRecord("BO")];
  const apple = (text) => Buffer.from(text, "latin1").map((byte) => byte && byte | 0x80);
  const ADA = {
    name: "ADA",
    hardiness: 19,
    gold: 250,
    skills: { edged: 12, blunt: 20, thrust: 10, thrown: 0, projected: -10, shield: 17 },
    items: [
      { gear: { armour: 3 } },
      { gear: { type: "shield" } },
      { place: "right", gear: { name: "BITER", offence: 3, damage: 0 } },
    ],
  };

  test.each([
    ["a bare record", ada],
    ["FRESH MEAT", `7\r${ada}`],
    ["FRESH MEAT off an Apple disk", apple(`7\r${ada}`)],
    ["FRESH MEAT with CRLF and no last line end", `7\r${ada}`.trim().replaceAll("\r", "\r\n")],
    ["two values on a line", ada.replace("19\r14", "19,14")],
    ["UTF-16", Buffer.from(`\ufeff${ada}`, "utf16le")],
    ["leftovers after the record", rosterOf([`${ada}ONE\r3\r`])],
  ])("%s", async (_, file) => {
    expect(await converted(file)).toMatchObject({ characters: [ADA], skipped: [] });
  });

  const roster = rosterOf([ada, `\r${ada.slice(1)}`, bo]);
  const port = rosterOf(
    [ada, `\r${ada.slice(1)}`, bo].map((record) => `0\r${record}`),
    256,
    " ",
  );
  test.each([
    ["CHARACTERS", roster],
    ["off an Apple disk", apple(roster)],
    ["with LF", roster.replaceAll("\r", "\n")],
    ["with CRLF", roster.replaceAll("\r", "\r\n")],
    ["with spaces for NULs", roster.replaceAll("\0", " ")],
    ["of the port", port],
    ["of the port, with CRLF", port.replaceAll("\r", "\r\n")],
  ])("%s", async (_, file) => {
    expect(await converted(file)).toMatchObject({
      characters: [ADA, { name: "BO" }],
      skipped: [{ reason: "record 2: it was deleted" }],
    });
  });

  test("a record that the next one cuts off keeps what is whole", async () => {
    const long = classicRecord("LONG", Array(4).fill("A VERY LONG SWORD\r5\r10\r1\r12\r").join(""));
    const { characters, left } = await converted(rosterOf([long, bo]));
    expect(characters.map(({ items }) => items.length)).toEqual([2 + 3, 2 + 1]);
    expect(left).toContainEqual(expect.stringMatching(/^LONG: .*cut off/));
  });

  test("a value that is no number is named", async () => {
    expect((await converted(ada.replace("\r14\r", "\rQUICK\r"))).skipped).toEqual([
      { name: "ADA", reason: "record 1: its agility must be a number, not “QUICK”" },
    ]);
  });

  test("damaged files end in characters or a refusal", async () => {
    const files = fc.oneof(
      ...[apple(roster), Buffer.from(port), Buffer.from(ada), WREN].map(damagedCopies),
      doctoredCopies(JSON.parse(`${WREN}`)).map(({ data }) => JSON.stringify(data)),
    );
    const survives = async (file) =>
      void (await converted(file).catch((error) => expect(error).toBeInstanceOf(Refusal)));
    await fc.assert(fc.asyncProperty(files, survives), { seed: 5, numRuns: Number(process.env.RUNS ?? 600) });
  });
});

test("an adventure's monsters and weapons are converted by the table", async () => {
  const haul = await readLibrary({
    bytes: readFileSync("test/fixtures/eamon/adventure.json"),
    shippedGear: ["Sling"],
  });
  expect(haul.found.map(({ entry }) => entry)).toMatchObject([
    // 2 × 20 + 60 − 50 − 4; 3 + 5.
    {
      name: "Miner",
      count: 4,
      hp: 41,
      size: -2,
      offence: 46,
      parry: 23,
      natural: 8,
      damage: 1,
      armour: 2,
      courage: 100,
      loot: ["pickaxe"],
    },
    {
      name: "Miner 2",
      count: 997,
      hp: 1,
      offence: 35,
      parry: 0,
      damage: -2,
      friendliness: 35,
      attacks: [{ type: "projected" }],
    },
    { name: "Salt Wyrm", hp: 9000, size: -10, offence: 80, parry: 0, natural: 10, damage: 5, armour: 1000 },
    { name: "Canary", side: "ally", peaceful: true, offence: -20, courage: 0 },
    { name: "pickaxe", type: "edged", hands: 2, offence: -4, damage: 1, weight: 9 },
    { name: "sling of The Salt Mine", type: "projected", offence: 25 },
  ]);
  expect(haul.left).toEqual(["1 room", "1 other artifact"]);
});
