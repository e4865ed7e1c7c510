import { DECIMAL, decimalOf, narrowed } from "../core/digits.js";
import { fold, listed } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import type { Measure } from "./entries.js";

/** The units that lengths can be typed in, and the one that a bare number means. */
export interface Measures {
  all: readonly Measure[];
  own: Measure;
}

const LENGTH_LIMIT = 1e10;
const TERM = new RegExp(String.raw`^ ?(${DECIMAL}) ?(\D*)`);
const MARKS: Record<string, string> = { "'": "ft", "′": "ft", "’": "ft", '"': "in", "″": "in", "”": "in" };

export function measureCalled(word: string, all: readonly Measure[]): Measure | undefined {
  const wanted = fold(MARKS[word] ?? word.replace(/\.$/, ""));
  return (
    all.find(({ name, symbol, plural }) =>
      [name, symbol, plural].some((one) => one && fold(one) === wanted),
    ) ??
    all.find(({ name, also }) => [name, ...also].some((one) => [fold(one), `${fold(one)}s`].includes(wanted)))
  );
}

/** Metres from `40`, `300ft`, `1.5 km` or `5 ft 6 in`; nothing if the text does not start with a number. */
export function lengthIn(text: string, { all, own }: Measures): number | undefined {
  const [, sign, unsigned = ""] = /^(?:([−\p{Pd}])|\+)?(.*)$/u.exec(narrowed(text).trim()) ?? [];
  let [rest, metres] = [unsigned, 0];
  do {
    const [term, count = "", after = ""] = TERM.exec(rest) ?? [];
    if (term === undefined) return undefined;
    const word = after.trim();
    if (/^[.,]/.test(word) || (word === "" && term !== unsigned)) return undefined;
    const measure = word === "" ? own : measureCalled(word, all);
    if (!measure) {
      refuse(
        `“${word}” is no unit of measure. Use ${listed(
          all.map(({ name, symbol }) => symbol ?? name),
          "or",
        )}.`,
      );
    }
    metres += decimalOf(count) * measure.metres;
    rest = rest.slice(term.length);
  } while (rest !== "");
  // Twelve inches are a foot to the last bit only once the products' rounding is taken off.
  return metres > LENGTH_LIMIT ? undefined : Number(metres.toPrecision(15)) * (sign && metres ? -1 : 1);
}

/** The measure for a map whose lengths were typed so: feet for feet, inches or miles, and metres for kilometres. */
export function measureTyped(lengths: readonly string[], all: readonly Measure[]): Measure | undefined {
  const words = lengths.flatMap((length) => TERM.exec(narrowed(length))?.[2]?.trim() || []);
  const [own] = words.flatMap((word) => measureCalled(word, all) ?? []);
  if (!own) return undefined;
  return own.metres < 0.1 ? measureCalled(own.larger ?? own.name, all) : heightMeasure({ all, own });
}

/** In `200 x 150 ft` and `20, 15 ft`, the unit at the end serves for both. */
export function withUnitOf(last: string, first: string): string {
  return /^[-−+\d.,]+$/.test(first) ? first + (/^ ?[-−+\d.,]+(\D*)$/.exec(last)?.[1] ?? "") : first;
}

/** The measure in which a length reads best: the own one, or from a thousand of those its larger one. */
export function measureFor(metres: number, { all, own }: Measures): Measure {
  const larger = all.find(({ name }) => fold(name) === fold(own.larger ?? ""));
  return larger && Math.abs(metres) >= Math.max(larger.metres, 1000 * own.metres) ? larger : own;
}

/** To three figures, or to the whole unit. */
export function countWords(count: number): string {
  const rounded =
    Math.abs(count) >= 100
      ? Math.round(count)
      : Number(Number(count.toFixed(4)).toPrecision(Math.abs(count) < 0.1 ? 1 : 3));
  const [whole = "", part] = `${Math.abs(rounded)}`.split(".");
  return `${rounded < 0 ? "−" : ""}${whole.replace(/\B(?=(\d{3})+$)/g, ",")}${part ? `.${part}` : ""}`;
}

/** "300 ft", "1.5 km", "2 leagues". */
export function lengthWords(metres: number, measures: Measures): string {
  const measure = measureFor(metres, measures);
  const count = countWords(metres / measure.metres);
  return `${count} ${measure.symbol ?? (count === "1" ? measure.name : (measure.plural ?? `${measure.name}s`))}`;
}

/** Nobody gives a hill's height in miles: a long measure yields to the short one that grows into it, or to metres. */
export function heightMeasure({ all, own }: Measures): Measure {
  if (own.metres <= 10) return own;
  const shorter = all.find(({ larger = "", metres }) => metres <= 10 && fold(larger) === fold(own.name));
  return shorter ?? measureCalled("metre", all) ?? own;
}

export function inHeights(measures: Measures): Measures {
  return { all: measures.all, own: heightMeasure(measures) };
}

export function heightWords(metres: number, measures: Measures): string {
  return lengthWords(metres, { all: [], own: heightMeasure(measures) });
}

/** A share from 0 to 1 as a percentage, which is 0 or 100 only if it is exactly so. */
export function shareWords(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 && share > 0.99) return ">99%";
  return `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}
