import { hasGm } from "../../engine/campaign/gms.js";
import { findByName, fold, numbered } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { isRunning } from "../../engine/encounter/encounter.js";
import { viewerOf } from "../../engine/view/viewer.js";
import type { Call, CampaignListing, Look } from "../frame/call.js";
import { linkedAt } from "../frame/campaign-lookup.js";
import { command } from "../frame/command.js";
import { bold, channelMention, lines, small } from "../frame/markup.js";
import { type OptionKind, optional } from "../frame/option.js";
import { flag, newName } from "../options/basic.js";
import { named } from "../options/named.js";

function rivalsOf({ host, request, campaign }: Call): CampaignListing[] {
  return host.campaignsOf(request.place.server).filter(({ id }) => id !== campaign.id);
}

/** The campaigns that one member may have started or be the GM of, and that a server may have before and after a manager asks. */
const CAMPAIGN_SHARE = { member: 5, server: 50, managed: 100 };

/** Refuses a campaign that would be one too many. */
export function checkRoom({ host, request: { place, speaker } }: Look): void {
  const all = host.campaignsOf(place.server);
  const advice = "/campaign delete frees a place";
  if (all.length >= CAMPAIGN_SHARE.managed)
    refuse(`A server holds at most ${CAMPAIGN_SHARE.managed} campaigns. ${advice}.`);
  if (speaker.managesServer) return;
  const beyond = `${advice}, and a member with Manage Server can start more.`;
  if (all.length >= CAMPAIGN_SHARE.server)
    refuse(`This server has ${all.length} campaigns already. ${beyond}`);
  if (all.length < CAMPAIGN_SHARE.member) return;
  // Handing the chair on frees no place.
  const theirs = all
    .map(host.peek)
    .filter(
      ({ state, log }) => state.gms.users.includes(speaker.id) || log.row(1)?.speaker.id === speaker.id,
    );
  if (theirs.length >= CAMPAIGN_SHARE.member)
    refuse(`You have ${theirs.length} campaigns on this server already. ${beyond}`);
}

/** Links this channel. It is taken from another campaign only by that one's GM, and never in mid-fight. */
export function claimChannel(call: Call): void {
  const { state, channel, host, request } = call;
  const rivals = rivalsOf(call);
  const holder = linkedAt(request.place, host.campaignsOf(request.place.server));
  if (holder && holder.id !== call.campaign.id) {
    const theirs = host.peek(holder).state;
    if (
      hasGm(theirs) &&
      !viewerOf(theirs, request.speaker.id, request.speaker.roles).gm &&
      !request.speaker.managesServer
    ) {
      refuse(
        `This channel plays ${theirs.about.name}. Only its GM, or a member with Manage Server, can give it to another campaign.`,
      );
    }
    if (isRunning(theirs.encounters[channel]))
      refuse(`A fight of ${theirs.about.name} is on here. Finish it first.`);
  }
  state.channels[channel] = 1 + Math.max(0, ...rivals.map(({ channels }) => channels[channel] ?? 0));
}

export const start = command({
  name: "campaign start",
  summary: "Begin a new campaign in this channel, with you as its GM",
  who: "anybody",
  writes: true,
  options: { name: optional(newName, "What to call it") },
  examples: ["/encounter end", "/campaign start name:The Salt Road"],
  campaign: () => "new",
  run(call, { name }) {
    const { state, request } = call;
    checkRoom(call);
    const taken = rivalsOf(call).map((other) => other.name);
    if (name && taken.some((other) => fold(other) === fold(name))) {
      refuse(`This server has a campaign called ${name} already. /campaign link brings it here.`);
    }
    state.about.name = name ?? numbered(state.about.name, taken);
    state.gms.users = [request.speaker.id];
    // An undo gives the channel back, and leaves the campaign there to be linked again.
    call.mark({ keep: true });
    claimChannel(call);
    call.emit({ type: "gm", user: request.speaker.id, change: "claimed" });
    return {
      public: lines(
        `📖 ${bold(state.about.name)} begins.`,
        small("Players: /character create. GM: /encounter add."),
      ),
    };
  },
});

const listing: OptionKind<CampaignListing> = named("campaign", ({ host, request }) =>
  host.campaignsOf(request.place.server),
);

export const link = command({
  name: "campaign link",
  summary: "Play one of this server's campaigns in this channel too, or stop doing so",
  who: "gm",
  options: {
    name: optional(listing, "Which campaign; this channel's if left out"),
    remove: optional(flag, "Unlink this channel"),
  },
  examples: ["@gm #tavern /campaign link"],
  campaign: ({ options: { name } }, listed) => (name ? findByName(name, listed, "campaign") : undefined),
  run(call, { remove }) {
    const { state, channel } = call;
    const title = bold(state.about.name);
    if (!remove) claimChannel(call);
    else if (!state.channels[channel]) refuse(`This channel is not linked to ${title}.`);
    else if (isRunning(state.encounters[channel])) refuse("A fight is on here. Finish it first.");
    else delete state.channels[channel];
    const where = Object.keys(state.channels).sort().map(channelMention).join(", ");
    return {
      public: lines(
        `📖 This channel ${remove ? "no longer plays" : "plays"} ${title}.`,
        where !== "" && small(`Linked: ${where}`),
      ),
    };
  },
});
