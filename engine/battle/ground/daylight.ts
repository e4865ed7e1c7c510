import type { Rules } from "../setup/scenario.js";

const DAY = 86_400;
/** Metres that anybody sees. */
const IN_WEATHER = { clear: Infinity, rain: 700, mist: 400, snow: 250, fog: 120 };
const BY_NIGHT = 100;
/** The light comes over so many seconds before sunrise, and goes over as many after sunset. */
const TWILIGHT = 2700;

function secondsOf(time: string): number {
  return Number(time.slice(0, -3)) * 3600 + Number(time.slice(-2)) * 60;
}

/** Seconds since midnight; nothing for a battle that has no `start`, and is fought in daylight. */
export function timeOfDay({ start }: Pick<Rules, "start">, second: number): number | undefined {
  return start === undefined ? undefined : (secondsOf(start) + second) % DAY;
}

/** The farthest that anybody sees, by the scenario's limit, the weather and the light. */
export function sightLimitAt(rules: Rules, second: number): number {
  const { sightLimit, weather = "clear", sunrise = "06:00", sunset = "18:00" } = rules;
  const byDay = Math.min(sightLimit, IN_WEATHER[weather]);
  const now = timeOfDay(rules, second);
  if (now === undefined || byDay <= BY_NIGHT) return byDay;
  const since = (time: string): number => (now - secondsOf(time) + DAY) % DAY;
  const night = since(sunset) < since(sunrise);
  const darkness = night ? Math.min(1, Math.min(since(sunset), DAY - since(sunrise)) / TWILIGHT) : 0;
  return Math.round(byDay * (BY_NIGHT / byDay) ** darkness);
}
