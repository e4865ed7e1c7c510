import type { Settings } from "../../campaign/settings.js";
import { COUNT_LIMIT } from "../../core/fields.js";
import { same } from "../../core/json.js";
import { foldSigned } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { ammunitionFor } from "../attack/range.js";
import type { Character, Item, Sheet } from "../combatant.js";
import { knownPart } from "../combatant.js";
import type { Gear } from "../entries/gear.js";
import type { Slot } from "../entries/kit.js";
import { statsOf } from "../stats.js";
import { weightOf } from "./encumbrance.js";
import { inHand } from "./hands.js";
import { clings, curseWords } from "./nature.js";

export const ITEM_LIMIT = 200;

/** Adds to a pack or the pile, on a stack of its like if there is one. */
export function stack(items: Item[], item: Item): void {
  const bare = ({ gear, battered, spent, relic, nature, freed }: Item): unknown => ({
    gear,
    battered,
    spent,
    relic,
    nature,
    freed,
  });
  const like = items.find((other) => other.place === "packed" && same(bare(other), bare(item)));
  if (like) like.count += item.count;
  else items.push({ ...item, place: "packed", donned: undefined });
}

/** Takes some of an item out of a list. */
export function takeOut(items: Item[], item: Item, count = item.count): Item {
  item.count -= count;
  if (item.count <= 0) items.splice(items.indexOf(item), 1);
  return { ...item, count };
}

/** The item of that name: one in the given place, else any. */
export function itemNamed({ items }: Sheet, name: string, place?: Slot): Item | undefined {
  const named = items.filter(({ gear }) => foldSigned(gear.name) === foldSigned(name));
  return named.find((item) => item.place === place) ?? named[0];
}

/** Puts an item in a character's pack. Refuses what would be too heavy. */
export function pickUp(who: Character, item: Item, settings: Settings): void {
  // Weighed as the table knows the taker, or a refusal would give a secret effect away.
  const { capacity } = statsOf(who, settings, knownPart(who.parts[0]));
  const [carried, weight] = [weightOf(who.sheet), Math.round(item.gear.weight * item.count * 1000) / 1000];
  if (weight > 0 && carried + weight > capacity + 1e-9) {
    refuse(
      `That is too heavy: it weighs ${weight}, and ${who.name} carries ${carried} of at most ${capacity}. Drop something first.`,
    );
  }
  stack(who.sheet.items, { ...item, relic: undefined });
  if (who.sheet.items.length > ITEM_LIMIT || who.sheet.items.some(({ count }) => count > COUNT_LIMIT)) {
    refuse(`A pack holds at most ${ITEM_LIMIT} kinds of thing, and 10,000 of each.`);
  }
}

export function usualPlace({ type }: Gear): Slot {
  return type === "shield" ? "left" : type === "armour" || type === "charm" ? "worn" : "right";
}

/** Ammunition for the weapon in hand is readied by being the next to be shot, not by being held. */
export function isShot(sheet: Sheet, item: Item): boolean {
  return ammunitionFor({ ...sheet, items: [item] }, inHand(sheet, "right")?.gear) !== undefined;
}

/** What must make way for an item. One suit of armour is worn at a time. */
function displacedBy(sheet: Sheet, item: Item, to: Slot): Item | undefined {
  if (to === "packed" || (to === "right" && isShot(sheet, item))) return undefined;
  const suit = item.gear.type === "armour";
  return sheet.items.find(
    (other) => other.place === to && (to !== "worn" || (suit && other.gear.type === "armour")),
  );
}

/** Why an item cannot go to a place, if it cannot. What is in that very place is stowed without fuss. */
export function obstacleTo(who: Pick<Character, "name" | "sheet">, item: Item, to: Slot): string | undefined {
  const { name, hands } = item.gear;
  if (item.place === to)
    return `${name} is ${to === "worn" || to === "packed" ? to : `in the ${to} hand`} already.`;
  const cursed = [item, displacedBy(who.sheet, item, to)].find((one) => one && clings(one));
  if (cursed) return curseWords(cursed);
  if (to === "worn") return usualPlace(item.gear) === "worn" ? undefined : `${name} cannot be worn.`;
  if (to === "packed") return undefined;
  const other = inHand(who.sheet, to === "right" ? "left" : "right");
  if (!other || other === item || (hands !== 2 && other.gear.hands !== 2)) return undefined;
  const cause =
    hands === 2 ? `${name} needs both, and one holds ${other.gear.name}` : `${other.gear.name} needs both`;
  return `${who.name}’s hands are full: ${cause}. Put it away with /gear stow.`;
}

/** Moves one of an item about a character's person. */
export function place(sheet: Sheet, item: Item, to: Slot): void {
  const { items } = sheet;
  if (to === "right" && isShot(sheet, item)) {
    items.unshift(takeOut(items, item));
    return;
  }
  const moved = takeOut(items, item, 1);
  if (to === "packed") {
    stack(items, moved);
    return;
  }
  const displaced = displacedBy(sheet, moved, to);
  if (displaced) stack(items, takeOut(items, displaced));
  items.push({ ...moved, place: to });
}
