import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { spend } from "./budget.js";
import { refuse } from "./refusal.js";

export const NAME_LIMIT = 60;
const LISTED = 8;

export interface Named {
  name: string;
}

/** One line of users' text: no control characters, direction overrides or the noncharacters of markup. */
export function tidy(text: string): string {
  if (!/[^ -~]| {2}|^ | $/.test(text)) return text;
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u200b\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize("NFC");
}

const UNACCENTED: Record<string, string> = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", đ: "d", ı: "i" };

const REMEMBERED = 30_000;

/** Every look-up folds names, and mostly the same ones. It costs the same either way, so that no answer depends on the past. */
function remembering(folding: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    spend(1 + name.length / 32);
    let folded = known.get(name);
    if (folded !== undefined) return folded;
    folded = folding(name);
    if (known.size >= REMEMBERED) known.clear();
    if (name.length <= NAME_LIMIT) known.set(name, folded);
    return folded;
  };
}

/** What two spellings of a name have in common: case, accents, apostrophes and hyphens are set aside. */
export const fold = remembering(foldAfresh);

function foldAfresh(name: string): string {
  if (/^[a-z0-9]+(?: [a-z0-9]+)*$/i.test(name)) return name.toLowerCase();
  return name
    .replace(/['‘’‛ʼʻ`´′]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[æœøßłđı]/g, (letter) => UNACCENTED[letter] ?? letter)
    .replace(/[\s_\p{Pd}]+/gu, " ")
    .trim();
}

/** Like `fold`, but a minus before a number counts: Sword -1 is not Sword 1. */
export const foldSigned = remembering((name) => foldAfresh(name.replace(/(?<=^|[\s(])\p{Pd}(?=\d)/gu, "−")));

export const nameSchema = z
  .string()
  .overwrite(tidy)
  .max(NAME_LIMIT, `a name has at most ${NAME_LIMIT} characters`)
  .refine((name) => fold(name) !== "", "a name cannot be empty");

/** Those that the text could mean, from the best tier only: as typed, exact, a prefix, a later word's prefix. */
export function matches<T extends Named>(text: string, candidates: readonly T[]): T[] {
  const [wanted, signed] = [fold(text), foldSigned(text)];
  if (wanted === "") return [];
  const folded = candidates.map((candidate) => ({ candidate, key: fold(candidate.name) }));
  const tiers: ((key: string, name: string) => boolean)[] = [
    (_, name) => name === text,
    (key, name) => (key === wanted || signed !== wanted) && foldSigned(name) === signed,
    (key) => key === wanted,
    (key) => key.startsWith(wanted),
    (key) => key.includes(` ${wanted}`),
    (key) => `${key}s` === wanted || `${key}es` === wanted,
  ];
  for (const fits of tiers) {
    const found = folded.filter(({ key, candidate }) => fits(key, candidate.name));
    if (found.length > 0) return found.map(({ candidate }) => candidate);
  }
  return [];
}

/** The one that the text means. `what` names the kind of thing, for the refusal. */
export function findByName<T extends Named>(text: string, candidates: readonly T[], what: string): T {
  const [found, ...others] = matches(text, candidates);
  const shown = shorten(text, NAME_LIMIT);
  if (!found) refuse(`There is no ${what} called “${shown}”. ${hint(text, candidates)}`.trim());
  if (others.length > 0) refuse(`“${shown}” could be ${someOf([found, ...others])}. Type more of the name.`);
  return found;
}

function hint(text: string, candidates: readonly Named[]): string {
  const wanted = fold(text).slice(0, NAME_LIMIT);
  let nearest: { name: string; gap: number } | undefined;
  for (const { name } of candidates) {
    const gap = distance(wanted, fold(name));
    if (!nearest || gap < nearest.gap) nearest = { name, gap };
  }
  if (!nearest) return "";
  if (nearest.gap <= Math.max(2, wanted.length / 2)) return `Did you mean ${nearest.name}?`;
  return candidates.length <= LISTED ? `Choose ${someOf(candidates)}.` : `The nearest is ${nearest.name}.`;
}

function someOf(candidates: readonly Named[]): string {
  const names = candidates.slice(0, LISTED).map(({ name }) => name);
  if (candidates.length > LISTED) names.push(`${candidates.length - LISTED} more`);
  return listed(names, "or");
}

/** "a, b and c". */
export function listed(words: readonly string[], joiner: "and" | "or" = "and"): string {
  return words.length < 2 ? (words[0] ?? "") : `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** The name itself if it is free, else with the first free number after it. */
export function numbered(name: string, taken: Iterable<string>): string {
  const used = new Set(Array.from(taken, fold));
  let free = name;
  for (let n = 2; used.has(fold(free)); n++) free = `${shorten(name, NAME_LIMIT - 1 - `${n}`.length)} ${n}`;
  return free;
}

/** Orders by name the same way on every machine, whatever its locale. */
export function byName(a: Named, b: Named): number {
  const [left, right] = [a.name.toLowerCase(), b.name.toLowerCase()];
  return left < right ? -1 : Number(left > right);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
