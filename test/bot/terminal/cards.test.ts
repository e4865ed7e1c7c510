import { expect, test } from "vitest";
import { asJson, asText } from "../../../bot/terminal/print.js";
import { TerminalTable } from "../../../bot/terminal/table.js";
import { carded } from "../../../commands/frame/message.js";
import { optional } from "../../../commands/frame/option.js";
import { file, text } from "../../../commands/options/basic.js";
import { Table } from "../../support/table.js";
import { puppet } from "../discord/puppets.js";

const words = optional(text(99), "Words");
const echo = puppet(
  "echo",
  ({ request: { options, pressed } }) => ({ private: "Heard", data: { options, pressed } }),
  {
    options: { name: words, story: words, side: words, face: optional(file, "A picture") },
  },
);
const choices = ["Rope", "Torch", "Gem"].map((label) => ({ label, value: label }));
const loot = puppet("loot", () => ({
  public: carded(
    {
      title: "Loot",
      sections: [
        { text: "A chest" },
        {
          text: "A sword\nSharp",
          ruled: true,
          button: { label: "Take", command: "echo", options: { name: "sword" } },
        },
      ],
    },
    {
      buttons: [[{ label: "Write", command: "echo", options: { side: "red" }, ask: ["name", "face"] }]],
      picker: { command: "echo", option: "name", prompt: "Take", choices, most: 2 },
    },
  ),
}));
const inputs = [
  { option: "name", label: "Name", kind: "line", required: true, value: "Tam" },
  { option: "story", label: "Story", kind: "paragraph", required: false, value: "Old" },
];
const edit = puppet("edit", () => ({ form: { title: "Edit", command: "echo", stamp: "3", inputs } }));

function open() {
  const { session } = new Table({ commands: [echo, loot, edit] });
  const table = new TerminalTable(session, { out: "", onFault: (error) => expect.unreachable(error) });
  return { table, json: async (line) => JSON.parse(asJson(await table.say(line))) };
}

test("a section's button is printed beside it, and programs get every button", async () => {
  const { table, json } = open();
  expect(asText(await table.say("/loot"), false)).toMatch(
    /^Loot\nA chest\n─+\nA sword {2}\[1\] Take\nSharp\n\[2\] Write {2}\[3\] Rope .*\nTo pick several/,
  );
  const { text, buttons } = await json("/loot");
  expect([text, buttons.length]).toEqual(["Loot\nA chest\nA sword\nSharp", 5]);
  expect((await json("1")).data.options).toEqual({ name: "sword" });
});

test("several choices are picked on one line, up to the picker's limit", async () => {
  const { json } = open();
  await json("/loot");
  expect((await json("3 4 5")).text).toBe("At most 2 can be picked at once.");
  expect((await json("1 3")).text).toMatch(/cannot be picked together/);
  expect((await json("3, 5")).data.options).toEqual({ name: "Rope; Gem" });
});

test("a button opens its form by number or by line, for its speaker alone", async () => {
  const { json } = open();
  const { buttons } = await json("/loot");
  for (const line of ["2", buttons[1].line]) {
    expect((await json(line)).form.inputs.map(({ option }) => option)).toEqual(["name", "face"]);
    expect((await json("@bo fill name:Bo")).text).toMatch(/No form is open/);
    expect((await json("fill name:Ann face:docs/hosts/terminal.md")).data.options).toEqual({
      side: "red",
      name: "Ann",
      face: "terminal.md",
    });
    expect((await json("fill name:Ann")).ok).toBe(false);
  }
});

test("an input keeps what it holds unless it is named, and a refused form stays open", async () => {
  const { json } = open();
  const filled = async (line) => (await json("/edit")) && (await json(line)).data;
  expect(await filled("fill story:One\\nTwo")).toEqual({
    options: { name: "Tam", story: "One\nTwo" },
    pressed: { stamp: "3", filled: ["name", "story"] },
  });
  expect((await filled('fill story:""')).options).toEqual({ name: "Tam" });
  await json("/edit");
  expect((await json('fill name:""')).text).toBe("The form needs name: Name.");
  expect((await json("fill side:red")).text).toMatch(/It takes name and story/);
  expect((await json("fill")).data.options).toEqual({ name: "Tam", story: "Old" });
});
