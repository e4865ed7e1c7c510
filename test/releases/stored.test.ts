import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../bot/config.js";
import { check } from "../../bot/upkeep/check.js";
import { temporaryFolder } from "../support/discord/club.js";
import type { Table } from "../support/table.js";
import { dataOf, fileOf, RELEASES, run, tableOf } from "./release.js";

/** What play.txt did, whatever the dice said. */
async function expectTheLongRoad(table: Table) {
  const data = async (line: string) => (await table.say(line)).data;
  expect(await data("@ann /status")).toMatchObject({
    name: "Brenna",
    maxHp: 16,
    effects: [{ name: "dead magic" }, { name: "poison" }],
  });
  expect((await data("/status who:Osric")).effects).toContainEqual({ name: "curse" });
  expect((await data("@bob /status")).effects).not.toContainEqual({ name: "curse" });
  expect(await table.refusal("@ann /status who:Lurker")).toMatch(/no combatant/);
  expect(await data("/encounter show")).toMatchObject({ round: 2 });
  expect(await data("/map at C3")).toMatchObject({ terrain: "Bramble", cover: 40 });
  expect(await data("@gm #field /battle status")).toMatchObject({ seconds: 20, turn: 2 });
}

/** A round, a scripted turn, a melee's end and an approval, each of which is then taken back. */
async function playOn(table: Table) {
  await table.say("/encounter resolve");
  expect((await table.say("/encounter show")).data.round).toBe(3);
  await table.say("/undo", "/character approve Osric", "/undo");
  expect((await table.say("@gm #field /battle advance 10s")).data.seconds).toBe(30);
  await table.say(
    "@gm #field /undo",
    "@gm #field /battle history",
    "@gm #ford /encounter end",
    "@gm #ford /undo",
  );
  await expectTheLongRoad(table);
}

describe.each(RELEASES)("what release %s stored", (release) => {
  const stored = (name: string) => fileOf(release, "stored", name);
  const answers = () => JSON.parse(readFileSync(stored("answers.json"), "utf8"));
  const exported = (ending: string) => readdirSync(stored("")).filter((name) => name.endsWith(ending));

  function database() {
    const path = join(temporaryFolder(), "referee.db");
    copyFileSync(stored("referee.sqlite"), path);
    return path;
  }

  function open() {
    const table = tableOf(release, database());
    onTestFinished(() => table.session.store.close());
    return table;
  }

  test("its database passes referee check", () => {
    expect(check(readConfig({ DATABASE_PATH: database() }, "no.env")).problems).toEqual([]);
  });

  test("its database opens whole, answers as it did, and plays on", async () => {
    const table = open();
    await expectTheLongRoad(table);
    expect(dataOf(await run(table, release, "look"))).toMatchObject(answers());
    expect(table.session.store.pending.owed()).toHaveLength(1);
    await playOn(table);
  });

  test("its exported campaign does the same", async () => {
    const table = tableOf(release);
    await table.say(`/campaign import file:${exported(".campaign.json")[0]}`);
    await table.say("@gm #field /campaign link", "@gm #ford /campaign link");
    await expectTheLongRoad(table);
    const { "/campaign history": _, ...unchanged } = answers();
    expect(dataOf(await run(table, release, "look"))).toMatchObject(unchanged);
    await playOn(table);
  });

  test("its other exports are read with nothing left out", async () => {
    const table = tableOf(release);
    const data = async (line: string) => (await table.say(line)).data;
    await table.say("/campaign start name:Next");
    for (const file of [...exported("library.json"), ...exported("library.xlsx")])
      expect(await data(`/library import file:${file} existing:replace`)).toMatchObject({
        imported: expect.arrayContaining([
          "Mudling",
          "soaked",
          "Drench",
          "Bramble",
          "Stony field",
          "cubit",
          "vale",
        ]),
        skipped: [],
      });
    expect(await data("@ann /character import file:brenna.json")).toMatchObject({
      imported: ["Brenna"],
      skipped: [],
    });
    await table.say("/map import file:vale.map.json", "/map import file:meadow.map.json", "/map use Meadow");
    for (const line of ["/map info map:Vale", "/map at C3", "/chain show Paddock", "/item show Iron Key"])
      expect(await data(line)).toMatchObject(answers()[line]);
    await table.say("/script install file:ward.js name:Dawn ward");
    await table.say("/scenario import file:ambush.yaml");
    expect(await data("/scenario show Ambush")).toMatchObject(answers()["/scenario show Ambush"]);
    await table.say(
      "/unit remove units:Pikes*, Captain, Bows, Cart, Engine, Hawks, Levy*, Reeve, Lurkers, Sentries scenario:Ambush",
    );
    await table.say("/unit import file:ambush-units.csv scenario:Ambush");
    expect(await data("/scenario show Ambush")).toMatchObject(answers()["/scenario show Ambush"]);
  });

  test("its script of commands still plays, with the files that it took", async () => {
    const table = tableOf(release);
    await run(table, release, "play");
    await expectTheLongRoad(table);
  });
});

test("the newest stored campaign has something in every table of a campaign and of the database", () => {
  const release = RELEASES.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  const path = join(temporaryFolder(), "referee.db");
  copyFileSync(fileOf(release, "stored", "referee.sqlite"), path);
  const table = tableOf(release, path);
  const client = table.session.store.database.$client;
  onTestFinished(() => void client.close());
  const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  expect([
    ...Object.keys(table.state).filter((name) => Object.keys(table.state[name]).length === 0),
    ...tables.filter((name) => !client.prepare(`select 1 from "${name}"`).get()),
  ]).toEqual([]);
});
