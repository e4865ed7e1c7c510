import { narrowed } from "./digits.js";
import { shorten } from "./names.js";
import { refuse } from "./refusal.js";

export const DICE_LIMIT = 1000;
const SIDES_LIMIT = 1_000_000;
const NUMBER_LIMIT = 1_000_000_000;
const REPEAT_LIMIT = 20;
const LENGTH_LIMIT = 300;

/** The faces from `low` to `high`. */
export interface Faces {
  low: number;
  high: number;
}

export interface Pool {
  count: number;
  faces: Faces;
  keep?: { count: number; highest: boolean };
  reroll?: Faces;
  explode?: Faces;
  least?: number;
  most?: number;
}

export type Operator = "+" | "-" | "*" | "/";

export type Term = { label?: string } & (
  | { kind: "number"; value: number }
  | { kind: "dice"; pool: Pool }
  | { kind: "negative" | "brackets"; inner: Term }
  | { kind: "sum"; operator: Operator; left: Term; right: Term }
);

export interface Notation {
  repeats: number;
  term: Term;
  /** As it was typed, without the comment. */
  written: string;
  comment?: string;
}

/** Reads the whole of a dice expression, or refuses: nothing is ever half-read. */
export function parseNotation(text: string): Notation {
  return new Reader(text, false).notation();
}

/** The same for a roll that somebody types, which may end in a few words. An amount that is stored may not. */
export function parseRoll(text: string): Notation {
  return new Reader(text, true).notation();
}

/** A die is W in German, and к or д in Russian. */
const DICE = /^(\d*)\s*(?:[dwкд]\s*(\d+|%)|d\s*(f))/iu;
const EDGE = String.raw`(?:with\s+)?(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?!\p{L})`;
/** Words that would change a roll are never taken for a comment. */
const MEANT_TO_COUNT =
  /[-+−*×/÷<>=]\s*\d|\d\s*[-+−*×/÷dwкд]\s*\d|\bd[\d%]|^\p{L}+\s*\d|\b(?:(?:dis)?adv(?:antage)?|dis|keep|drop|re-?roll|explod\w*|plus|minus|times|twice|half|highest|lowest|best)\b/iu;

class Reader {
  #rest: string;
  readonly #typed: boolean;
  readonly #pools: Pool[] = [];

  constructor(text: string, typed: boolean) {
    if (text.length > LENGTH_LIMIT) refuse(`Dice can be written in at most ${LENGTH_LIMIT} characters.`);
    this.#rest = narrowed(text);
    this.#typed = typed;
  }

