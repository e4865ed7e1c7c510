import { same, type Table } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { type Adjust, shown, type ValueForm, wordFinder } from "./form.js";
import { labelKey, labelled, pieces } from "./phrases.js";

/** One named value of a record. */
export interface SchemaField {
  key: string;
  form: ValueForm;
  required: boolean;
  /** What it is when left out. */
  fallback: unknown;
}

/** Finds fields by any spelling of their keys, or of the other labels given for them. */
export function fieldFinder<Found extends SchemaField>(
  fields: readonly Found[],
  others: (field: Found) => readonly string[] = () => [],
): (label: string) => Found | undefined {
  const spellings = [
    ...fields.flatMap((field) => others(field).map((label) => [label, field] as const)),
    ...fields.map((field) => [field.key, field] as const),
  ];
  const byLabel = new Map(spellings.map(([label, field]) => [labelKey(label), field]));
  return (label) => byLabel.get(labelKey(label));
}

/** Reads a field, so that whatever is said of its value begins with `subject`. */
export function readField(form: ValueForm, given: unknown, subject: string, adjust: Adjust): unknown {
  try {
    return form.read(given, (must, taken) => adjust(`${subject} ${must}`, taken));
  } catch (error) {
    if (!(error instanceof Refusal) || error.message.startsWith(`${subject} `)) throw error;
    return refuse(`${subject} ${error.message}`);
  }
}

/** A record without the fields that are as they would be anyway. */
export function compacted(fields: readonly SchemaField[], record: Table<unknown>): Table<unknown> {
  const told = fields.filter(({ key, fallback }) => !same(record[key], fallback));
  return Object.fromEntries(told.map(({ key, form }) => [key, form.compact?.(record[key]) ?? record[key]]));
}

/**
 * `offence +5, touch, effects: Poisoned, Dazed` as fields and their text. A flag's name means yes, a word that
 * only one field takes stands for that field, and a piece with no label goes on with the list before it.
 */
export function pairsIn<Found extends SchemaField>(
  text: string,
  fields: readonly Found[],
  find: (label: string) => Found | undefined,
): Map<Found, string> {
  const pairs = new Map<Found, string>();
  let list: Found | undefined;
  for (const piece of pieces(text)) {
    // Brackets close a list, unless it is a list of lists.
    if (list && pairs.get(list)?.startsWith("(") && !piece.startsWith("(")) list = undefined;
    const [field, value] = labelled(piece, find) ?? [];
    const bare = fields.filter(({ form }) => !form.sort && form.words?.includes(piece.toLowerCase()));
    const next = field ?? (bare.length === 1 ? bare[0] : undefined);
    // In `stats offence +5, armour 2` the armour is one of the stats, unless it has a colon.
    const member =
      list?.form.words && !/^[^(]*[:=]/.test(piece) && labelled(piece, wordFinder(list.form.words));
    if (list && (!next || member)) pairs.set(list, `${pairs.get(list)}, ${piece}`);
    else if (!next) {
      refuse(`cannot use ${shown(piece)}: it takes ${listed(fields.map(({ key }) => key))}`);
    } else {
      if (pairs.has(next)) refuse(`has ${next.key} twice`);
      pairs.set(next, field ? value || (next.form.sort === "flag" ? "yes" : "") : piece);
      list = next.form.sort === "several" ? next : undefined;
    }
  }
  return pairs;
}
