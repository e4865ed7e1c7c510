import { findByName, fold, listed, type Named, shorten } from "../../engine/core/names.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";
import type { Audience, GameMap, Point } from "../../engine/map/map.js";
import { lengthIn, lengthWords, type Measures, withUnitOf } from "../../engine/map/measures.js";
import { knownFigures } from "../../engine/view/map-figures.js";
import { knownChains, knownMaps, knownMarkers, mapInUse } from "../../engine/view/maps.js";
import { isGm } from "../frame/access.js";
import type { Look } from "../frame/call.js";
import { type OptionKind, optional } from "../frame/option.js";
import { text } from "../options/basic.js";
import { suggestions } from "../options/named.js";

/** The stamp of a button that shows a map in a message of its own, and not in place of the one pressed. */
export const ANEW = "new";

/** By name; or, from a button, by `#` and its id, which is shorter and outlasts a new name. */
export const knownMap: OptionKind<GameMap> = {
  type: "text",
  read(given, { campaign, viewer, request }) {
    const maps = knownMaps(campaign.state, viewer);
    if (!request.pressed || !given.startsWith("#")) return findByName(given, maps, "map");
    return (
      maps.find(({ id }) => `#${id}` === given) ??
      refuse("That map is no longer there. /map list shows those that are.")
    );
  },
  suggest: (given, { campaign, viewer }) =>
    suggestions(given, knownMaps(campaign.state, viewer), ({ projection }) => projection.kind),
};

export const whichMap = optional(knownMap, "If not the map in use");

export function mapMeant(
  { campaign, viewer, request: { place } }: Look,
  given: GameMap | undefined,
): GameMap {
  const advice = isGm({ viewer })
    ? "Drop a picture into /map import, or start a blank one with /map create."
    : "The GM can add one.";
  return (
    given ??
    mapInUse(campaign.state, viewer, [place.channel, place.parent]) ??
    refuse(`There is no map yet. ${advice}`)
  );
}

/** Text that is read once the map is known. It completes from what is on the map that the request means so far. */
function onTheMap(things: (look: Look, map: GameMap) => Named[], max: number): OptionKind<string> {
  return {
    ...text(max),
    suggest(given, look) {
      try {
        const { map } = look.request.options;
        return suggestions(
          given,
          things(look, mapMeant(look, map ? knownMap.read(map, look, "map") : undefined)),
        );
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    },
  };
}

function marks({ campaign: { state }, viewer, channel }: Look, map: GameMap): Named[] {
  return [...knownFigures(state, viewer, channel, map), ...knownMarkers(state, viewer, map)];
}

export const markerName = onTheMap(marks, 100);
export const chainName = onTheMap(
  ({ campaign, viewer }, map) => knownChains(campaign.state, viewer, map),
  100,
);
export const gridName = onTheMap((_, map) => map.grids, 60);

/** What has been typed is offered first, or Discord would take the first marker for a cell that begins its name. */
export const place: OptionKind<string> = {
  ...markerName,
  suggest: (given, look) => [
    ...(/\d/.test(given) ? [{ value: given }] : []),
    ...(markerName.suggest?.(given, look) ?? []),
  ],
};

export const places = text(4000);

/** Read with `lengthOf` or `lengthsOf`, in the map's measure. */
export const length = text(60);

export function lengthOf(
  given: string,
  measures: Measures,
  option: string,
  least: number,
  most: number,
): number {
  const metres = lengthIn(given, measures);
  if (metres !== undefined && metres >= least && metres <= most) return metres;
  const range =
    metres === undefined
      ? "such as 30, 300ft or 1.5 km"
      : `from ${lengthWords(least, measures)} to ${lengthWords(most, measures)}`;
  return refuse(`${option} must be a length ${range}, not “${shorten(given, 40)}”.`);
}

/** The two sides of `200 x 150`. One alone is both. */
export function sidesIn(given: string): [string, string] {
  const [across = "", ...down] = given.split(/ ?(?:×|\*|(?<![a-z])x|(?<=\d ?[a-z]{1,2})x(?= ?\d)| by ) ?/i);
  return [across, down.length > 0 ? down.join(" x ") : across];
}

export function lengthsOf(given: string, measures: Measures, option: string): Point {
  const [across, down] = sidesIn(given);
  return {
    x: lengthOf(withUnitOf(down, across), measures, option, 0.001, 1e9),
    y: lengthOf(down, measures, option, 0.001, 1e9),
  };
}

/** After Okabe and Ito's palette, which people with any common colour blindness can tell apart. */
export const COLOURS = {
  red: "#d55e00",
  orange: "#e69f00",
  yellow: "#f0e442",
  green: "#009e73",
  blue: "#0072b2",
  sky: "#56b4e9",
  pink: "#cc79a7",
  purple: "#6a3d9a",
  brown: "#7a4a21",
  grey: "#8c8c8c",
  black: "#000000",
  white: "#ffffff",
} as const;

export function hexIn(given: string): string | undefined {
  const [, long, short] = /^(?:#?([0-9a-f]{6})|#([0-9a-f]{3}))$/.exec(given.toLowerCase()) ?? [];
  const digits = long ?? short?.replace(/./g, "$&$&");
  return digits && `#${digits}`;
}

function colourOr(...more: string[]): OptionKind<string> {
  const known = new Map<string, string>([
    ...Object.entries(COLOURS),
    ...more.map((word) => [word, word] as const),
  ]);
  return {
    type: "text",
    read: (given) =>
      known.get(fold(given).replace("gray", "grey")) ??
      hexIn(given) ??
      refuse(`must be ${listed([...known.keys(), "#rrggbb"], "or")}`),
    suggest: (given) =>
      suggestions(
        given,
        [...known.keys()].map((name) => ({ name })),
      ),
  };
}

export const colour = colourOr();
export const lineColour = colourOr("inverted");

export function colourWords(hex: string): string {
  return Object.entries(COLOURS).find(([, known]) => known === hex)?.[0] ?? hex;
}

export const audience: OptionKind<Audience> = {
  type: "text",
  max: 1000,
  read(given) {
    if (/^(all|everybody|everyone)$/i.test(given)) return "all";
    if (/^(gm|nobody|none)$/i.test(given)) return "gm";
    const names = given.split(/ ?[,;] ?/).filter((name) => fold(name) !== "");
    const fit = names.length > 0 && names.length <= 100 && names.every((name) => name.length <= 60);
    return fit
      ? names
      : refuse("must be everybody, gm, or names of forces and characters with commas between");
  },
  suggest: (given) => suggestions(given, [{ name: "everybody" }, { name: "gm" }]),
};

export function audienceWords(seenBy: Audience): string {
  return seenBy === "all" ? "everybody" : seenBy === "gm" ? "the GM alone" : listed([...seenBy, "the GM"]);
}

/** An optional text after an edit: `none` clears it. */
export function edited(old: string | undefined, given: string | undefined): string | undefined {
  return given === undefined ? old : /^(none|-)$/i.test(given) ? undefined : given;
}
