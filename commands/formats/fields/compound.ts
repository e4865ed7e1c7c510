import { same, type Table } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { compacted, fieldFinder, pairsIn, readField, type SchemaField } from "./field.js";
import { type Adjust, misread, shown, textOf, type ValueForm, wordFinder } from "./form.js";
import { isBlank, labelled, pieces, unbracketed } from "./phrases.js";

const TIMES = /^(?:(\d+) ?[x× ] ?(?=\D))?(.*?)(?: ?(?<!\p{L})[x×] ?(\d+))?$/isu;

/** `claw x2` and `2 claw` as the thing and its number. */
function timesIn(piece: string): [string, number | undefined] {
  const [, before, thing = piece, after] = TIMES.exec(piece) ?? [];
  return before === undefined && after === undefined ? [piece, undefined] : [thing, Number(before ?? after)];
}

/** A value among others: in brackets, if it has commas of its own. */
function nested(form: ValueForm, value: unknown): string {
  const text = form.write(value);
  return form.sort === "several" ? `(${text})` : text;
}

/** `repeats` lets `claw x2` stand for two claws. */
export function listForm(item: ValueForm, least: number, most: number, repeats: boolean): ValueForm {
  const size = least === most ? `exactly ${most}` : `${least > 0 ? `${least} to` : "at most"} ${most}`;
  const split = (text: string): string[] => {
    if (item.sort !== "several" || isBlank(unbracketed(text))) return pieces(unbracketed(text));
    if (/^\s*\(\s*\(/.test(text)) return pieces(unbracketed(text));
    return /^\s*\(/.test(text) ? pieces(text) : text.split(/[;\n]/);
  };
  return {
    hint: `a list, each ${item.hint}`,
    sort: "several",
    words: item.words,
    details: item.details,
    read(given, adjust) {
      const written = Array.isArray(given) ? given : typeof given === "string" ? split(given) : [given];
      const all = written.slice(0, most + 1).flatMap((one): unknown[] => {
        if (isBlank(one)) return [];
        const [thing, times] = repeats && typeof one === "string" ? timesIn(one) : [one];
        return Array(Math.min(times ?? 1, most + 1)).fill(thing);
      });
      if (all.length < least || Math.max(all.length, written.length) > most) refuse(`must list ${size}`);
      return all.map((one, at) =>
        isRecord(one) ? readField(item, one, `(number ${at + 1})`, adjust) : item.read(one, adjust),
      );
    },
    write: (value) => (value as unknown[]).map((one) => nested(item, one)).join(", "),
    compact: (value) => (value as unknown[]).map((one) => item.compact?.(one) ?? one),
  };
}

const NAMED_VALUE = /^((?:"[^"]*")+|[^:=]*?)(?: ?[:=] ?(.*)| ([^\s\p{L}]+))$/su;

/** `offence +10, armour −2`. The keys are some fixed words, or any names. */
export function tallyForm(key: ValueForm, amount: ValueForm): ValueForm {
  const { words } = key;
  const hint = `names with numbers, such as “${words?.[0] ?? "Forest"} +5”`;
  const find = words && wordFinder(words);
  const unknown = (text: string): never =>
    refuse(`cannot use ${shown(text)}: it takes ${words ? listed(words) : "names"}, each with a number`);
  const pairIn = (piece: string): [string, unknown] => {
    if (find) return labelled(piece, find) ?? unknown(piece);
    const [, name = "", stated, trailing] = NAMED_VALUE.exec(piece) ?? unknown(piece);
    return [name, stated ?? trailing];
  };
  return {
    hint,
    sort: "several",
    words,
    read(given, adjust) {
      const written = (Array.isArray(given) ? given : [given]).flatMap((part) =>
        isRecord(part) ? Object.entries(part) : pieces(unbracketed(`${part}`)).map(pairIn),
      );
      const tally = new Map<unknown, unknown>();
      for (const [label, value] of written) {
        const name = find ? (find(label) ?? unknown(label)) : key.read(label, adjust);
        if (tally.has(name)) refuse(`has ${name} twice`);
        tally.set(name, readField(amount, value, `has ${name}, which`, adjust));
      }
      return Object.fromEntries(tally);
    },
    write: (value) =>
      Object.entries(value as Table<unknown>)
        .map(([name, one]) => (words ? `${name} ${signed(one)}` : `${key.write(name)}: ${amount.write(one)}`))
        .join(", "),
  };
}

function signed(number: unknown): string {
  return `${Number(number) > 0 ? "+" : ""}${number}`;
}

const HEADED = /^((?:"[^"]*")+|“[^”]*”|)([^(]*)(?:\((.*)\))?$/s;

/**
 * A record within a record. If it begins with a name, the rest goes in brackets, as in `bite (damage +2, touch)`;
 * else it is all labels and values, as in `offence +10, times 2`.
 */
export function detailsForm(fields: readonly [SchemaField, ...SchemaField[]]): ValueForm {
  const [first, ...others] = fields;
  const headed = first.required && first.form.sort === "name";
  const details = headed ? others : fields;
  const keys = listed(details.map(({ key }) => key));
  const hint = headed
    ? `a ${first.key}, then in brackets any of ${keys}`
    : `any of ${keys}, each with its value`;
  const find = fieldFinder(fields);
  const count = find("count");

  function knownPairs(given: Table<unknown>, adjust: Adjust): [SchemaField, unknown][] {
    return Object.entries(given).flatMap(([label, value]): [SchemaField, unknown][] => {
      const field = find(label);
      if (!field) adjust(`cannot have ${shown(label)}`, "if it were not there");
      return field ? [[field, value]] : [];
    });
  }

  function pairsOf(text: string): [SchemaField, unknown][] {
    if (!headed && /^(yes|true|)$/i.test(text)) return [];
    const named = headed || (first.form.sort === "name" && !labelled(pieces(text)[0] ?? "", find));
    if (!named) return [...pairsIn(text, fields, find)];
    const [thing, outer] = count ? timesIn(text) : [text];
    const [, lead = "", tail = "", inner = ""] = HEADED.exec(thing) ?? misread(hint, text);
    const [name, times = outer] = count ? timesIn(`${lead}${tail}`.trim()) : [`${lead}${tail}`];
    const counts: [SchemaField, unknown][] = count && times !== undefined ? [[count, times]] : [];
    return [[first, name], ...counts, ...pairsIn(inner, others, find)];
  }

  return {
    hint,
    sort: headed ? "headed" : "several",
    words: headed ? undefined : details.map(({ key }) => key),
    details: details.flatMap(({ key, form }) => (form.sort ? key : (form.words ?? key))),
    read(given, adjust) {
      const pairs = isRecord(given) ? knownPairs(given, adjust) : pairsOf(unbracketed(textOf(given, hint)));
      const record: Table<unknown> = {};
      for (const [{ key, form }, value] of pairs) {
        if (!isBlank(value)) record[key] = readField(form, value, `has ${key}, which`, adjust);
      }
      const missing = fields.find(({ key, required }) => required && !(key in record));
      return missing ? refuse(`needs a ${missing.key} in ${shown(given)}`) : record;
    },
    write(value) {
      const record = value as Table<unknown>;
      const told = details.filter(({ key, fallback }) => !same(record[key], fallback));
      const inner = told.map((field) => phrase(field, record[field.key])).join(", ");
      if (!headed) return inner || "yes";
      return `${first.form.write(record[first.key])}${inner && ` (${inner})`}`;
    },
    compact: (value) => compacted(fields, value as Table<unknown>),
  };
}

function phrase({ key, form, fallback }: SchemaField, value: unknown): string {
  if (value === true) return key;
  if (form.words && typeof value === "string") return `${key} ${value}`;
  if (typeof value === "number") return `${key} ${fallback === 0 ? signed(value) : value}`;
  const alone = Array.isArray(value) && value.length === 1 && typeof value[0] === "string";
  return `${key}: ${alone ? form.write(value) : nested(form, value)}`;
}
