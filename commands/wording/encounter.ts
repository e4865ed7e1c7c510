import { listed } from "../../engine/core/names.js";
import type { Haul, Idleness } from "../../engine/encounter/events.js";
import type { SeenEncounterEvent } from "../../engine/view/encounter-events.js";
import type { OfType } from "../../engine/view/sight.js";
import { bold, heading, italic, lines, quote, small } from "../frame/markup.js";
import { blowWords, fallWords } from "./blow.js";
import { ENDING_WORDS, hindranceWords, statName } from "./effects.js";
import { healthWords } from "./health.js";
import { gearWords } from "./orders.js";
import { counted, dotted, figure, times } from "./phrases.js";
import { summary } from "./summary.js";

/** A line or two for every type of event. */
export type Tellers<Event extends { type: string }> = {
  [Type in Event["type"]]: (event: OfType<Event, Type>) => string;
};

type Of<Type> = OfType<SeenEncounterEvent, Type>;

type Members = { who: string; group: boolean; members: number };

/** "Goblin", or "Goblin (3 of them)" where only some of a group are meant. */
function some({ who, group, members }: Members): string {
  return group && members > 0 ? `${who} (${members === 1 ? "one" : members} of them)` : who;
}

/** Of one, and of several. */
const IDLE_WORDS: Record<Idleness, [string, string]> = {
  defend: ["defends", "defend"],
  pass: ["waits", "wait"],
  inactive: ["is off guard, and loses the turn", "are off guard, and lose the turn"],
  far: ["is too far off to strike", "are too far off to strike"],
  "no-target": ["finds no target", "find no target"],
};

function idleWords({ why }: Of<"idle">, all: readonly Members[]): string {
  return `${listed(all.map(some))} ${IDLE_WORDS[why][all.length > 1 ? 1 : 0]}.`;
}

function haulWords(items: Haul[]): string[] {
  return items.map(({ name, count }) => times(name, count));
}

function joinedWords({ who, side, count, unseen }: Of<"joined">): string {
  const name = bold(times(who, count));
  if (unseen) return `👁️ ${name} ${count > 1 ? "lie" : "lies"} in wait, unknown to the players.`;
  if (side === "foe") return `🔸 ${name} ${count > 1 ? "come" : "comes"} to fight.`;
  if (side === "neutral") return `▫️ ${name} ${count > 1 ? "look" : "looks"} on, taking no side.`;
  return `🔹 ${name} ${count > 1 ? "join" : "joins"} the party.`;
}

function changeWords({ who, stat, amount, gain, cause, health, members = 1 }: Of<"change">): string {
  const by = cause ? ` (${cause})` : "";
  if (stat === "temporary") return `🛡️ ${who} has ${amount ?? "some"} temporary hp${by}.`;
  const size = amount === undefined ? "some" : bold(`${Math.abs(amount)}`);
  if (stat === "mp") return `${who} ${gain ? "regains" : "loses"} ${size} mp${by}.`;
  if (amount === 0) return `${who} is ${health.band === "unhurt" ? "unhurt" : "unchanged"}${by}.`;
  const now = health.band === "down" || health.count === 0 ? "" : healthWords(health);
  const tail = now && ((gain && health.count === 1) || health.band !== "unhurt") ? `: ${now}` : "";
  if (gain) return `💚 ${bold(who)} regains ${size} hp${by}${tail}.`;
  return members > 1
    ? `${bold(times(who, members))} take ${size} damage each${by}${tail}.`
    : `${bold(who)} takes ${size} damage${by}${tail}.`;
}

function saveWords({ who, test, need, rolls, passed, of, by }: Of<"save">): string {
  const trial = `${test} ${test === "physical" || test === "mental" ? "save" : "check"}`;
  const result =
    of > 1
      ? `${who}: ${passed} of ${of} pass a ${trial}`
      : `${who} ${passed ? "passes" : "fails"} the ${trial}`;
  return lines(
    `${result}.`,
    small(
      by
        ? `could not pass: ${by}`
        : `🎲 ${rolls.join(", ")}${of > rolls.length ? ", …" : ""} against ${need}`,
    ),
  );
}

