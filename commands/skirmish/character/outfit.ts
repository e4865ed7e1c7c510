import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { isWeapon } from "../../../engine/encounter/gear/hands.js";
import { packKit } from "../../../engine/encounter/roster/character.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { Picker } from "../../frame/message.js";
import { required } from "../../frame/option.js";
import { checkHere } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { AS, characterFor } from "../actions/actor.js";
import { playAround } from "../encounter/find-fight.js";

/** A character has a kit once, so dropping a weapon earns no second one. */
export function lacksKit({ sheet }: Character): boolean {
  return sheet.kit === undefined && !sheet.items.some(({ gear }) => isWeapon(gear));
}

export function kitPicker({ library }: Look): Picker {
  const choices = library.all("kit").map(({ name, text }) => ({ label: name, value: name, hint: text }));
  return { command: "character outfit", option: "kit", prompt: "Take a kit's gear", choices };
}

export const outfit = command({
  name: "character outfit",
  summary: "Give a kit's gear to an imported character who has no weapon",
  who: "anybody",
  writes: true,
  options: {
    kit: required(entry("kit"), "Whose gear; the character's skills and spells stay as they are"),
    as: AS,
  },
  examples: ["@friend /character import file:FRESH-MEAT", "@friend /character outfit kit:scout"],
  run(call, { kit, as }) {
    const who = characterFor(call, as);
    checkHere(call, who);
    if (!lacksKit(who))
      refuse(`${who.name} has a weapon, or has had a kit. The GM can give more with /rule grant.`);
    packKit(call.library, who.sheet, call.library.use("kit", kit.name));
    followSources(playAround(call, who), who);
    const gear = kit.gear.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
    return {
      public: `🎒 ${bold(who.name)} takes up the ${kit.name}’s kit${gear.length > 0 ? `: ${listed(gear)}` : ""}.`,
    };
  },
});
