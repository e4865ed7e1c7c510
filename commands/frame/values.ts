import { listed, shorten, tidy } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Look } from "./call.js";
import type { Command } from "./command.js";
import type { OptionKind, Suggestion } from "./option.js";
import { LABEL_DOT } from "./option.js";
import type { Request } from "./request.js";

/** A name with more dots than this is not looked for in a label. */
const LABEL_PARTS = 5;

/** Reads every option of a request, or refuses at the first that is wrong. */
export function readOptions(command: Command, look: Look): Record<string, unknown> {
  const given = look.request.options;
  const names = Object.keys(command.options);
  for (const name of Object.keys(given)) {
    if (names.includes(name) || (command.form && look.request.pressed?.filled?.includes(name))) continue;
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

/**
 * After a paste or a change of channel, Discord's clients send a suggestion's label in place of its value.
 * Returns the value that the text stands for.
 */
function unlabelled(kind: OptionKind<unknown>, text: string, look: Look): string {
  const parts = text.split(LABEL_DOT, LABEL_PARTS);
  const heads = parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(LABEL_DOT));
  const suggested = (typed: string): Suggestion[] => kind.suggest?.(typed, look) ?? [];
  const start = text.replace(/…$/, "");
  // A whole word may suggest what follows it, and so one letter less is tried too.
  const labelled = heads.flatMap((head) =>
    [head, head.replace(/\w\W*$/, "")]
      .flatMap(suggested)
      .filter(({ label }) => label?.startsWith(head + LABEL_DOT)),
  );
  const exact = labelled.find(
    ({ label = "" }) => tidy(label) === text || (start !== text && tidy(label).startsWith(start)),
  );
  if (exact) return exact.value;
  if (suggested(text).some(({ value }) => value === text)) return text;
  // What a label says after the name, such as a foe's wounds, may have changed since it was shown.
  return labelled.findLast(({ value }) => heads.includes(value))?.value ?? text;
}

/** A request's options, with each label turned back into its value. */
export function withoutLabels(command: Command, look: Look): Request["options"] {
  const options = { ...look.request.options };
  const within = { ...look, request: { ...look.request, options } };
  // Last first: what the others suggest can depend on `as` and `draft`.
  for (const [name, { kind }] of Object.entries(command.options).reverse()) {
    const text = options[name];
    if (!kind.suggest || !text?.includes(LABEL_DOT)) continue;
    try {
      options[name] = unlabelled(kind, tidy(text), within);
    } catch (error) {
      // Reading the option will say the same, in its turn.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return options;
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
