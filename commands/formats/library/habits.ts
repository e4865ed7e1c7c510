import type { Kind } from "../../../engine/campaign/entries.js";
import { SIZES } from "../d20/monster.js";
import { DICE, meanIn } from "../d20/stat-block.js";
import { damageBonus } from "../eamon/figures.js";
import { labelKey } from "../fields/phrases.js";
import type { Cell } from "../table.js";

/** The fields that other games write otherwise. */
const FOREIGN = new Set(["attacks", "parry", "size", "damage", "hp"]);

/** A cell as bestiaries of other games write it, in our terms. `note` hears of a figure that was converted. */
export function inOurTerms(
  kind: Kind,
  key: string,
  cell: Cell,
  note: (taken: string) => void,
): [string, unknown] {
  if ((kind !== "monster" && kind !== "gear") || !FOREIGN.has(key)) return [key, cell.value];
  const text = typeof cell.value === "object" ? "" : `${cell.value}`.trim().toLowerCase();
  if (key === "attacks" && /^[+\-−–]?\d+(\.0*)? ?%?$/.test(text)) {
    // Under Attack a number is a bonus; under Attacks, how many there are.
    return /s$/i.test(cell.label) && /^\d/.test(text)
      ? [key, `edged x${Number.parseInt(text, 10)}`]
      : ["offence", text];
  }
  if (!/[a-z]/.test(text)) return [key, cell.value];
  const [, defence, figure] = /^(parry|block|natural):? (.*)$/.exec(text) ?? [];
  if (key === "parry" && defence) return [defence, figure];

  const converted = (value: number | undefined): [string, unknown] => {
    if (value !== undefined) note(`${value}`);
    return [key, value ?? cell.value];
  };
  if (key === "size") {
    const size = SIZES.get(labelKey(text));
    return size === 0 ? [key, 0] : converted(size);
  }
  const mean = meanOf(text);
  if (key === "damage") return converted(mean === undefined ? undefined : damageBonus(mean));
  if (key !== "hp") return [key, cell.value];
  const stated = /^(\d+) ?\(\d*d\d/.exec(text)?.[1];
  return stated ? [key, stated] : converted(mean === undefined ? undefined : Math.max(Math.floor(mean), 1));
}

function meanOf(text: string): number | undefined {
  const plain = text.replace(/ /g, "").replace("−", "-");
  return DICE.exec(plain)?.[0] === plain ? meanIn(plain) : undefined;
}
