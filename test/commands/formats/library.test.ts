import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readShipped } from "../../../bot/bundle.js";
import { libraryJsonSchema } from "../../../commands/formats/library/json-schema.js";
import { layoutOf } from "../../../commands/formats/library/kinds.js";
import { readLibrary } from "../../../commands/formats/library/read.js";
import { FORMATS, writeLibrary } from "../../../commands/formats/library/write.js";
import { entrySchema, keyOf } from "../../../engine/campaign/entries.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { damagedCopies, doctoredCopies } from "../../support/damage.js";
import { anyEntry } from "../../support/entries.js";

const read = (file, kind?) => readLibrary({ bytes: Buffer.from(file), kind });
const entriesOf = async (file, kind?) => (await read(file, kind)).found.map(({ entry }) => entry);
const sorted = (entries) => entries.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
const template = entrySchema.array().parse(JSON.parse(readFileSync("data/templates/library.json", "utf8")));

/** A workbook as a spreadsheet saves one. Style 1 is a percentage and style 2 a date. */
function workbook(rows: string) {
  const part = (name, inner) => strToU8(`<${name} xmlns:r="r">${inner}</${name}>`);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": part("workbook", '<sheets><sheet name="Cave" sheetId="1" r:id="a"/></sheets>'),
    "xl/_rels/workbook.xml.rels": part(
      "Relationships",
      `<Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${type}/styles" Target="styles.xml"/>`,
    ),
    "xl/styles.xml": part(
      "styleSheet",
      '<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>',
    ),
    "xl/worksheets/sheet1.xml": part("worksheet", `<sheetData>${rows}</sheetData>`),
  });
}
const word = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
const HEADER = `<row r="1">${word("A1", "Name")}${word("B1", "HP")}${word("C1", "Courage")}</row>`;

