import { capital, fold, NAME_LIMIT, numbered, shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import type { Character, Combatant } from "../../../engine/encounter/combatant.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import { stampOf } from "../../../engine/encounter/encounter.js";
import type { Kit } from "../../../engine/encounter/entries/kit.js";
import {
  admitCharacter,
  buildCharacter,
  charactersOf,
  newCharacter,
} from "../../../engine/encounter/roster/character.js";
import { takeIn } from "../../../engine/encounter/roster/muster.js";
import { christen } from "../../../engine/encounter/roster/reveal.js";
import { knownCombatants } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call, Look } from "../../frame/call.js";
import { formOf } from "../../frame/form.js";
import { bold } from "../../frame/markup.js";
import type { Button, Reply } from "../../frame/message.js";
import { checkHere } from "../../options/combatant.js";
import { ownCharacter } from "../actions/actor.js";
import { MORE, PLAY } from "../encounter/buttons.js";
import { playOf, runningField } from "../encounter/find-fight.js";
import { sheetMessage } from "./sheet.js";

/** For somebody with no living character: a press opens the form that makes one, and a typed command offers the kits. */
export function offerKits(call: Call): Reply {
  const create = call.host.commands.find(({ name }) => name === "character create");
  const request = { ...call.request, options: {}, pressed: {} };
  if (create && call.request.pressed)
    return { form: formOf(create, { ...call, request }, ["name", "kit", "portrait"]) };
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

/** A new character's sheet for its player, with what to do next. What the dice made can be rolled once more. */
export function welcome(call: Call, who: Character, rolled = false): Reply {
  const field = runningField(call);
  const next: Button[] = field
    ? [{ label: "Attack", command: "attack", stamp: stampOf(field.encounter), tone: "primary" }, MORE]
    : [{ ...PLAY, tone: "primary" }];
  const reroll = rolled
    ? [{ label: "Roll again", command: "character reroll", options: { as: who.name } }]
    : [];
  return { private: { ...sheetMessage(call, who, false), buttons: [[...next, ...reroll]], replaces: true } };
}

/** The speaker's own name, if a character can have it. */
export function usualName({ state, request, channel }: Look): string {
  const taken = [...charactersOf(state), ...knownCombatants(state, TABLE, channel)].map(({ name }) => name);
  const wanted = shorten(tidy(request.speaker.name), NAME_LIMIT);
  return numbered(fold(wanted) ? wanted : "Stranger", taken);
}

/** Rolls a character named after its player. */
export function quickCharacter(call: Call, kit: Kit): Reply {
  const play = playOf(call);
  const build = buildCharacter(play, {}, call.library.use("kit", kit.name));
  const who = newCharacter(play, usualName(call), call.request.speaker.id, build);
  admitCharacter(play, who);
  return welcome(call, who, true);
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
