import { refuse } from "../../../engine/core/refusal.js";
import {
  type Character,
  type Combatant,
  isCharacter,
  isStanding,
} from "../../../engine/encounter/combatant.js";
import { awaited } from "../../../engine/encounter/declare.js";
import { controls, isGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { userMention } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { actor } from "../../options/combatant.js";
import { runningField } from "../encounter/find-fight.js";

export const AS = optional(actor, "Which of your characters; a GM may act as anybody");

function checkOwner(look: Look, who: Combatant): void {
  if (controls(look, who)) return;
  refuse(
    `${who.name} is played by ${isCharacter(who) ? userMention(who.owner) : "the GM"}, so you cannot act for them.`,
  );
}

/** The speaker's character. A button means whichever of theirs has yet to declare. */
export function ownCharacter(look: Look): Character | undefined {
  const { state, request } = look;
  const isOwn = (who: Combatant | undefined): who is Character =>
    !!who && isCharacter(who) && who.owner === request.speaker.id && !who.retired;
  const active = state.combatants[state.players[request.speaker.id]?.character ?? ""];
  const field = runningField(look);
  const waiting = field && request.pressed ? awaited(state, field).filter(isOwn) : [];
  const fighting = (field?.party ?? []).filter(isOwn);
  const choices = [waiting, fighting.filter(isStanding)].find((some) => some.length > 0) ?? fighting;
  if (choices.length > 0) return choices.find((who) => who === active) ?? choices[0];
  return isOwn(active) ? active : state.party.order.map((id) => state.combatants[id]).find(isOwn);
}

/** The speaker has no character, or a dead one. */
export function hasNobodyToPlay(look: Look): boolean {
  return (ownCharacter(look)?.status ?? "dead") === "dead";
}

/** Whom a command is for: the one named with `as`, else the speaker's character. */
export function actorFor(look: Look, named: Combatant | undefined): Combatant {
  if (named) checkOwner(look, named);
  const advice = isGm(look)
    ? "Name somebody with as:, or make one with /character create."
    : "Make one with /character create, or press Join.";
  return named ?? ownCharacter(look) ?? refuse(`You have no character yet. ${advice}`);
}

export function characterFor(look: Look, named: Combatant | undefined): Character {
  const who = actorFor(look, named);
  return isCharacter(who) ? who : refuse(`${who.name} is not a character, and has no sheet or gear.`);
}

/** The same, while an option is being typed and `as` has not been read yet. */
export function actorInMind(look: Look): Combatant {
  const given = look.request.options.as;
  return actorFor(look, given ? actor.read(given, look, "as") : undefined);
}
