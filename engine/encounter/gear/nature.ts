import type { Combatant, Item } from "../combatant.js";
import type { Gear } from "../entries/gear.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { isEquipped } from "./hands.js";

/** All that shows of gear before it is identified. */
function guiseOf({ unidentified, type, weight, hands, ammunition }: Gear, name: string): Gear {
  const plain = { offence: 0, damage: 0, effects: [], inflicts: [] };
  return { kind: "gear", name, type, weight, hands, ammunition, unidentified, ...plain };
}

/** Gear as those who know it have it. The GM's note stays in the library. */
export function asIdentified({ note: _, unidentified: __, ...gear }: Gear): Gear {
  return gear;
}

/** Gear from the library as something that can be carried. */
export function itemOf(gear: Gear, count = 1): Item {
  const known = asIdentified(gear);
  if (gear.unidentified === undefined) return { gear: known, count, place: "packed" };
  return { gear: guiseOf(gear, gear.unidentified), nature: known, count, place: "packed" };
}

export function isUnidentified({ gear }: Item): boolean {
  return gear.unidentified !== undefined;
}

export function identify(play: Play, who: Combatant, item: Item): void {
  if (!isUnidentified(item)) return;
  const seemed = item.gear.name;
  item.gear = item.nature ?? asIdentified(item.gear);
  item.nature = undefined;
  const { name, text } = item.gear;
  play.emit({ type: "identified", who: whoIs(who), item: seemed, nature: name, text });
}

/** A curse holds it where it is. */
export function clings(item: Item): boolean {
  return item.gear.cursed === true && !item.freed && isEquipped(item);
}

export function curseWords({ gear }: Item): string {
  return `${gear.name} is cursed, and will not let go. A soul cure lifts that.`;
}

/** Why an item cannot leave its owner, if it cannot. */
export function obstacleToParting(item: Item): string | undefined {
  if (clings(item)) return curseWords(item);
  return item.gear.bound ? `${item.gear.name} cannot be put down or given away.` : undefined;
}

export function clingingTo(who: Combatant): Item[] {
  return who.side === "character" ? who.sheet.items.filter(clings) : [];
}

/** What a soul cure does for gear: it can be put away again. */
export function liftCurses(play: Play, who: Combatant): void {
  for (const item of clingingTo(who)) {
    item.freed = true;
    play.emit({ type: "curse", who: whoIs(who), item: item.gear.name, lifted: true });
  }
}
