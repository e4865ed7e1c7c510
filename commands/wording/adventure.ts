import type { AdventureEvent, Handling } from "../../engine/adventure/events.js";
import { listed, shorten } from "../../engine/core/names.js";
import type { OfType } from "../../engine/view/sight.js";
import { bold, commandMention, emphasised, heading, lines, quote, small } from "../frame/markup.js";
import type { Tellers } from "./encounter.js";
import { counted, dotted } from "./phrases.js";

type Of<Type> = OfType<AdventureEvent, Type>;

/** "the brass key", but "Tam’s ring" and "a secret passage". */
function the(name: string): string {
  return /^(an?|the|some) /i.test(name) || /^\p{Lu}\S*['’]s /u.test(name) ? bold(name) : `the ${bold(name)}`;
}

const HANDLING: Record<Handling, (who: string, thing: string, others: string[] | undefined) => string> = {
  take: (who, thing, gold) => `${who} takes ${the(thing)}${gold ? `: ${gold} for the party’s pile` : ""}.`,
  drop: (who, thing) => `${who} leaves ${the(thing)} here.`,
  put: (who, thing, [into = ""] = []) => `${who} puts ${the(thing)} in ${the(into)}.`,
  open: (who, thing, inside) =>
    `${who} opens ${the(thing)}.${!inside ? "" : inside.length > 0 ? ` Inside: ${listed(inside.map(bold))}.` : " It is empty."}`,
  unlock: (_, thing, [key = ""] = []) => `🗝️ With ${the(key)}, ${the(thing)} unlocks.`,
  locked: (who, thing, ways = []) =>
    `🔒 ${who} cannot open ${the(thing)}${ways.length > 0 ? ` without ${listed(ways, "or")}` : " by hand"}.`,
  close: (who, thing) => `${who} closes ${the(thing)}.`,
  batter: (who, thing) => `${who} batters at ${the(thing)}. It holds, for now.`,
  break: (who, thing) => `💥 ${who} breaks the fastening of ${the(thing)}.`,
  read: (who, thing) => `📖 ${who} reads ${the(thing)}.`,
  eat: (who, thing) => `${who} has some of ${the(thing)}.`,
  use: (who, thing) => `${who} tries ${the(thing)}.`,
  light: (who, thing) => `🔥 ${who} lights ${the(thing)}.`,
  douse: (who, thing) => `${who} puts out ${the(thing)}.`,
  gutter: (_, thing) => `🕯️ The flame of ${the(thing)} is getting low.`,
  "burn-out": (_, thing) => `🕯️ The flame of ${the(thing)} goes out.`,
  find(who, thing, ways = []) {
    const unsaid = ways.filter((way) => !thing.toLowerCase().includes(way));
    return `✨ ${who} finds ${the(thing)}${unsaid.length > 0 ? `, and a way ${listed(unsaid)}` : ""}.`;
  },
  disarm: (who, thing) => `🪤 ${who} finds a trap, ${the(thing)}, and makes it safe.`,
  spring: (_, thing) => `🪤 A trap: ${the(thing)}!`,
  gain: (_, thing, gold) => `The party now has ${the(thing)}${gold ? `: ${gold}` : ""}.`,
  learn: (_, word) => `💬 The party will remember: ${bold(`“${word}”`)}.`,
  talk: (who, other) => `${who} speaks with ${bold(other)}.`,
  pursue: (_, other) => `❗ ${bold(other)} gives chase.`,
  part: (_, other) => `${bold(other)} says goodbye.`,
};

export type Chapter = Of<"setting-out" | "room" | "homecoming">;

/** The events that head a card of their own. */
export function chapterOf(event: Chapter): { title: string; text: string } {
  const prose =
    event.text && emphasised(event.type === "room" ? event.text : event.text.replace(/\n+/g, "\n\n"));
  if (event.type === "setting-out") return { title: `📜 ${event.name}`, text: prose ?? "" };
  if (event.type === "room") {
    const { name, present, things } = event;
    const here = [
      present.length > 0 && `👤 ${listed(present.map(bold))}`,
      things.length > 0 && `🔎 ${listed(things.map(bold))}`,
    ];
    return { title: name, text: lines(prose, ...here) };
  }
  const { name, rooms, fights, secrets, sold, share, alone = "Each", fallen } = event;
  return {
    title: `🌄 ${name}: the end`,
    text: lines(
      prose,
      small(
        dotted(
          `${counted(rooms, "room")} seen`,
          `${counted(fights, "fight")} won`,
          secrets > 0 && `${counted(secrets, "secret way")} found`,
        ),
      ),
      sold.length > 0 &&
        `💰 Sold: ${shorten(listed(sold.map((one) => `${one.name} (${one.value})`)), 1000)}.`,
      share > 0 && `${alone} comes home with ${bold(`${share} gold`)}.`,
      fallen.length > 0 && `🕯️ ${listed(fallen)} did not come back.`,
    ),
  };
}

function chapterWords(event: Chapter): string {
  const { title, text } = chapterOf(event);
  return lines(heading(title), text || undefined);
}

export const ADVENTURE_TELLERS: Tellers<AdventureEvent> = {
  "setting-out": chapterWords,
  room: chapterWords,
  homecoming: chapterWords,
  going({ direction, passed }) {
    if (passed)
      return small(`The party walks back through ${counted(passed, "room")}, and goes ${direction}.`);
    return small(direction ? `The party goes ${direction}.` : "The party runs back the way it came.");
  },
  prose: ({ text }) => quote(emphasised(text).replace(/\n+/g, "\n")),
  handled: ({ how, who = "", thing, others, gear }) =>
    HANDLING[how](who, gear ? `${thing} (${gear})` : thing, others),
  searched: ({ who, found }) => `${who} searches${found ? "…" : ", and finds nothing."}`,
  wiped: ({ living }) =>
    living
      ? "Somehow the party crawls back to where it came in."
      : "Nobody is left, but the tale is not over. New characters can take it up from the entrance, and will find things as they were left.",
  rank: ({ names, rank }) =>
    `⭐ ${listed(names.map(bold))} ${names.length > 1 ? "reach" : "reaches"} rank ${rank}. Choose a gain with ${commandMention("play")}.`,
};
