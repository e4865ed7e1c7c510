import { marked } from "marked";
import { expect, test } from "vitest";
import { Table } from "../../../support/table.js";

const logOf = async (table, line) => Buffer.from((await table.say(line)).private.files[0].bytes).toString();

async function fought(...meanwhile) {
  const table = new Table();
  await table.say(
    "@ann /character create name:Brenna",
    "/encounter add name:Post hp:900 count:50 offence:-100",
  );
  for (const line of [...meanwhile, "@ann /attack"]) await table.say(line);
  return table;
}

test("a fight's log tells that fight, and nothing that was taken back", async () => {
  const table = await fought();
  await table.say(
    "/encounter end",
    "/encounter add name:Gate hp:900 count:50 offence:-100",
    "/rule note text:Slip",
    "/undo",
    "@ann /attack",
    "/undo",
    "/redo",
  );
  const fight = await logOf(table, "@ann /encounter log");
  expect(fight.match(/^### Round 1$/gm)).toHaveLength(1);
  expect(fight).toContain("Gate");
  expect(fight).not.toContain("Post");
  expect(await logOf(table, "@ann /campaign log")).toMatch(/Post[\s\S]*Gate/);
  expect(await table.refusal("@ann #tavern /encounter log")).toMatch(/no fight in this channel/);
});

test("what is hidden leaves no trace in a player's log, nor in the GM's unless asked for", async () => {
  const secrets = [
    "/encounter add name:Lurker hp:5 hidden:true inactive:9",
    "/rule note text:The duke lies secret:true",
    "/effect apply effect:strong back target:Brenna secret:true",
  ];
  const [open, secretive] = [await fought(), await fought(...secrets)];
  for (const line of ["@ann /campaign log", "@ann /encounter log", "/campaign log"]) {
    expect(await logOf(secretive, line)).toBe(await logOf(open, line));
  }
  expect(await logOf(secretive, "/campaign log secrets:true")).toMatch(
    /Lurker[\s\S]*The duke lies[\s\S]*strong back/,
  );
  expect(await secretive.refusal("@ann /campaign log secrets:true")).toMatch(/Only the GM/);
});

test("a player's log leaves out the channels in which they have not played", async () => {
  const table = await fought("@gm #den /rule note text:Only for the thief");
  expect(await logOf(table, "@ann /campaign log")).not.toContain("thief");
  expect(await logOf(table, "/campaign log")).toContain("thief");
});

test.each(["**x**", "[a](http://b)", "<@1>", "<b>x</b>", "# 1", "`x`", "&amp;", "1. x"])(
  "%s is plain text in a log",
  async (name) => {
    const table = new Table();
    await table.say(
      `@ann /character create name:${name}`,
      "/encounter add name:Post hp:900 count:50 offence:-100",
      "@ann /attack",
    );
    const html = marked.parse(await logOf(table, "@ann /campaign log"));
    expect(html).toContain(
      `<strong>${name.replace("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</strong>`,
    );
    expect(html).not.toMatch(/<(a|b|code|ol)\b/);
  },
);
