import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../../../commands/catalogue.js";
import { admit } from "../../../commands/frame/access.js";
import { button } from "../../support/buttons.js";
import { skirmish, Table } from "../../support/table.js";

const PICTURE = readFileSync("test/fixtures/examples/vale.png");
const JOIN = { label: "Join", command: "party join" };

test("Join opens a form for a name, a kit and a portrait, and one reroll follows it", async () => {
  const table = new Table();
  table.files.set("me.png", PICTURE);
  const { form } = await table.press("ann", JOIN);
  expect(form.inputs).toMatchObject([
    { option: "name", kind: "line", value: "ann", required: true },
    {
      option: "kit",
      kind: "choice",
      choices: expect.arrayContaining([expect.objectContaining({ value: "mage" })]),
    },
    { option: "portrait", kind: "file", required: false },
  ]);
  expect(table.state.combatants).toEqual({});
  const made = await table.submit("ann", form, { name: "Mira", kit: "mage", portrait: "me.png" });
  expect([...made.private.card.sections[0].portrait.bytes.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  const reroll = button(made.private, "Roll again");
  expect((await table.press("ann", reroll)).ok).toBe(true);
  expect((await table.press("ann", reroll)).text).toContain("only once");
});

test("a character to whom something has happened is not rolled again", async () => {
  const table = await skirmish("@bo /character create name:Mira", "/rule damage target:Mira amount:1");
  expect(await table.refusal("@bo /character reroll")).toContain("only once");
});

test("a refused form opens again with what was typed", async () => {
  const table = await skirmish();
  const refused = await table.submit("bo", (await table.press("bo", JOIN)).form, {
    name: "Brenna",
    kit: "scout",
  });
  expect(refused).toMatchObject({
    ok: false,
    text: expect.stringContaining("already somebody called Brenna"),
  });
  const { form } = await table.press("bo", button(refused.private, "Open the form again"));
  expect(form.inputs.map(({ value }) => value)).toEqual(["Brenna", "scout", undefined]);
});

test.each([[["nonsense"]], [["constructor"]], [["name", "name"]], [[]]])(
  "a form that asks for %j is refused",
  async (ask) => {
    const answer = await new Table().press("ann", { label: "", command: "character create", ask });
    expect(answer).toMatchObject({ ok: false, text: expect.stringContaining("out of date") });
  },
);

test("a player cannot open or send a GM's form", async () => {
  const table = await skirmish();
  const wound = button((await table.say("/gm")).private, "Wound");
  const { form } = await table.press("gm", wound);
  for (const answer of [
    await table.press("ann", wound),
    await table.submit("ann", form, { target: "Orc", amount: "5" }),
  ])
    expect(answer.text).toContain("Only the GM");
});

test("a portrait that is no picture is refused, and makes no character", async () => {
  const table = new Table();
  table.files.set("me.png", "not a picture");
  expect(await table.refusal("@ann /character create name:Mira portrait:me.png")).toMatch(/picture/);
});

test("a monster is made in one form and changed in the next, which is filled in with what is there", async () => {
  const table = await skirmish();
  const make = button((await table.say("/gm page:library")).private, "New monster");
  const made = await table.submit("gm", (await table.press("gm", make)).form, {
    name: "Mudling",
    hp: "9",
    attacks: "bite, claw",
    text: "Wet.",
  });
  expect(made.data.entry).toMatchObject({
    name: "Mudling",
    hp: 9,
    attacks: [{ type: "bite" }, { type: "claw" }],
  });
  const { form } = await table.press("gm", button(made.private, "✏️ hp"));
  expect(form.inputs.map(({ value }) => value)).toEqual(["9", "0", "bite, claw", "Wet.", undefined]);
  const changed = await table.submit("gm", form, { hp: "12", text: "" });
  expect([changed.data.entry.hp, changed.data.entry.text, changed.data.entry.attacks.length]).toEqual([
    12,
    undefined,
    2,
  ]);
  expect(
    (await table.submit("gm", (await table.press("gm", make)).form, { name: "Orc", hp: "1" })).text,
  ).toContain("already");
});

test("every page of every shipped monster, gear, effect and ability, sent back as it was filled in, changes nothing", async () => {
  const table = await skirmish();
  const entries = Object.values(table.session.host.shipped.entries).filter(({ kind }) =>
    ["monster", "gear", "effect", "ability"].includes(kind),
  );
  for (const { kind, name } of entries) {
    const { private: card } = await table.say(`/library show name:${name} kind:${kind}`);
    for (const page of card.buttons.flat().filter(({ command }) => command === "library define")) {
      const { text } = await table.submit("gm", (await table.press("gm", page)).form);
      expect(text, `${name}: ${page.ask}`).toContain("as it is");
    }
  }
});

test("a page of settings changes only what was changed in it", async () => {
  const table = await skirmish();
  const page = button((await table.say("/campaign settings")).private, "✏️ Fights");
  const { text } = await table.submit("gm", (await table.press("gm", page)).form, { death: "downed" });
  expect(text).toBe("⚙️ death: downed");
});

test("a suggestion's label, sent in place of its value, means that value", async () => {
  const table = await skirmish("/rule set target:Brenna stat:hp value:900");
  const [{ label }] = table.suggest("attack", "target", "Orc", "ann");
  expect(label).toBe("Orc · foe · ×3");
  await table.say("/rule damage target:Orc amount:99");
  expect((await table.say(`@ann /attack target:${label}`)).events).toContainEqual(
    expect.objectContaining({ attacker: "Brenna", defender: "Orc" }),
  );
  expect((await table.say("/library define kind:monster name:Zork · new hp:5")).data.entry.name).toBe("Zork");
  expect((await table.say("/library define kind:monster name:Zork · the elder hp:5")).data.entry.name).toBe(
    "Zork · the elder",
  );
});

test("every label that the catalogue suggests is read back as its value", async () => {
  const table = await skirmish(
    "/encounter resolve",
    "/map create Meadow",
    "/marker add name:Mill at:C3",
    "/battle start scenario:river-crossing",
  );
  const { stored } = table;
  const wrong = [];
  for (const command of COMMANDS.filter(({ who }) => who !== "referee")) {
    for (const option of Object.keys(command.options))
      for (const { label, value } of table.suggest(command.name, option).slice(0, 2)) {
        const request = table.request(command.name, { [option]: label ?? value });
        if (admit(command, request, stored, table.session.host).request.options[option] !== value)
          wrong.push(`/${command.name} ${option}:${label}`);
      }
  }
  expect(wrong).toEqual([]);
});

test("every setting is on one of the forms", async () => {
  const { private: card, data } = await new Table().say("/campaign settings");
  expect(
    card.buttons
      .flat()
      .flatMap(({ ask }) => ask)
      .sort(),
  ).toEqual(Object.keys(data).sort());
});

test("a form of the GM's screen is named as its button, and a list does not tell how to type", async () => {
  const table = await skirmish();
  const { private: screen } = await table.say("/gm");
  const { form } = await table.press("gm", button(screen, "Wound"));
  expect([form.title, form.inputs[0].kind, form.inputs[0].hint]).toEqual(["Wound", "choice", "Whom"]);
});
