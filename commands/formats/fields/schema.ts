import { z } from "zod";
import { amountSchema } from "../../../engine/core/amount.js";
import { HP_LIMIT, TEXT_LIMIT } from "../../../engine/core/fields.js";
import { NAME_LIMIT } from "../../../engine/core/names.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { conditionSchema } from "../../../engine/effects/conditions.js";
import { rechargeSchema } from "../../../engine/encounter/entries/recharge.js";
import { sayingSchema } from "../../../engine/encounter/entries/trigger.js";
import { detailsForm, listForm, tallyForm } from "./compound.js";
import type { SchemaField } from "./field.js";
import {
  amountForm,
  flagForm,
  misread,
  nameForm,
  numberChoiceForm,
  numberForm,
  proseForm,
  type ValueForm,
  wordForm,
} from "./form.js";
import { conditionForm, rechargeForm } from "./game-forms.js";
import { inQuotes } from "./phrases.js";

/** A schema's fields, each with the form that its type calls for. A new field is thus in every reader at once. */
export function fieldsOf(schema: z.ZodObject): SchemaField[] {
  return Object.entries(schema.shape).map(([key, member]) => {
    const absent = z.safeParse(member, undefined);
    return { key, form: formOf(member), required: !absent.success, fallback: absent.data };
  });
}

export function formOf(schema: z.core.$ZodType): ValueForm {
  if (schema === amountSchema) return amountForm(HP_LIMIT);
  if (schema === conditionSchema) return conditionForm;
  if (schema === rechargeSchema) return rechargeForm;
  if (schema === sayingSchema) return nameForm(sayingSchema.maxLength ?? TEXT_LIMIT);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return formOf(schema.unwrap());
  }
  if (schema instanceof z.ZodNumber) {
    return numberForm(schema.minValue ?? -Infinity, schema.maxValue ?? Infinity, schema.format === "safeint");
  }
  if (schema instanceof z.ZodBoolean) return flagForm;
  if (schema instanceof z.ZodString || schema instanceof z.ZodStringFormat) {
    const limit = schema.maxLength ?? TEXT_LIMIT;
    return limit > NAME_LIMIT ? proseForm(limit) : nameForm(limit);
  }
  if (schema instanceof z.ZodEnum) return wordForm(schema.options.map(String));
  if (schema instanceof z.ZodLiteral) {
    const values = [...schema.values];
    return values.every((value) => typeof value === "number")
      ? numberChoiceForm(values)
      : wordForm(values.map(String));
  }
  if (schema instanceof z.ZodPipe) return formOf(schema.in);
  if (schema instanceof z.ZodUnion) {
    const [first] = schema.options;
    return first instanceof z.ZodEnum
      ? wordForm(first.options.map(String), true)
      : eitherForm(schema.options);
  }
  if (schema instanceof z.ZodArray) {
    const { minItems = 0, maxItems = 1000 } = z.toJSONSchema(schema, { io: "input" });
    const repeats = schema.element instanceof z.ZodObject && !("count" in schema.element.shape);
    return listForm(formOf(schema.element), minItems, maxItems, repeats);
  }
  if (schema instanceof z.ZodRecord) return tallyForm(formOf(schema.keyType), formOf(schema.valueType));
  const [head, ...rest] = schema instanceof z.ZodObject ? fieldsOf(schema) : [];
  if (head) return detailsForm([head, ...rest]);
  throw new Error(`No form is written for a schema of type ${schema._zod.def.type}.`);
}

/** The first of some forms that can read a value. */
function eitherForm(schemas: readonly z.core.$ZodType[]): ValueForm {
  // Text that stands beside numbers and flags is quoted, so that "12" stays text.
  const forms = schemas.map(
    (schema): ValueForm =>
      schema instanceof z.ZodString
        ? { ...nameForm(schema.maxLength ?? TEXT_LIMIT), write: (value) => inQuotes(`${value}`) }
        : formOf(schema),
  );
  const hint = forms.map((form) => form.hint).join("; or ");
  return {
    hint,
    sort: forms.every(({ sort }) => sort === "several") ? "several" : undefined,
    read(given, adjust) {
      for (const form of forms) {
        try {
          return form.read(given, adjust);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      return misread(hint, given);
    },
    write: (value) =>
      forms[schemas.findIndex((schema) => z.safeParse(schema, value).success)]?.write(value) ?? "",
  };
}
