import { isStanding } from "../../engine/encounter/combatant.js";
import type { Monster } from "../../engine/encounter/entries/monster.js";
import type { Tally } from "../../engine/encounter/forecast/forecast.js";
import { partyToMatch } from "../../engine/encounter/forecast/match.js";
import { lookUp } from "../../engine/encounter/play.js";
import type { Look } from "../frame/call.js";
import { bold, italic, lines, small } from "../frame/markup.js";
import type { CardSection, Message } from "../frame/message.js";
import { carded } from "../frame/message.js";
import { verdictOn } from "../skirmish/forecast/wording.js";
import { dotted, percent, times } from "../wording/phrases.js";
import { opener } from "./gm-pages.js";

const COUNTS = [1, 2, 3, 5, 8, 12];
const FIGHTS = 200;

/** Nothing if there is no party to forecast for. */
export async function forecastsOf({ state, host, channel }: Look, monster: Monster): Promise<Tally[]> {
  if (!lookUp(state, state.party.order).some((who) => isStanding(who) && !who.away)) return [];
  const foes = COUNTS.map((count) => ({ monster: monster.name, count }));
  return host.jobs.run("try-foes", {
    party: partyToMatch(state, host.shipped, channel, false),
    foes,
    fights: FIGHTS,
  });
}

/** A monster in several numbers, each with the forecast's verdict. It stops at the first that is hopeless. */
export function verdicts({ name, text }: Monster, tallies: readonly Tally[]): Message {
  const hopeless = tallies.findIndex(({ won, fights }) => won < fights / 4);
  const counts =
    tallies.length === 0 ? COUNTS.slice(0, 3) : COUNTS.slice(0, hopeless < 0 ? undefined : hopeless + 1);
  const sections = counts.map((count, at): CardSection => {
    const tally = tallies[at];
    const odds =
      tally &&
      `wins ${percent(tally.won / tally.fights, 0)} · somebody falls ${percent(tally.withFall / tally.fights, 0)}`;
    return {
      text: lines(dotted(bold(times(name, count)), tally && verdictOn(tally)), odds && small(odds)),
      button: {
        label: "Add",
        command: "encounter add",
        options: { monster: name, count: `${count}` },
        tone: "primary",
      },
    };
  });
  const other = {
    label: "Hide, draft…",
    command: "encounter add",
    options: { monster: name },
    ask: ["count", "name", "side", "hidden", "draft"],
  };
  const footnote =
    tallies.length > 0
      ? `From ${FIGHTS} fights each, with the party as it is now.`
      : "There is no party to forecast for yet.";
  return carded(
    {
      title: name,
      accent: "gm",
      sections: [...(text ? [{ text: italic(text) }] : []), ...sections],
      footnote,
    },
    { buttons: [[opener("◀ Monsters", "foes"), other]], replaces: true },
  );
}
