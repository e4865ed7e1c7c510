import { shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Host } from "../frame/call.js";
import { command } from "../frame/command.js";
import { code, commandMention, heading, lines, small } from "../frame/markup.js";
import type { Button, Message } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { integer } from "../options/basic.js";
import type { PagePart } from "./page.js";
import { pagesOf, type Topic, topic } from "./topics.js";
import { typeable } from "./usage.js";

const ROW = 5;

function opener(label: string, name?: string, part?: number): Button {
  const options = { ...(name && { topic: name }), ...(part && { part: `${part}` }) };
  return { label: shorten(label, 40), command: "help", options };
}

function overview(host: Host): Message {
  const pages = pagesOf(host);
  const guides = ["player", "gm", "commands"].flatMap((wanted) =>
    pages.filter(({ name }) => name === wanted),
  );
  const guideButtons = guides.map(({ name, about }) => opener(about, name));
  return {
    text: lines(
      heading("⚔️ I referee your fights"),
      "You say what you do. I roll the dice, keep count of wounds and spells, and tell the table what happened.",
      "",
      `${commandMention("play")} makes a character, and starts a fight or an adventure. From there on, buttons will do.`,
      `${commandMention("gm")} opens the GM’s screen, if one of you wants to run the game.`,
      "",
      small(
        "Those two are all that you need. The other commands are for those who would rather type. Ask about any of them, or about a rule: /help attack, /help dice, /help surprise.",
      ),
    ),
    buttons: [
      [{ label: "Play", command: "play", tone: "primary" }, ...guideButtons.slice(0, 1)],
      guideButtons.slice(1),
    ],
    picker: {
      command: "help",
      option: "topic",
      prompt: "Open a page of the manual",
      choices: pages
        .filter((page) => !guides.includes(page))
        .map(({ name, about }) => ({ label: about, value: name })),
    },
    replaces: true,
  };
}

/** A command that the page names without options can be clicked. */
function withMentions(text: string, { families }: Host): string {
  const names = families.flatMap(({ commands }) => typeable(commands).map(({ name }) => name));
  return names.reduce((page, name) => page.replaceAll(code(`/${name}`), commandMention(name)), text);
}

function opened(host: Host, { name, file, heading }: Topic, parts: PagePart[], asked?: number): Message {
  const pages = pagesOf(host);
  const whole = pages.find((page) => page.file === file)?.name ?? name;
  const number =
    asked ??
    Math.max(
      parts.findIndex(({ headings }) => headings.includes(heading ?? "")),
      0,
    ) + 1;
  const part = parts[number - 1] ?? refuse(`That topic ends at part ${parts.length}.`);
  const turns = [
    ...(number > 1 ? [opener("◀ Back", whole, number - 1)] : []),
    ...(number < parts.length ? [{ ...opener("Next ▶", whole, number + 1), tone: "primary" as const }] : []),
    opener("All topics"),
  ];
  // A family's page is named for it, as encounters is for /encounter.
  const family = /^\/(\S+)/.exec(name)?.[1];
  const related = pages
    .filter((page) => page.file !== file)
    .filter((page) => part.links.includes(page.file ?? "") || (family && page.name.startsWith(family)))
    .map((page) => opener(page.about, page.name));
  const namesake = host.families
    .filter(({ name }) => name === whole)
    .map(() => opener(`/${whole}`, `/${whole}`));
  const choices = parts.map(({ headings }, at) => ({
    label: shorten(headings.join(" · "), 60),
    value: `${at + 1}`,
  }));
  return {
    text: lines(
      withMentions(part.text, host),
      parts.length > 1 && small(`Part ${number} of ${parts.length}`),
    ),
    buttons: [turns, [...namesake, ...related].slice(0, ROW)].filter((row) => row.length > 0),
    picker:
      parts.length > 2
        ? { command: "help", options: { topic: whole }, option: "part", prompt: "Go to a part", choices }
        : undefined,
    replaces: true,
  };
}

export const help = command({
  name: "help",
  summary: "How to begin, what a command does, or any page of the manual",
  who: "anybody",
  options: {
    topic: optional(topic, "A command, a page of the manual, or a word to look for in it"),
    part: optional(integer(1, 999), "Which part of a long page"),
  },
  examples: ["@player /help", "@player /help roll", "/help topic:terminal part:2"],
  // The manual belongs to no campaign, and so works in a channel that has yet to choose one.
  campaign: () => "new",
  async prepare(_, { topic }) {
    return topic ? (await import("./page.js")).partsOf(topic.markdown()) : [];
  },
  run: ({ host }, { topic, part }, parts) => ({
    private: topic ? opened(host, topic, parts, part) : overview(host),
  }),
});
