import type { Command } from "../../commands/frame/command.js";
import { readLine } from "../../commands/frame/line.js";
import { bullet, code, heading, lines, small } from "../../commands/frame/markup.js";
import type { Form, FormInput } from "../../commands/frame/message.js";
import type { Request } from "../../commands/frame/request.js";
import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { type TerminalUser, typedRequest } from "./seat.js";

/** A form that a speaker has been shown, and where. */
export interface OpenForm {
  form: Form;
  channel: string;
}

function inputText({ option, label, hint, required, value, choices }: FormInput): string {
  const about = [
    hint,
    choices &&
      listed(
        choices.map(({ value }) => value),
        "or",
      ),
  ]
    .filter(Boolean)
    .join(": ");
  const held = value ? ` = ${value.replaceAll("\n", "\\n")}` : "";
  return lines(
    bullet(`${code(`${option}:`)} ${label}${required ? " (needed)" : ""}${held}`),
    about !== "" && small(about),
  );
}

export function formText({ title, inputs }: Form): string {
  return lines(heading(title), inputs.map(inputText), `Send it with ${code(`fill ${inputs[0]?.option}:…`)}`);
}

/** The request that `fill` makes of a form. An input that is not named keeps what it holds, and `""` empties it. */
export function filledRequest(
  seat: TerminalUser,
  form: Form,
  command: Command,
  text: string,
  scriptFolder?: string,
): Request {
  const asked = form.inputs.map(({ option }) => option);
  const options = Object.fromEntries(asked.map((name) => [name, command.options[name]]));
  const entered = readLine(`fill ${text}`, [{ ...command, name: "fill", options } as Command])?.options ?? {};
  const named = Object.fromEntries(Object.entries(entered).filter(([, value]) => value !== ""));
  const request = typedRequest(seat, { command, options: named }, scriptFolder);
  const given = { ...form.options };
  for (const { option, label, kind, required, value = "" } of form.inputs) {
    const typed = option in entered ? (request.options[option] ?? "") : undefined;
    given[option] = (kind === "paragraph" ? typed?.replaceAll("\\n", "\n") : typed) ?? value;
    if (given[option] !== "") continue;
    if (required) refuse(`The form needs ${option}: ${label}.`);
    delete given[option];
  }
  return { ...request, options: given, pressed: { stamp: form.stamp, filled: asked } };
}
