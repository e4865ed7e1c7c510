import { randomUUID } from "node:crypto";
import {
  type APIModalInteractionResponseCallbackData,
  FileUploadBuilder,
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
  TextInputStyle,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { bold } from "../../../commands/frame/markup.js";
import type { Form, FormInput, Message } from "../../../commands/frame/message.js";
import type { Request } from "../../../commands/frame/request.js";
import { refuse } from "../../../engine/core/refusal.js";
import { CHOICES_IN_LIST, clipped, distinctChoices, isListable, menuOptionOf } from "./controls.js";
import { customId } from "./custom-id.js";

const LONGEST_TEXT = 4000;
/** In a press, in the place of a command's name. No command can be called so. */
const OPEN_FORM = "!form";

/** Forms that wait behind a button. They do not outlast a restart. */
const offered = new LRUCache<string, Form>({
  max: 2000,
  maxSize: 2 ** 22,
  sizeCalculation: (form) => JSON.stringify(form).length,
});

/** Refuses a form that Discord could show only by cutting what it is filled in with. */
export function modalOf({
  title,
  inputs,
  command,
  options,
  stamp,
}: Form): APIModalInteractionResponseCallbackData {
  return new ModalBuilder({ title: clipped(title, 45), custom_id: customId(0, { command, options, stamp }) })
    .addLabelComponents(inputs.map(labelOf))
    .toJSON();
}

function labelOf({
  option: custom_id,
  label,
  hint = "",
  kind,
  required,
  value = "",
  ...input
}: FormInput): LabelBuilder {
  const labelled = new LabelBuilder({
    label: clipped(label, 45),
    description: clipped(hint, 100) || undefined,
  });
  const one = { custom_id, required, min_values: Number(required), max_values: 1 };
  if (kind === "file") return labelled.setFileUploadComponent(new FileUploadBuilder(one));
  const choices = distinctChoices(input.choices ?? [])
    .filter(isListable)
    .slice(0, CHOICES_IN_LIST);
  if (kind === "choice" && choices.length > 0) {
    const options = choices.map((choice) => ({ ...menuOptionOf(choice), default: choice.value === value }));
    return labelled.setStringSelectMenuComponent(new StringSelectMenuBuilder({ ...one, options }));
  }
  if (value.length > LONGEST_TEXT) {
    refuse(`${label} is too long for a form, which holds ${LONGEST_TEXT} characters. Type the command.`);
  }
  return labelled.setTextInputComponent(
    new TextInputBuilder({
      custom_id,
      required,
      style: kind === "paragraph" || value.includes("\n") ? TextInputStyle.Paragraph : TextInputStyle.Short,
      value: value || undefined,
      max_length: Math.min(Math.max(input.max ?? LONGEST_TEXT, value.length), LONGEST_TEXT),
    }),
  );
}

/** A button that opens the form, for when it cannot be shown at once. */
export function offerOf(form: Form): Message {
  const stamp = randomUUID();
  offered.set(stamp, form);
  return {
    text: bold(form.title),
    buttons: [[{ label: "Open the form", tone: "primary", command: OPEN_FORM, stamp }]],
  };
}

/** The form that a request opens, if it is a press of such a button. */
export function offeredForm({ command, pressed }: Request): Form | undefined {
  if (command !== OPEN_FORM) return undefined;
  return offered.get(pressed?.stamp ?? "") ?? refuse("That form is out of date. Ask for it again.");
}
