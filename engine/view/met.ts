import type { Campaign } from "../campaign/campaign.js";
import type { Reference } from "../campaign/entries.js";
import { keyOf } from "../campaign/entries.js";
import type { GameEvent } from "../campaign/events.js";
import type { Creature } from "../encounter/combatant.js";
import type { SeenEvent } from "./events.js";
import { seeEvents } from "./events.js";
import { knownCombatants } from "./roster.js";
import { TABLE } from "./viewer.js";

/** The entries that an event shows to everybody. */
function shownBy(event: SeenEvent, state: Campaign, channel: string): Reference[] {
  if (event.type === "ability") return [{ kind: "ability", name: event.name }];
  if (event.type === "effect") return [{ kind: "effect", name: event.effect }];
  const who = newcomerOf(event, state, channel);
  return who ? [who.monster] : [];
}

/** The creature that an event brings into view. */
export function newcomerOf(event: SeenEvent, state: Campaign, channel: string): Creature | undefined {
  if (event.type !== "joined" && event.type !== "revealed") return undefined;
  const who = knownCombatants(state, TABLE, channel).find(({ name }) => name === event.who);
  return who?.side === "character" ? undefined : who;
}

/** Records what the table has just seen, so that players can look it up, and hear it described only once. */
export function noteMet(state: Campaign, events: readonly GameEvent[], channel: string): void {
  const showing = events.filter(({ type }) => ["ability", "effect", "joined", "revealed"].includes(type));
  for (const event of seeEvents(showing, TABLE, state))
    for (const entry of shownBy(event, state, channel)) state.met[keyOf(entry)] ??= true;
}
