import { followSources } from "../abilities/sources.js";
import type { Character, Item } from "../combatant.js";
import type { Action } from "../encounter.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { clingingTo, obstacleToParting } from "./nature.js";
import { itemNamed, obstacleTo, place, stack, takeOut } from "./pack.js";

export type GearAction = Extract<Action, { kind: "gear" }>;

/** Of several alike, the one that it makes sense to move: a packed one to hold or wear, else one in use. */
function itemToMove({ sheet }: Character, { item, to }: GearAction): Item | undefined {
  if (to !== "packed" && to !== "pile") return itemNamed(sheet, item, "packed");
  const inUse = { ...sheet, items: sheet.items.filter(({ place }) => place !== "packed") };
  return itemNamed(inUse, item) ?? itemNamed(sheet, item);
}

export function obstacleToRearrange(who: Character, action: GearAction): string | undefined {
  const item = itemToMove(who, action);
  if (!item) return `${who.name} no longer has ${action.item}.`;
  return action.to === "pile" ? obstacleToParting(item) : obstacleTo(who, item, action.to);
}

/** Readies, wears, stows or drops one item. */
export function rearrange(play: Play, who: Character, action: GearAction): void {
  const [item, reason] = [itemToMove(who, action), obstacleToRearrange(who, action)];
  if (reason) play.emit({ type: "thwarted", who: whoIs(who), reason });
  if (reason || !item) return;
  moveItem(play, who, item, action.to);
}

/** Moves an item, with all that follows: its effects come or go, its nature shows, and its curse takes hold. */
export function moveItem(play: Play, who: Character, item: Item, to: GearAction["to"]): void {
  const held = clingingTo(who);
  if (to === "pile") stack(play.state.party.pile, takeOut(who.sheet.items, item, 1));
  else place(who.sheet, item, to);
  play.emit({ type: "gear", who: whoIs(who), item: item.gear.name, to });
  followSources(play, who);
  for (const { gear } of clingingTo(who).filter((one) => !held.includes(one)))
    play.emit({ type: "curse", who: whoIs(who), item: gear.name, lifted: false });
}
