import { z } from "zod";
import { fold } from "../core/names.js";

/** Each condition with its Wizardry Legacy codes: the steady form, then the one that holds half the time. */
const CODES = {
  "disable-target": ["Dta", "Idt"],
  "disable-action": ["Dac", "Ida"],
  "disable-spells": ["Dsp", "Ids"],
  "disable-skills": ["Dsk", "Idk"],
  "random-target": ["Rdt", "Irt"],
  "random-action": ["Rda", "Ira"],
  "random-friend": ["Rdf", "Irf"],
  insane: ["Rdi", "Iri"],
  "fail-physical": ["Fps", undefined],
  "fail-mental": ["Fms", undefined],
  "fail-attack": ["Fat", undefined],
  "fail-dodge": ["Fdo", undefined],
  "reduce-damage": ["Rdm", "Ird"],
  "reduce-magic": ["Rmd", "Irm"],
  "fail-action": [undefined, "Ifa"],
} as const;

export type ConditionName = keyof typeof CODES;
export const CONDITIONS = Object.keys(CODES) as ConditionName[];
export const STEADY = 100;
const IRREGULAR = 50;

export interface Condition {
  name: ConditionName;
  /** The percentage of rounds in which it holds. */
  chance: number;
}

function readCondition(text: string): Condition | undefined {
  const wanted = fold(text);
  for (const name of CONDITIONS) {
    const [steady, irregular] = CODES[name];
    if (wanted === fold(name)) return { name, chance: steady ? STEADY : IRREGULAR };
    if (wanted === steady?.toLowerCase()) return { name, chance: STEADY };
    if (wanted === irregular?.toLowerCase()) return { name, chance: IRREGULAR };
  }
  return undefined;
}

/** A name or a code, alone or with a chance: `"insane"`, `"Iri"`, `{ "name": "insane", "chance": 25 }`. */
export const conditionSchema = z
  .union([z.string(), z.strictObject({ name: z.string(), chance: z.int().min(1).max(STEADY).optional() })])
  .transform((given, context): Condition => {
    const { name, chance } = typeof given === "string" ? { name: given, chance: undefined } : given;
    const known = readCondition(name);
    if (known) return { name: known.name, chance: chance ?? known.chance };
    context.addIssue({ code: "custom", message: `“${name}” is not one of ${CONDITIONS.join(", ")}` });
    return z.NEVER;
  });
