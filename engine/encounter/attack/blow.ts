/** ACE's one roll, which decides both whether a blow lands and how hard. */

export const HITS = ["light", "medium", "serious", "critical"] as const;
export const OUTCOMES = ["miss", "too-slow", "dodged", "parried", "blocked", ...HITS] as const;
export type Hit = (typeof HITS)[number];
export type BlowOutcome = (typeof OUTCOMES)[number];

export const INACTIVE_BONUS = 20;

export type Breakpoints = Record<Hit, number>;

const BY_ARMOUR_CLASS: readonly [Breakpoints, Breakpoints, Breakpoints, Breakpoints] = [
  { light: 75, medium: 75, serious: 90, critical: 115 },
  { light: 70, medium: 80, serious: 90, critical: 125 },
  { light: 65, medium: 85, serious: 95, critical: 130 },
  { light: 60, medium: 85, serious: 105, critical: 135 },
];

export function breakpoints(armour: number, size: number): Breakpoints {
  const row = BY_ARMOUR_CLASS[Math.max(armour, 0)] ?? BY_ARMOUR_CLASS[3];
  return size < 0 ? { ...row, critical: row.critical - 5 * size } : row;
}

/** Everything that bears on one blow but the dice. */
export interface Ladder {
  offence: number;
  /** What the range has taken off the offence already, for the telling. */
  range?: number;
  /** And the defender's cover. */
  cover?: number;
  encumbrance: number;
  damage: number;
  inactive: boolean;
  /** The defender cannot dodge, parry or block. */
  helpless: boolean;
  natural: number;
  /** Combat defence, already divided, and only if the attack type allows its kind. */
  defence: number;
  guard: "parried" | "blocked";
  armour: number;
  size: number;
  /** The defender resists this type of attack, or is weak to it. */
  resisted?: boolean;
  weak?: boolean;
  /** The defender has braced for a blow that was wound up. */
  braced?: boolean;
}

export interface Climb {
  outcome: BlowOutcome;
  /** The total after each step that the blow reached. */
  totals: number[];
}

/** Takes a roll of 0 to 99 down the ladder. */
export function climb(roll: number, ladder: Ladder): Climb {
  const { light, medium, serious, critical } = breakpoints(ladder.armour, ladder.size);
  let total = roll + ladder.offence + Math.max(-ladder.natural, 0) + (ladder.inactive ? INACTIVE_BONUS : 0);
  const totals = [total];
  const fallsShort = (by: number): boolean => {
    total -= by;
    totals.push(total);
    return total < light;
  };
  if (total < light) return { outcome: "miss", totals };
  if (fallsShort(ladder.encumbrance)) return { outcome: "too-slow", totals };
  if (!ladder.inactive && !ladder.helpless) {
    if (fallsShort(Math.max(ladder.natural, 0))) return { outcome: "dodged", totals };
    if (fallsShort(ladder.defence)) return { outcome: ladder.guard, totals };
  }
  if (total >= critical) return { outcome: "critical", totals };
  return { outcome: total >= serious ? "serious" : total >= medium ? "medium" : "light", totals };
}

export function isHit(outcome: BlowOutcome): outcome is Hit {
  return outcome === "light" || outcome === "medium" || outcome === "serious" || outcome === "critical";
}

/** A negative damage bonus shrinks the die; a positive one is added to it. */
export function sidesOf(damage: number): number {
  return Math.max(6 + Math.min(damage, 0), 1);
}

const LEVELS = { light: 1, medium: 2, serious: 3 } as const;

export function woundOf(hit: Exclude<Hit, "critical">, die: number, damage: number, armour: number): number {
  const bonus = Math.max(damage, 0);
  return Math.max(die + bonus + (LEVELS[hit] - 1) * (sidesOf(damage) + bonus) - armour, 0);
}
