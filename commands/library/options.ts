import type { Entry, Kind } from "../../engine/campaign/entries.js";
import { findByName, listed, matches } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { KINDS, kindWords, SORTS, type Sort, sortOf } from "../formats/library/kinds.js";
import type { Look } from "../frame/call.js";
import type { OptionKind, Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";
import { summaryOf } from "./card.js";

function sortIn(text: string): Sort | undefined {
  const [found, another] = matches(text, SORTS);
  return sortOf(text) ?? (another ? undefined : found);
}

const SORT_NAMES = SORTS.map(({ name }) => name);

export const sort: OptionKind<Sort> = {
  type: "text",
  choices: SORT_NAMES,
  read: (text) => sortIn(text) ?? refuse(`must be ${listed(SORT_NAMES, "or")}`),
};

/** What the request's `kind` says so far. */
export function sortAsked({ request }: Look): Sort | undefined {
  return sortIn(request.options.kind ?? "");
}

function kindsAsked(look: Look): readonly Kind[] {
  const asked = sortAsked(look);
  return asked ? [asked.kind] : KINDS;
}

export function isOfSort(entry: Entry, { kind, types }: Sort): boolean {
  return entry.kind === kind && (!types || ("type" in entry && types.includes(entry.type)));
}

export function suggestEntries(text: string, look: Look, fits?: (entry: Entry) => boolean): Suggestion[] {
  const asked = sortAsked(look);
  const wanted = (entry: Entry): boolean => (!asked || isOfSort(entry, asked)) && fits?.(entry) !== false;
  return look.library.search(kindsAsked(look), text, SUGGESTION_LIMIT, wanted).map(suggestionOf);
}

function suggestionOf(entry: Entry): Suggestion {
  return { value: entry.name, label: `${entry.name} · ${kindWords(entry.kind)} · ${summaryOf(entry)}` };
}

/** The entries of one name, of the kind asked for or of any: a potion is both gear and an ability. */
export function entriesCalled(
  text: string,
  look: Look,
  fits = (_: Entry): boolean => true,
): [Entry, ...Entry[]] {
  const kinds = kindsAsked(look);
  const called = (name: string): Entry[] =>
    kinds.flatMap((kind) => look.library.find(kind, name) ?? []).filter(fits);
  const [exact, ...others] = called(text);
  if (exact) return [exact, ...others];
  const byName = new Map(
    kinds
      .flatMap((kind) => look.library.all(kind))
      .filter(fits)
      .map((entry) => [entry.name, entry]),
  );
  const found = findByName(text, [...byName.values()], kindWords(sortAsked(look)?.name ?? "entry"));
  return [found, ...called(found.name).filter((entry) => entry !== found)];
}

export const namesakes: OptionKind<[Entry, ...Entry[]]> = {
  type: "text",
  read: (text, look) => entriesCalled(text, look),
  suggest: suggestEntries,
};
