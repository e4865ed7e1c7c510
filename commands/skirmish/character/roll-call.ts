import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import type { Character } from "../../../engine/encounter/combatant.js";
import { charactersOf, checkNameFree } from "../../../engine/encounter/roster/character.js";
import { leaveParty } from "../../../engine/encounter/roster/muster.js";
import { enlist } from "../../../engine/encounter/roster/reveal.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, channelMention, heading, lines, small, userMention } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { user } from "../../options/basic.js";
import { character, checkHere } from "../../options/combatant.js";
import { conditionWords } from "../../wording/health.js";
import { dotted } from "../../wording/phrases.js";
import { characterFor, ownCharacter } from "../actions/actor.js";
import { playAround, playOf } from "../encounter/find-fight.js";
import { rejoin } from "./joining.js";

export const list = command({
  name: "character list",
  summary: "The campaign's characters, and who plays them",
  who: "anybody",
  options: {},
  examples: ["@player /character list"],
  run(call) {
    const { state, viewer, channel } = call;
    const [all, active] = [charactersOf(state), ownCharacter(call)];
    const waiting = Object.values(state.proposals)
      .map(({ name }) => name)
      .sort();
    if (all.length + waiting.length === 0)
      return { private: "There are no characters yet. Make one with /character create." };
    const line = (who: Character): string =>
      dotted(
        `${bold(who.name)}${who === active ? " (yours now)" : ""}`,
        who.sheet.kit,
        conditionWords(seeCombatant(state, viewer, who)),
        userMention(who.owner),
        who.retired ? "retired" : who.away && "away",
        who.encounter !== undefined &&
          who.encounter !== channel &&
          `fighting in ${channelMention(who.encounter)}`,
      );
    return {
      private: lines(
        heading("Characters"),
        all.map(line).map(bullet),
        waiting.length > 0 && small(`Waiting for the GM’s approval: ${waiting.join(", ")}`),
      ),
      data: { characters: all.map(({ name, owner }) => ({ name, owner })) },
    };
  },
});

/** A character who is taken up again comes back to the party, from retirement or from being away. */
function recall(call: Call, who: Character): string | undefined {
  if (who.away && who.status !== "dead") return rejoin(call, who).public;
  if (!who.retired) return undefined;
  const play = playOf(call);
  checkNameFree(play, who.name, who);
  who.retired = undefined;
  enlist(play, who);
  followSources(play, who);
  return `🔹 ${bold(who.name)} comes out of retirement.`;
}

export const switchTo = command({
  name: "character switch",
  summary: "Choose which of your characters your commands mean",
  who: "anybody",
  writes: true,
  options: { name: required(character, "Which character") },
  examples: ["@player /character create name:Odo", "@player /character switch name:Brenna"],
  run(call, { name: who }) {
    const { id } = call.request.speaker;
    if (who.owner !== id)
      refuse(
        `${who.name} is played by ${userMention(who.owner)}, who can hand them on with /character give.`,
      );
    call.state.players[id] = { character: who.id };
    return { public: recall(call, who), private: `Your commands now mean ${bold(who.name)}.` };
  },
});

export const give = command({
  name: "character give",
  summary: "Hand a character to another player",
  who: "anybody",
  writes: true,
  options: {
    to: required(user, "The new player"),
    who: optional(character, "Which character; yours if left out"),
  },
  examples: ["/character give to:friend who:Brenna"],
  run(call, { to, who: named }) {
    const who = characterFor(call, named);
    if (who.owner === to && !who.retired) refuse(`${who.name} is played by ${userMention(to)} already.`);
    who.owner = to;
    call.state.players[to] = { character: who.id };
    return { public: lines(recall(call, who), `${bold(who.name)} is now played by ${userMention(to)}.`) };
  },
});

export const retire = command({
  name: "character retire",
  summary: "Take a character out of play; the sheet is kept",
  who: "anybody",
  writes: true,
  options: { who: optional(character, "Which character; yours if left out") },
  examples: ["@player /character retire who:Brenna"],
  run(call, { who: named }) {
    const who = characterFor(call, named);
    checkHere(call, who);
    if (who.retired) refuse(`${who.name} has retired already. /character switch brings them back.`);
    leaveParty(playAround(call, who), who, true);
    return { public: `${bold(who.name)} retires.` };
  },
});
