import type { Entry } from "../../../engine/campaign/entries.js";
import type { Table } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";

/** The most that a figure is in ACE's own monsters and gear. */
const USUAL: Table<Table<number> | undefined> = {
  monster: { hp: 200, armour: 5, damage: 5, offence: 60, natural: 50, parry: 50, block: 50 },
  gear: { armour: 5, damage: 5, offence: 25, coverage: 30 },
};
const FAR = 1.4;

/** A remark on those of an entry's figures that are far above ACE's scale, as another game's would be. */
export function remarkOnScale(entry: Entry): string | undefined {
  const far = Object.entries(USUAL[entry.kind] ?? {}).flatMap(([key, most]) => {
    const figure = (entry as Table<unknown>)[key];
    return typeof figure === "number" && figure >= FAR * most ? `${key} ${figure} (seldom over ${most})` : [];
  });
  return far.length > 0
    ? `${entry.name}: ${listed(far)} ${far.length > 1 ? "are" : "is"} far outside ACE's scale`
    : undefined;
}
