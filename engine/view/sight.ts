import type { Campaign } from "../campaign/campaign.js";
import type { Viewer } from "./viewer.js";

/** The events of one type, also where a member of the union has several. */
export type OfType<Event extends { type: string }, Type> = Event extends { type: infer Own }
  ? Type extends Own
    ? Event
    : never
  : never;

/**
 * For every type of event, what a viewer learns of it: named fields, or nothing. A new type does not
 * compile until it has a line here.
 */
export type Sight<Event extends { type: string }, Seen> = {
  [Type in Event["type"]]: (event: OfType<Event, Type>, viewer: Viewer, state: Campaign) => Seen | undefined;
};
