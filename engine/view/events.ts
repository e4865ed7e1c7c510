import type { Campaign } from "../campaign/campaign.js";
import type { GameEvent, TableEvent } from "../campaign/events.js";
import { ENCOUNTER_SIGHT, type SeenEncounterEvent } from "./encounter-events.js";
import type { Sight } from "./sight.js";
import type { Viewer } from "./viewer.js";

/** An event as somebody may know it. */
export type SeenEvent = TableEvent | SeenEncounterEvent;

const SIGHT: Sight<GameEvent, SeenEvent> = {
  gm: ({ type, user, change }) => ({ type, user, change }),
  ruling: ({ type, reason }) => ({ type, reason }),
  note: ({ type, text }) => ({ type, text }),
  said: ({ type, name, text, portrait }) => ({ type, name, text, portrait }),
  ...ENCOUNTER_SIGHT,
};

export function seeEvent(event: GameEvent, viewer: Viewer, state: Campaign): SeenEvent | undefined {
  if (event.secret && !viewer.gm) return undefined;
  const see = SIGHT[event.type] as (
    event: GameEvent,
    viewer: Viewer,
    state: Campaign,
  ) => SeenEvent | undefined;
  return see(event, viewer, state);
}

export function seeEvents(events: readonly GameEvent[], viewer: Viewer, state: Campaign): SeenEvent[] {
  return events.flatMap((event) => seeEvent(event, viewer, state) ?? []);
}
