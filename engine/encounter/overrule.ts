import { COUNT_LIMIT, HP_LIMIT, STAT_LIMIT } from "../core/fields.js";
import { refuse } from "../core/refusal.js";
import { harm } from "./attack/wounds.js";
import type { Editable } from "./combatant.js";
import {
  ADJUSTABLE,
  type Adjustable,
  type Character,
  type Combatant,
  type Creature,
  countOf,
  EDITABLE,
} from "./combatant.js";
import { whoIs } from "./events.js";
import type { Play } from "./play.js";
import { editSheet } from "./roster/edit.js";
import { regroup } from "./roster/groups.js";
import { revive } from "./roster/revival.js";
import { clamp, statsOf } from "./stats.js";

const PRESENT = ["hp", "mp", "temporaryHp", "inactive", "count"] as const;

/** The numbers that a GM can set. */
export const FIGURES = [
  ...PRESENT,
  ...ADJUSTABLE,
  "courage",
  "friendliness",
  ...EDITABLE,
  "expertise",
] as const;
export type Figure = (typeof FIGURES)[number];

const BOUNDS: Partial<Record<Figure, readonly [number, number]>> = {
  hp: [0, HP_LIMIT],
  maxHp: [1, HP_LIMIT],
  temporaryHp: [0, HP_LIMIT],
  mp: [0, STAT_LIMIT],
  maxMp: [0, STAT_LIMIT],
  inactive: [0, 1000],
  count: [1, COUNT_LIMIT],
  armour: [0, STAT_LIMIT],
  parry: [0, STAT_LIMIT],
  block: [0, STAT_LIMIT],
  size: [-10, 10],
  capacity: [1, STAT_LIMIT],
  courage: [0, 100],
  friendliness: [0, 100],
  hardiness: [1, STAT_LIMIT],
  agility: [1, STAT_LIMIT],
  charisma: [1, STAT_LIMIT],
  expertise: [0, 100],
  gold: [0, 1_000_000_000],
};

export function boundsOf(figure: Figure): readonly [number, number] {
  return BOUNDS[figure] ?? [-STAT_LIMIT, STAT_LIMIT];
}

function among<Name extends string>(names: readonly Name[], name: string): name is Name {
  return (names as readonly string[]).includes(name);
}

/** Sets a figure as it is before effects, which go on adding to it. */
export function setFigure(play: Play, who: Combatant, figure: Figure, value: number): void {
  const [least, most] = boundsOf(figure);
  if (value < least || value > most)
    refuse(`${figure} goes from ${least} to ${most.toLocaleString("en")}, so it cannot be ${value}.`);
  if (who.side === "character" && among<Editable>(EDITABLE, figure)) {
    editSheet(play, who, { [figure]: value });
    return;
  }
  play.emit({ type: "set", who: whoIs(who), stat: figure, value: `${value}` });
  if (among(PRESENT, figure)) setPresent(play, who, figure, value);
  else setLasting(play, who, figure, value);
  regroup(who);
  clamp(who, play.state.settings);
}

function setLasting(play: Play, who: Combatant, figure: Figure, value: number): void {
  if (who.side !== "character") setMonster(who, figure, value);
  else if (figure === "expertise") who.sheet.expertise = value;
  else if (among<Adjustable>(ADJUSTABLE, figure)) adjust(play, who, figure, value);
  else refuse(`A character has no ${figure}: its player decides.`);
}

function setPresent(play: Play, who: Combatant, figure: (typeof PRESENT)[number], value: number): void {
  const fallen = who.status === "dead" || who.status === "downed";
  if (figure === "count") {
    setCount(play, who, value);
    return;
  }
  if (figure === "hp" && value === 0) {
    const [part] = who.parts;
    if (!fallen) harm(play, who, part, part.hp + part.temporaryHp, "one");
    return;
  }
  if (figure === "hp" || figure === "mp") {
    // Asking for more than the maximum can only mean a greater maximum.
    const most = figure === "hp" ? "maxHp" : "maxMp";
    if (value > statsOf(who, play.state.settings)[most]) setLasting(play, who, most, value);
  }
  if (figure === "hp" && fallen) revive(play, who, value);
  for (const part of who.parts) part[figure] = value;
}

function setCount(play: Play, who: Combatant, count: number): void {
  if (who.side === "character") refuse("A character is not a group.");
  if (who.status === "dead") revive(play, who, HP_LIMIT);
  // Members who are added or taken away by a ruling are not casualties.
  let change = count - countOf(who);
  who.started += change;
  for (const part of who.parts) {
    const share = Math.max(change, -part.count);
    part.count += share;
    change -= share;
  }
}

function setMonster(who: Creature, figure: Figure, value: number): void {
  const field = figure === "maxHp" ? "hp" : figure === "maxMp" ? "mp" : figure;
  if (!(field in who.monster) && field !== "gold") refuse(`Only a character has ${figure}.`);
  const guards = field === "parry" || field === "block" ? { parry: 0, block: 0 } : {};
  who.monster = { ...who.monster, ...guards, [field]: value };
}

/** A character's figure is derived, so the ruling is kept as a difference, and gear goes on mattering. */
function adjust({ state }: Play, who: Character, figure: Adjustable, value: number): void {
  // Far above any floor, so that the difference can be read off.
  const lift = 10 * STAT_LIMIT;
  const sheet = { ...who.sheet, adjustments: { ...who.sheet.adjustments, [figure]: lift } };
  const stats = statsOf({ ...who, sheet }, state.settings, { ...who.parts[0], effects: [] });
  if ((figure === "parry" || figure === "block") && stats.guard !== figure) {
    refuse(`${who.name} cannot ${figure} with what is in hand.`);
  }
  const derived = (figure === "parry" || figure === "block" ? stats.defence : stats[figure]) - lift;
  who.sheet.adjustments[figure] = value - derived || undefined;
}
