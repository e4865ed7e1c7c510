import { ATTRIBUTES, SKILLS } from "../../effects/effect.js";
import type { Character } from "../combatant.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { clamp } from "../stats.js";
import { checkNameFree } from "./character.js";
import { christen } from "./reveal.js";

/** What a player can change on a sheet. */
export const EDITABLE = [...ATTRIBUTES, ...SKILLS, "gold"] as const;
export type Editable = (typeof EDITABLE)[number];
export type Edits = Partial<Record<Editable, number>> & { name?: string };

export function editSheet(play: Play, who: Character, edits: Edits): void {
  for (const stat of EDITABLE) {
    const value = edits[stat];
    if (value === undefined) continue;
    if (stat === "gold" || stat === "hardiness" || stat === "agility" || stat === "charisma")
      who.sheet[stat] = value;
    else who.sheet.skills[stat] = value;
    play.emit({ type: "set", who: whoIs(who), stat, value: `${value}` });
  }
  clamp(who, play.state.settings);
  if (edits.name === undefined) return;
  checkNameFree(play, edits.name, who);
  play.emit({ type: "set", who: whoIs(who), stat: "name", value: edits.name });
  christen(play, play.field, who, edits.name);
}
