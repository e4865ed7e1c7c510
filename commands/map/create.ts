import { addChain, addMap, addMarker, contentsOf } from "../../engine/campaign/atlas.js";
import { copy } from "../../engine/core/json.js";
import type { Measure } from "../../engine/map/entries.js";
import type { GameMap, Point } from "../../engine/map/map.js";
import { measureTyped } from "../../engine/map/measures.js";
import { blankMap, sketchSchema } from "../../engine/map/painting/sketch.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { optional, required, type ValuesOf } from "../frame/option.js";
import { flag, newName } from "../options/basic.js";
import { entry } from "../options/entry.js";
import {
  KIND_OPTIONS,
  onlyTactical,
  pixelSize,
  pixelsOf,
  pixelsOver,
  projectionAsked,
  usualGrid,
} from "./layout.js";
import { length, lengthsOf, mapMeant, sidesIn, whichMap } from "./options.js";
import { BLANK, sizeWords } from "./show.js";
import { viewOf } from "./view-buttons.js";
import { type Charts, keepEntries, loadCharts, measuresOf, visibleMapOf } from "./visible-map.js";

/** What every new map can be given. */
export const NEW_OPTIONS = {
  measure: optional(entry("measure"), "Its unit of length"),
  terrain: optional(entry("terrain"), "Its default terrain"),
  cell: optional(length, "The side of a lettered cell"),
  hidden: optional(flag, "Keep it from the players"),
};

type Lengths = { [Option in "size" | "across" | "scale" | "cell"]?: string };

/** The measure named; or else that of the first length with a unit, so that a map given in feet is shown in feet. */
export function measureMeant({ library }: Look, given: Lengths & { measure?: Measure }): Measure | undefined {
  const lengths = [given.size, given.across, given.scale, given.cell].flatMap((one) =>
    one ? sidesIn(one) : [],
  );
  return given.measure ?? measureTyped(lengths, library.all("measure"));
}

/** A tactical backdrop with one unit of its measure to a pixel. */
export function freshMap(
  look: Look,
  name: string,
  size: Pick<GameMap, "width" | "height">,
  given: ValuesOf<typeof NEW_OPTIONS> & Lengths,
): GameMap {
  const [{ terrain, hidden }, measure] = [given, measureMeant(look, given)];
  const sketch = sketchSchema.parse({
    name,
    ...size,
    scale: 1,
    measure: measure?.name,
    defaultTerrain: terrain?.name,
  });
  return { ...blankMap("", { ...sketch, scale: measure?.metres ?? 1 }), hidden: hidden || undefined };
}

/** Says what was done, over a picture of the map as it now is. */
export function withPicture(
  call: Call,
  map: GameMap,
  charts: Charts,
  text: string,
  style?: "terrain",
): Reply {
  return {
    private: { text, ...viewOf(call, visibleMapOf(call, map, charts, call.state), { style }) },
    data: { name: map.name },
  };
}

export const SIZE_OPTIONS = {
  size: optional(length, "A tactical map's ground: 200 x 150 ft"),
  pixels: optional(pixelSize, "Its fineness: 640 x 400"),
};

export function sized(
  look: Look,
  map: GameMap,
  { size, pixels }: ValuesOf<typeof SIZE_OPTIONS>,
  usual: Point,
): GameMap {
  onlyTactical(map, { size });
  if (map.projection.kind !== "tactical") return { ...map, ...(pixels ?? pixelsOf(map.projection)) };
  const measures = measuresOf(look, map);
  const ground = size ? lengthsOf(size, measures, "size") : usual;
  const { width, height } = pixels ?? pixelsOver(ground, measures.own.metres);
  return {
    ...map,
    width,
    height,
    scale: { x: Math.max(1e-6, ground.x / width), y: Math.max(1e-6, ground.y / height) },
  };
}

export const create = command({
  name: "map create",
  summary: "Start a blank map, to paint or to use as it is",
  who: "gm",
  options: { name: required(newName, "Its name"), ...SIZE_OPTIONS, ...NEW_OPTIONS, ...KIND_OPTIONS },
  examples: [
    "/map create name:Crypt size:100 x 60 measure:foot cell:5 terrain:paving",
    "/map create name:World kind:orange-peel terrain:deep water",
  ],
  prepare: loadCharts,
  run(call, options, charts) {
    const blank = freshMap(call, options.name, { width: 200, height: 150 }, options);
    const { width, height } = options.pixels ?? blank;
    const usual = { x: width * blank.scale.x, y: height * blank.scale.y };
    const map = addMap(
      call.state,
      sized(call, { ...blank, projection: projectionAsked(options, blank.projection) }, options, usual),
    );
    const measures = measuresOf(call, map);
    map.grids = [usualGrid(map, measures, options.cell)];
    keepEntries(call, map);
    const made = `Made ${bold(map.name)}: ${sizeWords(map, measures)}, all ${map.defaultTerrain}.`;
    return withPicture(
      call,
      map,
      charts,
      lines(made, small("Add ground with /map paint, and places with /marker add.")),
    );
  },
});

/** Copies the markers and chains that are kept, at new coordinates. */
export function copyContents(
  call: Call,
  from: GameMap,
  to: GameMap,
  moved: (point: Point) => Point,
  kept: (point: Point) => boolean,
): void {
  const { markers, chains } = copy(contentsOf(call.campaign.state, from));
  for (const marker of markers) {
    const place = { ...marker.place, ...moved(marker.place) };
    if (kept(place)) addMarker(call.state, { ...marker, map: to.id, place });
  }
  for (const chain of chains) {
    const places = chain.places.map(moved);
    if (places.some(kept)) addChain(call.state, { ...chain, map: to.id, places });
  }
}

export const copyMap = command({
  name: "map copy",
  summary: "Copy a map with all that is on it",
  who: "gm",
  options: { name: required(newName, "The copy's name"), map: whichMap, hidden: NEW_OPTIONS.hidden },
  examples: [BLANK, "/map copy name:Meadow in winter"],
  run(call, { name, hidden, ...options }) {
    const old = mapMeant(call, options.map);
    const map = addMap(call.state, { ...copy(old), name, hidden: (hidden ?? old.hidden) || undefined });
    keepEntries(call, map);
    copyContents(
      call,
      old,
      map,
      (point) => point,
      () => true,
    );
    return { private: `Copied ${old.name} as ${bold(name)}.`, data: { name } };
  },
});
