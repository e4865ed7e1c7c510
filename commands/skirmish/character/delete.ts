import { refuse } from "../../../engine/core/refusal.js";
import { charactersOf, deleteCharacter } from "../../../engine/encounter/roster/character.js";
import { command } from "../../frame/command.js";
import { bold, lines, small, userMention } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { user } from "../../options/basic.js";
import { character, checkHere } from "../../options/combatant.js";
import { playAround } from "../encounter/find-fight.js";
import { madeBy } from "./shares.js";

export const remove = command({
  name: "character delete",
  summary: "Delete a character, or all of one member's, and free their places",
  who: "gm",
  options: {
    who: optional(character, "Which character"),
    of: optional(user, "Every character that this member made or plays, and their waiting sheets"),
  },
  examples: ["@friend /character create name:Odo", "/character delete who:Odo"],
  run(call, { who, of }) {
    const { state } = call;
    if (!who === !of) refuse("Say what to delete, with either who: or of:.");
    const made = new Set(of ? madeBy(state, of) : []);
    const doomed = who ? [who] : charactersOf(state).filter(({ id, owner }) => owner === of || made.has(id));
    const waiting = Object.entries(state.proposals).filter(
      ([, proposal]) => "character" in proposal && proposal.character.owner === of,
    );
    if (of && doomed.length + waiting.length === 0) refuse(`${userMention(of)} has no character here.`);
    for (const [id] of waiting) delete state.proposals[id];
    for (const one of doomed) {
      checkHere(call, one);
      deleteCharacter(playAround(call, one), one);
    }
    const names = [...doomed, ...waiting.map(([, proposal]) => proposal)].map(({ name }) => name);
    return {
      public: lines(`The GM deletes ${some(names.map(bold), 24)}.`, small("/undo takes it back.")),
      data: { deleted: names },
    };
  },
});
