import type { Expedition } from "../../engine/adventure/expedition.js";
import { runningExpedition } from "../../engine/adventure/expedition.js";
import type { Tale, TaleSoFar } from "../../engine/adventure/tale.js";
import { leaderOf } from "../../engine/adventure/travel.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Character, Combatant } from "../../engine/encounter/combatant.js";
import { isStanding } from "../../engine/encounter/combatant.js";
import { lookUp } from "../../engine/encounter/play.js";
import { seeRoom } from "../../engine/view/adventure.js";
import { isGm } from "../frame/access.js";
import type { Call, Look } from "../frame/call.js";
import { commandMention } from "../frame/markup.js";
import { fightOnMap } from "../map/binding.js";
import { checkHere } from "../options/combatant.js";
import { characterFor, ownCharacter } from "../skirmish/actions/actor.js";
import { runningField } from "../skirmish/encounter/find-fight.js";
import { openAdventure } from "./shelf.js";

export function taleSoFar(look: Pick<Look, "campaign">, state: Campaign, trip: Expedition): TaleSoFar {
  return { state, trip, index: openAdventure(look, trip) };
}

/** The adventure that is being played, or that has just ended. */
export function lastTale(look: Look): TaleSoFar {
  return taleSoFar(
    look,
    look.state,
    look.state.expedition.current ?? refuse(`No adventure has begun. ${commandMention("play")} offers one.`),
  );
}

/** For suggestions, which are silent outside an adventure. */
export function taleIfAny(look: Look): TaleSoFar | undefined {
  const trip = runningExpedition(look.state);
  return trip && taleSoFar(look, look.state, trip);
}

export function taleOf(call: Call, trip = runningExpedition(call.state)): Tale {
  if (!trip) refuse(`No adventure is being played. ${commandMention("play")} offers one.`);
  return { ...settingOf(call), ...taleSoFar(call, call.state, trip) };
}

/** What the rules of an adventure need of a command. */
export function settingOf(call: Call): Omit<Tale, "index" | "trip"> {
  const { state, library, dice, emit, channel, request } = call;
  const deploy: Tale["deploy"] = (field, map) => {
    try {
      fightOnMap(call, field, map);
    } catch (error) {
      // A refusal would bar the room for good, so the fight goes on without its map.
      if (!(error instanceof Refusal)) throw error;
      emit({ type: "note", text: `This fight could not be put on its map. ${error.message}`, secret: true });
    }
  };
  return { state, library, dice, emit, channel, parent: request.place.parent, deploy };
}

/** Changes with every move, so that two players' presses do not take the party two rooms on. */
export function moveStamp({ number, moves }: Expedition): string {
  return `${number}:${moves}`;
}

/** Refuses while any of the party is in a fight, here or elsewhere. */
export function checkNoFight(look: Look): void {
  if (runningField(look)) refuse("The party is in a fight. Win it, or flee.");
  for (const who of lookUp(look.state, look.state.party.order)) checkHere(look, who);
}

/** The tale, and who acts in it: the speaker's character, or for a GM with none the party's leader. */
export function explorer(call: Call, as?: Combatant): [Tale, Character] {
  const tale = taleOf(call);
  checkNoFight(call);
  const stamp = call.request.pressed?.stamp;
  if (stamp !== undefined && stamp.replace("!", "") !== moveStamp(tale.trip))
    refuse("The party has moved on since that button was made, so it did nothing. Use the newest buttons.");
  const leader =
    leaderOf(tale) ??
    refuse("Nobody of the party is here and standing. Press Join to make a character, or to come back.");
  const who = isGm(call) && !as && !ownCharacter(call) ? leader : characterFor(call, as);
  if (who.away) refuse(`${who.name} is away from the party. Come back with /party join.`);
  if (!isStanding(who))
    refuse(
      `${who.name} is ${who.status === "dead" ? "dead. Press Join to make another character" : "down"}.`,
    );
  return [tale, who];
}

/** For programs. */
export function roomData(look: Look, tale: TaleSoFar): Record<string, unknown> {
  const { id, description, exits } = seeRoom(tale);
  return {
    room: { id, name: description.name },
    exits: exits.map(({ direction }) => direction),
    things: description.things,
    fight: runningField(look) !== undefined,
    over: tale.trip.over === true,
  };
}