describe("a bestiary as people save it", () => {
  const CLEAN = "name,hp,armour,offence,damage,courage\nMo’ra,12,1,2,-1,30\nÉlan,1200,0,0,0,100\n";
  const wanted = [
    { kind: "monster", name: "Mo’ra", hp: 12, armour: 1, offence: 2, damage: -1, courage: 30 },
    { kind: "monster", name: "Élan", hp: 1200 },
  ].map((monster) => entrySchema.parse(monster));

  test.each([
    ["clean", CLEAN],
    ["semicolons and a title", `Bestiary: the name of every monster;;\n;;\n${CLEAN.replaceAll(",", ";")}`],
    ["a sep= line", `sep=#\n${CLEAN.replaceAll(",", "#")}`],
    ["tabs and CR", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r")],
    ["colons", CLEAN.replaceAll(",", ":")],
    [
      "a Markdown table",
      `${CLEAN.replace(/^.+$/gm, "| $& |").replaceAll(",", " | ").replace("\n", "\n|---|:-:|\n")}`,
    ],
    ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16 big-endian, without a BOM", Buffer.from(CLEAN, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92"), "latin1")],
    [
      "other names, orders and numbers",
      ' MORALE (%), Offense ,AC,Hit  Points,Monster,Dmg\n30%, +2,1.0,12.0, "Mo’ra",−1\n,,,,,\n,-,n/a,"1,200",Élan,\n',
    ],
    ["decimal commas", "Name;Hit_Points;Armor;To hit;Damage;Courage\nMo’ra;12,0;1;2;–1;30 %\nÉlan;1 200"],
    [
      "YAML under names",
      "Monsters:\n  Mo’ra: {HP: 12, Armor: 1, offense: +2, damage: −1, courage: 30%}\n  Élan:\n    hit points: 1200\n",
    ],
    [
      "YAML with a merge",
      "- &a {name: Mo’ra, hp: 12, ac: 1, offence: 2, damage: -1, courage: 30}\n- {<<: *a, name: Élan, hp: 1200, ac: 0, offence: 0, damage: 0, courage: ~}",
    ],
    [
      "JSON as people edit it",
      '// cave\n{"monsters":[{"Name":"Mo’ra","HP":"12","AC":1,"offence":2,"damage":-1,"courage":30,},\n{"name":"Élan","hp":1200,"text":null}]}',
    ],
    [
      "a line of JSON each",
      '{"name":"Mo’ra","hp":12,"ac":1,"off":2,"dmg":-1,"courage":30}\n{"name":"Élan","hp":1200}',
    ],
  ])("%s", async (_, file) => {
    const haul = await read(file);
    expect(haul.found.map(({ entry }) => entry)).toEqual(wanted);
    expect(haul).toMatchObject({ skipped: [], changed: [], left: [] });
  });

  test("what is clamped, renamed, skipped and left is all told, by row and column", async () => {
    const haul = await read(
      "Name,HP,Courage,Habitat,AC,Armor\nImp,5,150,cave\nImp,2.5\nOgre,lots\nRoc,1.200\nElf,3,,,1,2\nA, B,3,,,,9\n,4\nTotal,14",
    );
    expect(haul.found.map(({ entry }) => entry)).toMatchObject([
      { name: "Imp", courage: 100 },
      { name: "Imp 2", hp: 3 },
    ]);
    expect(haul.changed).toEqual([
      expect.stringMatching(/row 2: column C \(Courage\).*“150”: taken as 100/),
      expect.stringMatching(/row 3: column B \(HP\).*“2.5”: taken as 3/),
      expect.stringMatching(/row 3: .*Imp 2/),
    ]);
    expect(haul.skipped.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^row 4: column B \(HP\) must be a whole number.*“lots”/),
      expect.stringMatching(/^row 5: column B \(HP\).*thousands or a fraction/),
      expect.stringMatching(/^row 6: column E \(AC\) and column F \(Armor\).*differ/),
      expect.stringMatching(/^row 7: it has more cells than the header/),
      "row 8: it has no name",
      "row 9: it is a row of totals",
    ]);
    expect(haul.left).toEqual([expect.stringContaining("column D (Habitat)")]);
  });

  test("a row that lacks its hit points is still a monster's, and is skipped", async () => {
    const { skipped } = await read("Name,HP,Weight,Damage\nImp,,30,1");
    expect(skipped).toEqual([{ name: "Imp", reason: "row 2: it has no hp" }]);
  });

  test("other games' habits are converted, and it says so", async () => {
    const haul = await read(
      "Name,HP,Size,Damage,Attack,Defence\nOgre,4d8+1,Large,2d6,+6,block 15\nImp,13 (2d8+4),,1d4,bite,-5",
    );
    expect(haul.found.map(({ entry }) => entry)).toMatchObject([
      { hp: 19, size: -2, damage: 1, offence: 6, block: 15 },
      { hp: 13, damage: -2, attacks: [{ type: "bite" }], block: 5, parry: 0 },
    ]);
    expect(haul.changed).toHaveLength(4);
  });

  test.each([
    ["Kind,Name,Damage\nWeapon,Pick,1", undefined, { kind: "gear", type: "edged", damage: 1 }],
    ["Name,Type,Damage\nZap,Spell,2d6", undefined, { kind: "ability", type: "spell", damage: "2d6" }],
    ["Name,Type,HP\nGuard,Unit,9", undefined, { kind: "monster", hp: 9 }],
    ["Name,Type,HP\nGhast,Undead,9", undefined, { kind: "monster", hp: 9 }],
    ['Name,Type,Weight,Hands\nPick,blunt,"2,5",1.5', undefined, { kind: "gear", weight: 2.5, hands: 1.5 }],
    [
      "Name,Expiry,Conditions\nwoozy,3,Iri; fail attack 20%",
      undefined,
      {
        kind: "effect",
        expiry: "combat",
        conditions: [
          { name: "insane", chance: 50 },
          { name: "fail-attack", chance: 20 },
        ],
      },
    ],
    ["Name,HP\nrot,-1d4", "effect", { kind: "effect", hp: "-1d4" }],
  ])("the kind of %j is told", async (file, kind, entry) => {
    expect(await entriesOf(file, kind)).toMatchObject([entry]);
  });

  test("a workbook's percentages, errors and dates are read as they are shown", async () => {
    const row = (at, name, hp, courage) =>
      `<row r="${at}">${word(`A${at}`, name)}<c r="B${at}" ${hp}</v></c><c r="C${at}" s="1"><v>${courage}</v></c></row>`;
    const haul = await read(
      workbook(
        HEADER +
          row(2, "Imp", "><v>5", 0.3) +
          row(3, "Orc", "><f>2*3</f><v>6", 1) +
          row(4, "Elf", 't="e"><f>X</f><v>#REF!', 1) +
          row(5, "Roc", 's="2"><v>45000', 1),
      ),
    );
    expect(haul.found.map(({ entry }) => entry)).toMatchObject([
      { hp: 5, courage: 30 },
      { hp: 6, courage: 100 },
    ]);
    expect(haul.skipped.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^Cave, row 4: column B.*#REF!/),
      expect.stringContaining("the date 2023-03-15"),
    ]);
  });
});

