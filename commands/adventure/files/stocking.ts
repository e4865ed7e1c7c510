import { type PartyToMatch, partyToMatch } from "../../../engine/encounter/forecast/match.js";
import type { Look } from "../../frame/call.js";

export const THEMES_FOLDER = "data/dungeons";

/** What a worker needs to stock a dungeon: the themes, and the party as it will be when it has rested. */
export function stockingOf({ state, host, channel }: Look): { party: PartyToMatch; themes: string[] } {
  return {
    party: partyToMatch(state, host.shipped, channel, true),
    themes: host.bundle.list(THEMES_FOLDER).map((name) => host.bundle.text(`${THEMES_FOLDER}/${name}`)),
  };
}
