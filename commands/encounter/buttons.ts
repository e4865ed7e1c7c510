import type { Campaign } from "../../engine/campaign/campaign.js";
import type { Message } from "../frame/message.js";

/** The buttons for a message after which a new round is to be declared. */
export function callToArms(
  _channel: string,
  _before: Campaign,
  _after: Campaign,
  _played: boolean,
): Message | undefined {
  return undefined;
}
