import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { complete } from "../../../bot/terminal/completion.js";
import { asJson, asText } from "../../../bot/terminal/print.js";
import { GM_SEAT } from "../../../bot/terminal/seat.js";
import { TerminalTable } from "../../../bot/terminal/table.js";
import { COMMANDS } from "../../../commands/catalogue.js";
import { command } from "../../../commands/frame/command.js";
import { bold } from "../../../commands/frame/markup.js";
import { required } from "../../../commands/frame/option.js";
import { file, text } from "../../../commands/options/basic.js";
import { Table } from "../../support/table.js";

const folder = mkdtempSync(join(tmpdir(), "referee-table-"));
afterAll(() => rmSync(folder, { recursive: true }));

const probe = (name, rest) =>
  command({ name, summary: name, who: "anybody", writes: true, options: {}, examples: [], ...rest });
const PROBES = [
  probe("whisper", {
    run: () => ({
      public: bold("Aloud."),
      private: {
        text: "Aside.",
        buttons: [[{ label: "Again", command: "roll", options: { dice: "d1 # dice: one" } }]],
      },
      posts: [
        { channel: "tavern", message: { text: "News." } },
        {
          channel: "table",
          thread: { key: "red", name: "Red", members: ["ana"] },
          message: { text: "Orders." },
        },
      ],
    }),
  }),
  probe("spells", {
    run: () => ({
      private: {
        text: "Which?",
        picker: {
          command: "cast",
          option: "spell",
          prompt: "Spell",
          choices: [{ label: "Bolt", value: "Bolt" }],
        },
      },
    }),
  }),
  probe("upload", {
    options: { file: required(file, "A file") },
    prepare: (_, { file }) => file.read(10),
    run: (_, { file }, bytes) => ({ private: `${file.name} holds ${Buffer.from(bytes)}` }),
  }),
  probe("download", {
    options: { text: required(text(99), "Its content") },
    run: (_, { text }) => ({
      private: { text: "Here.", files: [{ name: "../note.txt", bytes: Buffer.from(text) }] },
    }),
  }),
];

function open(options = {}) {
  const rules = new Table({ commands: [...COMMANDS, ...PROBES] });
  const onFault = (error) => expect.unreachable(error);
  const table = new TerminalTable(rules.session, {
    out: mkdtempSync(join(folder, "out-")),
    onFault,
    ...options,
  });
  return { rules, table, json: async (line) => JSON.parse(asJson(await table.say(line))) };
}

test("a post to a private thread reaches only its members, when they next speak", async () => {
  const { json } = open();
  expect((await json("/whisper")).text).toBe("Aloud.\nAside.\nIn #tavern:\nNews.");
  expect((await json("@bo /roll d1")).text).not.toContain("Orders");
  expect((await json("@Ana /roll d1")).text).toMatch(/^In the private thread “Red”:\nOrders.\n🎲/);
  expect((await json("@ana /roll d1")).text).not.toContain("Orders");
});

test("a button is pressed by its number or its line, and a private one by its reader alone", async () => {
  const { json } = open();
  const { buttons } = await json("/whisper");
  expect(buttons).toEqual([{ label: "Again", line: '/roll dice:"d1 # dice: one"' }]);
  for (const line of ["1", buttons[0].line])
    expect((await json(line)).text).toContain("rolls d1 (dice: one)");
  expect((await json("buttons")).text).toContain(buttons[0].line);
  expect(await json("@bo 1")).toMatchObject({ ok: false, text: expect.stringContaining("no button 1") });
});

test("once a picker is answered, the numbers are the fight's buttons again", async () => {
  const { json } = open();
  await json("@ann /character create name:Ann kit:mage");
  await json("@bo /character create name:Bo kit:scout");
  const { buttons } = await json("/encounter add monster:orc");
  const numberOf = (label: string) => buttons.findIndex((button) => button.label === label) + 1;
  await json("@ann /spells");
  expect(await json("@ann 1")).toMatchObject({ text: expect.stringContaining("casts Bolt"), buttons });
  expect((await json(`@ann ${numberOf("Defend")}`)).text).toContain("Ann defends");
});

test("styles are printed only when asked for", async () => {
  const said = await open().table.say("/whisper");
  expect(asText(said, true)).toContain("\x1b[1mAloud.\x1b[22m");
  expect(asText(said, false)).toBe("Aloud.\n┆ Aside.\nIn #tavern:\nNews.\n[1] Again");
});

