import { isStanding } from "../../../engine/encounter/combatant.js";
import { statsOf } from "../../../engine/encounter/stats.js";
import { command, type Family } from "../../frame/command.js";
import { heading, lines } from "../../frame/markup.js";
import { gearLines, itemWords } from "../../wording/sheet.js";
import { AS, characterFor, ownCharacter } from "../actions/actor.js";
import { ready, stow, wear } from "./hands.js";
import { loot } from "./loot.js";
import { gearButtons } from "./offers.js";
import { drop, give, take } from "./trade.js";

const list = command({
  name: "gear list",
  summary: "What you carry and how, and what lies in the party's pile",
  who: "anybody",
  options: { as: AS },
  examples: ["@player /gear list"],
  run(call, { as }) {
    const { party, settings } = call.state;
    const who = as || ownCharacter(call) ? characterFor(call, as) : undefined;
    const pile = [...(party.gold > 0 ? [`${party.gold} gold`] : []), ...party.pile.map(itemWords)];
    const text = lines(
      who && [heading(`${who.name}’s gear`), ...gearLines(who, statsOf(who, settings))],
      heading("The party’s pile"),
      pile.join(", ") || "Nothing.",
    );
    return { private: { text, buttons: who && isStanding(who) ? gearButtons(call.state, who) : undefined } };
  },
});

export const GEAR: Family = {
  name: "gear",
  summary: "What is carried, and how",
  commands: [list, ready, wear, stow, drop, take, loot, give],
};
