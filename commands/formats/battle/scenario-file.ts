import { z } from "zod";
import { type Scenario, scenarioSchema } from "../../../engine/battle/setup/scenario.js";
import type { Table } from "../../../engine/core/json.js";
import { same } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { readDocument } from "../document.js";
import { checkedWhole } from "../fields/faults.js";
import { loosened } from "../fields/loosen.js";
import { headingOf, isOurs, writeOurs } from "../ours.js";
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

export function checkedScenario(given: Table<unknown>): Scenario {
  return checkedWhole(scenarioSchema, given, "scenario");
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
