import type { Kind } from "../../engine/campaign/entries.js";
import { fold } from "../../engine/core/names.js";
import { CURE_GROUPS } from "../../engine/effects/effect.js";
import { labelKey, labelled, quoted } from "../formats/fields/phrases.js";
import type { EntryField, Layout } from "../formats/library/kinds.js";
import type { Look } from "../frame/call.js";
import type { Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";
import { sortAsked } from "./options.js";

/** Discord takes no longer suggestion. */
const LONGEST = 100;

/** The kind of entry that a field's names are of: by the field, or by its entry's kind and the field. */
const NAMES: Record<string, Kind> = {
  attacks: "attack-type",
  effects: "effect",
  inflicts: "effect",
  brings: "effect",
  immune: "effect",
  abilities: "ability",
  ability: "ability",
  loot: "gear",
  gear: "gear",
  larger: "measure",
  "unit attacks": "attack",
  "unit movement": "movement",
  "unit defence": "defence",
  "unit tactics": "tactics",
  "unit icon": "icon",
  "unit monster": "monster",
  "attack weapon": "direct-weapon",
  "attack indirectWeapon": "indirect-weapon",
  "attack linked": "attack",
  movement: "movement",
  defence: "defence",
  tactics: "tactics",
  weapon: "direct-weapon",
  indirectWeapon: "indirect-weapon",
  linked: "attack",
  monster: "monster",
  icon: "icon",
  template: "unit",
};

/** What is typed, split before the part that is being typed. */
function lastPiece(text: string): [string, string] {
  const at = text.search(/[^,;(]*$/);
  return [
    at === 0 ? "" : `${text.slice(0, at)}${text[at - 1] === "(" ? "" : " "}`,
    text.slice(at).trimStart(),
  ];
}

function fitting(suggestions: Suggestion[]): Suggestion[] {
  return suggestions.filter(({ value }) => value !== "" && value.length <= LONGEST);
}

/** Ways to finish a field's value. What was typed comes first if nothing finishes it, with the field's meaning. */
export function completeValue(field: EntryField, text: string, look: Look): Suggestion[] {
  const [before, typed] = field.form.sort === "several" ? lastPiece(text) : ["", text];
  const inDetails = before.lastIndexOf("(") > before.lastIndexOf(")");
  // A unit's attacks are bare names of modules; a monster's are blows with details.
  const modules = field.key === "attacks" && !field.form.details;
  const kind = inDetails
    ? undefined
    : modules
      ? "attack"
      : (NAMES[`${sortAsked(look)?.kind} ${field.key}`] ?? NAMES[field.key]);
  const words = inDetails
    ? (field.form.details ?? [])
    : [...(field.form.words ?? []), ...(field.key === "immune" ? CURE_GROUPS : [])];
  const found = [
    ...words.filter((word) => fold(word).includes(fold(typed))),
    ...(kind ? look.library.search([kind], typed, SUGGESTION_LIMIT).map(({ name }) => quoted(name)) : []),
  ];
  if (found.length > 0) return fitting(found.map((word) => ({ value: before + word })));
  return fitting([{ value: text, label: `${text} · ${field.about ?? field.form.hint}` }]);
}

/** Ways to go on with `courage 50, immune blood`: a field's name, or its value. */
export function completeFields(layout: Layout, text: string, look: Look): Suggestion[] {
  const [before, typed] = lastPiece(text);
  const [field, value = ""] = labelled(typed, layout.find) ?? [];
  if (field) {
    const lead = `${before}${field.key}: `;
    const found = completeValue(field, value, look).map((one) => ({
      value: lead + one.value,
      label: one.label && lead + one.label,
    }));
    return fitting(
      found.length > 0
        ? found
        : [{ value: lead.trim(), label: `${lead}· ${field.about ?? field.form.hint}` }],
    );
  }
  const wanted = labelKey(typed);
  const fields = layout.fields.filter(({ key }) => key !== "name" && labelKey(key).includes(wanted));
  const found = fields.map(({ key, about, form }) => ({
    value: `${before}${key}:`,
    label: `${before}${key}: · ${about ?? form.hint}`,
  }));
  return fitting(found.length > 0 ? found : [{ value: text }]);
}
