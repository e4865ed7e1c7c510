import { DECIMAL, decimalOf, narrowed } from "../../engine/core/digits.js";
import { refuse } from "../../engine/core/refusal.js";
import type { OptionKind } from "../frame/option.js";

const UNITS = [
  { name: "week", seconds: 604_800, spelt: /^(w|wks?|weeks?)$/ },
  { name: "day", seconds: 86_400, spelt: /^(d|days?)$/ },
  { name: "hour", seconds: 3600, spelt: /^(h|hrs?|hours?)$/ },
  { name: "minute", seconds: 60, spelt: /^(m|mins?|minutes?)$/ },
  { name: "second", seconds: 1, spelt: /^(s|secs?|seconds?)$/ },
] as const;

const TERM = new RegExp(`(${DECIMAL}) ?([a-z]+|$)[ ,]*`, "g");

/** From `90s`, `1,5h` or `1h30`, or from the battle's clock: `5:00`, `1:12:00`. NaN for anything else. */
export function secondsIn(given: string): number {
  const text = narrowed(given).toLowerCase();
  if (/^\d+(:[0-5]\d){1,2}$/.test(text))
    return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  let [total, last] = [0, Number.NaN];
  const rest = text.replace(TERM, (_, count: string, unit: string) => {
    // A last number with no unit has the next smaller one.
    last = unit === "" ? last + 1 : UNITS.findIndex(({ spelt }) => spelt.test(unit));
    total += decimalOf(count) * (UNITS[last]?.seconds ?? Number.NaN);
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
      // Only a battle has a clock that counts minutes first, and none lasts longer than a week.
      if (max > UNITS[0].seconds && /^\d+:\d\d$/.test(text))
        refuse("must say whether it is hours or minutes, as in 1h30 or 1m30");
      if (seconds >= min && seconds <= max) return seconds;
      const range = `from ${durationWords(min)} to ${durationWords(max)}`;
      return refuse(`must be ${orNone ? "none, or " : ""}a time ${range}, such as 90s, 10m or 2h`);
    },
  };
}