  notation(): Notation {
    const whole = this.#rest;
    const repeats = Number(this.#take(/^(\d+)(?:\s*[xх]\s*(?=[\d(dwкд])|\s+(?=\d+\s*[dwкд]|\())/i)?.[1] ?? 1);
    if (repeats < 1 || repeats > REPEAT_LIMIT) refuse(`A roll can be repeated 1 to ${REPEAT_LIMIT} times.`);
    const term = this.#sum();
    // Many tables write it last, as in d20+5 adv.
    const edge = this.#pools[0] && this.#take(new RegExp(`^${EDGE}`, "iu"))?.[1];
    if (edge) giveEdge(this.#d20() ?? (this.#pools[0] as Pool), edge);
    const written = whole.slice(0, whole.length - this.#rest.length).trim();
    const comment = (this.#take(/^[#!](.*)/s)?.[1] ?? this.#words())?.trim();
    if (this.#rest.trim() !== "") this.#stuck();
    if (this.#pools.reduce((sum, { count }) => sum + count, 0) * repeats > DICE_LIMIT)
      refuse("That is too many dice: at most 1,000 can be rolled at once.");
    return { repeats, term, written, comment: comment || undefined };
  }

  #d20(): Pool | undefined {
    return this.#pools.find(({ count, faces }) => count === 1 && faces.high === 20);
  }

  /** The words after a roll, as in d20+5 stealth. */
  #words(): string | undefined {
    if (!this.#typed || this.#pools.length === 0 || !/^\s+\p{L}{2}/u.test(this.#rest)) return undefined;
    if (MEANT_TO_COUNT.test(this.#rest.trim())) {
      refuse(
        `“${shorten(this.#rest.trim(), 30)}” cannot be read as dice. If it is a comment, put # before it.`,
      );
    }
    return this.#take(/^.*/s)?.[0];
  }

  #sum(): Term {
    let left = this.#product();
    for (let sign = this.#sign(); sign; sign = this.#sign()) {
      left = { kind: "sum", operator: sign, left, right: this.#product() };
    }
    return left;
  }

  #product(): Term {
    let left = this.#signed();
    const next = (): string | undefined => this.#take(/^(?:[*×/÷]|[xх](?=\s*[\d(]))/i)?.[0];
    for (let mark = next(); mark; mark = next()) {
      left = { kind: "sum", operator: "/÷".includes(mark) ? "/" : "*", left, right: this.#signed() };
    }
    return left;
  }

  #sign(): "+" | "-" | undefined {
    const mark = this.#take(/^[+−\p{Pd}]/u)?.[0];
    return mark === undefined ? undefined : mark === "+" ? "+" : "-";
  }

  #signed(): Term {
    const sign = this.#sign();
    if (sign) return sign === "-" ? { kind: "negative", inner: this.#signed() } : this.#signed();
    const term = this.#atom();
    term.label = this.#take(/^\[([^\]]*)\]/)?.[1]?.trim();
    return term;
  }

  #atom(): Term {
    if (this.#take(/^\(/)) {
      const inner = this.#sum();
      return this.#take(/^\)/) ? { kind: "brackets", inner } : this.#stuck();
    }
    const [loose, count, sides] = /^\s*(\d+)\s+d(\d+)/i.exec(this.#rest) ?? [];
    if (loose && this.#typed && this.#pools.length > 0) {
      refuse(
        `“${loose.trim()}” could mean several things. Write ${count}d${sides} or ${count}+d${sides}; to drop dice, write 2d20dl1+5.`,
      );
    }
    const dice = this.#take(DICE);
    if (dice) return { kind: "dice", pool: this.#pool(Number(dice[1] || 1), dice[2] ?? dice[3] ?? "") };
    const value = Number((this.#take(/^\d+/) ?? this.#stuck())[0]);
    if (value > NUMBER_LIMIT) refuse("A number in a roll can be at most 1,000,000,000.");
    return { kind: "number", value };
  }

  #pool(count: number, sides: string): Pool {
    const fate = sides.toLowerCase() === "f";
    const faces = fate ? { low: -1, high: 1 } : { low: 1, high: sides === "%" ? 100 : Number(sides) };
    if (count < 1) refuse("Roll at least one die.");
    if (faces.high < 1 || faces.high > SIDES_LIMIT) refuse("A die has 1 to 1,000,000 sides.");
    const pool: Pool = { count, faces };
    while (this.#modifier(pool));
    this.#pools.push(pool);
    return pool;
  }

  #modifier(pool: Pool): boolean {
    // A bang set apart from the dice, with words after it, starts a comment.
    if (/^\s+!\s*[^\s\d<>=+\-*/()[#]/.test(this.#rest)) return false;
    // Set apart from a lesser die, as in d20+d4 adv, it is meant for the d20.
    const apart = /^\s/.test(this.#rest) && pool.faces.high !== 20;
    const edge = this.#take(new RegExp(`^${EDGE}`, "iu"))?.[1];
    if (edge) giveEdge((apart && this.#d20()) || pool, edge);
    if (edge) return true;
    const short = /^d\d/i.test(this.#rest) ? /^d/i : /^(?:k[hl]?|d[hl]|ro|mi|ma|e|!)(?!(?<!!)\p{L})/iu;
    const mark = this.#take(short)?.[0].toLowerCase();
    if (mark === undefined) return false;
    if (mark === "mi") set(pool, "least", this.#count());
    else if (mark === "ma") set(pool, "most", this.#count());
    else if (mark === "ro") set(pool, "reroll", this.#faces() ?? this.#stuck());
    else if (mark === "e" || mark === "!") {
      const on = this.#faces() ?? { low: pool.faces.high, high: pool.faces.high };
      if (on.low <= pool.faces.low && on.high >= pool.faces.high) {
        refuse("Those dice would explode on every face, and never stop.");
      }
      set(pool, "explode", on);
    } else {
      const count = this.#count(1);
      if (count > pool.count) refuse(`There are only ${pool.count} dice to keep or drop.`);
      const kept = mark.startsWith("k") ? count : pool.count - count;
      set(pool, "keep", { count: kept, highest: mark !== "kl" && mark !== "dh" });
    }
    return true;
  }

  #faces(): Faces | undefined {
    const found = this.#take(/^([<>]?)(=?)\s*(\d+)/);
    if (!found) return undefined;
    const [face, step] = [Number(found[3]), found[2] ? 0 : 1];
    if (found[1] === "<") return { low: -Infinity, high: face - step };
    return found[1] === ">" ? { low: face + step, high: Infinity } : { low: face, high: face };
  }

  #count(unsaid?: number): number {
    return Number(this.#take(/^\d{1,7}(?!\d)/)?.[0] ?? unsaid ?? this.#stuck());
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    const rest = this.#rest.trimStart();
    const found = pattern.exec(rest);
    if (found) this.#rest = rest.slice(found[0].length);
    return found ?? undefined;
  }

  #stuck(): never {
    const rest = shorten(this.#rest.trim(), 30);
    const trouble = rest ? `“${rest}” cannot be read as dice` : "The dice stop too soon";
    return refuse(`${trouble}. Write them like 2d6+1, d20 adv or 4d6k3.`);
  }
}

function giveEdge(pool: Pool, word: string): void {
  if (pool.count > 1) refuse("Advantage and disadvantage take a single die, as in d20 adv.");
  set(pool, "keep", { count: 1, highest: /^a/i.test(word) });
  pool.count = 2;
}

function set<Key extends keyof Pool>(pool: Pool, key: Key, value: Pool[Key]): void {
  if (pool[key] !== undefined) refuse("Those dice have two rules of one kind, such as k and dl. Keep one.");
  pool[key] = value;
}
