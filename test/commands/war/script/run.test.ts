import { expect, test } from "vitest";
import { Table } from "../../../support/table.js";

const BRENNA = "@player /character create name:Brenna hardiness:16 agility:20 kit:fighter";
const SCENE = [
  "# The ford",
  "/library define kind:monster name:Mudling hp:400",
  "",
  "/encounter add monster:Mudling count:2",
  "/map create name:Ford size:40 x 30",
  "/map paint at:B2 terrain:forest",
  "/attack as:Brenna",
  "/attack as:Brenna",
];

async function tableWith(...lines) {
  const table = new Table();
  await table.say(BRENNA, "/rule note text:Dawn.");
  table.files.set("file.txt", lines.join("\n"));
  return table;
}

const undoable = ({ counters, clocks, met, ...rest }) => JSON.parse(JSON.stringify(rest));

test("a file does what its lines would do typed, with the same dice", async () => {
  const [typed, filed] = [await tableWith(), await tableWith(...SCENE)];
  await typed.say(...SCENE.filter((line) => line.startsWith("/")));
  const answer = await filed.say("/script run file:file.txt");
  expect(filed.state).toEqual(typed.state);
  expect(answer.text).toContain("Ran 6 commands");
  expect(answer.data.lines.map(({ line }) => line)).toEqual([2, 4, 5, 6, 7, 8]);
  expect(answer.data.lines.at(-1).events.map(({ type }) => type)).toContain("blow");
  // The painted picture was stored with the row.
  await filed.say("/map legend");
});

test("one undo takes it all back, and one redo restores it", async () => {
  const table = await tableWith(...SCENE);
  const before = undoable(table.state);
  await table.say("/script run file:file.txt");
  const after = undoable(table.state);
  await table.say("/undo");
  expect(undoable(table.state)).toEqual(before);
  await table.say("/redo");
  expect(undoable(table.state)).toEqual(after);
});

test.each([
  ["a command that is refused", "/rule damage target:Nobody amount:3", /no combatant|Nobody/],
  ["an unknown command", "/dance", /no command/],
  ["another speaker", "@player /attack", /speaks as you/],
  ["an undo", "/undo", /cannot be run from a file/],
  ["itself", "/script run file:file.txt", /cannot be run from a file/],
  ["deleting the campaign", "/campaign delete", /cannot be run from a file/],
  ["a file that is not attached", "/library import file:/etc/hostname", /was not attached/],
])("%s stops the whole file, by its line", async (_, line, why) => {
  const table = await tableWith(...SCENE, line);
  const text = await table.refusal("/script run file:file.txt");
  expect(text).toContain("Line 9 was refused");
  expect(text).toMatch(why);
});

test("what is secret stays out of the channel", async () => {
  const table = await tableWith("/encounter add monster:orc", "/encounter add name:Lurker hp:9 hidden:true");
  const answer = await table.say("/script run file:file.txt");
  expect(answer.public.text).toContain("Orc");
  expect(answer.public.text).not.toContain("Lurker");
  expect(answer.private.text).toContain("Lurker");
});

test("a line can use an attached file, and can amend a round that an earlier line played", async () => {
  const table = await tableWith(
    "/library import file:sheets/my beasts.csv",
    "/encounter add monster:Tusker",
    "/attack as:Brenna",
    "/rule amend blow:Brenna outcome:miss",
  );
  table.files.set("my_beasts.csv", "name,hp\nTusker,300\n");
  await table.say("/script run file:file.txt with:my_beasts.csv");
  expect((await table.say("/status Tusker")).data.hp).toBe(300);
});

test("a change that comes while the file runs is kept, and the file is refused", async () => {
  const table = await tableWith("/rule damage target:Brenna amount:1", ...Array(20).fill("/roll 1d6"));
  const request = table.request("script run", { file: "file.txt" });
  let meanwhile: unknown;
  const answer = await table.send({
    ...request,
    progress: () => {
      meanwhile ??= table.say("/rule set target:Brenna stat:agility value:5");
    },
  });
  await meanwhile;
  expect([answer.ok, answer.text]).toEqual([false, expect.stringContaining("changed while")]);
  const { hp, maxHp } = (await table.say("/status Brenna")).data;
  expect(hp).toBe(maxHp);
});

test("it can be a new campaign's first command, saved as Notepad saves it", async () => {
  const table = new Table();
  table.files.set("file.txt", Buffer.from("\ufeff/item add name:Clé\r\n/item add name:Lamp\r\n", "utf16le"));
  const answer = await table.say("/script run file:file.txt");
  expect(answer.text.match(/now the GM/g)).toHaveLength(1);
  expect(Object.values(table.state.items).map(({ name }) => name)).toEqual(["Clé", "Lamp"]);
});

test("it is the GM's, and wants text with commands in it", async () => {
  const table = await tableWith("# Nothing yet");
  expect(await table.refusal("@player /script run file:file.txt")).toMatch(/Only the GM/);
  expect(await table.refusal("/script run file:file.txt")).toMatch(/no commands/);
  table.files.set("file.txt", Uint8Array.from([137, 80, 78, 71, 0, 0, 0, 13]));
  expect(await table.refusal("/script run file:file.txt")).toMatch(/not a text file/);
  table.files.set("file.txt", "/roll 1d6\n".repeat(2001));
  expect(await table.refusal("/script run file:file.txt")).toMatch(/2,000 commands/);
});
