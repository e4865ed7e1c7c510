import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeLine } from "../../../../commands/frame/line.js";
import { Table } from "../../../support/table.js";

const FOLDER = "../shared/samples/eamon";

async function imported(what: string, file: string) {
  const table = new Table();
  table.files.set("upload.bin", readFileSync(`${FOLDER}/${file}`));
  return { table, ...(await table.say(`/${what} import file:upload.bin`)) };
}

describe.skipIf(!existsSync(FOLDER))("real Eamon files", () => {
  test("Aragorn", async () => {
    const { table } = await imported("character", "character.json");
    expect((await table.say("/status")).data).toMatchObject({
      name: "Aragorn",
      hp: 20,
      natural: 0,
      capacity: 200,
      armour: 5,
      block: expect.any(Number),
    });
  });

  test.each([
    ["character.json", ["Aragorn"], 0],
    ["CHARACTERS-256", ["MACK", "SIR LUNCHALOT", "MR. WIMPLE", "MOLLY"], 0],
    ["CHARACTERS-apple", ["NEWBY", "RICH", "JOHN", "SIR HACKALOT", "CARL", "DREW", "KEN"], 4],
  ])("everybody in %s comes in, and fights a round", async (file, names, deleted) => {
    const { table, data } = await imported("character", file);
    expect(data.imported).toEqual(names);
    expect(data.skipped).toEqual(
      Array(deleted).fill({ name: expect.any(String), reason: expect.stringContaining("deleted") }),
    );
    for (const name of names) await table.say(`/character switch name:${name}`);
    const { events } = await table.say(
      "/encounter add name:Post hp:9000 armour:100 size:-10 count:50",
      "/encounter resolve",
    );
    expect(events.flatMap((event) => (event.type === "blow" ? event.attacker : []))).toEqual(
      expect.arrayContaining(names),
    );
  });

  test("KEN's last weapon is cut off", async () => {
    const { table, data } = await imported("character", "CHARACTERS-apple");
    expect(data.left).toContainEqual(expect.stringMatching(/^KEN: .*CAMERA-GUN.*cut off/));
    expect((await table.say("/status who:KEN")).text).toMatch(/ZANIER[\s\S]*POISON SPEAR/);
  });

  test.each([
    ["beginners-cave.json", 8],
    ["attack-of-the-kretons.json", 42],
  ])("every monster of %s comes in, and fights a round", async (file, count) => {
    const { table, data } = await imported("library", file);
    const monsters = Object.values(table.state.library).filter(
      ({ entry, shipped }) => !shipped && entry.kind === "monster",
    );
    expect(monsters).toHaveLength(count);
    expect(data.skipped).toEqual([]);
    for (const { entry } of monsters) {
      const hero = `hero${table.state.counters.combatant ?? 0}`;
      await table.say(
        `@${hero} /character create name:${hero}`,
        writeLine("encounter add", { monster: entry.name, side: "foe" }),
      );
      const { events } = await table.say("/encounter hold", `@${hero} /defend`, "/encounter resolve");
      expect(events, entry.name).toContainEqual(
        expect.objectContaining({ type: "blow", attacker: entry.name }),
      );
      await table.try("/encounter end");
      await table.say(`@${hero} /character retire`);
    }
  });

  test("the cave's Rat is a group of 3", async () => {
    const { table } = await imported("library", "beginners-cave.json");
    expect((await table.say("/encounter add monster:Rat", "/status who:Rat")).data).toMatchObject({
      count: 3,
      hp: 2,
    });
  });
});
