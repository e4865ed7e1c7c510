import { CHOICES, PACE, type Pace, paceIn, type Settings } from "../../engine/campaign/settings.js";
import { fold, listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { charactersOf } from "../../engine/encounter/roster/character.js";
import { clamp } from "../../engine/encounter/stats.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, bullet, heading, lines } from "../frame/markup.js";
import type { Button } from "../frame/message.js";
import { type Option, optional } from "../frame/option.js";
import { choice, flag, integer, newName } from "../options/basic.js";
import { duration, durationWords } from "../options/duration.js";
import { dotted } from "../wording/phrases.js";

const ABOUT: Record<keyof Settings, string> = {
  hardiness: "Whether hp and capacity stop growing past hardiness 18",
  growth: "Whether practised skills can rise at a rest",
  death: "Whether a character at 0 hp dies, or is only downed",
  targeting: "Whether foes favour the first character, or all characters alike",
  initiative: "Marching order, or rolled each round",
  resolve: "Whether a round plays by itself once all have declared",
  absent: "What those do who have not declared",
  "foe-health": "What players learn of a foe's hp",
  sheets: "Whether players' edits and imports need the GM's word",
  "own-dice": "Whether players may enter real dice",
  intents: "Whether foes choose their defenders as the round opens, in view",
  "armour-expertise": "Whether armour expertise lessens the burden of armour",
  moves: "Who moves the party in an adventure: anybody, or the first in its order",
  arithmetic: "Whether a round's rolls are a tap away, or under each blow",
  "group-attacks": "How many members of a group attack in a round",
  deadline: "How long a round waits, such as 10m or 2d; or none",
};

const NAMES = Object.keys(ABOUT) as (keyof Settings)[];

const OPTIONS = {
  ...Object.fromEntries(
    Object.entries(CHOICES).map(([name, words]) => [
      name,
      optional(choice(words), ABOUT[name as keyof Settings]),
    ]),
  ),
  "group-attacks": optional(integer(1, 20), ABOUT["group-attacks"]),
  deadline: optional(duration(10, 30 * 86_400, { orNone: true }), ABOUT.deadline),
} as { [Name in keyof Settings]: Option<Settings[Name] | undefined> };

function valueWords(name: string, value: string | number): string {
  return name === "deadline" ? (value === 0 ? "none" : durationWords(Number(value))) : `${value}`;
}

/** A form for each group of settings, which holds five at most. */
const GROUPS: Record<string, (keyof Settings)[]> = {
  Pace: ["resolve", "deadline", "absent", "moves"],
  Fights: ["initiative", "targeting", "group-attacks", "death"],
  Characters: ["hardiness", "growth", "armour-expertise", "sheets"],
  "What players see": ["intents", "foe-health", "arithmetic", "own-dice"],
};
const PAGES = Object.entries(GROUPS).map(
  ([title, ask]): Button => ({ label: `✏️ ${title}`, command: "campaign settings", ask }),
);

function settingWords(name: string, value: string | number): string {
  return `${name}: ${bold(valueWords(name, value))}`;
}

function current({ state, channel, request }: Look): { text: string; all: Settings } {
  const all = { ...state.settings, ...paceIn(state, channel, request.place.parent) };
  const line = (name: keyof Settings): string =>
    bullet(
      dotted(
        `${settingWords(name, all[name])}${all[name] === state.settings[name] ? "" : " in this channel"}`,
        ABOUT[name],
      ),
    );
  return {
    all,
    text: lines(
      heading(`${state.about.name}: settings`),
      Object.entries(GROUPS).flatMap(([title, names]) => [bold(title), ...names.map(line)]),
    ),
  };
}

export const settings = command({
  name: "campaign settings",
  summary: "Show the campaign's settings, or change some",
  who: "gm",
  shared: ["deadline", "absent", "moves", "arithmetic", "here"],
  options: {
    ...OPTIONS,
    here: optional(flag, "Set resolve, deadline and absent for this channel alone; false undoes that"),
    name: optional(newName, "Rename the campaign"),
  },
  examples: [
    "/campaign settings death:downed foe-health:exact",
    "/campaign settings deadline:1d absent:defend here:true",
  ],
  form: ({ state: { settings } }) => ({
    title: "Settings",
    inputs: Object.fromEntries(NAMES.map((name) => [name, { value: valueWords(name, settings[name]) }])),
  }),
  run(call, { here, name, ...asked }) {
    const { state, channel } = call;
    // A form sends back what it was filled in with, too.
    const given: typeof asked = call.request.pressed?.filled
      ? (Object.fromEntries(
          Object.entries(asked).filter(([key, value]) => value !== state.settings[key as keyof Settings]),
        ) as typeof asked)
      : asked;
    const changes = Object.entries(given).map(([setting, value]) => settingWords(setting, value ?? ""));
    if (here && Object.keys(given).some((setting) => !PACE.some((pace) => pace === setting))) {
      refuse(`Only ${listed(PACE)} can be set for one channel.`);
    }
    if (here && changes.length > 0)
      state.paces[channel] = { ...state.paces[channel], ...(given as Partial<Pace>) };
    else Object.assign(state.settings, given);
    if (given.hardiness) for (const who of charactersOf(state)) clamp(who, state.settings);
    if (here === false && state.paces[channel]) {
      delete state.paces[channel];
      changes.push("this channel follows the campaign again");
    }
    if (name) {
      const rival = call.host
        .campaignsOf(call.request.place.server)
        .find((other) => other.id !== call.campaign.id && fold(other.name) === fold(name));
      if (rival) refuse(`This server has a campaign called ${rival.name} already.`);
      state.about.name = name;
      changes.push(`name: ${bold(name)}`);
    }
    const { text, all } = current(call);
    return changes.length === 0
      ? { private: { text, buttons: [PAGES.slice(0, 2), PAGES.slice(2)] }, data: all }
      : { public: `⚙️ ${here ? "In this channel, " : ""}${dotted(changes)}`, data: all };
  },
});
