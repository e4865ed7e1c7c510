import type { AdventureEvent } from "../adventure/events.js";
import type { Campaign } from "../campaign/campaign.js";
import type { GameEvent, TableEvent } from "../campaign/events.js";
import { ENCOUNTER_SIGHT, type SeenEncounterEvent } from "./encounter-events.js";
import type { Sight } from "./sight.js";
import type { Viewer } from "./viewer.js";

/** An event as somebody may know it. */
export type SeenEvent = TableEvent | SeenEncounterEvent | AdventureEvent;

const SIGHT: Sight<GameEvent, SeenEvent> = {
  gm: ({ type, user, change }) => ({ type, user, change }),
  ruling: ({ type, reason }) => ({ type, reason }),
  note: ({ type, text }) => ({ type, text }),
  said: ({ type, name, text, portrait }) => ({ type, name, text, portrait }),
  "setting-out": ({ type, name, text }) => ({ type, name, text }),
  going: ({ type, direction, passed }) => ({ type, direction, passed }),
  room: ({ type, name, text, present, things }) => ({ type, name, text, present, things }),
  prose: ({ type, text }) => ({ type, text }),
  handled: ({ type, how, who, thing, others, gear }) => ({ type, how, who, thing, others, gear }),
  searched: ({ type, who, found }) => ({ type, who, found }),
  wiped: ({ type, living }) => ({ type, living }),
  homecoming: ({ type, name, text, rooms, fights, secrets, sold, share, alone, fallen }) => ({
    type,
    name,
    text,
    rooms,
    fights,
    secrets,
    sold,
    share,
    alone,
    fallen,
  }),
  rank: ({ type, names, rank }) => ({ type, names, rank }),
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
