import { writeLine } from "../../commands/frame/line.js";
import type { Message, Press } from "../../commands/frame/message.js";
import { refuse } from "../../engine/core/refusal.js";

/** A button, or one choice of a picker. */
export interface Key extends Press {
  label: string;
  /** What to type in its place. */
  line: string;
  /** The channel of its message. */
  channel: string;
  /** It answers a question, which is then no longer open. */
  answers: boolean;
}

export function keysOf({ buttons = [], picker }: Message, channel: string): Key[] {
  const choices = (picker?.choices ?? []).flatMap(({ label, value }) =>
    picker ? { ...picker, label, options: { ...picker.options, [picker.option]: value } } : [],
  );
  const plain = buttons.flat();
  return [...plain, ...choices].map(({ label, command, options, stamp }, at) => {
    const answers = at >= plain.length;
    return { label, command, options, stamp, channel, line: writeLine(command, options), answers };
  });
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

  key(speaker: string, number: number): Key {
    const keys = this.keysFor(speaker);
    const advice = keys.length > 0 ? `They run from 1 to ${keys.length}.` : "None has been offered yet.";
    return keys[number - 1] ?? refuse(`There is no button ${number}. ${advice}`);
  }
}
