import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../../../bot/bundle.js";
import { COMMANDS, FAMILIES } from "../../../commands/catalogue.js";
import { plainText } from "../../../commands/frame/markup.js";
import { partsOf } from "../../../commands/help/page.js";
import { reference } from "../../../commands/help/usage.js";
import { Table } from "../../support/table.js";

const table = new Table();
const typed = COMMANDS.filter(({ who }) => who !== "referee");
const paths = readdirSync("docs", { recursive: true })
  .filter((path) => path.endsWith(".md") && path !== "README.md")
  .map((path) => join("docs", path));
const pages = paths.map((path) => basename(path)).sort();

/** A topic's whole text, by pressing Next. Each part must fit one message. */
async function readThrough(topic) {
  let { private: message } = await table.say(`@ana /help topic:${topic}`);
  for (let read = ""; ; ) {
    expect(plainText(message.text).length).toBeLessThan(2000);
    read += plainText(message.text);
    const next = message.buttons[0].find(({ label }) => label.startsWith("Next"));
    if (!next) return read;
    message = (await table.press("ana", next)).private;
  }
}

test("the overview is private, short, changes nothing, and leads to every page", async () => {
  const answer = await table.say("@ana /help");
  expect(answer.public).toBeUndefined();
  expect(answer.text.length).toBeLessThan(1000);
  expect(table.session.host.campaignsOf(table.server)).toEqual([]);
  const { buttons, picker } = answer.private;
  const reached = [
    ...buttons.flat().flatMap(({ options }) => options?.topic ?? []),
    ...picker.choices.map(({ value }) => value),
  ];
  expect(reached.map((name) => `${name}.md`).sort()).toEqual(pages);
});

test("every command is a topic, with its options, and is in the reference", async () => {
  const page = reference(FAMILIES);
  for (const { name, summary, options } of typed) {
    const text = await readThrough(`/${name}`);
    for (const words of [summary, ...Object.keys(options)]) expect(text).toContain(words);
    expect(page).toContain(`# /${name}\n`);
  }
});

test.each(pages)("%s can be read to its end by pressing Next, a message at a time", async (file) => {
  const read = await readThrough(file);
  const headings = bundle
    .text(paths.find((path) => basename(path) === file))
    .replace(/^```[\s\S]*?^```/gm, "")
    .match(/(?<=^#+ )[\w /]+$/gm);
  for (const heading of headings) expect(read).toContain(heading);
});

test("a heading opens its page at that part, and is suggested", async () => {
  expect((await table.say("/help scripts and pipes")).text).toMatch(/^Scripts and pipes$/m);
  expect(table.suggest("help", "topic", "pipes").map(({ value }) => value)).toContain(
    "terminal: Scripts and pipes",
  );
});

test("any other word opens the section that speaks of it", async () => {
  expect((await table.say("/help fate dice")).text).toContain("4dF: fate dice");
});

test("a wrong topic or part is refused with a hint, and no path is a topic", async () => {
  expect(await table.refusal("/help termnal")).toContain("Did you mean terminal?");
  expect(await table.refusal("/help topic:/roll part:2")).toContain("ends at part 1");
  expect(await table.refusal("/help ../README.md")).toContain("There is no topic");
});

test("Markdown becomes lines that a phone can show", () => {
  const [part] = partsOf(
    [
      "# Title\n\nOne *wrapped*\nline, with `a<b` & [a page](other.md#x).\n\n![a picture](x.png)",
      "| armour | light | note |\n|---|---|---|\n| 0 | 75 | |\n| mail | 60 | a \\| b |",
      "1. first\n2. second\n   - inner",
    ].join("\n\n"),
  );
  expect(plainText(part.text).split("\n")).toEqual([
    "Title",
    "One wrapped line, with a<b & a page.",
    "",
    "• armour 0: light 75",
    "• mail: light 60 · note a | b",
    "",
    "1. first",
    "2. second",
    "• inner",
  ]);
  expect(part.links).toEqual(["other.md"]);
});

test("every link between the pages leads to a file, and to a heading if it names one", () => {
  const anchorsOf = (path) =>
    bundle
      .text(path)
      .match(/(?<=^#+ ).+/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const broken = ["README.md", "CHANGELOG.md", "docs/README.md", ...paths].flatMap((page) =>
    [...bundle.text(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const to = file ? join(dirname(page), file) : page;
        return existsSync(to) && (!anchor || anchorsOf(to).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
