import { refuse } from "../../../engine/core/refusal.js";
import { isWithParty } from "../../../engine/encounter/combatant.js";
import { leaveParty } from "../../../engine/encounter/roster/muster.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { checkHere } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { AS, actorFor, hasNobodyToPlay } from "../actions/actor.js";
import { offerKits, quickCharacter, rejoin } from "../character/joining.js";
import { playAround } from "../encounter/find-fight.js";

export const join = command({
  name: "party join",
  summary: "Come back to the party, or into the fight; with no character, roll one from a kit",
  who: "anybody",
  writes: true,
  options: { as: AS, kit: optional(entry("kit"), "If you have no living character: roll one with this kit") },
  examples: ["@friend /party join kit:scout"],
  run(call, { as, kit }) {
    if (!as && hasNobodyToPlay(call)) return kit ? quickCharacter(call, kit) : offerKits(call);
    const who = actorFor(call, as);
    if (kit) refuse(`You play ${who.name} already. Make another with /character create.`);
    return isWithParty(who) ? rejoin(call, who) : refuse(`${who.name} is not of the party.`);
  },
});

export const away = command({
  name: "party away",
  summary: "Mark a character away: no round waits for them, and no time passes for them",
  who: "anybody",
  writes: true,
  options: { as: AS },
  examples: ["@player /party away"],
  run(call, { as }) {
    const who = actorFor(call, as);
    checkHere(call, who);
    if (!isWithParty(who)) refuse(`${who.name} is not of the party.`);
    if (who.away) refuse(`${who.name} is away already. /party join brings them back.`);
    if (who.hidden) refuse(`${who.name} is hidden. Take them out with /encounter remove.`);
    leaveParty(playAround(call, who), who);
    return { public: `${bold(who.name)} is away.` };
  },
});
