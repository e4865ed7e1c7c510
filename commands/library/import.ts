import { type Entry, keyOf } from "../../engine/campaign/entries.js";
import { same } from "../../engine/core/json.js";
import { listed } from "../../engine/core/names.js";
import { KINDS, kindPlural, kindWords } from "../formats/library/kinds.js";
import { counted, FILE_LIMIT } from "../formats/limits.js";
import { command } from "../frame/command.js";
import { optional, required } from "../frame/option.js";
import { choice, file } from "../options/basic.js";
import { capital } from "../wording/phrases.js";
import { refuseAll, report, sectionsOf } from "./account.js";
import { loose } from "./links.js";
import { sort } from "./options.js";
import { shelve } from "./shelve.js";

export const importLibrary = command({
  name: "library import",
  summary: "Add monsters, gear, effects and more from a spreadsheet, JSON, YAML or an Eamon adventure",
  who: "gm",
  options: {
    file: required(file, "CSV, TSV, XLSX, JSON, YAML, or an Eamon Remastered adventure"),
    kind: optional(sort, "What the rows are, where the file does not say"),
    existing: optional(
      choice(["replace", "keep"]),
      "What becomes of an entry of the same name; replace, unless stated",
    ),
  },
  examples: ["/library import file:bestiary.csv"],
  prepare: async ({ host }, { file, kind }) =>
    host.jobs.run("read-library", {
      bytes: await file.read(FILE_LIMIT),
      kind: kind?.name,
      shippedGear: Object.values(host.shipped.entries).flatMap(({ kind, name }) =>
        kind === "gear" ? name : [],
      ),
    }),
  run(call, { existing }, haul) {
    const { library } = call;
    const skipped = [...haul.skipped];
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
    return {
      private: report(
        `Imported ${listed(counts)}.`,
        [
          ...kinds.map(({ kind, items }) => ({ title: capital(kindPlural(kind)), items, names: true })),
          { title: "Replaced", items: replaced, names: true },
          { title: "In place of the referee's own", items: shadowed, names: true },
          ...sections,
        ],
        { closing: "/undo takes the whole import back." },
      ),
      data: { imported: names(taken), skipped, changed: haul.changed, left: haul.left },
    };
  },
});