function effectStartWords({ effect, change, rounds, from }: Of<"effect">, all: readonly Members[]): string {
  if (change === "immune")
    return `${listed(all.map(({ who }) => who))} ${all.length > 1 ? "are" : "is"} immune to ${effect}.`;
  const notes = dotted(rounds !== undefined && counted(rounds, "round"), from && `from ${from}`);
  return `🌀 ${listed(all.map(some).map(bold))}: ${bold(effect)} ${change === "renew" ? "is renewed" : "takes hold"}${notes ? ` (${notes})` : ""}.`;
}

function effectEndWords({ effect, why }: Of<"effect-end">, all: readonly Members[]): string {
  return `${listed(all.map(some))}: ${effect} ends (${ENDING_WORDS[why]}).`;
}

/** What can be told of several combatants in one line. */
export type Shared = Of<"idle" | "effect" | "effect-end">;

export function isShared(event: { type: string }): event is Shared {
  return event.type === "idle" || event.type === "effect" || event.type === "effect-end";
}

/** One line for the same thing happening to several. The parts of a group are counted together. */
export function sharedWords(first: Shared, rest: readonly Shared[] = []): string {
  const byName = new Map<string, Members>();
  for (const { who, group, members } of [first, ...rest])
    byName.set(who, { who, group, members: members + (byName.get(who)?.members ?? 0) });
  const all = [...byName.values()];
  if (first.type === "idle") return idleWords(first, all);
  return first.type === "effect" ? effectStartWords(first, all) : effectEndWords(first, all);
}

function timeWords({ passed, steps = 0, asked = 0 }: Of<"time">): string {
  if (passed === "rest") return "🏕️ The party rests. Wounds close, and magic returns.";
  if (passed === "exit") return "🌄 The party leaves the dungeon.";
  return `👣 The party travels ${counted(steps, "step")}${steps < asked ? ` of ${figure(asked)}, and stops` : ""}.`;
}

