import type { Campaign } from "../../engine/campaign/campaign.js";
import { logOf } from "../../engine/campaign/log.js";
import { Refusal } from "../../engine/core/refusal.js";
import { isCharacter } from "../../engine/encounter/combatant.js";
import { seeEvents } from "../../engine/view/events.js";
import { TABLE } from "../../engine/view/viewer.js";
import { fightsOf } from "../campaign/transfer/fights.js";
import { type Archive, damaged, type Home } from "../formats/campaign/archive.js";
import type { Host, Stored } from "../frame/call.js";
import type { Request } from "../frame/request.js";
import { trackerOf } from "../skirmish/encounter/tracker.js";
import { narrate } from "../wording/narrate.js";
import { perform } from "./perform.js";
import { suggest } from "./suggest.js";

const CHANNELS_TRIED = 10;

function attempt(what: string, work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal)) damaged(`${what} would fail on it`);
  }
}

/**
 * Tries a campaign out before it is let in: its history is told, its trackers are drawn, and every command that
 * needs no options is run, as the GM and as a player. Nothing is kept. This judges tables that no schema lists, too.
 */
export function tryOutCampaign({ state, history, blobs }: Archive, seat: Home, host: Host): void {
  for (const { number, events } of history) {
    attempt(`telling step ${number} of its history`, () => {
      for (const gm of [true, false]) narrate(seeEvents(events, { ...TABLE, gm }, state));
    });
  }
  const stored: Stored = {
    id: 1,
    state: { ...state, gms: Object.assign(Object.create(null), { users: [seat.user] }) } as Campaign,
    secret: "rehearsal",
    log: logOf(history),
    blobs: () => new Map([...blobs].map(([hash, bytes]) => [hash, bytes.length])),
    blob: (hash) => blobs.get(hash) ?? damaged("a picture or a battle is missing"),
  };
  const fights = fightsOf(state);
  const player = Object.values(state.combatants).find(isCharacter)?.owner ?? "player";
  for (const channel of [...new Set([seat.channel, ...fights.map((fight) => fight.channel)])].slice(
    0,
    CHANNELS_TRIED,
  )) {
    attempt("the tracker", () => trackerOf(state, channel));
    for (const id of new Set([seat.user, player])) {
      for (const command of host.commands.filter(({ who, campaign }) => who !== "referee" && !campaign)) {
        const speaker = { id, name: id, roles: [], managesServer: false };
        const request: Request = {
          command: command.name,
          options: {},
          speaker,
          place: { server: seat.server, channel },
        };
        const options = Object.entries(command.options);
        for (const [name, { kind }] of options) {
          if (kind.suggest) attempt(`/${command.name}`, () => suggest(command, request, name, stored, host));
        }
        if (command.prepare || options.some(([, { required }]) => required)) continue;
        attempt(`/${command.name}`, () => perform(command, request, stored, host));
      }
    }
  }
}
