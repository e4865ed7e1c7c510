import type { Campaign } from "../../engine/campaign/campaign.js";
import { type Encounter, isRunning, stampOf } from "../../engine/encounter/encounter.js";
import { seeEncounter } from "../../engine/view/encounter.js";
import { hasDisplay } from "../../engine/view/maps.js";
import { TABLE } from "../../engine/view/viewer.js";
import type { Button, Message } from "../frame/message.js";
import { ANEW } from "../map/options.js";
import { glance } from "../wording/tracker.js";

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
      { label: "Status", command: "status" },
      { label: "Join", command: "party join" },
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

/** How things stand, and the buttons, for a message after which a new round is to be declared. */
export function callToArms(
  channel: string,
  before: Campaign,
  after: Campaign,
  played: boolean,
): Message | undefined {
  const [was, now] = [before.encounters[channel], after.encounters[channel]];
  if (!isRunning(now) || (!played && isRunning(was) && stampOf(was) === stampOf(now))) return undefined;
  return { text: glance(seeEncounter(after, TABLE, now)), buttons: fightButtons(after, now) };
}
