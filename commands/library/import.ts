import { type Entry, keyOf } from "../../engine/campaign/entries.js";
import type { Library } from "../../engine/campaign/library.js";
import { same } from "../../engine/core/json.js";
import { capital, listed } from "../../engine/core/names.js";
import { SYSTEMS } from "../formats/d20/system.js";
import type { LibraryImport } from "../formats/library/haul.js";
import { KINDS, kindPlural, kindWords } from "../formats/library/kinds.js";
import { FILE_LIMIT } from "../formats/limits.js";
import { command } from "../frame/command.js";
import { optional, required } from "../frame/option.js";
import { choice, file } from "../options/basic.js";
import { counted } from "../wording/phrases.js";
import { refuseAll, report, sectionsOf } from "./account.js";
import { changedKits } from "./changed-kits.js";
import { loose } from "./links.js";
import { sort } from "./options.js";
import { shelve } from "./shelve.js";

/** Renames what was converted from a d20 game and is called like a shipped entry. Returns the new names. */
function stepAside({ found }: LibraryImport, library: Library): string[] {
  const taken = new Set(found.map(({ entry }) => keyOf(entry)));
  return found.flatMap(({ entry, foreign }) => {
    if (!foreign || !(keyOf(entry) in library.shipped.entries)) return [];
    const { name } = entry;
    for (let count = 1; taken.has(keyOf(entry)); count++)
      entry.name = `${name} (d20${count > 1 ? `, ${count}` : ""})`;
    return entry.name;
  });
}

export const importLibrary = command({
  name: "library import",
  summary: "Add monsters, gear and more from a spreadsheet, JSON or YAML: ours, a d20 game's or Eamon's",
  who: "gm",
  options: {
    file: required(file, "CSV, TSV, XLSX, JSON, YAML, or an Eamon Remastered adventure"),
    kind: optional(sort, "What the rows are, where the file does not say"),
    existing: optional(
      choice(["replace", "keep"]),
      "What becomes of an entry of the same name; replace, unless stated",
    ),
    system: optional(
      choice(SYSTEMS),
      "Whose figures it holds, if the referee guesses wrong; falling: low AC is good",
    ),
  },
  examples: ["/library import file:bestiary.csv"],
  prepare: async ({ host }, { file, kind, system }) =>
    host.jobs.run("read-library", {
      bytes: await file.read(FILE_LIMIT),
      kind: kind?.name,
      system,
      shippedGear: Object.values(host.shipped.entries).flatMap(({ kind, name }) =>
        kind === "gear" ? name : [],
      ),
    }),
  run(call, { existing }, haul) {
    const { library } = call;
    const skipped = [...haul.skipped];
    const converted = haul.found.some(({ foreign }) => foreign);
    const renamed = converted && existing !== "replace" ? stepAside(haul, library) : [];
    const wanted = haul.found.filter(({ entry, where }) => {
      const kept = existing === "keep" && library.find(entry.kind, entry.name);
      if (kept) skipped.push({ name: entry.name, reason: `${where}: the library has one already` });
      return !kept;
    });
    const faults = loose(
      wanted.map(({ entry }) => entry),
      library,
    );
    const taken = wanted.flatMap(({ entry, where }) => {
      const fault = faults.get(entry);
      if (fault) skipped.push({ name: entry.name, reason: `${where}: ${fault}` });
      return fault ? [] : entry;
    });
    const sections = sectionsOf({ ...haul, skipped });
    if (taken.length === 0) refuseAll(sections, "That file holds no entries.");
    const displacing = taken.filter((entry) => !same(library.find(entry.kind, entry.name) ?? entry, entry));
    const names = (entries: readonly Entry[]): string[] => entries.map(({ name }) => name);
    const replaced = names(displacing.filter((entry) => library.owns(entry)));
    const shadowed = names(
      displacing.filter((entry) => !library.owns(entry) && keyOf(entry) in library.shipped.entries),
    );
    const kits = changedKits(displacing, library);
    const remarks = haul.remarks ?? [];
    shelve(call, taken);

    const kinds = KINDS.map((kind) => ({
      kind,
      items: names(taken.filter((entry) => entry.kind === kind)),
    })).filter(({ items }) => items.length > 0);
    const counts = kinds.map(({ kind, items }) =>
      kind === "gear"
        ? counted(items.length, "piece of gear", "pieces of gear")
        : counted(items.length, kindWords(kind), kindPlural(kind)),
    );
    const advice = converted
      ? " It was read as a d20 game's; system:ace takes the figures as they stand."
      : remarks.length > 0
        ? " For a d20 game's figures, import it with system:d20, or d20-falling where a low AC is good."
        : "";
    return {
      private: report(
        `Imported ${listed(counts)}.`,
        [
          ...kinds.map(({ kind, items }) => ({ title: capital(kindPlural(kind)), items, names: true })),
          { title: "Replaced", items: replaced, names: true },
          { title: "In place of the referee's own", items: shadowed, names: true },
          { title: "Named apart from the referee's own", items: renamed, names: true },
          { title: "New characters will start with other gear", items: kits },
          { title: "Taken as written, but check", items: remarks },
          ...sections,
        ],
        { closing: `/undo takes the whole import back.${advice}` },
      ),
      data: {
        imported: names(taken),
        skipped,
        changed: haul.changed,
        left: haul.left,
        converted: haul.converted,
        remarks,
      },
    };
  },
});
