import type { Campaign } from "../../../engine/campaign/campaign.js";
import { type Encounter, isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { hasDisplay } from "../../../engine/view/maps.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Button, Message } from "../../frame/message.js";
import { ANEW } from "../../map/options.js";
import { glance } from "../../wording/tracker.js";

const STATUS: Button = { label: "Status", command: "status" };
const JOIN: Button = { label: "Join", command: "party join" };
export const GEAR_BUTTON: Button = { label: "Gear", command: "gear list" };

/** All that a player needs in a fight, without typing. */
export function roundButtons(encounter: Encounter): Button[][] {
  const stamp = stampOf(encounter);
  return [
    [
      { label: "Attack", command: "attack", stamp, tone: "primary" },
      { label: "Repeat", command: "repeat", stamp },
      { label: "Defend", command: "defend", stamp },
      { label: "Cast", command: "cast", stamp },
      { label: "Use", command: "use", stamp },
    ],
    [
      { label: "Flee", command: "flee", stamp, tone: "danger" },
      STATUS,
      JOIN,
      { label: "Hold", command: "encounter hold", stamp },
      { label: "Go", command: "encounter go", stamp, tone: "good" },
    ],
  ];
}

/** The same, and the way to the channel's tactical display if the players have one. */
export function fightButtons(state: Campaign, encounter: Encounter): Button[][] {
  const map = hasDisplay(state, encounter.key) ? [[{ label: "Map", command: "map show", stamp: ANEW }]] : [];
  return [...roundButtons(encounter), ...map];
}

/** All that a player needs between fights. */
export function peaceButtons({ party }: Campaign): Button[][] {
  const loot: Button = { label: "Loot", command: "gear take", tone: "primary" };
  return [
    [
      ...(party.gold > 0 || party.pile.length > 0 ? [loot] : []),
      GEAR_BUTTON,
      { label: "Cast", command: "cast" },
      { label: "Use", command: "use" },
      STATUS,
    ],
  ];
}

/** The buttons, and how things stand, for a message after which the players have something new to do. */
export function callToArms(
  channel: string,
  before: Campaign,
  after: Campaign,
  played: boolean,
): Message | undefined {
  const [was, now] = [before.encounters[channel], after.encounters[channel]];
  if (now?.outcome && isRunning(was))
    return { text: "", buttons: now.outcome === "lost" ? [[JOIN, STATUS]] : peaceButtons(after) };
  if (!isRunning(now)) return undefined;
  const seen = seeEncounter(after, TABLE, now);
  const sameRound = !played && isRunning(was) && stampOf(was) === stampOf(now);
  // An ambush, or a ruling, can leave nobody to declare, and then somebody must be told to press Go.
  if (sameRound && (seen.wait !== "go" || seeEncounter(before, TABLE, was).wait === "go")) return undefined;
  return { text: glance(seen), buttons: fightButtons(after, now) };
}