export const ENCOUNTER_TELLERS: Tellers<SeenEncounterEvent> = {
  blow: blowWords,
  begun: () => heading("⚔️ To arms!"),
  ambush: ({ by }) =>
    `${bold("Ambush!")} ${by === "foes" ? "The party is" : "The foes are"} caught off guard for a round.`,
  round: ({ number }) => heading(`Round ${number}`),
  lair: ({ name, text }) => `🌋 ${bold(name)}${text ? `: ${text}` : ""}`,
  distance: ({ distance }) =>
    `↕️ ${distance === 0 ? "The two sides are at arm’s length." : `The distance is now ${distance}.`}`,
  spoils: ({ gold, items }) =>
    `💰 On the party’s pile: ${listed([...(gold > 0 ? [`${gold} gold`] : []), ...haulWords(items)])}.`,
  time: timeWords,
  joined: joinedWords,
  move: ({ who, to, ran }) => `${who} ${ran ? "runs" : "moves"} to ${to}.`,
  door: ({ who }) => `🚪 ${bold(who)} opens a door.`,
  vanished: ({ who }) => `${who} is out of sight.`,
  cornered: ({ who }) => `${bold(who)} is cornered, and cannot flee.`,
  apart: () => "🧱 The two sides cannot reach each other. The GM can move somebody, or end the fight.",
  revealed: ({ who, count, unseen }) =>
    unseen
      ? `👁️ ${bold(who)} will be seen when it comes into sight.`
      : `❗ ${bold(times(who, count))} ${count > 1 ? "are" : "is"} revealed!`,
  left: ({ who }) => `${bold(who)} is out of the fight.`,
  turned: ({ who, side }) =>
    `${bold(who)} ${side === "foe" ? "turns against the party" : side === "ally" ? "sides with the party" : "stands aside"}.`,
  flight: ({ who }) => `💨 ${bold(who)} gets away.`,
  speech: ({ who, text }) => quote(`${who}: ${italic(`“${text}”`)}`),
  deed: ({ who, text }) => `🎭 ${bold(who)}: ${italic(text)}`,
  idle: sharedWords,
  hindered: (event) => `${some(event)} ${event.oddity ?? hindranceWords(event.condition)} (${event.by}).`,
  thwarted: ({ who, reason }) => `${who} loses the turn. ${reason ?? ""}`.trim(),
  lapse: ({ who, reason }) =>
    `⏸️ ${bold(who)}’s standing order ${reason ? `lapses. ${reason}` : "pauses while bloodied."}`,
  slap: ({ who, target }) => `👋 ${who} slaps ${target}.`,
  guard: ({ who, target }) => `🛡️ ${bold(who)} guards ${target}.`,
  swap: ({ who, target }) => `🔀 ${bold(who)} trades places with ${target}.`,
  advance: ({ who, distance, charge }) =>
    charge ? `🏃 ${bold(who)} charges!` : `🏃 ${who} closes in, to distance ${distance}.`,
  "wind-up": ({ who, name, broken }) =>
    broken
      ? `💢 ${bold(`${who}’s ${name} is broken!`)}`
      : `⚠️ ${bold(who)} winds up ${bold(name)} for next round.`,
  needless: ({ who, name }) => `${who} holds back ${name}, which would do nothing.`,
  narration: ({ text }) => quote(italic(text)),
  became: ({ who, item, into }) => `🌟 ${bold(item ? `${who}’s ${item}` : who)} becomes ${bold(into)}!`,
  identified: ({ who, item, nature, text }) =>
    `🔎 ${who}’s ${item} proves to be ${bold(nature)}.${text ? ` ${text}` : ""}`,
  curse: ({ who, item, lifted }) =>
    lifted
      ? `🕊️ ${item} loses its hold on ${who}.`
      : `☠️ ${bold(item)} is cursed, and will not let go of ${who}.`,
  ailing: ({ who, effects, nearDeath }) =>
    nearDeath
      ? `🩸 ${bold(who)} is near death${effects.length > 0 ? `, under ${listed(effects)}` : ""}.`
      : `🌀 ${bold(who)} is still under ${listed(effects)}.`,
  gear: ({ who, item, to }) => `${who} ${gearWords(item, to)}.`,
  shield: ({ who, item, lost, left }) =>
    left > 0
      ? small(`${who}’s ${item} loses ${lost} strength, ${left} left`)
      : `💥 ${bold(`${who}’s ${item} breaks!`)}`,
  ability: ({ who, name, spell, target, roll, worked }) =>
    lines(
      `✨ ${bold(who)} ${spell ? "casts" : "uses"} ${bold(name)}${target ? ` on ${target}` : ""}${worked ? "." : ", but nothing happens."}`,
      roll !== undefined && small(`🎲 ${roll}`),
    ),
  recharged: ({ who, name }) => `🔄 ${who}’s ${name} is ready again.`,
  save: saveWords,
  change: changeWords,
  fall: ({ who, group, members, left, downed }) =>
    downed ? `🩸 ${who} is down.` : fallWords(who, group, members, left),
  rise: ({ who, group, health }) =>
    `🌟 ${bold(who)} ${group ? `numbers ${health.count} again` : `rises${healthWords(health) ? `: ${healthWords(health)}` : ""}`}.`,
  effect: sharedWords,
  "effect-end": sharedWords,
  morale: ({ who, roll, courage, fled }) =>
    lines(
      fled ? `💨 ${bold(who)} loses heart, and flees.` : `${who} wavers, but fights on.`,
      small(`🎲 ${roll} against courage ${courage}`),
    ),
  set: ({ who, stat, value }) =>
    `${bold(who)}: ${statName(stat)} ${value === undefined ? "changes" : `is now ${bold(value)}`}.`,
  gathered: ({ who, items }) => `${who} gathers up ${listed(haulWords(items))}.`,
  growth: ({ who, skill, value }) => `📈 ${bold(who)}’s ${skill} skill grows to ${bold(`${value}`)}.`,
  ended: summary,
};