describe("refusals", () => {
  const laughs = Array.from(
    { length: 12 },
    (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : "x")}]`,
  ).join("\n");
  test.each(
    [
      ["", /empty/],
      ["Goblin,6\nOrc,13", /No header row/],
      ['name,hp\n"Goblin,6\nOrc,13', /Row 2 has a quote/],
      ["- name: a\n  hp: 1\n  hp: 2", /YAML has a fault at line 3/],
      ['[{"name":"a",\n"hp":', /JSON has a fault at line 2/],
      [`name,hp\n${"a,1\n".repeat(50_001)}`, /50,000 rows/],
      [`name,hp${",x".repeat(255)}\na,1`, /256 columns/],
      [`${"[".repeat(5000)}${"]".repeat(5000)}`, /32 levels/],
      ["a: &a\n  b: *a", /32 levels/],
      [`a: ${"[a, ".repeat(9000)}${"]".repeat(9000)}`, /32 levels/],
      [Array.from({ length: 900 }, (_, depth) => `${" ".repeat(depth)}a:`).join("\n"), /32 levels/],
      [laughs, /10,000 uses of YAML aliases/],
      [`a: ${"x".repeat(4.1 * 2 ** 20)}`, /4 MB of YAML/],
      [zipSync({ "a.txt": strToU8("a") }), /not an XLSX workbook/],
      [workbook(HEADER).subarray(0, 300), /damaged/],
      [workbook(`<row r="9">${word("XFD9", "a")}</row>`), /256 columns/],
      [workbook(`<row r="1000000">${word("Z1000000", "a")}</row>`), /5,000,000 cells/],
      [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel/],
      ['{"format":"ace-referee library","version":2,"entries":[]}', /newer ace-referee/],
      [readFileSync("test/fixtures/examples/wren.json"), /\/character import/],
    ].map(([file, why]) => ({ file, why })),
  )("$why", async ({ file, why }) => {
    await expect(read(file)).rejects.toThrow(why);
  });

  test("a workbook is refused by the size that it would unpack to", async () => {
    const bytes = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(200_000) }, { level: 0 }));
    bytes.writeUInt32LE(200 * 2 ** 20, bytes.indexOf("PK\x01\x02") + 24);
    await expect(read(bytes)).rejects.toThrow(/128 MB when unpacked/);
  });
});

describe.each(FORMATS)("%s", (format) => {
  test("export, then import, gives the same entries", async () => {
    const same = async (entries) => {
      const haul = await read(await writeLibrary({ entries, format }));
      expect(haul).toMatchObject({ skipped: [], changed: [], left: [] });
      expect(sorted(haul.found.map(({ entry }) => entry))).toEqual(sorted(entries));
    };
    await same(Object.values(readShipped().entries));
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(anyEntry, { selector: keyOf, minLength: 1, maxLength: 12 }), same),
      { seed: 5, numRuns: Number(process.env.RUNS ?? 40) },
    );
  });

  test("a damaged file ends in a result or a refusal", async () => {
    const written = await writeLibrary({ entries: template, format });
    const parts = format === "xlsx" ? unzipSync(written) : undefined;
    const sheet = "xl/worksheets/sheet1.xml";
    const files = parts
      ? fc.oneof(
          damagedCopies(written),
          damagedCopies(parts[sheet]).map((xml) => zipSync({ ...parts, [sheet]: xml }, { level: 0 })),
        )
      : damagedCopies(written);
    await fc.assert(fc.asyncProperty(files, survives), { seed: 5, numRuns: Number(process.env.RUNS ?? 150) });
  });
});

async function survives(file) {
  const outcome = await entriesOf(file).catch((error) => error);
  if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
  else expect(entrySchema.array().parse(outcome)).toEqual(outcome);
}

test.each(["data/templates/library.json", "test/fixtures/eamon/adventure.json"])(
  "%s with a stray value ends in a result or a refusal",
  async (path) => {
    const files = doctoredCopies(JSON.parse(readFileSync(path, "utf8"))).map(({ data }) =>
      JSON.stringify(data),
    );
    await fc.assert(fc.asyncProperty(files, survives), { seed: 5, numRuns: Number(process.env.RUNS ?? 400) });
  },
);

test("no exported text can run as a formula", async () => {
  const entries = ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "a;=b"].map((name) =>
    entrySchema.parse({ kind: "effect", name, text: name, hp: "-1d4", mp: -2 }),
  );
  const csv = Buffer.from(await writeLibrary({ entries, format: "csv" })).toString();
  const cells = [",", ";"].flatMap((delimiter) => Papa.parse(csv, { delimiter }).data.flat());
  expect(new Set(cells.filter((cell) => /^[=+@-]/.test(cell)))).toEqual(new Set(["-2"]));
  const xml = Buffer.concat(
    Object.values(unzipSync(await writeLibrary({ entries, format: "xlsx" }))),
  ).toString();
  expect(xml).toContain("=1+1");
  expect(xml).not.toMatch(/<f[ >]/);
});

test("the JSON Schema takes what is exported, and finds a slip", async () => {
  const fits = new Ajv({ strict: false, validateFormats: false }).compile(libraryJsonSchema());
  const exported = await writeLibrary({ entries: Object.values(readShipped().entries), format: "json" });
  expect(fits(JSON.parse(Buffer.from(exported).toString())), JSON.stringify(fits.errors)).toBe(true);
  expect(fits([{ kind: "monster", name: "Imp", hp: 0 }])).toBe(false);
});

test.each(["monster", "gear", "effect", "ability", "attack-type", "kit"])(
  "every field of a %s is explained, and is in the manual",
  (kind) => {
    const manual = readFileSync("docs/gms/homebrew.md", "utf8");
    expect(
      layoutOf(kind).fields.filter(({ key, about }) => !about || !manual.includes(`\`${key}\``)),
    ).toEqual([]);
  },
);
