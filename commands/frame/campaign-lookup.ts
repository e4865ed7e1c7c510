import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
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

/** The campaign that a channel plays: the linked one, or the server's only one. */
export function campaignAt(place: Origin, listings: readonly CampaignListing[]): CampaignListing | "new" {
  const linked = linkedAt(place, listings);
  if (linked) return linked;
  if (listings.length < 2) return listings[0] ?? "new";
  return refuse(
    `This server has several campaigns (${listed(listings.map(({ name }) => name))}), and none is linked here. ` +
      "Its GM can bring one with /campaign link, or begin another with /campaign start.",
  );
}
