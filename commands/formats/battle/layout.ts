import { unitSchema, type Where } from "../../../engine/battle/setup/scenario.js";
import { isObject, type Table } from "../../../engine/core/json.js";
import { NAME_LIMIT } from "../../../engine/core/names.js";
import { secondsIn } from "../../options/duration.js";
import { fieldFinder } from "../fields/field.js";
import { misread, numberForm, proseForm, textOf, type ValueForm } from "../fields/form.js";
import { fieldsOf } from "../fields/schema.js";
import type { EntryField, Layout } from "../library/kinds.js";
import { UNIT_GLOSSARY } from "./glossary.js";

const METRES = numberForm(-1e9, 1e9, false);
const SECONDS = numberForm(0, 604_800, true);
const FIGURES =
  /^\(?([-+−]?[\d.]+)(?: ?, ?| )([-+−]?[\d.]+)(?:, ?([\d.]+)(?:, ?(-?\d+)(?:, ?(-?\d+))?)?)?\)?$/;

/** A cell, a marker, or `x, y` in metres, which altitude, plane and interstice may follow. */
const placeForm: ValueForm = {
  hint: "a cell, a marker's name, or x, y in metres",
  read(given, adjust) {
    if (isObject(given)) return given;
    const text = textOf(given, this.hint);
    const [, ...parts] = FIGURES.exec(text) ?? [];
    if (parts.length === 0) return /^[-+−\d., ]*$/.test(text) ? misread(this.hint, given) : text;
    const [x, y, altitude, plane, interstice] = parts.map((part) => part && METRES.read(part, adjust));
    return altitude === undefined ? [x, y] : { x, y, altitude, plane, interstice };
  },
  write(value) {
    const where = value as Where;
    if (typeof where === "string") return where;
    if (Array.isArray(where)) return where.join(", ");
    const { x, y, altitude = 0, plane, interstice } = where;
    return [x, y, altitude, plane ?? (interstice && 0), interstice]
      .filter((part) => part !== undefined)
      .join(", ");
  },
};

const placesForm: ValueForm = {
  hint: "places with semicolons between",
  read: (given, adjust) =>
    (Array.isArray(given) ? given : `${given}`.split(";")).map((one) => placeForm.read(one, adjust)),
  write: (value) => (value as Where[]).map(placeForm.write).join("; "),
};

const timeForm: ValueForm = {
  hint: "seconds, or a time such as 5m or 5:00",
  read(given, adjust) {
    const seconds = secondsIn(`${given}`.trim());
    return SECONDS.read(Number.isNaN(seconds) ? given : seconds, adjust);
  },
  write: String,
};

const DEGREES = numberForm(-360, 360, false);
const WINDS = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw".split(" ");

const facingForm: ValueForm = {
  hint: "degrees clockwise from north, or a point of the compass",
  read(given, adjust) {
    const text = textOf(given, this.hint).toLowerCase();
    const wind = WINDS.indexOf(text.replace(/orth|outh|ast|est|[ .-]/g, ""));
    return wind >= 0 ? wind * 22.5 : DEGREES.read(text.replace(/ ?(?:[°º˚]|deg(?:rees?)?)$/, ""), adjust);
  },
  write: String,
};

/** The fields of a unit that people write as the referee prints them. */
export const PRINTED_FORMS: Table<ValueForm> = { arrives: timeForm, facing: facingForm };

let layout: Layout | undefined;

/** How a unit is written in a row of an order of battle, and in `more`. */
export function unitLayout(): Layout {
  if (layout) return layout;

  const own = (key: string, form: ValueForm, fallback?: unknown): EntryField[] => [
    { key, form, fallback, required: false, labels: [] },
  ];
  const forms: Table<ValueForm> = { name: proseForm(NAME_LIMIT), ...PRINTED_FORMS };
  const [name, force, template, ...rest] = fieldsOf(
    unitSchema.omit({ at: true, destinations: true, step: true }),
  );
  const fields = [
    ...[name, force, template].flatMap((field) => field ?? []),
    ...own("at", placeForm),
    ...rest,
    ...own("destinations", placesForm, []),
    ...own("step", placeForm, unitSchema.shape.step.parse(undefined)),
    ...own("x", METRES),
    ...own("y", METRES),
  ].map((field): EntryField => {
    const [about, ...labels] = UNIT_GLOSSARY[field.key] ?? [];
    return { ...field, about, labels, form: forms[field.key] ?? field.form };
  });
  layout = { kind: "unit", fields, find: fieldFinder(fields, ({ labels }) => labels) };
  return layout;
}
