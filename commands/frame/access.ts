import { runningExpedition } from "../../engine/adventure/expedition.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import { DiceCup } from "../../engine/campaign/dice-cup.js";
import { hasGm } from "../../engine/campaign/gms.js";
import { Library } from "../../engine/campaign/library.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Combatant } from "../../engine/encounter/combatant.js";
import { isCharacter } from "../../engine/encounter/combatant.js";
import { seeCampaign } from "../../engine/view/campaign.js";
import { viewerOf } from "../../engine/view/viewer.js";
import type { Host, Look, Stored } from "./call.js";
import type { Command } from "./command.js";
import { commandMention, roleMention, userMention } from "./markup.js";
import { REFEREE, type Request } from "./request.js";
import { withoutLabels } from "./values.js";

/** A group that plays without a GM may give some of a GM's commands: by button, or once it has set out. */
function isShared({ shared }: Command, state: Campaign, { pressed, options }: Request): boolean {
  if (!shared || hasGm(state) || !(pressed || state.expedition.current)) return false;
  return shared === true || Object.keys(options).every((option) => shared.includes(option));
}

/** Whether this command makes its speaker the GM: the first GM's command in a campaign without one does. */
export function claimsChair(command: Command, { state }: Pick<Stored, "state">, request?: Request): boolean {
  return command.who === "gm" && !hasGm(state) && !(request && isShared(command, state, request));
}

/** Only a command that may change the campaign is trusted with all of it. */
export function writes(command: Command): boolean {
  return command.who !== "anybody" || command.writes === true;
}

/** A look at the committed campaign for somebody who may use the command; else a refusal. */
export function admit(
  command: Command,
  request: Request,
  stored: Stored,
  host: Host,
  whole = writes(command),
): Look {
  const { secret, ...campaign } = stored;
  const { speaker } = request;
  const viewer = viewerOf(stored.state, speaker.id, speaker.roles);
  const claims = claimsChair(command, stored, request);
  if (claims && runningExpedition(stored.state)) {
    refuse(
      `/${command.name} is a GM's command, and this adventure is being played without one. Do you want to become the GM, who ` +
        `can see all its secrets? Then use ${commandMention("campaign gm")} first.`,
    );
  }
  viewer.gm ||= claims;
  if (!whole) campaign.state = seeCampaign(stored.state, viewer);
  const library = new Library(campaign.state.library, host.shipped);
  const look = {
    request,
    channel: request.place.channel,
    viewer,
    state: campaign.state,
    library,
    host,
    campaign,
    diceKey: (scope: string, moment: number) =>
      new DiceCup(secret, stored.state.counters).keyAt(scope, moment),
  };
  if (command.who === "referee" && speaker !== REFEREE) refuse(`There is no command /${command.name}.`);
  if (
    (command.who === "gm" && !isShared(command, stored.state, request)) ||
    (command.who === "manager" && !speaker.managesServer && hasGm(stored.state))
  ) {
    requireGm(look, `use /${command.name}`);
  }
  return { ...look, request: { ...request, options: withoutLabels(command, look) } };
}

/** Authority: what the speaker may do. What they may see is for `engine/view` to say. */
export function isGm({ viewer }: Pick<Look, "viewer">): boolean {
  return viewer.gm;
}

/** Whether the speaker may act for a combatant. */
export function controls({ viewer }: Look, who: Combatant): boolean {
  return viewer.gm || (isCharacter(who) && who.owner === viewer.user);
}

/** `deed` completes "Only the GM can …". */
export function requireGm({ viewer, state: { gms } }: Look, deed: string): void {
  if (viewer.gm) return;
  const chairs = [...gms.users.map(userMention), ...(gms.role ? [roleMention(gms.role)] : [])];
  const advice =
    chairs.length > 0
      ? `Ask ${chairs.join(" or ")}.`
      : "There is none yet: take the chair with /campaign gm.";
  refuse(`Only the GM can ${deed}. ${advice}`);
}

/** For what a group may do by itself, unless it has a GM. */
export function requireGmIfAny(look: Look, deed: string): void {
  if (hasGm(look.state)) requireGm(look, deed);
}
