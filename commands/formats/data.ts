import { isObject, type Table } from "../../engine/core/json.js";
import { shorten, tidy } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { ALIAS_LIMIT, checkLimit, MEGABYTE, NESTING_LIMIT, VALUE_LIMIT, YAML_LIMIT } from "./limits.js";

export function isRecord(value: unknown): value is Table<unknown> {
  return isObject(value) && !Array.isArray(value);
}

/** The text's data if it is JSON, or a line of JSON for each record; else nothing. */
export function readJson(text: string, valueLimit = VALUE_LIMIT): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const data = parsed(text) ?? parsed(`[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, "},{")}]`);
  return data === undefined ? undefined : withinLimits(data, valueLimit);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON or YAML. JSON with a comment or a trailing comma, as people edit it, is read as YAML. */
export async function readData(given: string): Promise<unknown> {
  const text = given.replace(/^\s*```\w*[\r\n]/, "").replace(/[\r\n]```\s*$/, "");
  return readJson(text) ?? withinLimits(await readYaml(text));
}

async function readYaml(given: string): Promise<unknown> {
  const json = /^\s*(\/\/.*\s+)?[[{]/.test(given);
  const form = json ? "JSON" : "YAML";
  if (json && given.length > YAML_LIMIT) refuse("That JSON is damaged or cut short.");
  checkLimit(given.length / MEGABYTE, YAML_LIMIT / MEGABYTE, "MB of YAML");
  checkLimit(
    given.match(/[[{](?:\s*[[{]){32}|(?:- ){33}/) ? Infinity : 0,
    NESTING_LIMIT,
    "levels of nesting",
  );
  const text = given
    .replace(/\r\n?/g, "\n")
    .replace(/(?<=:|^[ \u00a0-]{0,64})\u00a0/gm, " ")
    .replace(/^([ \t]*)\/\/(?=.*$)/gm, json ? "$1#" : "$&");
  const { parseAllDocuments, LineCounter, isScalar, visit } = await import("yaml");
  const lineCounter = new LineCounter();
  const fault = (at: number, message: string): never => {
    const { line, col } = lineCounter.linePos(at);
    checkLimit(/call stack/.test(message) ? Infinity : 0, NESTING_LIMIT, "levels of nesting");
    return refuse(`That ${form} has a fault at line ${line}, column ${col}: ${shorten(tidy(message), 120)}.`);
  };
  // The library's own check of keys compares each with all before it.
  const options = {
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
    logLevel: "error",
  } as const;
  const documents = parseAllDocuments(text, options).map((document) => {
    for (const { pos, message } of document.errors) fault(pos[0], message);
    visit(document, {
      Collection(_, { items }, path) {
        checkLimit(path.length / 2, NESTING_LIMIT, "levels of nesting");
        const keys = new Set<unknown>();
        for (const item of items) {
          const key = isObject(item) ? item.key : undefined;
          if (!isScalar(key)) continue;
          if (keys.has(key.value)) fault(key.range?.[0] ?? 0, `${String(key.value)} is there twice`);
          keys.add(key.value);
        }
      },
    });
    try {
      return document.toJS({ maxAliasCount: ALIAS_LIMIT });
    } catch (error) {
      const message = tidy(String((error as Error).message));
      checkLimit(/alias count/.test(message) ? Infinity : 0, ALIAS_LIMIT, "uses of YAML aliases");
      return refuse(`That ${form} cannot be read: ${shorten(message, 120)}.`);
    }
  });
  const full = documents.filter((document) => document !== null);
  return full.length === 1 ? full[0] : full.flat();
}

/** Aliases can make a small file deep, wide or endless, so the data is measured and not the text. */
function withinLimits(data: unknown, valueLimit = VALUE_LIMIT): unknown {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    checkLimit(++values, valueLimit, "values");
    if (!isObject(value)) return;
    checkLimit(depth, NESTING_LIMIT, "levels of nesting");
    for (const member of Object.values(value)) visit(member, depth + 1);
  };
  visit(data, 1);
  return data;
}
