import { listed } from "../../engine/core/names.js";
import type { BlowOutcome } from "../../engine/encounter/attack/blow.js";
import type { SeenBlow } from "../../engine/view/encounter-events.js";
import type { SeenEvent } from "../../engine/view/events.js";
import { bold, italic, lines, plainText, small } from "../frame/markup.js";
import { strokeWords, twistsOf } from "./blow.js";
import { passagesOf } from "./narrate.js";
import { dotted, groupBy, times } from "./phrases.js";

/** With its title and the state of the fight under it, a usual round then fits a phone's screen. */
const LINES = 10;
/** Lines are joined to keep within that, but never into one longer than this. */
const JOINED_LENGTH = 240;

/** Events that are told together in small print, as they seldom change what anybody does next. */
const ASIDES: ReadonlySet<string> = new Set([
  "idle",
  "recharged",
  "effect-end",
  "save",
  "gathered",
  "distance",
  "move",
  "vanished",
]);

interface Line {
  text: string;
  /** Somebody fell, so it stays at the head of a line. */
  grave?: boolean;
  /** Its style takes the whole line, so nothing can follow it. */
  whole?: boolean;
  /** What comes of it can follow on the same line. */
  cause?: "ability" | "change" | false;
}

function isAside(event: SeenEvent): boolean {
  return (
    ASIDES.has(event.type) ||
    (event.type === "morale" && !event.fled) ||
    (event.type === "shield" && event.left > 0)
  );
}

function withoutRolls(words: string): string[] {
  return words.split("\n").filter((line) => !/^\s+(🎲|could not)/u.test(plainText(line)));
}

function harms({ outcome, damage }: SeenBlow): boolean {
  return outcome === "critical" || damage > 0;
}

/** `left` is for a group. */
function fallHead(name: string, fallen: number | "down", left?: number): string {
  if (fallen === "down") return `🩸 ${bold(`${name} is down!`)}`;
  const fall = `${times(name, fallen)} ${fallen > 1 ? "fall" : "falls"}`;
  if (left === undefined) return `💀 ${bold(`${fall}!`)}`;
  return left === 0
    ? `💀 ${bold(fallen > 1 ? `${fall}, the last of them!` : `The last ${name} falls!`)}`
    : `💀 ${bold(fall)}, ${left} left.`;
}

function fellWords(blows: readonly SeenBlow[], { defender, group, health }: SeenBlow): string | undefined {
  const fallen = blows.some(({ downed }) => downed) ? "down" : blows.filter(({ killed }) => killed).length;
  return fallen === 0 ? undefined : fallHead(defender, fallen, group ? health.count : undefined);
}

function fellOf({ who, group, members, left, downed }: Extract<SeenEvent, { type: "fall" }>): string {
  return fallHead(who, downed ? "down" : members, group ? left : undefined);
}

function woundWords({ outcome, damage }: SeenBlow): string {
  return outcome === "critical" ? bold("a critical hit") : bold(`${damage}`);
}

function sourceOf(blow: SeenBlow): string {
  return blow.with ? `${blow.attacker}’s ${blow.with}` : blow.attacker;
}

/** The wounds that one defender took, with a death at the head of the line. */
function woundLine(blows: readonly SeenBlow[], ours: boolean): Line {
  const last = blows.at(-1) as SeenBlow;
  const { defender } = last;
  const fell = fellWords(blows, last);
  const each = listed(
    [...groupBy(blows, sourceOf)].map(
      ([source, some]) => `${some.map(woundWords).join(" + ")} from ${source}`,
    ),
  );
  const how = blows.length > 1 ? `${bold(defender)} takes ${each}.` : strokeWords(last);
  const twists = [...new Set(blows.flatMap(twistsOf))].join(", ");
  return {
    text: `${fell ?? (ours ? "🩸" : "⚔️")} ${how}${twists && ` ${italic(`(${twists})`)}`}`,
    grave: fell !== undefined,
  };
}

const FAILURES: Record<BlowOutcome, (attacker: string, defender: string) => string> = {
  miss: (attacker, defender) => `${attacker} misses ${defender}`,
  "too-slow": (attacker) => `${attacker} is too slow`,
  dodged: (attacker, defender) => `${defender} dodges ${attacker}`,
  parried: (attacker, defender) => `${defender} parries ${attacker}`,
  blocked: (attacker, defender) => `${defender} blocks ${attacker}`,
  light: unwounding,
  medium: unwounding,
  serious: unwounding,
  critical: unwounding,
};

function unwounding(attacker: string, defender: string): string {
  return `${attacker} hits ${defender}, but does not wound`;
}

