import { LRUCache } from "lru-cache";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";

import { CLOSERS, closingQuote } from "../../options/quotes.js";

export { namesIn, unquoted } from "../../options/quotes.js";

/** A table asks about its few labels again for every row. */
const KEYS = new LRUCache<string, string>({ max: 1000 });

/** What two spellings of a label have in common: `Hit Points`, `hit_points (max)` and `hitPoint` are one. */
export function labelKey(label: string): string {
  const known = KEYS.get(label);
  if (known !== undefined) return known;
  const key = fold(label.slice(0, 80).replace(/(?<=.)[([].*/, ""))
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/armor/, "armour")
    .replace(/fense/, "fence")
    .replace(/ies$/, "y")
    .replace(/s$/, "");
  if (label.length <= 80) KEYS.set(label, key);
  return key;
}

/** What people write in a cell to say that there is nothing in it. */
export function isBlank(value: unknown): boolean {
  if (typeof value !== "string") return value === null || value === undefined;
  return /^\s*(?:[\p{Pd}−]*|none|null|n\/?a)\s*$/iu.test(value.length > 40 ? value.trim() : value);
}

/** The parts of a list, split at the commas, semicolons and line ends that are outside quotes and brackets. */
export function pieces(text: string): string[] {
  const found: string[] = [];
  let [from, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    if (CLOSERS[letter] && /^[\s(:=,;"]?$/.test(text.charAt(at - 1))) {
      at = closingQuote(text, at);
      if (at < 0) refuse("has a quote that is not closed");
    } else if (letter === "(") depth++;
    else if (letter === ")") depth = Math.max(depth - 1, 0);
    else if (depth === 0 && ",;\n".includes(letter)) {
      found.push(text.slice(from, at));
      from = at + 1;
    }
  }
  if (depth > 0) refuse("has a bracket that is not closed");
  return [...found, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** A name as it is written among others: in quotes, if it could be taken for anything more. */
export function quoted(name: string): string {
  const plain = !/[,;:=()"“”„«»「]|^\d+([x× ]|$)|[x×] ?\d+$/i.test(name) && !isBlank(name);
  return plain ? name : inQuotes(name);
}

export function inQuotes(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** `(a, b)` as `a, b`. */
export function unbracketed(text: string): string {
  const whole = text.trim();
  return /^\(.*\)$/s.test(whole) && pieces(whole).length === 1 ? whole.slice(1, -1) : whole;
}

/** `offence +5`, `offence: 5`, `+5 offence` or a bare `drain`, as what its label stands for and the rest. */
export function labelled<Thing>(
  piece: string,
  find: (label: string) => Thing | undefined,
): [Thing, string] | undefined {
  const [, label = "", value = ""] = /^([\p{L} _-]+)[:=](.*)$/su.exec(piece) ?? [];
  const stated = find(label);
  if (stated) return [stated, value.trim()];
  const words = piece.replace(/^(\p{L}+)(?=[+−-]\d)/u, "$1 ").split(/\s+/);
  const at = (run: string[]): Thing | undefined =>
    run.every((word) => /^[\p{L}_-]+$/u.test(word)) ? find(run.join(" ")) : undefined;
  for (let count = Math.min(words.length, 3); count > 0; count--) {
    const leading = at(words.slice(0, count));
    if (leading) return [leading, words.slice(count).join(" ")];
  }
  const [first = "", ...rest] = words;
  const trailing = /\d/.test(first) && rest.length > 0 ? at(rest) : undefined;
  return trailing && [trailing, first];
}
