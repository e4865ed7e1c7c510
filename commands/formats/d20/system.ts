import { labelKey } from "../fields/phrases.js";
import type { Written } from "../table.js";
import type { AcDirection } from "./monster.js";
import { type D20Stat, figureIn, StatBlock, statCalled, wordsIn } from "./stat-block.js";

/** Whose figures a file holds. The last counts armour class downwards. */
export const SYSTEMS = ["ace", "d20", "d20-falling"] as const;
export type GameSystem = (typeof SYSTEMS)[number];

/** Labels that only a file made for the referee has. */
const OURS = new Set(["offence", "parry", "block", "courage", "friendliness", "coverage", "inflict"]);

export interface Convertible {
  kind: "monster" | "gear";
  block: StatBlock;
  direction: AcDirection;
}

function statsOf({ cells, labels = cells.map(({ label }) => label) }: Written): Set<D20Stat | undefined> {
  return new Set(labels.map(statCalled));
}

function kindOf(written: Written, said: string | undefined): Convertible["kind"] | undefined {
  if (said) return said === "monster" || said === "gear" ? said : undefined;
  const stats = statsOf(written);
  if (stats.has("hp") || stats.has("hitDice")) return "monster";
  return stats.has("weight") || stats.has("category") || (stats.has("cost") && stats.has("ac"))
    ? "gear"
    : undefined;
}

/** Nothing if the figures are ACE's, whose armour runs from 0 to about 6. */
function directionOf(
  kind: Convertible["kind"],
  blocks: readonly StatBlock[],
  ours: boolean,
): AcDirection | undefined {
  const has = (stat: D20Stat): boolean => blocks.some((block) => block.peek(stat));
  const cells = blocks.flatMap((block) => block.peek("ac") ?? []);
  const classes = cells.flatMap(({ value }) => figureIn(value) ?? []).sort((a, b) => a - b);
  const middle = classes[classes.length >> 1];
  const calledClass = cells.some(({ label }) => labelKey(label) !== "armour");
  if (kind === "gear") {
    const coined = blocks.some((block) => /[csgp]p\b/.test(wordsIn(block.peek("cost")?.value)));
    const diced = blocks.some((block) => /d\d/.test(wordsIn(block.peek("damage")?.value)));
    const signs = has("category") || (diced && (coined || has("damageType") || has("properties")));
    return !ours && (signs || (calledClass && (middle ?? 0) >= 10)) ? "rising" : undefined;
  }
  const rated = has("challenge") || has("hitDice") || has("thac0");
  if (middle === undefined) return rated && !ours ? "rising" : undefined;
  if (middle >= 10) return (calledClass && !ours) || rated ? "rising" : undefined;
  const old = has("thac0") || (has("hitDice") && !has("challenge")) || (classes[0] as number) < 0;
  if (calledClass && (old || cells.some(({ value }) => /\[\d+\]/.test(wordsIn(value)))))
    return ours ? undefined : "falling";
  return calledClass && rated && middle > 5 && !ours ? "rising" : undefined;
}

/**
 * The records that are a d20 game's. A sheet or list is judged as a whole, its monsters apart from its gear.
 * `saidKind` gives the kind that a record is stated to be of.
 */
export function convertibles(
  all: readonly Written[],
  saidKind: (written: Written) => string | undefined,
  system?: GameSystem,
): Map<Written, Convertible> {
  const found = new Map<Written, Convertible>();
  const batches = new Map<string, { kind: Convertible["kind"]; records: Written[] }>();
  for (const written of system === "ace" ? [] : all) {
    const kind = kindOf(written, saidKind(written));
    if (!kind) continue;
    const key = `${kind} ${written.group}`;
    const batch = batches.get(key) ?? { kind, records: [] };
    batches.set(key, batch);
    batch.records.push(written);
  }
  for (const { kind, records } of batches.values()) {
    const blocks = records.map(({ cells }) => new StatBlock(cells));
    const ours = records.some(({ cells }) => cells.some(({ label }) => OURS.has(labelKey(label))));
    const told = directionOf(kind, blocks, ours);
    const direction = system ? (system === "d20" ? "rising" : "falling") : told;
    for (const [at, written] of direction ? records.entries() : [])
      found.set(written, { kind, block: blocks[at] as StatBlock, direction: direction as AcDirection });
  }
  return found;
}

/** A monster with no armour class to judge it by, whose attack is written as a d20 game's is: +4, for 1d6+2. */
export function looksLikeD20({ cells }: Written): boolean {
  const block = new StatBlock(cells);
  const bonus = figureIn((block.peek("toHit") ?? block.peek("actions"))?.value);
  return !!block.peek("hp") && bonus !== undefined && bonus < 15 && /d\d/.test(block.words("damage"));
}
