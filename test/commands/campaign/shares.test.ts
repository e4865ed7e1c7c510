import { describe, expect, test } from "vitest";
import { skirmish, Table } from "../../support/table.js";

const numbers = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

describe("campaigns", () => {
  test("a member may start five, and handing one on frees no place", async () => {
    const table = await skirmish();
    for (const n of numbers(5))
      await table.say(`@bo #room${n} /campaign start`, `@bo #room${n} /campaign gm user:friend${n}`);
    expect(await table.refusal("@bo #spare /campaign start")).toMatch(/You have 5 campaigns/);
    await table.say("@cy #spare /campaign start", "@gm #room1 /campaign delete confirm:Campaign 2");
    await table.say("@bo #room1 /campaign start");
  });

  test("members stop at 50 on a server, and managers at 100", async () => {
    const table = new Table();
    for (const n of numbers(50)) await table.say(`@m${n} #room${n} /campaign start`);
    expect(await table.refusal("@bo #spare /campaign start")).toMatch(/50 campaigns already/);
    for (const n of numbers(50)) await table.say(`@gm #hall${n} /campaign start`);
    expect(await table.refusal("@gm #spare /campaign start")).toMatch(/at most 100/);
  });

  test("starting one gives no right to import", async () => {
    const table = new Table();
    await table.say("@ann /encounter add monster:orc", "@bo #spare /campaign start name:Mine");
    table.files.set("f", (await table.say("@bo #spare /campaign export")).private.files[0].bytes);
    expect(await table.refusal("@bo #spare /campaign import file:f")).toMatch(/Only a GM of Campaign/);
    await table.say("@ann #north /campaign import file:f");
  });
});

describe("characters", () => {
  async function flooded() {
    const table = await skirmish("/encounter end");
    for (const n of numbers(25)) await table.say(`@bo /character create name:Clone ${n}`);
    return table;
  }

  test("a member may make 25, by whatever command, and neither retiring nor giving frees a place", async () => {
    const table = await flooded();
    table.files.set("f", (await table.say("@bo /character export")).private.files[0].bytes);
    await table.say("@bo /character retire", "@bo /character give who:Clone 1 to:cy");
    for (const line of ["/character create name:More", "/character import file:f"])
      expect(await table.refusal(`@bo ${line}`)).toMatch(/may make 25 characters/);
    await table.say("@cy /character import file:f", "/character delete who:Clone 2");
    await table.say("@bo /character create name:More");
  });

  test("the GM deletes all of a member's at once, given away or not, and can take that back", async () => {
    const table = await flooded();
    await table.say("@bo /character give who:Clone 1 to:cy", "/encounter add monster:orc");
    const before = structuredClone(table.state.combatants);
    expect((await table.say("/character delete of:bo")).data.deleted).toHaveLength(25);
    expect((await table.say("/character list")).data.characters).toEqual([{ name: "Brenna", owner: "ann" }]);
    expect([table.state.party.order, table.state.encounters.table.party]).toEqual([["c1"], ["c1"]]);
    await table.say("/undo");
    expect(table.state.combatants).toEqual(before);
    await table.say("/redo", "@ann /attack", "/campaign export");
    expect(await table.refusal("/character delete of:bo")).toMatch(/has no character/);
    expect(await table.refusal("/character delete")).toMatch(/either who: or of:/);
  });

  test("the GM can import all that a campaign holds, at once", async () => {
    const table = await skirmish();
    const file = JSON.parse(
      `${Buffer.from((await table.say("@ann /character export")).private.files[0].bytes)}`,
    );
    const characters = numbers(499).map((n) => ({ ...file.characters[0], name: `Guest ${n}` }));
    table.files.set("f", JSON.stringify({ ...file, characters }));
    expect(await table.refusal("@bo /character import file:f")).toMatch(/may make 25 .* would make 499/);
    expect((await table.say("/character import file:f")).data.imported).toHaveLength(499);
    expect(await table.refusal("@bo /character create name:Late")).toMatch(/at most 500/);
    await table.say("/character delete of:gm", "@bo /character create name:Late");
  });

  test("under approved sheets, a fourth living one needs the GM, and waiting sheets count toward the share", async () => {
    const table = await skirmish("/encounter end", "/campaign settings sheets:approved");
    for (const n of numbers(3)) await table.say(`@bo /character create name:Rolled ${n}`);
    expect(await table.refusal("@bo /character create name:Fourth")).toMatch(/GM must approve/);
    for (const n of numbers(22)) await table.say(`@bo /character create name:Asked ${n} agility:12`);
    expect(await table.refusal("@bo /character create name:More agility:12")).toMatch(/may make 25/);
    await table.say("/character approve who:Asked 1", "/character delete of:bo");
    expect(table.state.proposals).toEqual({});
  });
});
