// The types of ace-referee's scripts. Keep this file beside a script, and mark each hook with its type:
//
//   /** @type {import("./referee").AttackHook} */
//   export const attack = ({ battle, target }) => { … };
//
// Lengths are metres, x runs east and y south, times are seconds, and facings are degrees from north.

/** What the module or the map hands its script. */
// biome-ignore lint/suspicious/noExplicitAny: only the script knows which are numbers, flags and words
export type Args = Readonly<Record<string, any>>;

export interface Point {
  x: number;
  y: number;
}

export interface Degrees {
  latitude: number;
  longitude: number;
}

export interface Sheet {
  /** The map's size in pixels. */
  width: number;
  height: number;
  args: Args;
}

/** Metres for every pixel, or degrees for every pixel; nothing in a gap. */
export type ToPlaceHook = (call: Sheet & { pixel: Point }) => Point | Degrees | undefined;
/** Nothing for a place that the map does not show. */
export type ToPixelHook<Where = Point | Degrees> = (call: Sheet & { place: Where }) => Point | undefined;
