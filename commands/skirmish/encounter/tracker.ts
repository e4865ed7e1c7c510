import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { isRunning } from "../../../engine/encounter/encounter.js";
import type { SeenEncounter } from "../../../engine/view/encounter.js";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { hasDisplay } from "../../../engine/view/maps.js";
import { knownEncounter } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import { trackerCard } from "../../wording/tracker.js";
import { fightButtons, mapButton } from "./buttons.js";

export interface Tracker {
  /** Which of the campaign's fights it is of: a new fight gets a new message. */
  fight: number;
  /** The fight has ended, so the message is unpinned after this edit. */
  over: boolean;
  message: Message;
}

/** A channel's tracker as the players may see it; nothing if they know of no fight there. */
export function trackerOf(state: Campaign, channel: string): Tracker | undefined {
  const encounter = knownEncounter(state, TABLE, channel);
  if (!encounter) return undefined;
  return {
    fight: encounter.number,
    over: encounter.outcome !== undefined,
    message: trackerMessage(state, encounter, seeEncounter(state, TABLE, encounter)),
  };
}

/** The tracker's card, with the round's buttons while the fight is on. */
export function trackerMessage(
  state: Campaign,
  encounter: Encounter,
  seen: SeenEncounter,
  footnote?: string,
): Message {
  const card = trackerCard(seen, footnote);
  if (!isRunning(encounter)) return carded(card);
  const button = mapButton(state, encounter.key);
  const sections = card.sections.map((section, at) => (at === 0 ? { ...section, button } : section));
  return carded({ ...card, sections }, { buttons: fightButtons(encounter, seen) });
}

/** The channels whose trackers may look different after a command. An untouched record is the very same object. */
export function stirredTrackers(before: Campaign, after: Campaign): string[] {
  const keys = new Set([...Object.keys(before.encounters), ...Object.keys(after.encounters)]);
  return [...keys].filter((key) => {
    const [was, now] = [knownEncounter(before, TABLE, key), knownEncounter(after, TABLE, key)];
    if (was !== now) return true;
    if (!now || now.outcome) return false;
    const altered = (id: string): boolean =>
      before.combatants[id] !== after.combatants[id] || before.declarations[id] !== after.declarations[id];
    const resettled =
      before.settings !== after.settings ||
      hasDisplay(before, key) !== hasDisplay(after, key) ||
      before.paces !== after.paces ||
      before.clocks[key] !== after.clocks[key];
    return resettled || now.party.some(altered) || now.foes.some(altered);
  });
}
