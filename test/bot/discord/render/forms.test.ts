import { expect, test } from "vitest";
import type { Form } from "../../../../commands/frame/message.js";
import { optional } from "../../../../commands/frame/option.js";
import { file, text } from "../../../../commands/options/basic.js";
import { eventually, openClub, texts } from "../../../support/discord/club.js";
import { families, gate, puppet } from "../puppets.js";

const words = optional(text(4000), "Words");
const options = { name: words, story: words, kit: words, side: words, face: optional(file, "A picture") };
const FORM: Form = {
  command: "make",
  options: { side: "x".repeat(300), story: "The form's own" },
  stamp: "7",
  title: "A new hero, with a title that is longer than Discord takes",
  inputs: [
    { option: "name", label: "Name", kind: "line", required: true, max: 3, value: "Brenna" },
    { option: "story", label: "Story", hint: "Long ago", kind: "paragraph", required: false },
    {
      option: "kit",
      label: "Kit",
      kind: "choice",
      required: false,
      value: "mage",
      choices: ["Scout", "Mage"].map((label) => ({ label, value: label.toLowerCase() })),
    },
    { option: "face", label: "Portrait", kind: "file", required: false },
  ],
};

async function open(setup = {}, more = {}) {
  const requests = [];
  const make = puppet(
    "make",
    ({ request }, _, bytes) =>
      requests.push(request) && { private: { text: `Made ${bytes ?? "it"}`, replaces: true } },
    { options, prepare: async (_, { face }) => face?.read(100) },
  );
  const buttons = [
    [
      { label: "New", command: "ask" },
      { label: "Edit", command: "make", ask: ["name", "story"] },
    ],
  ];
  const menu = puppet("menu", () => ({ private: { text: "Menu", buttons } }));
  const ask = puppet(
    "ask",
    (_, { words }) => ({
      form: words
        ? { ...FORM, command: words, options: {}, inputs: [{ ...FORM.inputs[1], option: "words" }] }
        : FORM,
    }),
    more,
  );
  return { ...(await openClub({ families: families(make, menu, ask), ...setup })), requests };
}

test("a form comes back as its command, with its own options and what was entered", async () => {
  const { ann, requests } = await open();
  ann.files.set("me.png", "a picture");
  await ann.type("/ask");
  expect(ann.form?.inputs).toEqual({ Name: "Brenna", Story: "", Kit: "Mage", Portrait: "" });
  expect((await ann.submit({ Story: "One\nTwo", kit: "Scout", Portrait: "me.png" })).private?.text).toBe(
    "Made a picture",
  );
  await ann.type("/ask");
  await ann.submit({ Kit: "" });
  const pressed = { stamp: "7", filled: ["name", "story", "kit", "face"] };
  const { side } = FORM.options;
  expect(requests.map(({ options, pressed }) => [options, pressed])).toEqual([
    [{ side, name: "Brenna", story: "One\nTwo", kit: "scout", face: "me.png" }, pressed],
    [{ side, name: "Brenna" }, pressed],
  ]);
});

test("a button asks for a form, whose answer takes the place of the private message", async () => {
  const { ann } = await open();
  await ann.type("/menu");
  await ann.press("Edit");
  expect(Object.keys(ann.form?.inputs ?? {})).toEqual(["Name", "Story"]);
  await ann.submit({ name: "Tam" });
  expect(texts(ann.sees)).toEqual(["Made it"]);
});

test("a form that comes too late, or after another, waits behind a private button", async () => {
  const { open: finish, opened } = gate();
  const { ann, bob } = await open({ timing: { patience: 300 } }, { prepare: () => opened });
  expect((await ann.type("/ask ask")).deferred).toBe(true);
  finish();
  await eventually(() => expect(ann.sees[0].buttons).toEqual(["Open the form"]));
  await ann.press("Open the form");
  expect((await ann.submit()).private?.buttons).toEqual(["Open the form"]);
  await ann.press("Open the form");
  expect([ann.form?.inputs.Name, bob.sees]).toEqual(["Brenna", []]);
});

test("a stale or forged id is refused in private, and what was typed is handed back", async () => {
  const { ann, requests } = await open();
  await ann.type("/ask");
  expect((await ann.submit({ Story: "Once\nupon" }, "0#forgotten")).private?.text).toMatch(
    /out of date.*Once\s+upon/s,
  );
  for (const [id, why] of [
    ["0#forgotten", /out of date/],
    ["0!form|gone", /out of date/],
    ["?", /no such command/],
    ["0make||hp|9", /no option “hp”/],
  ])
    expect((await ann.forge(id)).private?.text).toMatch(why);
  expect(requests).toEqual([]);
});

test("a form that Discord refuses is answered in words", async () => {
  const { ann, discord } = await open();
  discord.fail(/callback/, { status: 400, code: 50_035 });
  expect((await ann.type("/ask")).private?.text).toMatch(/would not show the form/);
});
