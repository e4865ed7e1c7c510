import { z } from "zod";
import type { Table } from "../../../engine/core/json.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { flagForm, numberForm, type ValueForm, wordForm } from "./form.js";
import { labelKey } from "./phrases.js";

const NUMBER = numberForm(-Infinity, Infinity, false);

/**
 * JSON or YAML as people edit it, brought as near to a schema as is certain: quoted numbers and flags, keys and words
 * in another case, and keys with nothing after them. `forms` read the text of some keys. What still does not fit is
 * left for the schema to report.
 */
export function loosened(schema: z.core.$ZodType, value: unknown, forms: Table<ValueForm> = {}): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return loosened(schema.unwrap(), value, forms);
  if (schema instanceof z.ZodPipe) return loosened(schema.in, value, forms);
  if (schema instanceof z.ZodUnion) {
    const fits = (tried: unknown): boolean => z.safeParse(schema, tried).success;
    if (fits(value)) return value;
    const tries = schema.options.map((option) => loosened(option, value, forms));
    return tries.find(fits) ?? tries.find((tried) => tried !== value) ?? value;
  }
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodArray) return value.map((one) => loosened(schema.element, one, forms));
    if (!(schema instanceof z.ZodTuple)) return value;
    return value.map((one, at) => loosened(schema.def.items[at] ?? z.unknown(), one, forms));
  }
  if (isRecord(value)) return loosenedRecord(schema, value, forms);
  if (schema instanceof z.ZodString) return typeof value === "number" ? `${value}` : value;
  if (schema instanceof z.ZodNumber) return read(NUMBER, value);
  if (schema instanceof z.ZodBoolean) return read(flagForm, value);
  const words =
    schema instanceof z.ZodEnum ? schema.options : schema instanceof z.ZodLiteral ? [...schema.values] : [];
  if (words.length === 0) return value;
  return read(typeof words[0] === "number" ? NUMBER : wordForm(words.map(String)), value);
}

function loosenedRecord(schema: z.core.$ZodType, record: Table<unknown>, forms: Table<ValueForm>): unknown {
  const filled = Object.entries(record).filter(([, member]) => member !== null);
  if (schema instanceof z.ZodRecord)
    return Object.fromEntries(
      filled.map(([key, member]) => [key, loosened(schema.valueType, member, forms)]),
    );
  if (!(schema instanceof z.ZodObject)) return record;
  const keys = Object.keys(schema.shape);
  const members = filled.map(([label, member]) => {
    const spelt = (one: string): boolean => !Object.hasOwn(record, one) && labelKey(one) === labelKey(label);
    const key = keys.includes(label) ? label : keys.find(spelt);
    if (key === undefined) return [label, member];
    const given = Object.hasOwn(forms, key) ? read(forms[key] as ValueForm, member) : member;
    return [key, loosened(schema.shape[key], given, forms)];
  });
  return Object.fromEntries(members);
}

function read(form: ValueForm, value: unknown): unknown {
  try {
    return typeof value === "string" ? form.read(value, refuse) : value;
  } catch (error) {
    if (error instanceof Refusal) return value;
    throw error;
  }
}
