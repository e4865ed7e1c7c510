import type { Sheet } from "../combatant.js";
import { isHeld } from "./hands.js";

const STEP = 5;
const WORST = 40;

/** Arrows weigh fractions, which must not add up to 15.999. */
function rounded(weight: number): number {
  return Math.round(weight * 1000) / 1000;
}

export function weightOf({ items }: Sheet): number {
  let weight = 0;
  for (const { gear, count } of items) weight += gear.weight * count;
  return rounded(weight);
}

/** What is held counts twice. */
export function burdenOf({ items }: Sheet): number {
  let burden = 0;
  for (const item of items) burden += item.gear.weight * item.count * (isHeld(item) ? 2 : 1);
  return rounded(burden);
}

export function encumbrance(burden: number, capacity: number): number {
  const tenths = Math.floor(rounded(burden * 10) / capacity);
  return Math.min(Math.max(tenths - 2, 0) * STEP, WORST);
}

/** Each point of armour expertise takes one off the part of the penalty that is due to the suit being worn. */
export function encumbranceOf(sheet: Sheet, capacity: number, expertise = 0): number {
  const burden = burdenOf(sheet);
  const penalty = encumbrance(burden, capacity);
  if (expertise === 0 || penalty === 0) return penalty;
  const suit = sheet.items.find(({ gear, place }) => place === "worn" && gear.type === "armour");
  return Math.max(penalty - expertise, encumbrance(burden - (suit?.gear.weight ?? 0), capacity));
}
