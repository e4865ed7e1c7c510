import { expect, test } from "vitest";
import { deedsFor } from "../../../engine/adventure/ranks.js";
import { button } from "../../support/buttons.js";
import { skirmish } from "../../support/table.js";
import { vault } from "./vault.js";

const town = (...lines: string[]) =>
  skirmish("/encounter end", "/rule grant target:Brenna gold:980", ...lines);
const sheet = (table) => table.state.combatants.c1.sheet;

test("the shop sells at the library's price and buys at half of it", async () => {
  const table = await town("/library define kind:gear name:Lute more:price 31", "/shop stock:Lute");
  expect((await table.say("@ann /shop buy:lute count:2")).data.gold).toBe(938);
  expect((await table.say("@ann /shop sell:lute")).data.gold).toBe(953);
  expect(await table.refusal("@ann /shop sell:lute count:2")).toContain("only 1");
  expect(await table.refusal("@ann /shop buy:lute count:31")).toContain("961 gold, and Brenna has 953");
});

test("the stock is the GM's, and homebrew is not on sale until it is stocked", async () => {
  const table = await town(
    "/library define kind:gear name:Lute more:price 31",
    "/shop stock:Dagger remove:true",
    "/shop stock:Mace price:2",
  );
  const { wares } = (await table.say("@ann /shop")).data;
  expect(wares.filter(({ name }) => ["Lute", "Dagger", "Mace"].includes(name))).toEqual([
    { name: "Mace", price: 2 },
  ]);
  expect((await table.say("@ann /shop buy:Mace", "@ann /shop sell:Mace")).data.gold).toBe(999);
  expect(await table.refusal("@ann /shop stock:Mace price:0")).toContain("Only the GM");
  await table.say("/shop open:false");
  expect(await table.refusal("@ann /shop")).toContain("closed");
});

test("it is shut to those in a fight or on an adventure", async () => {
  expect(await (await skirmish()).refusal("@ann /shop")).toContain("in a fight");
  expect(await (await vault()).refusal("@ann /shop")).toContain("in town");
});

test("it identifies, cures, raises and trains, each only where that would do something", async () => {
  const table = await town(
    "/library define kind:gear name:Doom ring type:charm more:unidentified Plain band",
    "/rule grant target:Brenna item:Doom ring",
    "@bo /character create name:Mira",
    "/rule damage target:Mira amount:99",
  );
  expect(await table.refusal("@ann /shop service:cure")).toContain("no service");
  expect(await table.refusal("@ann /shop sell:Plain band")).toContain("identified first");
  await table.say("/effect apply effect:plague target:Brenna");
  expect((await table.say("@ann /shop service:identify")).text).toContain("Doom ring");
  await table.say(
    "@ann /shop service:cure",
    "@ann /shop service:raise Mira",
    "@ann /shop service:train edged",
  );
  expect([sheet(table).gold, sheet(table).skills.edged]).toEqual([1000 - 25 - 30 - 200 - 4 * 25, 27]);
  expect([table.state.combatants.c1.parts[0].effects, table.state.combatants.c3.status]).toEqual([
    [],
    "standing",
  ]);
  await table.say("/campaign settings growth:off");
  expect(await table.refusal("@ann /shop service:train edged")).toContain("no service");
});

test("it mends a battered shield, for a coin a point", async () => {
  const table = await town(
    "/rule set target:Brenna stat:hp value:9000",
    "/encounter add name:Brute offence:30 damage:2 hp:999",
  );
  const battered = () => sheet(table).items.find(({ gear }) => gear.name === "Shield").battered;
  while (!battered()) await table.say("@ann /defend");
  const cost = battered();
  await table.say("/encounter end", "@ann /shop service:mend Shield");
  expect([battered(), sheet(table).gold]).toEqual([undefined, 1000 - cost]);
});

const WIN = ["/encounter add monster:rat", "/rule damage target:rat amount:9"] as const;

test("five deeds bring a rank, with a choice of three gains, of which one is taken", async () => {
  expect([1, 2, 3].map(deedsFor)).toEqual([5, 15, 30]);
  const table = await town(...WIN, ...WIN, ...WIN, ...WIN);
  expect((await table.say("@ann /character advance")).data).toEqual({ rank: 0, deeds: 4, gains: [] });
  expect((await table.say(...WIN)).text).toContain("reaches rank 1");
  const before = (await table.say("@ann /status")).data;
  const { private: card, data } = await table.press(
    "ann",
    button((await table.say("@ann /play")).private, "Choose"),
  );
  expect([new Set(data.gains).size, (await table.say("@ann /character advance")).data.gains]).toEqual([
    3,
    data.gains,
  ]);
  const built = JSON.stringify([
    sheet(table).skills,
    sheet(table).adjustments,
    table.state.combatants.c1.abilities,
  ]);
  await table.press("ann", button(card, "Choose"));
  expect(
    JSON.stringify([sheet(table).skills, sheet(table).adjustments, table.state.combatants.c1.abilities]),
  ).not.toBe(built);
  expect((await table.press("ann", button(card, "Choose"))).ok).toBe(false);
  expect([sheet(table).rank, (await table.say("@ann /status")).data.maxHp]).toEqual([1, before.maxHp]);
});

test("with growth off, no deed is counted", async () => {
  expect(sheet(await town("/campaign settings growth:off", ...WIN)).deeds).toBeUndefined();
});

test("a character's file carries its deeds and its rank", async () => {
  const table = await town(...WIN, ...WIN, ...WIN, ...WIN, ...WIN);
  await table.press("ann", button((await table.say("@ann /character advance")).private, "Choose"));
  table.files.set("brenna.json", (await table.say("@ann /character export")).private.files[0].bytes);
  table.server = "elsewhere";
  await table.say("@ann /character import file:brenna.json");
  expect((await table.say("@ann /character advance")).data).toMatchObject({ rank: 1, deeds: 5 });
});

test("the shop gives nothing for what it gives away", async () => {
  const table = await town("/shop stock:Sword price:0", "@ann /shop buy:Sword");
  expect((await table.try("@ann /shop sell:Sword")).text).toContain("will give nothing");
});
