import { capital } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Look } from "./call.js";
import type { Command } from "./command.js";
import { FORM_LIMIT, type Form, type FormInput } from "./message.js";
import type { Option } from "./option.js";
import { LABEL_DOT, SUGGESTION_LIMIT } from "./option.js";

/** Longer texts get a box of several lines. */
const LINE = 200;
const LONGEST = 4000;
const STALE = "That form is out of date. Open it again from a newer message.";

const YES_OR_NO = [
  { label: "Yes", value: "true" },
  { label: "No", value: "false" },
];

/** Every value that an option can have just now, if they are few. A kind with a length takes any text. */
function choicesOf({ kind }: Option, look: Look): FormInput["choices"] {
  if (kind.type === "boolean") return YES_OR_NO;
  if (kind.choices) return kind.choices.map((value) => ({ label: value, value }));
  const all = kind.max === undefined ? (kind.suggest?.("", look) ?? []) : [];
  if (all.length === 0 || all.length >= SUGGESTION_LIMIT) return undefined;
  return all.map(({ value, label = value }) => {
    const [name = value, ...hint] = label.split(LABEL_DOT);
    return { label: name, value, hint: hint.join(LABEL_DOT) || undefined };
  });
}

function inputOf(option: Option, look: Look): Partial<FormInput> {
  const { kind, about: hint, required } = option;
  if (kind.type === "file") return { kind: "file", hint, required };
  const choices = choicesOf(option, look);
  // After a colon, a hint tells what to type, which is no help beside a list of suggestions.
  if (choices) return { kind: "choice", hint: kind.suggest ? hint.split(": ")[0] : hint, required, choices };
  const max = kind.type === "text" && kind.max ? Math.min(kind.max, LONGEST) : undefined;
  return { kind: (max ?? 0) > LINE ? "paragraph" : "line", hint, required, max };
}

function spoken(name: string): string {
  return capital(name.replaceAll("-", " "));
}

/** A command's form for some of its options. Those that the request has already fill it in, or travel with it. */
export function formOf(command: Command, look: Look, ask: readonly string[]): Form {
  if (ask.length === 0 || ask.length > FORM_LIMIT || new Set(ask).size < ask.length) refuse(STALE);
  const { options, pressed } = look.request;
  const own = command.form?.(look);
  const inputs = ask.map((name): FormInput => {
    const option = Object.hasOwn(command.options, name) ? command.options[name] : undefined;
    const more = own?.inputs && Object.hasOwn(own.inputs, name) ? own.inputs[name] : undefined;
    if (!option && !more) refuse(STALE);
    const input: FormInput = {
      option: name,
      label: spoken(name),
      kind: "line",
      required: false,
      ...(option && inputOf(option, look)),
      ...more,
    };
    return { ...input, value: input.kind === "file" ? undefined : (options[name] ?? input.value) };
  });
  return {
    command: command.name,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => !ask.includes(name))),
    stamp: pressed?.stamp,
    title: own?.title ?? spoken(command.name),
    inputs,
  };
}
