import type { Campaign } from "../../../engine/campaign/campaign.js";
import { hasGm } from "../../../engine/campaign/gms.js";
import { first } from "../../../engine/campaign/undo.js";
import { fold, numbered } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRunning } from "../../../engine/encounter/encounter.js";
import { charactersOf } from "../../../engine/encounter/roster/character.js";
import { seeWait } from "../../../engine/view/encounter.js";
import { TABLE, viewerOf } from "../../../engine/view/viewer.js";
import type { Home } from "../../formats/campaign/archive.js";
import { CAMPAIGN_LIMIT } from "../../formats/limits.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines, small, userMention } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { file, newName } from "../../options/basic.js";
import { fightButtons } from "../../skirmish/encounter/buttons.js";
import { tableButtons } from "../../war/battle/buttons.js";
import { vacate } from "../../war/battle/seats.js";
import { counted } from "../../wording/phrases.js";
import { checkRoom, claimChannel } from "../channels.js";
import type { Arrived } from "./arrival.js";
import { seatOf } from "./export.js";
import { fightsOf, holdFight } from "./fights.js";
import { isDiscordId } from "./ids.js";

export const importCampaign = command({
  name: "campaign import",
  summary: "Carry on with an exported campaign in this channel, with you as its GM",
  who: "anybody",
  writes: true,
  options: {
    file: required(file, "From /campaign export"),
    name: optional(newName, "Another name for it"),
  },
  examples: ["@gm #cellar /campaign import file:salt-road.campaign.json"],
  campaign: () => "new",
  async prepare(look, { file }): Promise<Arrived> {
    checkStanding(look);
    checkRoom(look);
    return look.host.jobs.run("read-campaign", { bytes: await file.read(CAMPAIGN_LIMIT), to: seatOf(look) });
  },
  founds: (archive) => archive,
  run(call, { name }, { from, rows }) {
    const { state, host, request, channel } = call;
    checkRoom(call);
    const taken = host.campaignsOf(request.place.server).map((other) => other.name);
    if (name && taken.some((other) => fold(other) === fold(name)))
      refuse(`This server has a campaign called ${name} already.`);
    state.about.name = name ?? numbered(state.about.name, taken);
    const elsewhere = settle(call, from);
    call.mark({ keep: true });
    claimChannel(call);
    // With no other campaign to go back to, /undo is left free to reach into this one's history.
    if (taken.length === 0) call.row.status = "fixed";
    call.row.open = true;

    const fight = state.encounters[channel];
    const battle = state.battles[channel]?.over === false ? state.battles[channel] : undefined;
    const strangers = charactersOf(state).filter(
      ({ owner, retired }) => !retired && isDiscordId(owner) !== isDiscordId(request.speaker.id),
    );
    return {
      public: {
        text: lines(
          `📖 ${bold(state.about.name)} carries on here, with ${some(state.gms.users.map(userMention), 10)} as GM.`,
          castOf(state).map(bullet),
          isRunning(fight) && `⚔️ The fight stands at round ${fight.round}.`,
          battle && `⚔️ ${bold(battle.name)} stands before turn ${battle.turn + 1}.`,
        ),
        buttons: isRunning(fight)
          ? fightButtons(fight, seeWait(state, TABLE, fight))
          : battle && tableButtons(state, battle),
      },
      private: lines(
        `Imported, with ${counted(rows, "step")} of history.`,
        strangers.length > 0 &&
          `Nobody here plays ${some(
            strangers.map((who) => who.name),
            10,
          )} yet: hand them out with /character give.`,
        elsewhere > 0 &&
          `${counted(elsewhere, "fight")} of other channels ${elsewhere > 1 ? "are" : "is"} on hold. /campaign bring moves one to the channel where you type it.`,
        small(
          taken.length > 0
            ? "/undo gives this channel back. The server's other campaigns are untouched."
            : "/undo goes on back through its history.",
        ),
      ),
      data: {
        name: state.about.name,
        steps: rows,
        characters: charactersOf(state).map((who) => who.name),
      },
    };
  },
});

/** The new campaign has no GM to ask, so the server's first is. Anybody can be the GM of a later one, by starting it. */
function checkStanding({ host, request: { place, speaker } }: Look): void {
  if (speaker.managesServer) return;
  const chaired = first(host.campaignsOf(place.server), (listing) => hasGm(host.peek(listing).state));
  if (chaired && !viewerOf(host.peek(chaired).state, speaker.id, speaker.roles).gm)
    refuse(`Only a GM of ${chaired.name}, or a member with Manage Server, can import a campaign.`);
}

/** Cuts the ties to the old place, and answers how many fights were left behind in its channels. */
function settle(call: Call, from: Home): number {
  const { state, request } = call;
  const { speaker, place } = request;
  const isLocal = (user: string): boolean => isDiscordId(user) === isDiscordId(speaker.id);
  const { gms, channels, clocks, encounters, battles } = state;
  gms.users = [...new Set([speaker.id, ...gms.users.filter(isLocal)])];
  if (from.server !== place.server) {
    const commanders = Object.values(battles).flatMap((battle) => Object.values(battle.commanders));
    for (const seat of [gms, ...commanders]) delete seat.role;
  }
  // No turn may wait for a commander who cannot be here.
  for (const battle of Object.values(battles)) {
    for (const commander of Object.values(battle.commanders)) {
      commander.users = commander.users.filter(isLocal);
      vacate(call, battle, commander);
    }
  }
  for (const table of [channels, clocks]) for (const key of Object.keys(table)) delete table[key];
  for (const here of [encounters[place.channel], battles[place.channel]])
    if (here) here.parent = place.parent;
  const others = fightsOf(state).filter(({ channel }) => channel !== place.channel);
  // No deadline may play on where nobody is listening.
  others.forEach(holdFight);
  return others.length;
}

function castOf(state: Campaign): string[] {
  const cast = charactersOf(state).filter(({ retired }) => !retired);
  return cast.slice(0, 12).map(({ name, owner }) => `${bold(name)}, played by ${userMention(owner)}`);
}
