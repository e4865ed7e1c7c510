import { entrySchema, keyOf } from "../../engine/campaign/entries.js";
import { refuse } from "../../engine/core/refusal.js";
import { libraryJsonSchema } from "../formats/library/json-schema.js";
import { KINDS, kindPlural } from "../formats/library/kinds.js";
import { FORMATS } from "../formats/library/write.js";
import { encode, fileName } from "../formats/text.js";
import { command } from "../frame/command.js";
import { lines } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { choice, flag } from "../options/basic.js";
import { counted } from "../wording/phrases.js";
import { some } from "./account.js";
import { isOfSort, namesakes, sort } from "./options.js";

export const exportLibrary = command({
  name: "library export",
  summary: "Save the campaign's own entries to a file that /library import reads",
  who: "gm",
  options: {
    format: optional(choice(FORMATS), "The kind of file; json, unless stated"),
    kind: optional(sort, "Only this kind"),
    name: optional(namesakes, "Only this entry"),
    shipped: optional(flag, "With the entries that come with the referee"),
  },
  examples: ["/library export format:xlsx kind:monster shipped:true"],
  async prepare({ library, host, state }, { format = "json", kind, name, shipped }) {
    const all = shipped ? KINDS.flatMap((one) => library.all(one)) : library.own();
    const chosen = name ?? all.filter((entry) => !kind || isOfSort(entry, kind));
    const entries = [...new Set([...chosen, ...library.ownNeedsOf(chosen)])];
    if (entries.length === 0) {
      const what = kind ? kindPlural(kind.name) : "entries";
      refuse(
        `This campaign has no ${what} of its own. Add shipped:true for the referee's, or see /library template.`,
      );
    }
    const title = name?.[0].name ?? `${state.about.name} ${kind ? kindPlural(kind.name) : "library"}`;
    const bytes = await host.jobs.run("write-library", { entries, format });
    const pictured = entries.filter((entry) => state.portraits[keyOf(entry)]).map(({ name }) => name);
    return { file: { name: fileName(title, format), bytes }, count: entries.length, pictured };
  },
  run: (_, __, { file, count, pictured }) => ({
    private: {
      text: lines(
        `${counted(count, "entry", "entries")}, for /library import in any campaign.`,
        pictured.length > 0 && `Portraits are left out: ${some(pictured, 10)}. /campaign export keeps them.`,
      ),
      files: [file],
    },
    data: { exported: count },
  }),
});

export const template = command({
  name: "library template",
  summary: "Get a file to start a bestiary from, or the JSON Schema for your editor",
  who: "anybody",
  options: { format: optional(choice([...FORMATS, "schema"]), "The kind of file; xlsx, unless stated") },
  examples: ["/library template format:csv"],
  async prepare({ host }, { format = "xlsx" }) {
    if (format === "schema") {
      return {
        name: "library.schema.json",
        bytes: encode(`${JSON.stringify(libraryJsonSchema(), null, 2)}\n`),
      };
    }
    const entries = entrySchema.array().parse(JSON.parse(host.bundle.text("data/templates/library.json")));
    return {
      name: `library-template.${format}`,
      bytes: await host.jobs.run("write-library", { entries, format }),
    };
  },
  run: (_, { format }, file) => ({
    private: {
      text:
        format === "schema"
          ? "Point your editor at this, and it completes and checks a library written in JSON or YAML."
          : "Put your own in place of the examples, drop the columns that you do not need, and send it to /library import.",
      files: [file],
    },
  }),
});
