import { refuse } from "../../core/refusal.js";
import { followSources } from "../abilities/sources.js";
import type { Character, Item } from "../combatant.js";
import type { Play } from "../play.js";
import { obstacleToParting } from "./nature.js";
import { pickUp, stack, takeOut } from "./pack.js";

/** A character, or the party's pile. */
type Holder = Character | "pile";

function hoardOf({ state: { party } }: Play, holder: Holder): { items: Item[]; purse: { gold: number } } {
  return holder === "pile"
    ? { items: party.pile, purse: party }
    : { items: holder.sheet.items, purse: holder.sheet };
}

function checkEnough(count: number, most: number): void {
  if (count > most) refuse(`There ${most === 1 ? "is" : "are"} only ${most} of that to be had.`);
}

/** Returns how much moved: all of it, unless asked for less. */
export function moveGold(play: Play, from: Holder, to: Holder, asked?: number): number {
  const { purse } = hoardOf(play, from);
  const count = asked ?? purse.gold;
  checkEnough(count, purse.gold);
  purse.gold -= count;
  hoardOf(play, to).purse.gold += count;
  return count;
}

/** Moves items of one name, packed ones first, and returns how many. In a fight, what is in use stays. */
export function moveItems(
  play: Play,
  from: Holder,
  to: Holder,
  items: readonly Item[],
  asked?: number,
): number {
  const fighting = from !== "pile" && from.encounter !== undefined;
  const free = items.filter(({ place }) => place === "packed" || !fighting);
  const most = free.reduce((sum, { count }) => sum + count, 0);
  const count = asked ?? most;
  if (most === 0) refuse(`${items[0]?.gear.name} is in use. Stow it first, which takes a round in a fight.`);
  checkEnough(count, most);
  let left = count;
  for (const item of free.sort((a, b) => Number(a.place !== "packed") - Number(b.place !== "packed"))) {
    const share = Math.min(left, item.count);
    if (share === 0) break;
    const obstacle = from !== "pile" && obstacleToParting(item);
    if (obstacle) refuse(obstacle);
    left -= share;
    const moved = takeOut(hoardOf(play, from).items, item, share);
    if (to === "pile") stack(play.state.party.pile, moved);
    else pickUp(to, moved, play.state.settings);
  }
  if (from !== "pile") followSources(play, from);
  return count;
}
