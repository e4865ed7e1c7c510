import { narrowed } from "../../../engine/core/digits.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { looseNumber, shown } from "../fields/form.js";
import { isBlank, labelKey } from "../fields/phrases.js";
import type { Cell } from "../table.js";
import { subjectOf } from "../table.js";

/** What the tables and JSON of d20 games call each thing, the likeliest label first. */
const LABELS = {
  ac: "aac, ascending ac, armour class, ac, armour, base ac, ac bonus, armour bonus",
  hp: "hit points, hp, max hp, average hp, avg hp, health",
  hitDice: "hit points roll, hit dice, hd",
  challenge: "challenge rating, challenge, cr",
  level: "level",
  thac0: "thac0, thaco",
  toHit: "attack bonus, to hit, hit bonus, atk bonus, ab, bab, base attack",
  actions: "actions, full attack, melee, attacks, atk, att, no of attacks, number of attacks",
  damage: "damage dice, damage, dmg, dmg1, damage attack, damage per attack",
  size: "size",
  speed: "speed",
  type: "type, creature type, meta, race, category, item type, weapon type",
  dexterity: "dexterity, dex",
  constitution: "constitution, con",
  wisdom: "wisdom, wis",
  appearing: "number appearing, no appearing, na",
  morale: "morale, ml",
  resistances: "damage resistances, resistances, resist",
  immunities: "damage immunities, immunities, immune",
  conditions: "condition immunities, condition immune",
  weaknesses: "damage vulnerabilities, vulnerabilities, vulnerable, weaknesses",
  category: "equipment category",
  class: "armour category, gear category, category range, weapon range, weapon category",
  damageType: "damage type, dmg type",
  range: "range, range increment",
  properties: "properties",
  weight: "weight, wt",
  cost: "cost, price",
  bundle: "quantity",
};

export type D20Stat = keyof typeof LABELS;

const BY_LABEL = new Map(
  Object.entries(LABELS).flatMap(([stat, labels]) =>
    labels.split(", ").map((label, rank) => [labelKey(label), { stat: stat as D20Stat, rank }] as const),
  ),
);

export function statCalled(label: string): D20Stat | undefined {
  return BY_LABEL.get(labelKey(label))?.stat;
}

/** A monster or a piece of gear of a d20 game. It remembers which cells were read, so that the rest can be told. */
export class StatBlock {
  readonly used = new Set<Cell>();
  readonly unread = new Set<string>();
  readonly #cells = new Map<D20Stat, { cell: Cell; rank: number }>();

  constructor(cells: readonly Cell[]) {
    for (const cell of cells) {
      const { stat, rank = 0 } = BY_LABEL.get(labelKey(cell.label)) ?? {};
      const empty = isBlank(cell.value) || (Array.isArray(cell.value) && cell.value.length === 0);
      if (empty) this.used.add(cell);
      if (!stat || empty) continue;
      if (rank < (this.#cells.get(stat)?.rank ?? Infinity)) this.#cells.set(stat, { cell, rank });
    }
  }

  get isBare(): boolean {
    return this.#cells.size === 0;
  }

  /** A look that does not count as reading it. */
  peek(stat: D20Stat): Cell | undefined {
    return this.#cells.get(stat)?.cell;
  }

  value(stat: D20Stat): unknown {
    const cell = this.peek(stat);
    if (cell) this.used.add(cell);
    return cell?.value;
  }

  /** All the words that it holds, in lower case. */
  words(stat: D20Stat): string {
    return wordsIn(this.value(stat)).toLowerCase();
  }

  /** A figure that the entry can do without. One that cannot be read is noted. */
  optional(stat: D20Stat): number | undefined {
    const value = this.value(stat);
    const figure = figureIn(value);
    if (value !== undefined && figure === undefined)
      this.unread.add(
        `${subjectOf(this.peek(stat) as Cell)} ${shown(value)} is no clear number, and was left out`,
      );
    return figure;
  }

  /** Nothing if there is no such cell. One that holds no figure is refused. */
  figure(stat: D20Stat): number | undefined {
    const value = this.value(stat);
    if (value === undefined) return undefined;
    const subject = subjectOf(this.peek(stat) as Cell);
    return figureIn(value) ?? refuse(`${subject} must be a number, not ${shown(value)}`);
  }
}

const LONGEST = 20_000;

/** The text within a value, however it is nested, without links, HTML or the tags of 5etools. */
export function wordsIn(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsIn).join(", ").slice(0, LONGEST);
  if (isRecord(value))
    return wordsIn(Object.entries(value).flatMap(([key, one]) => (key === "url" ? [] : [one])));
  return narrowed(`${value ?? ""}`.slice(0, LONGEST))
    .replace(/<\/p>|<br ?\/?>/gi, "\n")
    .replace(/<[^<>]*>|[*_]{2,}/g, "")
    .replace(/\{@hit (\d+)\}/g, "+$1")
    .replace(/\{@(recharge|h|atkr?)\b ?([^{}]*)\}/g, (_, tag, rest) =>
      tag === "h"
        ? "Hit: "
        : tag === "recharge"
          ? `(Recharge ${rest})`
          : /m/.test(rest)
            ? "Melee Attack:"
            : "Ranged Attack:",
    )
    .replace(/\{@\w+ ([^{}|]*)[^{}]*\}/g, "$1")
    .replace(/[−–]/g, "-");
}

/** The member of a record that holds its figure: `{ value: 13 }`, `{ average: 7, formula: "2d6" }`. */
const HOLDERS = ["value", "ac", "base", "total", "average", "max", "cr", "normal", "quantity"];

/** The figure that a value begins with: 14 of `14 (hide)`, or a quarter of `1/4 lb.`. */
export function figureIn(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (Array.isArray(value)) return figureIn(value[0]);
  if (isRecord(value)) return figureIn(HOLDERS.map((key) => value[key]).find((one) => one !== undefined));
  try {
    const figure = looseNumber(LEADING.exec(wordsIn(value).trim())?.[1] ?? "", true);
    return Number.isFinite(figure) ? figure : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A fraction, or digits with their marks, but not the count of some dice. */
const LEADING =
  /^\p{Sc}? ?((?:\d+ )?\d[/⁄](?:[2-8]|10)\b|\d* ?[¼-¾⅐-⅞]|[+-]? ?\d(?:\d|[.,]\d|[\s'’]\d{3}\b|e[+-]?\d)*(?![\d.,]*d\d))/iu;

export const DICE = /(\d{0,3})d(\d{1,3})(?: ?([+-]) ?(\d{1,4})(?![\dd]))?/;

/** The mean of the first dice in a text, or of a span such as `2-12`. */
export function meanIn(text: string): number | undefined {
  const [, count, sides, sign, bonus = 0] = DICE.exec(text) ?? [];
  if (sides) return (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(bonus) * (sign === "-" ? -1 : 1);
  const [, low, high = low] = /^ ?(\d{1,3})(?:-(\d{1,3}))?/.exec(text) ?? [];
  return low === undefined ? undefined : (Number(low) + Number(high)) / 2;
}
