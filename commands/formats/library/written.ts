import { shorten, tidy } from "../../../engine/core/names.js";
import { statCalled } from "../d20/stat-block.js";
import { isRecord } from "../data.js";
import { labelKey } from "../fields/phrases.js";
import { checkLimit, ROW_LIMIT } from "../limits.js";
import type { Written } from "../table.js";
import { sortOf } from "./kinds.js";

const HEADINGS = ["format", "version", "schema"];

/**
 * The records of JSON or YAML, however they are gathered: a list, a lone record, lists under their kinds,
 * or records under their names. `leave` hears of whatever stands beside them.
 */
export function recordsIn(
  data: unknown,
  knows: (label: string) => boolean,
  leave: (what: string) => void,
): Written[] {
  const written: Written[] = [];
  const add = (whole: unknown, where: string, group?: string, name?: string): void => {
    checkLimit(written.length + 1, ROW_LIMIT, "entries");
    if (!isRecord(whole)) {
      written.push({ where, group, cells: [], fault: "it is not a record of fields" });
      return;
    }
    const cells = Object.entries(whole).map(([label, value]) => ({ label, value }));
    const named = name === undefined || cells.some(({ label }) => labelKey(label) === "name");
    written.push(
      named
        ? { where, group, cells, whole }
        : { where, group, cells: [{ label: "name", value: name }, ...cells] },
    );
  };
  const gather = (part: unknown, group?: string): void => {
    const within = group === undefined ? "" : `${group}, `;
    if (Array.isArray(part)) {
      for (const [at, one] of part.entries()) if (one !== null) add(one, `${within}entry ${at + 1}`, group);
      return;
    }
    if (!isRecord(part)) return;
    const holdsRecords = (value: unknown): boolean =>
      typeof value === "object" && Object.values(value ?? {}).some(isRecord);
    const gathers = ([key, value]: [string, unknown]): boolean =>
      (labelKey(key) === "entry" || !knows(key)) && holdsRecords(value);
    const keys = Object.keys(part).map(labelKey);
    if (
      keys.includes("kind") ||
      (keys.includes("name") &&
        Object.keys(part).some((key) => ["hp", "category"].includes(statCalled(key) ?? ""))) ||
      (keys.includes("name") && !Object.entries(part).some(gathers) && !holdsRecords(part.monsters))
    ) {
      add(part, group ?? "the entry", group);
      return;
    }
    for (const [given, value] of Object.entries(part)) {
      const key = shorten(tidy(given), 60);
      const heading = sortOf(key) && group === undefined && holdsRecords(value);
      if (
        Array.isArray(value)
          ? value.length === 0 || holdsRecords(value)
          : heading || labelKey(key) === "entry"
      ) {
        gather(value, labelKey(key) === "entry" ? group : key);
      } else if (isRecord(value)) add(value, `${within}“${key}”`, group, given);
      else if (!HEADINGS.includes(labelKey(key))) leave(`the key “${key}”`);
    }
  };

  gather(data);
  return written;
}
