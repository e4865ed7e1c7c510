import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Bundle } from "../commands/frame/call.js";
import { entrySchema, keyOf, referencesOf } from "../engine/campaign/entries.js";
import type { Shipped } from "../engine/campaign/library.js";
import { faultsOf } from "../engine/core/fields.js";
import { freeze, tableOf } from "../engine/core/json.js";

function packageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : packageRoot(dirname(folder));
}

/** The package's folder, whether this runs from the source or from `dist`. */
export const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

export const bundle: Bundle = {
  // Git on Windows checks text out with CRLF.
  text: (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n"),
  bytes: (path) => readFileSync(join(ROOT, path)),
  list: (folder) => readdirSync(join(ROOT, folder)).sort(),
};

const SHELVES = ["data/library", "data/modules", "data/strategies"];

/** Reads the shipped entries. Each file is a list of them. */
export function readShipped(files: Bundle = bundle): Shipped {
  const entries: Shipped["entries"] = tableOf();
  for (const file of SHELVES.flatMap((folder) => files.list(folder).map((name) => `${folder}/${name}`))) {
    for (const given of JSON.parse(files.text(file))) {
      // Compiling a parser costs more than it saves on a few hundred entries.
      const { data, error } = entrySchema.safeParse(given, { jitless: true });
      if (error) throw new Error(`${file}, ${given.name}: ${faultsOf(error).join("; ")}`);
      if (entries[keyOf(data)]) throw new Error(`${file}: ${data.name} is there twice`);
      entries[keyOf(data)] = data;
    }
  }
  for (const entry of Object.values(entries)) {
    const missing = referencesOf(entry).find((reference) => !entries[keyOf(reference)]);
    if (missing) throw new Error(`data/library, ${entry.name}: there is no ${missing.kind} ${missing.name}`);
  }
  const oddities = z
    .array(z.string())
    .min(1)
    .parse(JSON.parse(files.text("data/oddities.json")));
  return freeze({ entries, oddities });
}