test("lines are broken between words, and buttons between labels, to fit the terminal", async () => {
  const said = await open().table.say("/help");
  const [narrow, whole] = [asText(said, false, 50), asText(said, false)];
  expect(Math.max(...narrow.split("\n").map((line) => line.length))).toBeLessThan(50);
  expect(narrow.split(/[\s┆]+/)).toEqual(whole.split(/[\s┆]+/));
});

test("file: takes a path, also from beside the script, and says what is wrong with a bad one", async () => {
  writeFileSync(join(folder, "My Notes.txt"), "hello");
  writeFileSync(join(folder, "big.txt"), "eleven byte");
  const { json } = open({ scriptFolder: folder });
  for (const path of [join(folder, "My Notes.txt"), "My Notes.txt"]) {
    expect((await json(`/upload file:${path}`)).text).toBe("My Notes.txt holds hello");
  }
  expect(await json("/upload gone.txt")).toMatchObject({
    ok: false,
    text: "Cannot read gone.txt: there is no such file.",
  });
  expect((await json("/upload big.txt")).text).toContain("it has 11 bytes, and the limit is 10");
  expect((await json(`/upload ${folder}`)).text).toContain("it is not a file");
});

test("attachments stay inside their folder, and replace no other file", async () => {
  const out = join(folder, "new", "deep");
  const { json } = open({ out });
  const paths = [];
  for (const content of ["one", "two", "one"]) paths.push(...(await json(`/download ${content}`)).files);
  expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["one", "two", "one"]);
  expect(readdirSync(out).sort()).toEqual(["note-2.txt", "note.txt"]);
  const blocked = await open({ out: paths[0] }).json("/download three");
  expect(blocked).toMatchObject({ ok: false, files: [], text: expect.stringContaining("is not a folder") });
});

describe("with a fight", () => {
  test("demo sets one up that /attack plays, and the tracker is shown only when it changes", async () => {
    const { table } = open({ tracking: true });
    const trackers = async (line) => {
      const said = await table.say(line);
      expect(said.ok).toBe(true);
      return said.heard.filter(({ as }) => as === "tracker").length;
    };
    expect([await trackers("demo"), await trackers("/status"), await trackers("/attack")]).toEqual([1, 0, 1]);
  });

  test("venture sets out on the first adventure, with no GM", async () => {
    const { rules, json } = open();
    expect((await json("venture")).text).toContain("The mill yard");
    expect(rules.state.gms.users).toEqual([]);
  });

  test("after demo, the first button is the fight's Attack", async () => {
    expect((await open().json("demo")).buttons[0]).toEqual({ label: "Attack", line: "/attack" });
  });

  test("a deadline that has passed is rung before the next command, and told with it", async () => {
    const { rules, json } = open();
    await json("/campaign settings deadline:10m");
    await json("demo");
    expect((await json("/roll d1")).events).toEqual([]);
    rules.now += 11 * 60_000;
    const late = await json("/roll d1");
    expect(late.events).toContainEqual(expect.objectContaining({ type: "blow", attacker: "Brenna" }));
    expect(late).toMatchObject({ ok: true, data: { total: 1 } });
  });

  test.each([
    ["/enc", ["/encounter "], "/enc"],
    ["@ana att", ["/attack "], "att"],
    ["/encounter ad", ["add "], "ad"],
    ["/encounter add mon", ["monster:"], "mon"],
    ["/encounter add monster:dire ", ["Dire Wolf"], "dire "],
    ["/encounter add monster:Orc cou", ["count:", "courage:"], "cou"],
    ["/encounter add monster:Orc side:n", ["neutral"], "n"],
    ["/attack target:gob", ["Goblin"], "gob"],
    ["/attack t", ["Tam", "target:"], "t"],
    ["/rule damage target:lur", ["Lurker"], "lur"],
    ["@ana /attack target:lur", [], "target:lur"],
    ["/upload file:docs/hosts/termi", ["docs/hosts/terminal.md"], "docs/hosts/termi"],
    ["/nonsense x", [], "x"],
  ])("Tab after “%s”", async (typed, completions, replaced) => {
    const { rules, json } = open();
    await json("demo");
    await json("/encounter add name:Lurker hp:5 hidden:true");
    expect(complete(typed, rules.session, GM_SEAT)).toEqual([completions, replaced]);
  });
});

test("the table is never told to slow down, far past what Discord's users may send at once", async () => {
  const { json } = open();
  for (let n = 0; n < 3500; n++) expect((await json("/party order")).ok).toBe(true);
});
