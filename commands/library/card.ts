import type { Entry } from "../../engine/campaign/entries.js";
import type { Library } from "../../engine/campaign/library.js";
import { same, type Table } from "../../engine/core/json.js";
import { shorten } from "../../engine/core/names.js";
import { type EntryField, kindWords, layoutOf } from "../formats/library/kinds.js";
import { bold, lines, quote, small } from "../frame/markup.js";
import type { Attachment, Card } from "../frame/message.js";

/** Fields worth showing even where they are as usual. */
const ALWAYS: Table<readonly string[]> = {
  monster: ["armour", "offence", "damage", "attacks"],
  gear: ["type", "weight"],
  effect: ["expiry"],
  ability: ["type", "target"],
  "attack-type": ["verbs", "parry", "block"],
};

/** A field as it would be typed. */
export function valueWords({ key, form, fallback }: EntryField, entry: Table<unknown>): string {
  const value = entry[key];
  if (key === "picture" && value !== undefined) return "attached";
  // A bare `none` would bring back the usual value, which need not be the empty list.
  if (same(value, []) && !same(value, fallback)) return "(none)";
  const bonus = (key === "offence" || key === "damage") && entry.kind !== "ability" && Number(value) > 0;
  return value === undefined ? "none" : `${bonus ? "+" : ""}${form.write(value) || "none"}`;
}

function told(entry: Entry): EntryField[] {
  const values: Table<unknown> = entry;
  return layoutOf(entry.kind).fields.filter(
    ({ key, fallback }) =>
      key !== "name" && key !== "text" && (ALWAYS[entry.kind]?.includes(key) || !same(values[key], fallback)),
  );
}

function phrase(field: EntryField, entry: Entry): string {
  return field.key === "type" ? valueWords(field, entry) : `${field.key} ${valueWords(field, entry)}`;
}

/** Its chief figures, for a line of a list. */
export function summaryOf(entry: Entry): string {
  const fields = told(entry).filter(({ key }) => key !== "path");
  return shorten(
    fields
      .slice(0, 5)
      .map((field) => phrase(field, entry))
      .join(", "),
    70,
  );
}

export function originOf(entry: Entry, library: Library): "own" | "shipped" {
  return library.owns(entry) ? "own" : "shipped";
}

export function entryCard(entry: Entry, library: Library, portrait?: Attachment): Card {
  const origin = library.owns(entry) ? "this campaign's own" : "comes with the referee";
  const [about, figures] = partsOf(entry, origin);
  return {
    title: entry.name,
    accent: "place",
    sections: [{ text: about, portrait }, ...(figures ? [{ text: figures, ruled: true }] : [])],
  };
}

/** What it is; then its figures on one line, and each list on a line of its own. */
function partsOf(entry: Entry, origin: string): [string, string] {
  const fields = told(entry);
  const lists = fields.filter(({ form }) => form.sort === "several");
  const figures = fields.filter((field) => !lists.includes(field));
  return [
    lines(small(`${kindWords(entry.kind)} · ${origin}`), entry.text ? quote(entry.text) : undefined),
    lines(
      figures.length > 0 &&
        figures.map((field) => `${field.key} ${bold(valueWords(field, entry))}`).join(" · "),
      lists.map((field) => `${field.key}: ${bold(valueWords(field, entry))}`),
    ),
  ];
}

export function cardFrom(entry: Entry, origin: string): string {
  return lines(bold(entry.name), partsOf(entry, origin).filter(Boolean));
}
