import type { z } from "zod";
import { isObject } from "../../../engine/core/json.js";
import { listed, shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { bullet, lines } from "../../frame/markup.js";
import { counted, figure } from "../../wording/phrases.js";
import { isRecord } from "../data.js";

const LISTED = 40;

export function refuseWhole(what: string, faults: readonly string[]): never {
  return refuse(
    lines(
      `${what} has ${counted(faults.length, "fault")}, so nothing was changed:`,
      faults.slice(0, LISTED).map((fault) => bullet(shorten(tidy(fault), 300))),
      faults.length > LISTED && bullet(`and ${figure(faults.length - LISTED)} more`),
    ),
  );
}

/** Of a field that has several forms, such as a map or a place, the faults of the form that was meant. */
function causesOf(issue: z.core.$ZodIssue): Pick<z.core.$ZodIssue, "path" | "message">[] {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [issue];
  const sortIn = (fault: z.core.$ZodIssue): string[] => {
    if (fault.path.length > 0) return [];
    if (fault.code === "invalid_type") return [fault.expected];
    return fault.code === "invalid_value" && fault.values[0] === true ? ["true"] : [];
  };
  const meant = issue.errors.find((form) => form.flatMap(sortIn).length === 0);
  const forms = [...new Set(issue.errors.flat().flatMap(sortIn))];
  if (!meant)
    return [
      { path: issue.path, message: `it is missing, or of the wrong sort (expected ${listed(forms, "or")})` },
    ];
  return meant.flatMap(causesOf).map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

/** Each fault is told by the name of the thing that has it, where there is one. */
export function checkedWhole<Whole>(schema: z.ZodType<Whole>, given: unknown, what: string): Whole {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const faults = error.issues.flatMap(causesOf).map(({ path, message }) => {
    let part: unknown = given;
    const steps = path.map((step) => {
      part = isObject(part) ? part[String(step)] : undefined;
      if (typeof step !== "number") return String(step);
      return isRecord(part) && typeof part.name === "string" ? part.name : `number ${step + 1}`;
    });
    return `${steps.join(", ") || `the ${what}`}: ${message.replace(/^Invalid input: (.*), received undefined$/, "it is missing ($1)")}`;
  });
  return refuseWhole(`That ${what}`, faults);
}
