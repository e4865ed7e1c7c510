import { findByName, fold, matches } from "../../engine/core/names.js";
import type { Bundle, Host } from "../frame/call.js";
import type { OptionKind } from "../frame/option.js";
import { suggestions } from "../options/named.js";
import { commandUsage, familyUsage } from "./usage.js";

export interface Topic {
  /** What is typed to reach it. */
  name: string;
  about: string;
  markdown(): string;
  /** For the manual: its page's file name, and the heading to open it at. */
  file?: string;
  heading?: string;
  /** A section's text, folded for searching. */
  words?: string;
}

/** The manual's folders, by reader, each with the page that is its way in. */
const SHELVES = [
  ["docs/players", "player.md"],
  ["docs/gms", "gm.md"],
  ["docs/wargamers", "battles.md"],
  ["docs/hosts", "discord.md"],
  ["docs", "commands.md"],
] as const;

function pathsIn(bundle: Bundle): [folder: string, file: string][] {
  return SHELVES.flatMap(([folder, first]) => {
    const files = bundle.list(folder).filter((name) => name.endsWith(".md") && name !== "README.md");
    return files
      .sort((a, b) => Number(b === first) - Number(a === first))
      .map((file): [string, string] => [folder, file]);
  });
}

const manuals = new WeakMap<Bundle, Topic[]>();

/** Each page of the manual, then each section of one. */
function manualOf(bundle: Bundle): Topic[] {
  const known = manuals.get(bundle);
  if (known) return known;
  const [pages, sections]: [Topic[], Topic[]] = [[], []];
  for (const [folder, file] of pathsIn(bundle)) {
    const text = bundle.text(`${folder}/${file}`);
    const name = file.slice(0, -".md".length);
    const [first, ...rest] = text
      .replace(/^```[\s\S]*?^```/gm, "")
      .replaceAll("`", "")
      .split(/^#+ /m)
      .slice(1);
    const page = { name, about: first?.split("\n")[0] ?? name, file, markdown: () => text };
    pages.push(page);
    // The reference's sections are the commands, which are topics already.
    for (const words of name === "commands" ? [] : rest) {
      const [heading] = words.split("\n");
      sections.push({ ...page, name: `${name}: ${heading}`, heading, words: fold(words) });
    }
  }
  manuals.set(bundle, [...pages, ...sections]);
  return manualOf(bundle);
}

export function pagesOf({ bundle }: Host): Topic[] {
  return manualOf(bundle).filter(({ heading }) => heading === undefined);
}

function commandsOf({ families }: Host): Topic[] {
  return families.flatMap((family) => {
    const commands = family.commands.filter(({ who }) => who !== "referee");
    const own = commands.map((command) => ({
      name: `/${command.name}`,
      about: command.summary,
      markdown: () => commandUsage(command),
    }));
    if (commands.every(({ name }) => name === family.name)) return own;
    return [{ name: `/${family.name}`, about: family.summary, markdown: () => familyUsage(family) }, ...own];
  });
}

/** An exact page, command or heading first, in that order; then a name that the text begins; then the section that says most of it. */
function topicCalled(text: string, host: Host): Topic {
  const [commands, manual, pages] = [commandsOf(host), manualOf(host.bundle), pagesOf(host)];
  const wanted = fold(text.replace(/^docs\/(\w+\/)?|\.md$/gi, ""));
  const exact =
    [...manual, ...commands].find(({ name }) => fold(name) === wanted || fold(name) === `/${wanted}`) ??
    manual.find(({ about, heading }) => fold(heading ?? about) === wanted);
  if (exact) return exact;
  const sections = manual.filter(({ heading }) => heading !== undefined);
  const tiers = [
    matches(wanted, pages),
    matches(`/${wanted}`, commands),
    matches(wanted, sections),
    matches(wanted, commands),
  ];
  const [found, another] = tiers.find((tier) => tier.length > 0) ?? [];
  if (found && (!another || another.name.startsWith(`${found.name} `))) return found;
  const mentions = ({ words = "" }: Topic): number => words.split(` ${wanted}`).length - 1;
  const [fullest] = sections.filter(mentions).sort((a, b) => mentions(b) - mentions(a));
  return fullest && wanted.length > 2 ? fullest : findByName(text, [...manual, ...commands], "topic");
}

export const topic: OptionKind<Topic> = {
  type: "text",
  read: (text, { host }) => topicCalled(text, host),
  suggest: (text, { host }) => {
    const sections = manualOf(host.bundle).filter(({ heading }) => heading !== undefined);
    const topics = [...pagesOf(host), ...commandsOf(host), ...sections];
    return suggestions(text, topics, ({ about, heading }) => (heading ? undefined : about));
  },
};
