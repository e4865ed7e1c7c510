import { findByName, listed, shorten, tidy } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Command } from "./command.js";

/** A command as typed: `@player #cave /attack target:cave troll`. */
export interface Line {
  speaker?: string;
  channel?: string;
  command: Command;
  options: Record<string, string>;
}

/** Who speaks and where, and the rest. A channel comes after a speaker, since a leading `#` starts a comment. */
export function addressOf(text: string): Pick<Line, "speaker" | "channel"> & { rest: string } {
  const [, speaker, channel, rest = ""] = /^(?:@([^\s/]+) ?(?:#(\S+) ?)?)?(.*)$/.exec(tidy(text)) ?? [];
  return { speaker, channel, rest };
}

/** Nothing for a blank line or a comment. */
export function readLine(text: string, commands: readonly Command[]): Line | undefined {
  if (/^(#|$)/.test(tidy(text))) return undefined;
  const { speaker, channel, rest } = addressOf(text);
  const typed = rest.replace(/^\/ ?/, "");
  if (typed === "") refuse("That line has no command in it. /help lists them.");
  const command = commandAt(typed, commands);
  return { speaker, channel, command, options: optionsIn(typed.slice(command.name.length).trim(), command) };
}

/** A line that `readLine` reads back as the same command and options. */
export function writeLine(command: string, options: Readonly<Record<string, string>> = {}): string {
  const given = Object.entries(options).map(([name, value]) =>
    /^["“'‘]|(^| )[\w-]+:|^$/.test(value)
      ? `${name}:"${value.replace(/["\\]/g, "\\$&")}"`
      : `${name}:${value}`,
  );
  return [`/${command}`, ...given].join(" ");
}

function commandAt(text: string, commands: readonly Command[]): Command {
  const typed = `${text.toLowerCase()} `;
  const open = commands.filter(({ who }) => who !== "referee");
  const [found] = open
    .filter(({ name }) => typed.startsWith(`${name} `))
    .sort((a, b) => b.name.length - a.name.length);
  if (found) return found;
  const [first = ""] = typed.split(" ");
  const family = open.flatMap(({ name }) =>
    name.startsWith(`${first} `) ? [name.slice(first.length + 1)] : [],
  );
  if (family.length > 0) refuse(`/${first} goes on with ${listed(family, "or")}.`);
  const firsts = [...new Set(open.map(({ name }) => name.split(" ")[0]))].map((word) => ({
    name: `/${word}`,
  }));
  const { name } = findByName(`/${first}`, firsts, "command");
  return refuse(`There is no command called “/${shorten(first, 32)}”. Did you mean ${name}?`);
}

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|“([^”]*)”|'([^']*)'|‘([^’]*)’)/;

/** A value runs to the next known `option:`, or is quoted. The first option's name can be left out. */
function optionsIn(text: string, command: Command): Record<string, string> {
  const names = Object.keys(command.options);
  const label = new RegExp(`(?:^| )(${names.join("|") || "(?!)"}): ?`, "i");
  const options: Record<string, string> = {};
  for (let rest = text; rest !== ""; rest = rest.trim()) {
    const labelled = label.exec(rest);
    const named = labelled?.index === 0;
    const name = named ? labelled[1]?.toLowerCase() : rest === text ? names[0] : undefined;
    if (name === undefined || (!named && /^[a-z-]+:(?![\\/])/i.test(rest) && name !== "text")) {
      const takes = names.length > 0 ? `It takes ${listed(names)}.` : "It takes no options.";
      refuse(`/${command.name} cannot use “${shorten(rest, 40)}”. ${takes}`);
    }
    if (Object.hasOwn(options, name))
      refuse(`${name} is given twice. If the second is part of a value, put that value in quotes.`);
    rest = named ? rest.slice(labelled[0].length) : rest;
    const [value, length] = valueAt(rest, label);
    options[name] = value;
    rest = rest.slice(length);
  }
  return options;
}

/** The value that the text starts with, and the length that it takes up. Quotes count only around the whole of it. */
function valueAt(text: string, label: RegExp): [string, number] {
  const [whole, escaped, ...others] = QUOTED.exec(text) ?? [];
  const after = text.slice(whole?.length);
  if (whole && (after === "" || (after.startsWith(" ") && label.exec(after)?.index === 0))) {
    return [escaped?.replace(/\\(["\\])/g, "$1") ?? others.join(""), whole.length];
  }
  const length = label.exec(text)?.index ?? text.length;
  return [text.slice(0, length), length];
}
