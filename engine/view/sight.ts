import type { Campaign } from "../campaign/campaign.js";
import type { Viewer } from "./viewer.js";

/**
 * For every type of event, what a viewer learns of it: named fields, or nothing. A new type does not
 * compile until it has a line here.
 */
export type Sight<Event extends { type: string }, Seen> = {
  [Type in Event["type"]]: (
    event: Extract<Event, { type: Type }>,
    viewer: Viewer,
    state: Campaign,
  ) => Seen | undefined;
};
