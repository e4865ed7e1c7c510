import { writeLine } from "../../commands/frame/line.js";
import { buttonsOf, type Message, PICKED, type Picker, type Press } from "../../commands/frame/message.js";
import { refuse } from "../../engine/core/refusal.js";

/** A button, or one choice of a picker. */
export interface Key extends Press {
  label: string;
  /** What to type in its place. */
  line: string;
  /** The channel of its message. */
  channel: string;
  /** The question that it answers, which is then no longer open. */
  picker?: Picker;
}

/** What to type in the place of a press. */
export function lineFor({ command, options, ask }: Press): string {
  return `${ask ? `form ${ask.join()} ` : ""}${writeLine(command, options)}`;
}

function keyOf(label: string, { command, options, stamp, ask }: Press, channel: string): Key {
  return { label, command, options, stamp, ask, channel, line: lineFor({ command, options, ask }) };
}

function choiceOf(picker: Picker, label: string, value: string, channel: string): Key {
  return {
    ...keyOf(label, { ...picker, options: { ...picker.options, [picker.option]: value } }, channel),
    picker,
  };
}

export function keysOf(message: Message, channel: string): Key[] {
  const { picker } = message;
  return [
    ...buttonsOf(message)
      .flat()
      .map((button) => keyOf(button.label, button, channel)),
    ...(picker?.choices.map(({ label, value }) => choiceOf(picker, label, value, channel)) ?? []),
  ];
}

function distinct(keys: Key[]): Key[] {
  return keys.filter(
    (key, at) => at === keys.findIndex(({ line, channel }) => line === key.line && channel === key.channel),
  );
}

/** The buttons that each speaker saw last, by number. */
export class Keypad {
  #shared: Key[] = [];
  readonly #own = new Map<string, Key[]>();
  readonly #answered = new Set<string>();

  /** Answers the speaker's new keys. The shared ones come first, so that they have one number for everybody. */
  offer(speaker: string, shared: Key[], own: Key[]): Key[] {
    if (shared.length > 0) {
      this.#shared = distinct(shared);
      this.#own.clear();
    }
    const keys = distinct([...shared, ...own]);
    if (own.length > 0) this.#own.set(speaker, keys);
    return this.#answered.delete(speaker) && keys.length === 0 ? this.#shared : keys;
  }

  /** The speaker's picker is done with, and the table's buttons are offered again. */
  answer(speaker: string): void {
    if (this.#own.delete(speaker)) this.#answered.add(speaker);
  }

  keysFor(speaker: string): Key[] {
    return this.#own.get(speaker) ?? this.#shared;
  }

  /** Several numbers make one key, if they are choices of a picker that takes so many. */
  key(speaker: string, numbers: number[]): Key {
    const keys = this.keysFor(speaker);
    const advice = keys.length > 0 ? `They run from 1 to ${keys.length}.` : "None has been offered yet.";
    const picked = [...new Set(numbers)].map(
      (number) => keys[number - 1] ?? refuse(`There is no button ${number}. ${advice}`),
    );
    const [first] = picked;
    if (first && picked.length === 1) return first;
    const picker = first?.picker;
    if (!first || !picker?.most || picked.some((key) => key.picker !== picker))
      refuse("Those cannot be picked together. Type one number.");
    if (picked.length > picker.most) refuse(`At most ${picker.most} can be picked at once.`);
    const values = picked.map(({ options }) => options?.[picker.option]);
    return choiceOf(picker, picker.prompt, values.join(PICKED), first.channel);
  }
}
