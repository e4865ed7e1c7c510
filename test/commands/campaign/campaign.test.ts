import { describe, expect, test } from "vitest";
import { skirmish, Table } from "../../support/table.js";

describe("the GM", () => {
  test("is whoever first uses a GM's command, and the channel is told", async () => {
    const table = new Table();
    await table.refusal("@bo /rule damage target:nobody amount:1");
    expect((await table.say("@ann /encounter add monster:orc")).public?.text).toMatch(/ann.* is now the GM/);
    expect(await table.refusal("@bo /encounter end")).toBe("Only the GM can use /encounter end. Ask @ann.");
  });

  test("alone may use any of the GM's commands, or see their suggestions", async () => {
    const table = await skirmish();
    for (const { name } of table.session.host.commands.filter(
      ({ who }) => who === "gm" || who === "manager",
    )) {
      expect(await table.refusal(`@ann /${name}`)).toContain("Only the GM");
    }
    expect(table.suggest("rule damage", "target", "", "ann")).toEqual([]);
  });

  test("can be handed over, and is reassigned by Manage Server whoever holds it", async () => {
    const table = new Table();
    await table.say("@ann /encounter add monster:orc", "@ann /campaign gm user:bo");
    await table.refusal("@ann /encounter hold");
    await table.say("/campaign gm user:cy");
    expect((await table.say("@cy /campaign history")).text).toMatch(/user:cy[\s\S]*user:bo/);
  });

  test("can have a co-GM and a role, but cannot leave the chair empty", async () => {
    const table = await skirmish(
      "/campaign gm user:bo action:add",
      "/campaign gm role:keepers",
      "@bo /encounter hold",
    );
    const request = table.request("encounter hold", { release: "true" }, "cy");
    expect((await table.send({ ...request, speaker: { ...request.speaker, roles: ["keepers"] } })).ok).toBe(
      true,
    );
    await table.say("/campaign gm user:bo role:keepers action:remove");
    expect(await table.refusal("/campaign gm user:gm action:remove")).toContain("no GM");
  });

  test("plays an absent player's character, which the history shows, and another player cannot", async () => {
    const table = await skirmish("@bo /character create name:Mira");
    expect(await table.refusal("@bo /attack as:Brenna")).toContain("played by @ann");
    await table.say("/defend as:Brenna");
    expect((await table.say("/campaign history")).data.rows).toContainEqual(
      expect.objectContaining({ speaker: "gm", line: "/defend as:Brenna" }),
    );
  });
});

describe("channels", () => {
  const names = async (table: Table, where: string) =>
    (await table.say(`@ann ${where} /character list`)).data.characters;

  test("a second campaign keeps to its own, and the first keeps the channels of neither", async () => {
    const table = await skirmish(
      "@bo #north /campaign start name:North",
      "@bo #north /character create name:Odo",
    );
    expect(await names(table, "#north/thread")).toMatchObject([{ name: "Odo" }]);
    expect(await names(table, "#table")).toMatchObject([{ name: "Brenna" }]);
    expect(await names(table, "#south")).toMatchObject([{ name: "Brenna" }]);
    await table.refusal("@ann #south /campaign link name:North");
    await table.say("@bo #south /campaign link name:North");
    expect(await names(table, "#south")).toMatchObject([{ name: "Odo" }]);
  });

  test("a player cannot take a channel from its GM, nor can anybody in mid-fight", async () => {
    const table = await skirmish();
    expect(await table.refusal("@ann /campaign start name:Mine")).toContain("Only its GM");
    expect(await table.refusal("/campaign start name:Next")).toContain("Finish it first");
  });

  test("starting a campaign can be undone and redone", async () => {
    const table = await skirmish("/encounter end", "/campaign start name:Next", "/undo");
    expect(await names(table, "")).toMatchObject([{ name: "Brenna" }]);
    await table.say("/redo");
    expect(await names(table, "")).toBeUndefined();
  });

  test("a character is in one fight at a time", async () => {
    const table = await skirmish("@gm #cave /encounter add monster:rat");
    expect(table.state.encounters.cave?.party).toEqual([]);
    expect(await table.refusal("@ann #cave /attack")).toContain("in a fight in #table");
  });
});

test("a campaign is deleted only when that is confirmed, and then wholly", async () => {
  const table = await skirmish();
  const asked = await table.say("/campaign delete");
  await table.refusal("/campaign delete confirm:Other");
  const button = asked.private?.buttons?.[0]?.[0] ?? expect.fail("no button");
  expect((await table.press("ann", button)).ok).toBe(false);
  expect((await table.press("gm", button)).ok).toBe(true);
  expect([...table.session.store.log.of(1).rows()]).toEqual([]);
  await table.say("/encounter add monster:rat");
  expect((await table.press("gm", button)).text).toContain("another campaign");
});

describe("approved sheets", () => {
  const edged = (table: Table) =>
    Object.values(table.state.combatants).find((who) => who.side === "character")?.sheet.skills.edged;

  test("an edit waits for the GM, whose button approves only what it showed", async () => {
    const table = await skirmish("/campaign settings sheets:approved");
    const approve = async (value: number) =>
      (await table.say(`@ann /character edit edged:${value}`)).public?.buttons?.[0]?.[0] ?? expect.fail();
    const [modest, greedy] = [await approve(30), await approve(90)];
    expect([
      (await table.press("ann", greedy)).ok,
      (await table.press("gm", modest)).ok,
      edged(table),
    ]).toEqual([false, false, 25]);
    await table.press("gm", greedy);
    expect(edged(table)).toBe(90);
  });

  test("chosen attributes need approval, and rolled ones do not", async () => {
    const table = await skirmish(
      "/campaign settings sheets:approved",
      "@bo /character create name:Titan hardiness:99",
      "@cy /character create name:Odo",
    );
    await table.say("/character reject who:Titan");
    expect((await table.say("/character list")).data.characters).toMatchObject([
      { name: "Brenna" },
      { name: "Odo" },
    ]);
  });
});

test("players' own dice count only where the setting allows", async () => {
  const table = await skirmish();
  expect(await table.refusal("@ann /attack roll:60 die:2")).toContain("own-dice");
  await table.say("/campaign settings own-dice:on");
  // 60 + 35 − 15 is 80, a medium hit against armour 1: 2 + 6 − 1.
  expect((await table.say("@ann /attack roll:60 die:2")).events).toContainEqual(
    expect.objectContaining({ attacker: "Brenna", roll: 60, outcome: "medium", damage: 7 }),
  );
});
