import { refuse } from "../../../engine/core/refusal.js";
import type { Editable } from "../../../engine/encounter/combatant.js";
import { EDITABLE } from "../../../engine/encounter/combatant.js";
import { boundsOf } from "../../../engine/encounter/overrule.js";
import { checkNameFree } from "../../../engine/encounter/roster/character.js";
import { editSheet } from "../../../engine/encounter/roster/edit.js";
import { command } from "../../frame/command.js";
import { type Option, optional } from "../../frame/option.js";
import { integer, newName } from "../../options/basic.js";
import { checkHere } from "../../options/combatant.js";
import { PORTRAIT, withPortrait } from "../../options/portrait.js";
import { dotted } from "../../wording/phrases.js";
import { AS, actorInMind, characterFor } from "../actions/actor.js";
import { playAround } from "../encounter/find-fight.js";
import { needsApproval, propose } from "./approval.js";
import { sheetMessage } from "./sheet.js";

const FIGURES = Object.fromEntries(
  EDITABLE.map((stat) => [stat, optional(integer(...boundsOf(stat)), `New ${stat}`)]),
) as Record<Editable, Option<number | undefined>>;

export const edit = command({
  name: "character edit",
  summary: "Change a character's name, portrait, attributes, skills or gold",
  who: "anybody",
  writes: true,
  options: { name: optional(newName, "New name"), ...FIGURES, portrait: PORTRAIT, as: AS },
  examples: ["@player /character edit edged:30 gold:120"],
  form: (look) => ({ title: "Your character", inputs: { name: { value: actorInMind(look).name } } }),
  ...withPortrait,
  run(call, { as, portrait: _, ...edits }, portrait) {
    const who = characterFor(call, as);
    checkHere(call, who);
    if (call.request.pressed && edits.name === who.name) delete edits.name;
    if (portrait) call.state.portraits[who.id] = call.stash(portrait);
    const changes = Object.entries(edits).map(([stat, value]) => `${stat} ${value}`);
    if (changes.length === 0 && (portrait || call.request.pressed))
      return { private: sheetMessage(call, who, false) };
    if (changes.length === 0) refuse("Say what to change, as in /character edit edged:30.");
    const play = playAround(call, who);
    if (!needsApproval(call)) return editSheet(play, who, edits);
    if (edits.name !== undefined) checkNameFree(play, edits.name, who);
    return { public: propose(call, who.id, { name: who.name, what: dotted(changes), edits }) };
  },
});
