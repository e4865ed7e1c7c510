import { fold, NAME_LIMIT, numbered, shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import type { Character, Combatant } from "../../../engine/encounter/combatant.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import type { Kit } from "../../../engine/encounter/entries/kit.js";
import {
  admitCharacter,
  buildCharacter,
  charactersOf,
  newCharacter,
} from "../../../engine/encounter/roster/character.js";
import { takeIn } from "../../../engine/encounter/roster/muster.js";
import { christen } from "../../../engine/encounter/roster/reveal.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import { knownCombatants } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { bold } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { checkHere } from "../../options/combatant.js";
import { capital } from "../../wording/phrases.js";
import { sheetText } from "../../wording/sheet.js";
import { ownCharacter } from "../actions/actor.js";
import { roundButtons } from "../encounter/buttons.js";
import { playOf, runningField } from "../encounter/find-fight.js";

/** For somebody who pressed a button and has no living character: one pick makes one. */
export function offerKits(call: Call): Reply {
  const dead = ownCharacter(call);
  const choices = call.library
    .all("kit")
    .map(({ name, text }) => ({ label: capital(name), value: name, hint: text }));
  const picker = { command: "party join", option: "kit", prompt: "Choose a kit", choices };
  const text = dead
    ? `${bold(dead.name)} is dead. Wait to be raised, or choose a kit for a new character.`
    : "You have no character yet. Choose a kit, and the dice will do the rest.";
  return { private: { text, picker } };
}

/** A new character's sheet for its player, with the buttons if there is a fight to join. */
export function welcome(call: Call, who: Character): Reply {
  const field = runningField(call);
  const text = sheetText(seeCombatant(call.state, call.viewer, who));
  return { private: { text, buttons: field && roundButtons(field.encounter), replaces: true } };
}

/** Rolls a character named after its player. */
export function quickCharacter(call: Call, kit: Kit): Reply {
  const { state, request, library, channel } = call;
  const taken = [...charactersOf(state), ...knownCombatants(state, TABLE, channel)].map(({ name }) => name);
  const wanted = shorten(tidy(request.speaker.name), NAME_LIMIT);
  const play = playOf(call);
  const build = buildCharacter(play, {}, library.use("kit", kit.name));
  const who = newCharacter(
    play,
    numbered(fold(wanted) ? wanted : "Stranger", taken),
    request.speaker.id,
    build,
  );
  admitCharacter(play, who);
  return welcome(call, who);
}

/** One who was away, or left out, is with the party again, and at the rear of any fight here. */
export function rejoin(call: Call, who: Combatant): { public: string } {
  checkHere(call, who);
  if (who.status === "dead")
    refuse(`${who.name} is dead.${isCharacter(who) ? " Make another with /character create." : ""}`);
  const play = playOf(call);
  if (who.encounter !== undefined || (!play.field && !who.away)) {
    refuse(`${who.name} is ${play.field ? "in this fight" : "with the party"} already.`);
  }
  who.away = undefined;
  christen(play, play.field, who, who.name);
  if (play.field) takeIn(play.field, who);
  followSources(play, who);
  return {
    public: `🔹 ${bold(who.name)} ${play.field ? "joins the fight, at the rear" : "is back with the party"}.`,
  };
}
