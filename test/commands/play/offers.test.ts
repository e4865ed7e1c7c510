import { expect, test } from "vitest";
import { plainText } from "../../../commands/frame/markup.js";
import { buttonsOf } from "../../../commands/frame/message.js";
import { button } from "../../support/buttons.js";
import { skirmish, Table } from "../../support/table.js";

const labels = (message) =>
  buttonsOf(message)
    .flat()
    .map(({ label }) => label);
const MIRA = "@bo /character create name:Mira kit:mage";

async function withoutGm() {
  const table = new Table();
  await table.say("@ann /character create name:Brenna kit:fighter", MIRA, "@ann /encounter quick");
  return table;
}

/** In points, as test/see/phone.css draws a row: a card is about 305 wide inside. */
const widthOf = (row) => row.reduce((sum, { label }) => sum + Math.max(24 + 7.2 * label.length, 52) + 6, -6);

test("no row of buttons wraps on a phone", async () => {
  const table = await skirmish(
    MIRA,
    "/rule set target:party stat:hp value:900",
    "/encounter add monster:wolf draft:ravine",
    "/encounter add monster:rat hidden:true",
    "/effect apply effect:poison target:Orc",
    "/rule damage target:Orc amount:99",
    "/map create name:Yard size:30 x 20 cell:2",
    "/map deploy party:B5 foes:N5",
  );
  const pages = ["foes", "drafts", "effects", "library"].map((page) => `/gm page:${page}`);
  const fighting = ["/encounter resolve", "/tracker", "@ann /play", "@bo /play", "/gm", ...pages];
  const after = ["/encounter end", "@bo /play", "/gm", "/help", "/campaign settings"];
  for (const line of [...fighting, ...after]) {
    const answer = await table.say(line);
    for (const row of (answer.private ?? answer.public).buttons)
      expect(widthOf(row), `${line}: ${row.map(({ label }) => label)}`).toBeLessThanOrEqual(305);
    if (line === "/tracker") expect(labels(answer.private)).toContain("Map");
  }
});

test("Don’t wait is offered once it works, and only to one who has declared", async () => {
  const table = await withoutGm();
  await table.say("@ann /defend");
  const early = await table.say("@ann /play");
  expect(labels(early.private)).not.toContain("Don’t wait");
  expect(early.text).toContain("play on without the others");
  table.now += 2 * 60_000;
  expect(labels((await table.say("@bo /play")).private)).not.toContain("Don’t wait");
  const { events } = await table.press("ann", button((await table.say("@ann /play")).private, "Don’t wait"));
  expect(events).toContainEqual({ type: "round", number: 1 });
});

test("a warning comes while there is time to heed it, and not after the round", async () => {
  const table = await skirmish(MIRA);
  expect((await table.say("@ann /use ability:second wind")).private.text).toContain("no need of Second wind");
  const alone = await (await skirmish()).say("@ann /use ability:second wind");
  expect([alone.private, alone.text]).toEqual([undefined, expect.stringContaining("holds back Second wind")]);
});

test("a hand offers no standing order that would pause at once, and shows mp only to a caster", async () => {
  const table = await skirmish(MIRA);
  const { private: whole } = await table.say("@ann /play");
  expect([labels(whole).includes("Keep attacking"), whole.text.includes(" mp")]).toEqual([true, false]);
  expect((await table.say("@bo /play")).private.card.sections[0].text).toContain(" mp");
  expect(
    labels((await table.say("/rule damage target:Brenna amount:8", "@ann /play")).private),
  ).not.toContain("Keep attacking");
});

test("a deed says once that the round waits for the GM", async () => {
  const { public: call } = await (await skirmish()).say("@ann /deed text:I kick the brazier");
  expect(plainText(call.text).match(/press Go/g)).toHaveLength(1);
});

test("a draft is added to, forecast and started from the reply that made it", async () => {
  const table = await skirmish("/encounter end");
  const { private: made } = await table.say("/encounter add monster:wolf draft:ravine");
  await table.submit("gm", (await table.press("gm", button(made, "Add more"))).form, {
    monster: "Rat",
    count: "2",
  });
  expect(button(made, "Forecast")).toMatchObject({
    command: "encounter forecast",
    options: { draft: "ravine" },
  });
  expect((await table.press("gm", button(made, "Start"))).text).toMatch(/Wolf.*Rat ×2/s);
});

test("/play leads to a battle, for whoever may begin one", async () => {
  const table = await skirmish("/encounter end");
  expect((await table.say("@ann /play")).text).not.toContain("A battle");
  const { form } = await table.press("gm", button((await table.say("/play")).private, "Choose"));
  await table.submit("gm", form, { scenario: "river-crossing" });
  expect((await table.say("@ann /play")).text).toContain("A battle is being fought here");
});

test("with no foe in sight on a binding map, a character searches, and no share of blows is shown", async () => {
  const table = await skirmish(
    MIRA,
    "/encounter add monster:goblin count:3 hidden:true",
    "/map create name:Yard size:30 x 20 cell:2",
    "/map deploy binding:true party:B5 foes:N5",
    "/rule damage target:Orc amount:99 all:true",
  );
  expect((await table.say("@ann /attack")).text).toContain("Brenna searches.");
  const { text } = await table.say("@bo /tracker");
  expect([text.includes("searches"), text.includes("🎯")]).toEqual([true, false]);
  expect(button((await table.say("/gm")).private, "Map").command).toBe("map show");
});

test("a hand tells what a power does even where it is not needed", async () => {
  const table = await skirmish();
  expect((await table.say("@ann /play")).text).toMatch(/Recovers .*\n.*⚠️ Brenna seems to have no need/);
});

test("a lone character takes the gold that a party splits", async () => {
  const table = await skirmish("/encounter end", "/rule grant gold:9");
  expect(labels((await table.say("@ann /gear loot")).private)).toEqual(["Take the gold"]);
  expect(labels((await table.say(MIRA, "@ann /gear loot")).private)).toEqual(["Split the gold"]);
});
