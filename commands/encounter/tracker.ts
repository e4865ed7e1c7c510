import type { Campaign } from "../../engine/campaign/campaign.js";
import type { Message } from "../frame/message.js";

export interface Tracker {
  /** Which of the campaign's fights it is of: a new fight gets a new message. */
  fight: number;
  /** The fight has ended, so the message is unpinned after this edit. */
  over: boolean;
  message: Message;
}

/** A channel's tracker as the players may see it; nothing if they know of no fight there. */
export function trackerOf(_state: Campaign, _channel: string): Tracker | undefined {
  return undefined;
}

/** The channels whose trackers may look different after a command. */
export function stirredTrackers(_before: Campaign, _after: Campaign): string[] {
  return [];
}
