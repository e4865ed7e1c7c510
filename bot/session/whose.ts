import type { CampaignListing } from "../../commands/frame/call.js";
import type { Place } from "../../commands/frame/request.js";
import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";

/** The campaign that a channel plays: its own, its parent's, or the server's only one. */
export function campaignAt(place: Place, listings: readonly CampaignListing[]): CampaignListing | "new" {
  for (const channel of [place.channel, place.parent]) {
    const rank = ({ channels }: CampaignListing): number => (channel && channels[channel]) || 0;
    const [linked] = listings.filter(rank).sort((a, b) => rank(b) - rank(a));
    if (linked) return linked;
  }
  if (listings.length < 2) return listings[0] ?? "new";
  return refuse(
    `This server has several campaigns (${listed(listings.map(({ name }) => name))}), and none is linked here. ` +
      "Its GM can bring one with /campaign link, or begin another with /campaign start.",
  );
}
