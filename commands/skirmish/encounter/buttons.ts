import type { Campaign } from "../../../engine/campaign/campaign.js";
import { waitOf } from "../../../engine/encounter/declare.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { canBeTargeted } from "../../../engine/encounter/play.js";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { hasDisplay } from "../../../engine/view/maps.js";
import { knownField } from "../../../engine/view/roster.js";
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
export const SAY_BUTTON: Button = { label: "Say", command: "say", ask: ["text"] };

/** Four fit one line of a phone. */
export function roundButtons(encounter: Encounter, go = false, first = "Attack"): Button[][] {
  const stamp = stampOf(encounter);
  const second: Button = go
    ? { label: "Go", command: "encounter go", stamp, tone: "good" }
    : { label: "Defend", command: "defend", stamp };
  return [[{ label: first, command: "attack", stamp, tone: "primary" }, second, MORE, JOIN]];
}

function rollsButton({ number, round }: Encounter): Button {
  return { label: "Rolls", command: "why", options: { entry: `fight ${number} round ${round - 1}` } };
}

/** With Go in the place of Defend where the round waits for it, and the way to the map if there is one. */
export function fightButtons(
  state: Campaign,
  encounter: Encounter,
  mapped = hasDisplay(state, encounter.key),
): Button[][] {
  const field = knownField(state, TABLE, encounter);
  const wait = waitOf(state, field);
  const first = field.board && !field.foes.some(canBeTargeted) ? "Search" : "Attack";
  const map = mapped ? [{ label: "Map", command: "map show", stamp: ANEW }] : [];
  return [[...roundButtons(encounter, wait === "go" || wait === "gm", first).flat(), ...map]];
}

/** What a player needs between fights. */
export function peaceButtons({ party }: Campaign): Button[][] {
  const loot: Button = { label: "Loot", command: "gear loot", tone: "primary" };
  return [[...(party.gold > 0 || party.pile.length > 0 ? [loot] : []), MORE, JOIN]];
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
    const own = now.outcome === "lost" ? [JOIN, MORE] : peaceButtons(after).flat();
    return { text: "", buttons: [[...own, ...rolls]], fleeting: true };
  }
  if (!isRunning(now)) {
    const grown = after.party.order.some(
      (id) => !before.combatants[id] && after.combatants[id]?.side === "character",
    );
    return grown ? { text: "", buttons: [[JOIN, { ...MORE, label: "Play" }]], fleeting: true } : undefined;
  }
  const seen = seeEncounter(after, TABLE, now);
  const sameRound = !played && isRunning(was) && stampOf(was) === stampOf(now);
  // An ambush, or a ruling, can leave nobody to declare, and then somebody must be told to press Go.
  if (sameRound && (seen.wait !== "go" || seeEncounter(before, TABLE, was).wait === "go")) return undefined;
  const [state, wait] = glance(seen);
  const rolls = played && after.settings.arithmetic === "folded" ? rollsButton(now) : undefined;
  return carded(
    {
      accent: "fight",
      sections: [...(state ? [{ text: state, ruled: true }] : []), { text: wait, button: rolls }],
    },
    { buttons: fightButtons(after, now, !rolls && hasDisplay(after, channel)), fleeting: true },
  );
}
