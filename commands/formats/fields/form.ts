import { readAmount } from "../../../engine/core/amount.js";
import { narrowed } from "../../../engine/core/digits.js";
import { isObject } from "../../../engine/core/json.js";
import { listed, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { numberIn } from "../../options/basic.js";
import { figure } from "../../wording/phrases.js";
import { labelKey, quoted, unquoted } from "./phrases.js";

/** Hears that a value had to be changed to fit. An import notes it; a command refuses. */
export type Adjust = (must: string, taken: string) => void;

/** How one sort of value is written: in a cell, in a command's option, or in JSON and YAML. */
export interface ValueForm {
  /** Completes "must be …". */
  hint: string;
  /** Answers what the schema takes. A refusal completes a sentence that begins with the field's name. */
  read(given: unknown, adjust: Adjust): unknown;
  /** Text that `read` gives back unchanged. */
  write(value: unknown): string;
  /** The value without the parts that are as they would be anyway. */
  compact?(value: unknown): unknown;
  /** The words that it takes, or that each of its parts begins with. */
  words?: readonly string[];
  /** The words that can stand in its brackets. */
  details?: readonly string[];
  /** A `headed` value is a name with details in brackets; one of `several` parts has commas of its own. */
  sort?: "flag" | "name" | "headed" | "several";
}

export function shown(given: unknown): string {
  return `“${shorten(tidy(isObject(given) ? JSON.stringify(given) : `${given}`), 40)}”`;
}

export function misread(hint: string, given: unknown): never {
  return refuse(`must be ${hint}, not ${shown(given)}`);
}

export function textOf(given: unknown, hint: string): string {
  return isObject(given) ? misread(hint, given) : tidy(`${given}`);
}

const UNIT = / ?(hp|mp|lbs?|gp|gold|pts?|points?|rounds?|-?hand(s|ed)?)\.?$/i;

/** `1/4` or `1 1/2`. Other pairs, such as a range of 20/60, are no fractions. */
const FRACTION = /^(?:(\d+) )?([1-7])[/⁄]([2-8]|10|16)$/;

/** A number in any locale's dress. Where 1.250 could be one and a quarter or over a thousand, it is refused. */
export function looseNumber(text: string, whole: boolean): number {
  const bare = text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, " ")
    .normalize("NFKC")
    .replace(UNIT, "");
  const [, units = 0, over, under] = FRACTION.exec(bare) ?? [];
  if (Number(over) < Number(under)) return Number(units) + Number(over) / Number(under);
  const plain = bare
    .replace(/^\(([\d.,]+)\)$|^([\d.,]+)-$/, "-$1$2")
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, "")
    .replace(/^([+-]?)(?=[.,]\d)/, "$10");
  if ((whole ? /^\D?[1-9]\d{0,2}\.\d{3}$/ : /^\D?[1-9]\d{0,2},\d{3}$/).test(plain)) {
    refuse(`is ${shown(text)}, which could be thousands or a fraction: write it without the mark`);
  }
  if (/^[+-]?\d+(\.\d+)?e[+-]?\d+$/i.test(plain)) return Number(plain);
  const english = /^\D?0,/.test(plain) ? Number.NaN : numberIn(plain);
  return Number.isNaN(english)
    ? numberIn(plain.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")))
    : english;
}

export function numberForm(
  min: number,
  max: number,
  whole: boolean,
  hint = `a ${whole ? "whole " : ""}number from ${figure(min)} to ${figure(max)}`,
): ValueForm {
  return {
    hint,
    read(given, adjust) {
      const plain = typeof given === "number" || (typeof given === "string" && /^-?\d+$/.test(given));
      // A remark may follow it, as in 14 (hide).
      const [, before] =
        (!plain && /^(.*\d.*?) ?\([^()]*\p{L}[^()]*\)$/u.exec(textOf(given, hint).slice(0, 200))) || [];
      const number = plain ? Number(given) : looseNumber(before ?? textOf(given, hint), whole);
      if (!Number.isFinite(number)) misread(hint, given);
      const taken = Math.min(Math.max(whole ? Math.round(number) : number, min), max) + 0;
      if (taken !== number || before) adjust(`must be ${hint}, not ${shown(given)}`, figure(taken));
      return taken;
    },
    write: String,
  };
}

