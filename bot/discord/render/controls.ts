import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { plainText } from "../../../commands/frame/markup.js";
import type { Button, Message, Picker } from "../../../commands/frame/message.js";
import { customId } from "./custom-id.js";

const ROWS = 5;
const BUTTONS_IN_ROW = 5;
export const CHOICES_IN_LIST = 25;
const CHOICES = 100;
const VALUE_LIMIT = 100;
/** The first slot that is neither a row's button nor a list. */
export const SPARE_SLOT = ROWS * BUTTONS_IN_ROW + ROWS;
const TONES = {
  primary: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
type Choice = Picker["choices"][number];

/** Plain text for a place with a limit, never cut within a character. */
export function clipped(text: string, limit: number): string {
  const plain = plainText(text).trim();
  if (plain.length <= limit) return plain;
  return `${plain.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

export function buttonOf(button: Button, slot: number): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: button.tone ? TONES[button.tone] : ButtonStyle.Secondary,
    label: clipped(button.label, 80) || "…",
    custom_id: customId(slot, button),
  };
}

function buttonRow(buttons: Button[], row: number): Row {
  return rowOf(buttons.map((button, at) => buttonOf(button, row * BUTTONS_IN_ROW + at)));
}

function rowOf(controls: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components: controls };
}

export function distinctChoices(choices: readonly Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.value, choice])).values()];
}

export function isListable({ value }: Choice): boolean {
  return value.length > 0 && value.length <= VALUE_LIMIT;
}

export function menuOptionOf({ label, value, hint }: Choice): APISelectMenuOption {
  return { label: clipped(label, 100) || value, value, description: clipped(hint ?? "", 100) || undefined };
}

function listRow(picker: Picker, choices: Choice[], row: number, rows: number): Row {
  const ends = [choices[0], choices.at(-1)].map((choice) => clipped(choice?.label ?? "", 24));
  const part = rows > 1 ? ` (${[...new Set(ends)].join(" to ")})` : "";
  return rowOf([
    {
      type: ComponentType.StringSelect,
      custom_id: customId(ROWS * BUTTONS_IN_ROW + row, picker, picker.option),
      placeholder: `${clipped(picker.prompt, 150 - part.length)}${part}`,
      max_values: picker.most && Math.min(picker.most, choices.length),
      options: choices.map(menuOptionOf),
    },
  ]);
}

/** A message's picker and buttons, with a note on how to type whatever found no room. */
export function controlsOf({ buttons = [], picker }: Pick<Message, "buttons" | "picker">): {
  rows: Row[];
  notes: string[];
} {
  const choices = distinctChoices(picker?.choices ?? []);
  const wanted = buttons.flatMap((row) => chunks(row, BUTTONS_IN_ROW));
  const shown = wanted.slice(0, choices.length > 0 ? ROWS - 1 : ROWS);
  const listed = choices
    .filter(isListable)
    .slice(0, Math.min(CHOICES, (ROWS - shown.length) * CHOICES_IN_LIST));
  const notes = wanted
    .slice(shown.length)
    .flat()
    .map(({ label, command }) => `No room for the button ${label}: type /${command}.`);
  if (picker && listed.length < choices.length) {
    notes.push(
      `${choices.length - listed.length} more are not listed: type /${picker.command} ${picker.option}:…`,
    );
  }
  const lists = chunks(listed, CHOICES_IN_LIST);
  const listRows = picker ? lists.map((list, row) => listRow(picker, list, row, lists.length)) : [];
  return { rows: [...listRows, ...shown.map(buttonRow)], notes };
}
