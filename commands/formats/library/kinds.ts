import { entrySchema, type Kind } from "../../../engine/campaign/entries.js";
import type { Table } from "../../../engine/core/json.js";
import { NAME_LIMIT } from "../../../engine/core/names.js";
import { fieldFinder, type SchemaField } from "../fields/field.js";
import { proseForm } from "../fields/form.js";
import { labelKey } from "../fields/phrases.js";
import { fieldsOf } from "../fields/schema.js";
import { COMMON, GLOSSARY } from "./glossary.js";

export interface EntryField extends SchemaField {
  about?: string;
  labels: readonly string[];
}

/** How entries of one kind are written. */
export interface Layout {
  kind: Kind;
  /** Its name first, and its description last. */
  fields: readonly EntryField[];
  find(label: string): EntryField | undefined;
}

export const KINDS: readonly Kind[] = entrySchema.options.map(({ shape }) => shape.kind.value);

const layouts = new Map<Kind, Layout>();

export function layoutOf(kind: Kind): Layout {
  const known = layouts.get(kind);
  if (known) return known;
  const schema = entrySchema.options[KINDS.indexOf(kind)] ?? entrySchema.options[0];
  const glosses: Table<readonly string[] | undefined> = { ...COMMON, ...GLOSSARY[kind] };
  const fields = fieldsOf(schema)
    .filter(({ key }) => key !== "kind")
    .map((field): EntryField => {
      const [about, ...labels] = glosses[field.key] ?? [];
      return { ...field, about, labels, form: field.key === "name" ? proseForm(NAME_LIMIT) : field.form };
    })
    .sort((a, b) => Number(a.key === "text") - Number(b.key === "text"));
  const layout = { kind, fields, find: fieldFinder(fields, ({ labels }) => labels) };
  layouts.set(kind, layout);
  return layout;
}

/** A kind as people speak of it. A spell is an ability whose type is `spell`. */
export interface Sort {
  name: string;
  kind: Kind;
  /** The types that it covers. The first is that of a new one. */
  types?: readonly string[];
  others?: readonly string[];
}

const NARROWER: readonly Sort[] = [
  { name: "weapon", kind: "gear", types: ["edged", "blunt", "thrust", "thrown", "projected"] },
  { name: "armour", kind: "gear", types: ["armour"] },
  { name: "shield", kind: "gear", types: ["shield"] },
  { name: "spell", kind: "ability", types: ["spell"] },
  { name: "skill", kind: "ability", types: ["skill"] },
];

const OTHERS: Partial<Record<Kind, readonly string[]>> = {
  monster: ["creature", "foe", "enemy", "npc", "bestiary"],
  gear: ["item", "equipment"],
  effect: ["status", "ailment"],
};

export const SORTS: readonly Sort[] = KINDS.flatMap((kind) => [
  { name: kind, kind, others: OTHERS[kind] },
  ...NARROWER.filter((sort) => sort.kind === kind),
]);

const BY_WORD = new Map(
  SORTS.flatMap((sort) => [sort.name, ...(sort.others ?? [])].map((word) => [labelKey(word), sort])),
);

export function sortOf(word: string): Sort | undefined {
  return BY_WORD.get(labelKey(word));
}

/** "attack type". */
export function kindWords(kind: string): string {
  return kind.replaceAll("-", " ");
}

/** "attack types". */
export function kindPlural(kind: string): string {
  if (/gear|armour|s$/.test(kind)) return kind;
  return `${kindWords(kind).replace(/y$/, "ie")}s`;
}
