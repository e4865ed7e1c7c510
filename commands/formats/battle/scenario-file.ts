import { z } from "zod";
import { type Scenario, scenarioSchema } from "../../../engine/battle/setup/scenario.js";
import { isObject, same, type Table } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { readDocument } from "../document.js";
import { loosened } from "../fields/loosen.js";
import { headingOf, isOurs, writeOurs } from "../ours.js";
import { refuseWhole } from "./faults.js";
import { PRINTED_FORMS } from "./layout.js";

export async function readScenarioFile(bytes: Uint8Array): Promise<Scenario> {
  const document = await readDocument(bytes, () => false);
  if (!("data" in document) || !isRecord(document.data))
    refuse(
      "A scenario is a JSON or YAML file, as /scenario export writes. A table of units goes to /unit import.",
    );
  isOurs(document.data, "scenario");
  const { format: _, version: __, $schema: ___, ...fields } = document.data;
  return checkedScenario(loosened(scenarioSchema, fields, PRINTED_FORMS) as Table<unknown>);
}

/** Of a field that has several forms, such as a map or a place, the faults of the form that was meant. */
function causesOf(issue: z.core.$ZodIssue): Pick<z.core.$ZodIssue, "path" | "message">[] {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [issue];
  const meant = issue.errors.find(
    (form) => !form.some(({ code, path }) => code === "invalid_type" && path.length === 0),
  );
  const forms = issue.errors.flat().flatMap((fault) => ("expected" in fault ? fault.expected : []));
  if (!meant)
    return [
      { path: issue.path, message: `it is missing, or of the wrong sort (expected ${listed(forms, "or")})` },
    ];
  return meant.flatMap(causesOf).map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

/** Each fault is told by the name of the thing that has it, where there is one. */
export function checkedScenario(given: Table<unknown>): Scenario {
  const { data, error } = scenarioSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.flatMap(causesOf).map(({ path, message }) => {
    let part: unknown = given;
    const steps = path.map((step) => {
      part = isObject(part) ? part[String(step)] : undefined;
      if (typeof step !== "number") return String(step);
      return isRecord(part) && typeof part.name === "string" ? part.name : `number ${step + 1}`;
    });
    return `${steps.join(", ") || "the scenario"}: ${message.replace(/^Invalid input: (.*), received undefined$/, "it is missing ($1)")}`;
  });
  return refuseWhole("That scenario", faults);
}

export interface ScenarioExport {
  scenario: Scenario;
  format: "json" | "yaml";
}

export function writeScenarioFile({ scenario, format }: ScenarioExport): Promise<Uint8Array> {
  return writeOurs({ ...headingOf("scenario"), ...(terse(scenarioSchema, scenario) as object) }, format);
}

/** A value without the fields that are as they would be anyway. */
function terse(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return terse(schema.unwrap(), value);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((one) => terse(schema.element, one));
  if (!isRecord(value)) return value;
  if (schema instanceof z.ZodUnion)
    return terse(schema.options.find((option) => z.safeParse(option, value).success) ?? z.unknown(), value);
  if (!(schema instanceof z.ZodObject)) return value;
  const told = Object.entries(schema.shape).filter(
    ([key, member]) =>
      !same(value[key], member instanceof z.ZodDefault ? member.def.defaultValue : undefined),
  );
  return Object.fromEntries(told.map(([key, member]) => [key, terse(member, value[key])]));
}