export function amountForm(limit: number): ValueForm {
  const [hint, number] = ["a whole number or dice", numberForm(-limit, limit, true)];
  return {
    hint,
    read(given, adjust) {
      const text = textOf(given, hint);
      if (!/(?:^|[\d\s(+-])[dwкд][\d%f]/i.test(narrowed(text))) return number.read(given, adjust);
      try {
        return readAmount(text);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return refuse(`must be ${hint} (${error.message.replace(/\.$/, "")})`);
      }
    },
    write: String,
  };
}

const TRUTHS = { true: /^(true|t|yes|y|on|1|x|✓|✔)$/i, false: /^(false|f|no|n|off|0)$/i };

export const flagForm: ValueForm = {
  hint: "yes or no",
  sort: "flag",
  words: ["yes", "no"],
  read(given) {
    const text = textOf(given, "yes or no");
    return TRUTHS.true.test(text) || (TRUTHS.false.test(text) ? false : misread("yes or no", given));
  },
  write: (value) => (value ? "yes" : "no"),
};

/** Other words for a choice. Each holds only where the word that it stands for is one. */
const SYNONYMS = new Map(
  Object.entries({
    foe: "enemy hostile",
    ally: "friend friendly",
    friend: "ally",
    edged: "sword axe slashing",
    blunt: "club mace bludgeoning",
    thrust: "spear piercing",
    projected: "bow ranged missile",
    ammunition: "ammo",
    one: "single",
    combat: "fight encounter",
    maxHp: "hp hitpoints",
    maxMp: "mp mana",
    armour: "ac",
  }).map(([word, others]) => [word, others.split(" ")]),
);

/** Finds one of some words by any spelling. */
export function wordFinder(words: readonly string[]): (text: string) => string | undefined {
  const others = words.flatMap((word) => (SYNONYMS.get(word) ?? []).map((other) => [other, word] as const));
  const spellings = [...others, ...words.map((word) => [word, word] as const)];
  const byKey = new Map(spellings.map(([spelling, word]) => [labelKey(spelling), word]));
  return (text) => byKey.get(labelKey(text));
}

/** `numbered` words can also be given by their place, from 1. */
export function wordForm(words: readonly string[], numbered = false): ValueForm {
  const [hint, find] = [listed(words, "or"), wordFinder(words)];
  return {
    hint,
    words,
    read(given) {
      const text = textOf(given, hint);
      return (numbered ? words[Number(text) - 1] : undefined) ?? find(text) ?? misread(hint, given);
    },
    write: String,
  };
}

export function numberChoiceForm(numbers: readonly number[]): ValueForm {
  const words = numbers.map(String);
  const hint = listed(words, "or");
  return {
    hint,
    words,
    read(given) {
      const number = looseNumber(textOf(given, hint), false);
      return numbers.includes(number) ? number : misread(hint, given);
    },
    write: String,
  };
}

/** Text that has a cell to itself. */
export function proseForm(limit: number): ValueForm {
  const hint = `text of at most ${figure(limit)} characters`;
  return {
    hint,
    read(given, adjust) {
      const lined = limit > NAME_LIMIT && Array.isArray(given) && !given.some(isObject);
      const text = textOf(lined ? given.join(" ") : given, hint);
      if (text.length > limit) adjust(`must be ${hint}`, `its first ${figure(limit)}`);
      return shorten(text, limit);
    },
    write: String,
  };
}

/** The name of something else, which may stand in a list. */
export function nameForm(limit: number): ValueForm {
  const prose = proseForm(limit);
  return {
    hint: "a name",
    sort: "name",
    read: (given, adjust) => prose.read(unquoted(textOf(given, "a name")), adjust),
    write: (value) => quoted(`${value}`),
  };
}
