import type { CampaignListing } from "./call.js";
import type { Origin } from "./request.js";

/** The campaign that a channel, or else its parent, is linked to. */
export function linkedAt(place: Origin, listings: readonly CampaignListing[]): CampaignListing | undefined {
  for (const channel of [place.channel, place.parent]) {
    const rank = ({ channels }: CampaignListing): number => (channel && channels[channel]) || 0;
    const [linked] = listings.filter(rank).sort((a, b) => rank(b) - rank(a));
    if (linked) return linked;
  }
  return undefined;
}

/** The campaign that a channel plays: the linked one, or else the server's first. */
export function campaignAt(place: Origin, listings: readonly CampaignListing[]): CampaignListing | "new" {
  return linkedAt(place, listings) ?? listings[0] ?? "new";
}
