import { CONDITIONS, type Condition, conditionSchema, STEADY } from "../../../engine/effects/conditions.js";
import type { Recharge } from "../../../engine/encounter/entries/recharge.js";
import { isRecord } from "../data.js";
import { misread, numberForm, textOf, type ValueForm } from "./form.js";
import { labelKey } from "./phrases.js";

const percent = numberForm(1, STEADY, true);

/** Records of JSON and YAML, whose keys may be in any case. */
function member(record: object, key: string): unknown {
  return Object.entries(record).find(([label]) => labelKey(label) === labelKey(key))?.[1] ?? undefined;
}

export const conditionForm: ValueForm = {
  hint: "a condition or its code, with or without a chance, such as “insane 25%”",
  words: CONDITIONS,
  read(given, adjust) {
    const [name, chance] = isRecord(given)
      ? [member(given, "name"), member(given, "chance")]
      : (/^(\D*?)[ :(]*(\d[\d.]* ?%?)?\)?$/.exec(textOf(given, this.hint).slice(0, 80))?.slice(1) ?? []);
    const known = conditionSchema.safeParse(name).data ?? misread(`one of ${CONDITIONS.join(", ")}`, given);
    return chance === undefined ? known : { name: known.name, chance: percent.read(chance, adjust) };
  },
  write(value) {
    const { name, chance } = value as Condition;
    return conditionSchema.parse(name).chance === chance ? name : `${name} ${chance}%`;
  },
  compact(value) {
    const { name, chance } = value as Condition;
    return conditionSchema.parse(name).chance === chance ? name : value;
  },
};

const rounds = numberForm(1, 1000, true);

export const rechargeForm: ValueForm = {
  hint: "a number of rounds, or a chance such as 30%",
  read(given, adjust) {
    const chance = isRecord(given) ? member(given, "chance") : undefined;
    if (chance !== undefined) return { chance: percent.read(chance, adjust) };
    const text = textOf(isRecord(given) ? member(given, "rounds") : given, this.hint);
    if (!/^\d/.test(text)) misread(this.hint, given);
    return text.endsWith("%")
      ? { chance: percent.read(text, adjust) }
      : { rounds: rounds.read(text, adjust) };
  },
  write(value) {
    const recharge = value as Recharge;
    return "chance" in recharge
      ? `${recharge.chance}%`
      : `${recharge.rounds} round${recharge.rounds === 1 ? "" : "s"}`;
  },
};
