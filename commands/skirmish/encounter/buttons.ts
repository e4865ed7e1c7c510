import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import type { SeenWait } from "../../../engine/view/encounter.js";
import { seeEncounter, seeWait } from "../../../engine/view/encounter.js";
import { hasDisplay } from "../../../engine/view/maps.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Button, Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import { ANEW } from "../../map/options.js";
import { glance } from "../../wording/tracker.js";

export const SHEET: Button = { label: "Sheet", command: "status" };
export const JOIN: Button = { label: "Join", command: "party join" };
export const GEAR_BUTTON: Button = { label: "Gear", command: "gear list" };
/** A private hand, with all that the character can do just now. */
export const MORE: Button = { label: "More…", command: "play" };
/** The same between fights. */
export const PLAY: Button = { label: "Play", command: "play" };
export const SAY_BUTTON: Button = { label: "Say", command: "say", ask: ["text"] };

/** Four fit one line of a phone. Go takes the place of Defend where the round waits for it. */
export function fightButtons(encounter: Encounter, { wait, searching }: SeenWait): Button[][] {
  const stamp = stampOf(encounter);
  const first: Button = {
    label: searching ? "Search" : "Attack",
    command: "attack",
    stamp,
    tone: "primary",
  };
  const second: Button =
    wait === "go" || wait === "gm"
      ? { label: "Go", command: "encounter go", stamp, tone: "good" }
      : { label: "Defend", command: "defend", stamp };
  return [[first, second, MORE, JOIN]];
}

function rollsButton({ number, round }: Encounter): Button {
  return { label: "Rolls", command: "why", options: { entry: `fight ${number} round ${round - 1}` } };
}

/** It stands beside a card's text, as a fifth button would wrap. */
export function mapButton(state: Campaign, channel: string): Button | undefined {
  return hasDisplay(state, channel) ? { label: "Map", command: "map show", stamp: ANEW } : undefined;
}

/** What a player needs between fights. */
function peaceButtons({ party }: Campaign): Button[] {
  const loot: Button = { label: "Loot", command: "gear loot", tone: "primary" };
  return [...(party.gold > 0 || party.pile.length > 0 ? [loot] : []), PLAY, JOIN];
}

/** The buttons, and how things stand, for a message after which the players have something new to do. */
export function callToArms(
  channel: string,
  before: Campaign,
  after: Campaign,
  played: boolean,
): Message | undefined {
  const [was, now] = [before.encounters[channel], after.encounters[channel]];
  if (now?.outcome && isRunning(was)) {
    const rolls = played ? [rollsButton(now)] : [];
    const own = now.outcome === "lost" ? [JOIN, PLAY] : peaceButtons(after);
    return { text: "", buttons: [[...own, ...rolls]], fleeting: true };
  }
  if (!isRunning(now)) {
    const grown = after.party.order.some(
      (id) => !before.combatants[id] && after.combatants[id]?.side === "character",
    );
    return grown ? { text: "", buttons: [[JOIN, PLAY]], fleeting: true } : undefined;
  }
  const sameRound = !played && isRunning(was) && stampOf(was) === stampOf(now);
  const needsGo = (state: Campaign, encounter: Encounter): boolean =>
    seeWait(state, TABLE, encounter).wait === "go";
  // An ambush, or a ruling, can leave nobody to declare, and then somebody must be told to press Go.
  if (sameRound && (!needsGo(after, now) || needsGo(before, was))) return undefined;
  const seen = seeEncounter(after, TABLE, now);
  const [state, wait] = glance(seen);
  const rolls = played && after.settings.arithmetic === "folded" ? rollsButton(now) : undefined;
  return carded(
    {
      accent: "fight",
      sections: [
        ...(state ? [{ text: state, ruled: true }] : []),
        { text: wait, button: rolls ?? mapButton(after, channel) },
      ],
    },
    { buttons: fightButtons(now, seen), fleeting: true },
  );
}
