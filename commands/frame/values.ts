import { listed, shorten, tidy } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Look } from "./call.js";
import type { Command } from "./command.js";
import type { OptionKind } from "./option.js";
import type { Request } from "./request.js";

/** Reads every option of a request, or refuses at the first that is wrong. */
export function readOptions(command: Command, look: Look): Record<string, unknown> {
  const given = look.request.options;
  const names = Object.keys(command.options);
  for (const name of Object.keys(given)) {
    if (names.includes(name)) continue;
    const known = names.length > 0 ? `It takes ${listed(names)}.` : "It takes none.";
    refuse(`/${command.name} has no option “${shorten(tidy(name), 32)}”. ${known}`);
  }
  const values: Record<string, unknown> = {};
  for (const [name, { kind, about, required }] of Object.entries(command.options)) {
    const text = tidy(given[name] ?? "");
    if (text === "" && required) refuse(`/${command.name} needs ${name}: ${about}.`);
    if (text !== "") values[name] = readOne(kind, name, text, look);
  }
  return values;
}

/** Reads one value. A refusal that starts with "must" is completed with the option's name and the text. */
export function readOne<Value>(kind: OptionKind<Value>, name: string, text: string, look: Look): Value {
  try {
    return kind.read(text, look, name);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.message.startsWith("must ")) throw error;
    return refuse(`${name} ${error.message}, not “${shorten(text, 40)}”.`);
  }
}

/** A request as it would be typed, for the history. Passwords are left out. */
export function lineOf({ command, options }: Pick<Request, "command" | "options">): string {
  const given = Object.entries(options).map(
    ([name, text]) => `${name}:${name === "password" ? "…" : tidy(text)}`,
  );
  return [`/${command}`, ...given].join(" ");
}
