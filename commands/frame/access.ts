import { DiceCup } from "../../engine/campaign/dice-cup.js";
import { hasGm, viewerOf } from "../../engine/campaign/gms.js";
import { Library } from "../../engine/campaign/library.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Host, Look, Stored } from "./call.js";
import type { Command } from "./command.js";
import { roleMention, userMention } from "./markup.js";
import { REFEREE, type Request } from "./request.js";

/** Whether this command makes its speaker the GM: the first GM's command in a campaign without one does. */
export function claimsChair(command: Command, { state }: Pick<Stored, "state">): boolean {
  return command.who === "gm" && !hasGm(state);
}

/** A look at the committed campaign for somebody who may use the command; else a refusal. */
export function admit(command: Command, request: Request, stored: Stored, host: Host): Look {
  const { secret, ...campaign } = stored;
  const { speaker } = request;
  const viewer = viewerOf(stored.state, speaker.id, speaker.roles);
  viewer.gm ||= claimsChair(command, stored);
  const library = new Library(stored.state.library, host.shipped);
  const look = {
    request,
    channel: request.place.channel,
    viewer,
    state: stored.state,
    library,
    host,
    campaign,
    diceKey: (scope: string, moment: number) =>
      new DiceCup(secret, stored.state.counters).keyAt(scope, moment),
  };
  if (command.who === "referee" && speaker !== REFEREE) refuse(`There is no command /${command.name}.`);
  if (command.who === "gm" || (command.who === "manager" && !speaker.managesServer && hasGm(stored.state))) {
    requireGm(look, `use /${command.name}`);
  }
  return look;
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
