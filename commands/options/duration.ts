import { refuse } from "../../engine/core/refusal.js";
import type { OptionKind } from "../frame/option.js";

const UNITS = [
  { name: "week", seconds: 604_800, spelt: /^(w|wks?|weeks?)$/ },
  { name: "day", seconds: 86_400, spelt: /^(d|days?)$/ },
  { name: "hour", seconds: 3600, spelt: /^(h|hrs?|hours?)$/ },
  { name: "minute", seconds: 60, spelt: /^(m|mins?|minutes?)$/ },
  { name: "second", seconds: 1, spelt: /^(s|secs?|seconds?)$/ },
] as const;

export function secondsIn(text: string): number {
  let total = 0;
  const rest = text
    .toLowerCase()
    .replace(/(\d+(?:\.\d+)?) ?([a-z]+)[ ,]*/g, (_, count: string, unit: string) => {
      total += Number(count) * (UNITS.find(({ spelt }) => spelt.test(unit))?.seconds ?? Number.NaN);
      return "";
    });
  return rest === "" ? Math.round(total) : Number.NaN;
}

/** "1 day 12 hours". */
export function durationWords(seconds: number): string {
  let left = seconds;
  const parts = UNITS.flatMap((unit) => {
    const count = Math.floor(left / unit.seconds);
    left %= unit.seconds;
    return count === 0 ? [] : [`${count} ${unit.name}${count === 1 ? "" : "s"}`];
  });
  return parts.join(" ") || "0 seconds";
}

/** Seconds, typed as `90s`, `2h` or `1 day 12 hours`. With `orNone`, `none` is 0. */
export function duration(min: number, max: number, { orNone = false } = {}): OptionKind<number> {
  return {
    type: "text",
    read(text) {
      if (orNone && /^(none|off|never|0)$/i.test(text)) return 0;
      const seconds = secondsIn(text);
      if (seconds >= min && seconds <= max) return seconds;
      const range = `from ${durationWords(min)} to ${durationWords(max)}`;
      return refuse(`must be ${orNone ? "none, or " : ""}a time ${range}, such as 90s, 10m or 2h`);
    },
  };
}
