import { refuse } from "../../../engine/core/refusal.js";
import { FORMATS } from "../../formats/library/write.js";
import { FILE_LIMIT } from "../../formats/limits.js";
import { fileName } from "../../formats/text.js";
import { command } from "../../frame/command.js";
import { lines, small } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { choice, file } from "../../options/basic.js";
import { counted } from "../../wording/phrases.js";
import { editing } from "../access/editing.js";
import { COPIED, STARTED } from "../access/examples.js";
import { as, forceName, inScenario } from "../access/options.js";
import { pictureFrom, viewpointOf } from "../access/viewpoint.js";
import { forceIn } from "../battle/seats.js";
import { added } from "./edit.js";
import { plansOf } from "./plans.js";

export const importUnits = editing({
  name: "unit import",
  summary: "Add an order of battle from a spreadsheet, JSON or YAML",
  options: {
    file: required(file, "CSV, TSV, XLSX, JSON or YAML, a row for each unit"),
    force: optional(forceName, "The force of rows that name none"),
  },
  examples: [COPIED, "/unit import file:levies.csv force:Red scenario:Second Crossing"],
  async change(bench, { file, force }) {
    const input = { bytes: await file.read(FILE_LIMIT), force: force && forceIn(bench, force).plan.name };
    const { units, left } = await bench.look.host.jobs.run("read-units", input);
    const change = added(bench, units);
    return {
      ...change,
      told: (after) =>
        lines(`${change.told(after)}`, left.length > 0 && small(`Left out: ${some(left, 10)}.`)),
      data: { ...change.data, left },
    };
  },
});

export const exportUnits = command({
  name: "unit export",
  summary: "Save an order of battle, as it now stands, to a file that /unit import reads",
  who: "anybody",
  options: {
    format: optional(choice(FORMATS), "The kind of file; xlsx, unless stated"),
    as,
    scenario: inScenario,
  },
  examples: [STARTED, "/unit export format:csv as:Red"],
  async prepare(look, { format = "xlsx" }) {
    const viewpoint = viewpointOf(look);
    const units = plansOf({ ...viewpoint, look, picture: pictureFrom(viewpoint) });
    if (units.length === 0) refuse("There are no units to export.");
    const bytes = await look.host.jobs.run("write-units", { units, format });
    return { units, file: { name: fileName(`${viewpoint.record.name} units`, format), bytes } };
  },
  run: (_, __, { units, file }) => ({
    private: {
      text: `${counted(units.length, "unit")}, for /unit import. Their modules travel by /library export.`,
      files: [file],
    },
    data: { exported: units.length, units },
  }),
});
