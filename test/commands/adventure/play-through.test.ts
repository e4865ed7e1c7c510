import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { hasGm } from "../../../engine/campaign/gms.js";
import { delve, PARTIES } from "../../support/dungeons.js";
import { Explorer, partyOf } from "../../support/explorer.js";
import { fileOf } from "../../support/pictures.js";

const SAMPLES = "../shared/samples";
const FOUR = ["fighter", "barbarian", "cleric", "mage"];

describe("a player who sees what players see, with no GM", () => {
  test.each([
    ["The Dry Mill", ["fighter"], true],
    ["The Dry Mill", FOUR, false],
    ["Skerry Light", FOUR, true],
    ["Skerry Light", FOUR, false],
  ])("brings %s to its end with %j (by buttons alone: %s)", async (name, kits, buttons) => {
    const table = await partyOf(kits);
    const explorer = new Explorer(table, { buttons, curious: true, stubborn: true });
    expect(await explorer.play(`/adventure start name:${name}`)).toBe("ended");
    expect(hasGm(table.state)).toBe(false);
  });

  test.skipIf(!existsSync(SAMPLES)).each([
    ["eamon/beginners-cave.json", 26],
    ["eamon/deluxe-demo.json", 19],
    ["dungeons/crypt_of_keverr.json", 35],
  ])("sees every room of %s, and leaves", async (file, rooms) => {
    const table = await partyOf(FOUR);
    table.files.set("file.json", readFileSync(`${SAMPLES}/${file}`));
    const { data } = await table.say("@p0 /adventure import file:file.json");
    const explorer = new Explorer(table, { stubborn: true });
    expect(await explorer.play(`/adventure start name:${data.name}`)).toBe("left");
    expect([data.rooms, explorer.rooms.size, hasGm(table.state)]).toEqual([rooms, rooms, false]);
  });

  test("finishes a generated dungeon", async () => {
    expect(await delve("first", PARTIES[2], { stubborn: true })).toMatchObject({
      ending: "left",
      won: true,
      seen: 14,
    });
  });
});

test("changing only unseen rooms changes no byte of a player's transcript or map", async () => {
  // The rest of an answer is the session's own bookkeeping.
  const told = (key: string, value: unknown) => (key === "owed" || key === "trackers" ? undefined : value);
  const play = async (change: (room) => object, added: object[]) => {
    const adventure = parse(readFileSync("data/adventures/skerry-light.yaml", "utf8"));
    const seen = ["causeway", "strand", "hut"];
    adventure.rooms = [
      ...adventure.rooms.map((room) => (seen.includes(room.id) ? room : change(room))),
      ...added,
    ];
    const table = await partyOf(FOUR);
    table.files.set("file.json", JSON.stringify(adventure));
    await table.say("@p0 /adventure import file:file.json");
    const heard = [];
    const lines = ["adventure start name:Skerry Light", "do take lantern", "go n"];
    const later = [
      "do search",
      "go w",
      "do talk to Nan",
      "do open sea chest",
      "look at:tapestry",
      "go up",
      "look",
    ];
    const say = async (line: string) => {
      const answer = await table.try(`@p0 /${line}`).catch(({ message }) => ({ message }));
      heard.push(
        JSON.stringify(answer, told),
        answer.private?.files && (await fileOf(answer.private)).toString("base64"),
      );
    };
    for (const line of lines) await say(line);
    while ((await table.say("@p0 /look")).data.fight)
      for (const at of FOUR.keys()) heard.push(JSON.stringify(await table.try(`@p${at} /attack`), told));
    for (const line of [
      ...later,
      "adventure show",
      "adventure show room:wreck",
      "adventure export",
      "adventure list",
    ])
      await say(line);
    for (const [command, option] of [
      ["go", "direction"],
      ["do", "text"],
      ["adventure show", "room"],
    ])
      heard.push(JSON.stringify(await table.suggest(command, option, "", "p0")));
    return heard;
  };
  const plain = await play((room) => room, []);
  const changed = await play(
    (room) => ({
      ...room,
      name: `Other ${room.id}`,
      text: "Other.",
      dark: !room.dark,
      at: [9, 9],
      foes: [...(room.foes ?? []), { monster: "Troll" }],
    }),
    [{ id: "annexe", name: "Annexe", exits: { north: "hut" }, things: [{ name: "spoon" }] }],
  );
  expect(plain.join()).toContain("Old Nan");
  expect(changed).toEqual(plain);
});
