import { readdirSync } from "node:fs";
import { addressOf, type Line, readLine } from "../../commands/frame/line.js";
import type { Suggestion } from "../../commands/frame/option.js";
import { Refusal } from "../../engine/core/refusal.js";
import type { Session } from "../session/session.js";
import { fromHome } from "./files.js";
import { requestFrom, seatOf, type TerminalUser } from "./seat.js";
import { WORDS } from "./table.js";

/** What could take the place of the end of a line, and that end. */
type Completion = [string[], string];

/** Completes a command's words, an option's name, or a value, from what the speaker may know. */
export function complete(text: string, session: Session, usual: TerminalUser): Completion {
  const word = /\S*$/.exec(text)?.[0] ?? "";
  const { rest, ...address } = addressOf(text);
  if (rest === "" && word !== "") return [[], word];
  const typed = `${rest.replace(/^\//, "").toLowerCase()}${word === "" && rest !== "" ? " " : ""}`;
  const names = session.host.commands.flatMap(({ name, who }) => (who === "referee" ? [] : `${name} `));
  const place = typed.split(" ").length - 1;
  const next = new Set(names.flatMap((name) => (name.startsWith(typed) && name.split(" ")[place]) || []));
  const own = WORDS.filter((own) => own.startsWith(rest));
  if (next.size + own.length > 0)
    return [[...[...next].map((name) => `${place === 0 ? "/" : ""}${name} `), ...own], word];

  const line = lineSoFar(text, session);
  if (!line) return [[], word];
  const labels = Object.keys(line.command.options)
    .map((name) => `${name}:`)
    .filter((label) => label.startsWith(word.toLowerCase()) && !text.toLowerCase().includes(` ${label}`));
  const [option, value] = Object.entries(line.options).at(-1) ?? [];
  if (option === undefined || value === undefined) return [labels, word];
  const request = requestFrom(seatOf(address, usual), line.command.name, line.options);
  // The terminal's session is unhurried, so it moves nothing to a worker.
  const values =
    line.command.options[option]?.kind.type === "file"
      ? pathsFrom(value)
      : (session.suggest(request, option) as Suggestion[]).map((suggestion) => suggestion.value);
  const end = value === "" ? "" : `${value}${word === "" ? " " : ""}`;
  const starting = values.filter((one) => one.toLowerCase().startsWith(end.toLowerCase()));
  if (!text.endsWith(end)) return [labels, word];
  if (starting.length > 0) return [end === word ? [...starting, ...labels] : starting, end];
  // The prompt puts what completions have in common in place of what was typed, so a looser match must be the only one.
  return labels.length === 0 && values.length === 1 && word !== "" ? [values, end] : [labels, word];
}

function lineSoFar(text: string, session: Session): Line | undefined {
  try {
    return readLine(text, session.host.commands);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function pathsFrom(typed: string): string[] {
  const folder = typed.replace(/[^\\/]*$/, "");
  try {
    const found = readdirSync(fromHome(folder) || ".", { withFileTypes: true });
    return found.map((entry) => `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`);
  } catch {
    return [];
  }
}
