import { refuse } from "../../core/refusal.js";
import type { Point } from "../map.js";

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const ANGLE = `(${NUMBER})(?: ?[°ºd:] ?| )?(?:(${NUMBER})(?: ?['′’m:] ?| )?(?:(${NUMBER}) ?(?:["″”]|'')?)?)?`;
const SIGNED = new RegExp(`^([-−+])?${ANGLE}$`, "i");
const LETTERED =
  /^(?:([nsew]) ?([^nsew]+?)[ ,]*([nsew]) ?([^nsew]+)|([^nsew]+)([nsew])[ ,]*([^nsew]+)([nsew]))$/i;

/** Degrees from `12.5`, `-3°`, `12°30'15"` or `12 30 15`. */
export function angleIn(text: string): number | undefined {
  const [, sign, degrees, minutes = "0", seconds = "0"] =
    (text.length < 40 && SIGNED.exec(text.trim().replaceAll(",", "."))) || [];
  if (degrees === undefined) return undefined;
  if (Number(minutes) >= 60 || Number(seconds) >= 60)
    refuse(`In “${text.trim()}”, minutes and seconds must be under 60.`);
  const angle = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return sign && sign !== "+" ? 0 - angle : angle;
}

/** The figures of a place. In `48,85 2,35` the space parts them, and the commas are decimal ones. */
export function figuresOfPlace(text: string): string[] {
  if (text.includes(", ")) return text.split(", ");
  const words = text.split(" ");
  const spaced =
    words.length > 1 &&
    words.every((word) => /^[-−+]?\d+(?:,\d+)?[^,\d]*$/.test(word)) &&
    (words.length === 2 || words.slice(0, 2).every((word) => word.includes(",")));
  return text.includes(",") && !spaced ? text.split(",") : words;
}

/** A place with its compass letters, in either order: `51°30'N 0°7'W`, `N51.5 W0.12`. */
export function letteredIn(text: string): Point | undefined {
  const [, a1, b1, c1, d1, b2, a2, d2, c2] = LETTERED.exec(text) ?? [];
  const angles: Partial<Point> = {};
  for (const [letter, figure] of [
    [a1 ?? a2, b1 ?? b2],
    [c1 ?? c2, d1 ?? d2],
  ]) {
    const angle = figure === undefined ? undefined : angleIn(figure);
    if (!letter || angle === undefined || angle < 0) return undefined;
    angles[/[ns]/i.test(letter) ? "y" : "x"] = /[sw]/i.test(letter) ? 0 - angle : angle;
  }
  return onGlobe(angles.y, angles.x);
}

export function onGlobe(latitude: number | undefined, longitude: number | undefined): Point | undefined {
  if (latitude === undefined || longitude === undefined) return undefined;
  if (Math.abs(latitude) > 90)
    refuse(`A latitude is at most 90°, not ${Math.abs(latitude)}°. Latitude comes first.`);
  if (Math.abs(longitude) > 180) refuse(`A longitude is at most 180°, not ${Math.abs(longitude)}°.`);
  return { x: longitude, y: latitude };
}

/** To the second, leaving off the parts that are zero. `letters` are for positive and negative: "NS". */
export function angleWords(angle: number, letters = ""): string {
  const all = Math.round(Math.abs(angle) * 3600);
  const [minutes, seconds] = [Math.floor(all / 60) % 60, all % 60];
  const two = (count: number): string => `${count}`.padStart(2, "0");
  const fine = seconds ? `${two(minutes)}′${two(seconds)}″` : minutes ? `${two(minutes)}′` : "";
  return `${Math.floor(all / 3600)}°${fine}${letters[angle < 0 && all > 0 ? 1 : 0] ?? ""}`;
}

export function degreeWords({ x, y }: Point): string {
  return `${angleWords(y, "NS")} ${angleWords(x, "EW")}`;
}

/** The same longitude, from −180 to 180. */
export function wrapped(longitude: number): number {
  return Math.abs(longitude) <= 180 ? longitude : longitude - 360 * Math.round(longitude / 360);
}
