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
  if (text.length > LENGTH_LIMIT) refuse(`Dice can be written in at most ${LENGTH_LIMIT} characters.`);
  return new Reader(text).notation();
}

class Reader {
  #rest: string;
  readonly #pools: Pool[] = [];

  constructor(text: string) {
    this.#rest = text;
  }

  notation(): Notation {
    const whole = this.#rest;
    const repeats = Number(this.#take(/^(\d+)(?:\s*x\s*(?=[\d(d])|\s+(?=\d+\s*d|\())/i)?.[1] ?? 1);
    if (repeats < 1 || repeats > REPEAT_LIMIT) refuse(`A roll can be repeated 1 to ${REPEAT_LIMIT} times.`);
    const term = this.#sum();
    // Many tables write it last, as in d20+5 adv, and mean the first die.
    const [first] = this.#pools;
    if (first && /^\s*(adv|dis)/i.test(this.#rest)) this.#modifier(first);
    const written = whole.slice(0, whole.length - this.#rest.length).trim();
    const comment = this.#take(/^[#!](.*)/s)?.[1]?.trim();
    if (this.#rest.trim() !== "") this.#stuck();
    if (this.#pools.reduce((sum, { count }) => sum + count, 0) * repeats > DICE_LIMIT)
      refuse("That is too many dice: at most 1,000 can be rolled at once.");
    return { repeats, term, written, comment: comment || undefined };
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
    for (let mark = this.#take(/^[*×/÷]/); mark; mark = this.#take(/^[*×/÷]/)) {
      left = { kind: "sum", operator: "*×".includes(mark[0]) ? "*" : "/", left, right: this.#signed() };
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
    const dice = this.#take(/^(\d*)\s*d\s*(\d+|%|f)/i);
    if (dice) return { kind: "dice", pool: this.#pool(Number(dice[1] || 1), dice[2] ?? "") };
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
    const word = this.#take(
      /^(?:adv(?:antage)?|dis(?:advantage)?|k[hl]?|d[hl]|ro|mi|ma|e|!)(?!(?<!!)[a-z])/i,
    )?.[0];
    const mark = word?.toLowerCase().slice(0, 3);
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
    } else if (mark === "adv" || mark === "dis") {
      if (pool.count > 1) refuse("Advantage and disadvantage take a single die, as in d20 adv.");
      set(pool, "keep", { count: 1, highest: mark === "adv" });
      pool.count = 2;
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

function set<Key extends keyof Pool>(pool: Pool, key: Key, value: Pool[Key]): void {
  if (pool[key] !== undefined) refuse("Those dice have two rules of one kind, such as k and dl. Keep one.");
  pool[key] = value;
}