function failureWords(blows: readonly SeenBlow[]): string {
  const [{ attacker, defender, outcome, missedBy }] = blows as [SeenBlow];
  if (blows.length > 1) return `${blows.length} blows fail against ${defender}`;
  return `${FAILURES[outcome](attacker, defender)}${missedBy ? ` (${missedBy})` : ""}`;
}

function folded(phrases: readonly string[]): string[] {
  return [...groupBy(phrases, (words) => words)].map(([words, { length }]) => times(words, length));
}

/** An effect that runs its course within the round that laid it needs no word of its end. */
function withoutPassingEnds(events: readonly SeenEvent[]): SeenEvent[] {
  const laid = new Set<string>();
  return events.filter((event) => {
    if (event.type === "effect" && event.change === "start") laid.add(`${event.who}\n${event.effect}`);
    const expires = event.type === "effect-end" && (event.why === "time" || event.why === "round");
    return !(expires && laid.has(`${event.who}\n${event.effect}`));
  });
}

/** What a spell does is told right after it, and need not name it again. */
function withoutOwnCauses(events: readonly SeenEvent[]): SeenEvent[] {
  let used: string | undefined;
  return events.map((event) => {
    if (event.type === "ability") used = event.name;
    return event.type === "change" && event.cause === used ? { ...event, cause: undefined } : event;
  });
}

/** Joins the shortest neighbours until there are few enough lines. */
function condensed(all: Line[], most: number): Line[] {
  const size = (at: number): number => {
    const [a, b] = [all[at], all[at + 1]];
    return a && b && !b.grave && !a.whole ? a.text.length + b.text.length : Number.POSITIVE_INFINITY;
  };
  // A great fight cannot be made short, and would take long to try.
  while (all.length > most && all.length <= 4 * most) {
    const shortest = all.reduce((best, _, at) => (size(at) < size(best) ? at : best), 0);
    if (size(shortest) > JOINED_LENGTH) break;
    const [a, b] = all.slice(shortest) as [Line, Line];
    all.splice(shortest, 2, { text: `${a.text} ${b.text}`, grave: a.grave });
  }
  return all;
}

/**
 * A round at a glance, without its arithmetic. A character's blow has its own line, the wounds that others deal are
 * told by defender, and all that came to nothing shares one line.
 */
export function roundWords(events: readonly SeenEvent[], characters: ReadonlySet<string>): string {
  const blows = events.filter((event) => event.type === "blow");
  const keyOf = ({ attacker, defender }: SeenBlow): string =>
    characters.has(attacker) ? `${attacker}\n${defender}` : defender;
  const wounds = groupBy(blows.filter(harms), keyOf);
  const closing = new Map([...wounds.values()].map((some) => [some.at(-1), some]));
  const told: Line[] = [];
  const asides: string[] = [];
  const worthTelling = withoutPassingEnds(events).filter(
    (event) => event.type !== "blow" || closing.has(event),
  );
  for (const { event, words } of passagesOf(withoutOwnCauses(worthTelling))) {
    const dealt = event.type === "blow" ? closing.get(event) : undefined;
    if (dealt) told.push(woundLine(dealt, characters.has((event as SeenBlow).defender)));
    else if (isAside(event)) asides.push(...withoutRolls(words).map((line) => plainText(line).trim()));
    else {
      const [text, last] = [withoutRolls(words).join(" "), told.at(-1)];
      // A spell, its wound and the death that it brings are one line, with the death at its head.
      if (last?.cause && event.type === "fall")
        Object.assign(last, { text: `${fellOf(event)} ${last.text}`, grave: true, cause: false });
      else if (
        last?.cause === "ability" &&
        last.text.length < JOINED_LENGTH &&
        (event.type === "change" || event.type === "effect")
      )
        last.text += ` ${text}`;
      else {
        const cause = (event.type === "ability" || event.type === "change") && event.type;
        told.push({
          text,
          grave: event.type === "fall" || event.type === "speech",
          whole: event.type === "speech",
          cause,
        });
      }
    }
  }
  const failures = [
    ...groupBy(
      blows.filter((blow) => !harms(blow)),
      keyOf,
    ).values(),
  ];
  const failed = failures.length > 0 && `🛡️ ${dotted(folded(failures.map(failureWords)))}`;
  const foot = [failed, asides.length > 0 && asides.join(" ")].filter((line) => line !== false);
  return lines(
    condensed(told, LINES - foot.length).map(({ text }) => text),
    told.length === 0 ? foot : foot.map(small),
  );
}
