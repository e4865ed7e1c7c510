import { copy } from "../../core/json.js";
import { followSources } from "../abilities/sources.js";
import { ammunitionFor } from "../attack/range.js";
import type { Character, Item } from "../combatant.js";
import type { Play } from "../play.js";
import { inHand } from "./hands.js";
import { isShot, itemNamed, place } from "./pack.js";

const DRAW_PENALTY = 10;

/** The named weapon or ammunition, unless it is ready already. */
export function toDraw({ sheet }: Character, weapon: string | undefined): Item | undefined {
  const item = weapon === undefined ? undefined : itemNamed(sheet, weapon, "right");
  if (!item || item.place === "right") return undefined;
  return item === ammunitionFor(sheet, inHand(sheet, "right")?.gear) ? undefined : item;
}

/** What drawing and striking in one costs. Choosing an arrow costs nothing. */
export function drawPenalty(who: Character, weapon: string | undefined): number {
  const item = toDraw(who, weapon);
  return item && !isShot(who.sheet, item) ? DRAW_PENALTY : 0;
}

/** The character as it would stand with that weapon drawn; itself if it is in hand already. */
export function withDrawn(who: Character, weapon: string | undefined): Character {
  const item = toDraw(who, weapon);
  if (!item) return who;
  const sheet = copy(who.sheet);
  place(sheet, sheet.items[who.sheet.items.indexOf(item)] ?? item, "right");
  return { ...who, sheet };
}

/** The same, with the effects that would come and go with the weapons, for the odds of the blow. */
export function asArmed(play: Play, who: Character, weapon: string | undefined): Character {
  if (!toDraw(who, weapon)) return who;
  const armed = copy(withDrawn(who, weapon));
  followSources({ ...play, dice: { roll: () => 1 }, emit: () => {} }, armed);
  return armed;
}
