import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { adventureJsonSchema } from "../../../../commands/formats/adventure/ours.js";
import { button } from "../../../support/buttons.js";
import { readAdventure } from "../../../support/dungeons.js";
import { partyOf } from "../../../support/explorer.js";
import { fileOf } from "../../../support/pictures.js";

const CELLAR = readFileSync("test/fixtures/examples/cellar.yaml", "utf8");
const clean = async () => (await readAdventure(CELLAR)).adventure;
const faultsIn = (file: unknown) =>
  readAdventure(file).then(
    () => "",
    ({ message }) => message,
  );

describe("as people write it", () => {
  test.each([
    ["initials", (text) => text.replace("up:", "U:").replace("north:", "n:").replace("east:", "E:")],
    [
      "capitals",
      (text) => text.replace(/\b(name|text|rooms|exits|things|foes|monster):/g, (key) => key.toUpperCase()),
    ],
    ["other words", (text) => text.replaceAll("text:", "description:").replaceAll("things:", "items:")],
    ["quoted numbers and flags", (text) => text.replace("30", '"30"').replace("dark: true", "dark: yes")],
    ["a word for a thing", (text) => text.replace("[{ name: brass key }]", "brass key")],
    ["one trigger without its list", (text) => text.replace(/triggers: \[(.*)\]/, "triggers: $1")],
    ["empty keys", (text) => `${text}    traps:\n    note:\nintro:\n`],
    ["Windows", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["JSON", (text) => JSON.stringify(parse(text))],
    [
      "rooms under their ids",
      (text) => {
        const { rooms, ...rest } = parse(text);
        return stringify({ ...rest, rooms: Object.fromEntries(rooms.map(({ id, ...room }) => [id, room])) });
      },
    ],
  ])("%s", async (_, vary) => {
    expect(vary(CELLAR)).not.toBe(CELLAR);
    expect((await readAdventure(vary(CELLAR))).adventure).toEqual(await clean());
  });

  test("numbered rooms keep the file's order, so the first is the start", async () => {
    const { adventure } = await readAdventure(
      "name: A\nrooms:\n  - {id: 10, name: Gate, exits: {n: 2}}\n  - {id: 2, name: Hall}",
    );
    expect(adventure.rooms.map(({ id }) => id)).toEqual(["10", "2"]);
    expect(await faultsIn("name: A\nrooms:\n  10: {name: Gate}\n  2: {name: Hall}")).toContain("start");
  });

  test("a room's name serves as its id, and its library is read as any library is", async () => {
    const { adventure } = await readAdventure({
      name: "A",
      rooms: [{ name: "Great Hall", foes: ["Grue"], exits: { d: "great-hall" } }],
      library: { monsters: [{ Name: "Grue", HP: "12", attacks: "bite" }] },
    });
    expect(adventure.rooms[0]).toMatchObject({ id: "Great Hall", foes: [{ monster: "Grue" }] });
    expect(adventure.library).toMatchObject([{ name: "Grue", hp: 12, attacks: [{ type: "bite" }] }]);
  });
});

test("a map's place for foes is no list of them", async () => {
  const map = { name: "Plan", party: "A1", foes: "H1" };
  expect((await readAdventure({ name: "A", rooms: [{ name: "Hall", map }] })).adventure.rooms[0].map).toEqual(
    map,
  );
});

test("the manual's example is an adventure", async () => {
  const [, example] = /```yaml\n([^`]*)```/.exec(readFileSync("docs/gms/adventure-files.md", "utf8"));
  expect((await readAdventure(example)).adventure.rooms).toHaveLength(2);
});

describe("a file is refused whole", () => {
  test("with each broken reference", async () => {
    const trigger = {
      when: "enter",
      thing: "t1",
      room: "r1",
      open: "t2",
      remove: "t3",
      give: "coin",
      move: "r2",
    };
    const message = await faultsIn({
      name: "Broken",
      start: "r3",
      rooms: [
        {
          id: "a",
          name: "A",
          effect: "e1",
          exits: { north: "r4", east: { to: "a", secret: true }, south: { door: "t4", if: "f1", has: "t5" } },
          things: [{ name: "coin", key: "t6", guard: "x1", gear: "g1" }, { name: "Coin" }],
          foes: [
            { id: "twin", monster: "m1" },
            { id: "twin", monster: "Orc" },
          ],
          triggers: [{ ...trigger, summon: "m2", effect: "e2", unless: "f2", unset: "f3" }],
        },
        { id: "A", name: "Again" },
        { id: "out", name: "Outside" },
      ],
      wandering: { chance: 5, table: [{ monster: "m3" }] },
      library: [{ kind: "monster", name: "Own", hp: 3, loot: ["g2"] }],
    });
    for (const name of "t1 t2 t3 t4 t5 t6 r1 r2 r3 r4 e1 e2 f1 f2 f3 x1 g1 g2 m1 m2 m3".split(" "))
      expect(message).toContain(`“${name}”`);
    for (const fault of [
      "Two rooms",
      "Two things",
      "Two foes",
      "id out",
      "secret way",
      "offstage thing “coin”",
    ])
      expect(message).toContain(fault);
    expect(message).toContain("27 faults");
  });

  test.each([
    [{ name: "A", rooms: [{ name: "Hall", exits: { n: "out", north: "Hall" } }] }, /Hall, exits.*"n"/],
    [{ name: "A", rooms: [{ name: "Hall", exits: { sideways: "out" } }] }, /Hall, exits.*sideways/],
    [{ name: "A", rooms: [{ name: "Hall", things: [{ name: "cup", valu: 3 }] }] }, /Hall, things, cup.*valu/],
    [{ name: "A", rooms: [{ name: "Hall" }], library: [{ kind: "monster", name: "Grue" }] }, /Grue.*no hp/],
    [
      { name: "A", rooms: [{ name: "Hall", things: [{ name: "lamp", light: "n/a" }] }] },
      /light.*true or number/,
    ],
    [{ name: "A", rooms: [] }, /rooms/],
    [{ format: "ace-referee scenario" }, /scenario import/],
    ["Name,HP\nOrc,5", /no rooms/],
  ])("and the fault is named: %j", async (file, fault) => expect(await faultsIn(file)).toMatch(fault));
});

describe("the commands", () => {
  async function imported(file = CELLAR) {
    const table = await partyOf(["fighter"]);
    table.files.set("file.yaml", file);
    return { table, answer: await table.say("@p0 /adventure import file:file.yaml") };
  }

  test("a player imports, starts by the button, and is no GM", async () => {
    const { table, answer } = await imported();
    expect(answer.data).toEqual({ name: "The Cellar", rooms: 3, monsters: 1, things: 5, skipped: [] });
    expect((await table.press("p0", button(answer.private, "Start"))).data.room.id).toBe("stairs");
    expect((await table.say("@p0 /adventure show")).text).not.toContain("Ways");
  });

  test("where there is a GM, a player does none of it", async () => {
    const { table } = await imported();
    await table.say("/rule grant gold:1");
    for (const line of ["import file:file.yaml", "generate", "export name:The Cellar"])
      expect(await table.refusal(`@p0 /adventure ${line}`)).toContain("GM");
  });

  test.each(["yaml", "json"])("an export in %s reads back the same", async (format) => {
    const { table } = await imported();
    await table.say("@p0 /campaign gm");
    for (const [name, file] of [
      ["The Cellar", CELLAR],
      ["Skerry Light", readFileSync("data/adventures/skerry-light.yaml", "utf8")],
    ]) {
      const answer = await table.say(`@p0 /adventure export name:${name} format:${format}`);
      expect(await readAdventure(`${await fileOf(answer.private)}`)).toEqual(await readAdventure(file));
    }
  });

  test("an export brings the homebrew that it names", async () => {
    const table = await partyOf(["fighter"]);
    table.files
      .set("grue.csv", "Name,HP\nGrue,17")
      .set("a.yaml", "name: Pit\nrooms: [{name: Pit, foes: Grue}]");
    await table.say("/library import file:grue.csv", "/adventure import file:a.yaml");
    const file = await fileOf((await table.say("/adventure export name:Pit")).private);
    expect((await readAdventure(`${file}`)).adventure.library).toMatchObject([{ name: "Grue", hp: 17 }]);
  });

  test("with no GM, only whoever imported an adventure can export all of it", async () => {
    const { table } = await imported();
    const exported = async (line: string) => `${await fileOf((await table.say(line)).private)}`;
    expect(await exported("@p0 /adventure export name:The Cellar")).toContain("vault");
    for (const name of ["The Cellar", "Skerry Light"])
      expect(await table.refusal(`@p1 /adventure export name:${name}`)).toContain("Only the GM");
    await table.say("@p0 /adventure start name:The Cellar", "@p0 /adventure end");
    for (const line of ["export", "export name:The Cellar"])
      expect(await exported(`@p1 /adventure ${line}`)).not.toContain("vault");
  });

  test("an adventure with roles is matched to the party that sets out", async () => {
    const table = await partyOf(["fighter"]);
    const matched = { vermin: ["Rat"], guards: ["Hydra", "Mite"], brutes: ["Rat"], boss: ["Rat"] };
    const rooms = [{ id: "pit", name: "Pit", foes: [{ monster: "guards" }] }];
    const library = [{ kind: "monster", name: "Mite", hp: 1, peaceful: true }];
    await expect(readAdventure({ name: "Pit", rooms })).rejects.toThrow("no monster “guards”");
    table.files.set("pit.json", JSON.stringify({ name: "Pit", matched, rooms, library }));
    const { text } = await table.say("@p0 /adventure import file:pit.json", "@p0 /adventure start name:Pit");
    expect(text).toContain("Mite");
  });

  test("while it is played, a player's export has only what was seen", async () => {
    const { table } = await imported();
    await table.say("@p0 /adventure start name:The Cellar");
    for (const line of ["export", "export name:The Cellar"]) {
      const file = `${await fileOf((await table.say(`@p0 /adventure ${line}`)).private)}`;
      expect(file).toContain("Wet steps");
      expect(file).not.toMatch(/vault|den\b|Rat|pearls/);
    }
  });
});

test("the schema in data is the one that the reader has", () => {
  const schema = JSON.parse(readFileSync("data/adventure.schema.json", "utf8"));
  expect(schema).toEqual(adventureJsonSchema());
  expect(schema.required).toEqual(["name", "rooms"]);
});
