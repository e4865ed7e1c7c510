import type { Character, Edits } from "../combatant.js";
import { EDITABLE } from "../combatant.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { clamp } from "../stats.js";
import { checkNameFree } from "./character.js";
import { christen } from "./reveal.js";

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
