import type { Table } from "../../engine/core/json.js";
import { listed } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import { pairsIn } from "../formats/fields/field.js";
import { isBlank } from "../formats/fields/phrases.js";
import { valuesIn } from "../formats/library/entry.js";
import { kindPlural, type Layout } from "../formats/library/kinds.js";
import type { Cell } from "../formats/table.js";

export interface Typed {
  stated: Table<unknown>;
  /** The fields that were given as `none`. */
  cleared: string[];
}

/** The fields of a command: options named after them, and any others under `more`. */
export function typedFields(layout: Layout, { more, ...given }: Table<string | undefined>): Typed {
  const cells: Cell[] = Object.entries(given).flatMap(([label, value]) =>
    value === undefined ? [] : { label, value },
  );
  for (const [{ key }, value] of moreIn(more ?? "", layout)) cells.push({ label: key, value });
  const blank = cells.filter(({ value }) => isBlank(value));
  const stated = valuesIn(
    layout,
    cells.filter((cell) => !blank.includes(cell)),
    refuse,
    ({ label }) => {
      const keys = layout.fields.slice(1).map(({ key }) => key);
      refuse(`${label} is not for ${kindPlural(layout.kind)}, which have ${listed(keys)}`);
    },
  );
  return { stated, cleared: blank.flatMap(({ label }) => layout.find(label)?.key ?? []) };
}

function moreIn(more: string, { fields, find }: Layout): ReturnType<typeof pairsIn> {
  try {
    // `courage:50 size:-2` is typed like options, without commas.
    const parted = more.replace(/(?<![,;(]) (?=([a-z]+):)/gi, (gap, label: string) =>
      find(label) ? ", " : gap,
    );
    const pairs = pairsIn(parted, fields, find);
    if ([...pairs.keys()].some(({ key }) => key === "name"))
      refuse("cannot rename: give a new name, and the old one under from");
    return pairs;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`more ${error.message}`);
  }
}
