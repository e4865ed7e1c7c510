import { addChain, addMap, addMarker, checkMapName, contentsOf } from "../../engine/campaign/atlas.js";
import { copy } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import { isOnPicture } from "../../engine/map/chart.js";
import { wrapped } from "../../engine/map/degrees.js";
import type { GameMap, Point } from "../../engine/map/map.js";
import { hang } from "../../engine/map/paint.js";
import { readPlace } from "../../engine/map/places.js";
import { blankMap, sketchSchema } from "../../engine/map/sketch.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { optional, required, type ValuesOf } from "../frame/option.js";
import { flag, newName } from "../options/basic.js";
import { entry } from "../options/entry.js";
import type { Layers } from "./jobs.js";
import {
  KIND_OPTIONS,
  kind,
  onlyTactical,
  pixelSize,
  pixelsOf,
  pixelsOver,
  projectionAsked,
  usualGrid,
  WHOLE_GLOBE,
} from "./layout.js";
import { length, lengthsOf, mapMeant, place, whichMap } from "./options.js";
import { viewOf } from "./picture.js";
import { BLANK, sizeWords } from "./show.js";
import {
  type Charts,
  draftOf,
  keepEntries,
  loadCharts,
  measuresOf,
  type Spread,
  spreadOut,
  surveyFor,
} from "./spread.js";

/** What every new map can be given. */
export const NEW_OPTIONS = {
  measure: optional(entry("measure"), "Its unit of length"),
  terrain: optional(entry("terrain"), "Its default terrain"),
  cell: optional(length, "The side of a lettered cell"),
  hidden: optional(flag, "Keep it from the players"),
};

/** A tactical backdrop with one unit of its measure to a pixel. */
export function freshMap(
  name: string,
  size: Pick<GameMap, "width" | "height">,
  given: ValuesOf<typeof NEW_OPTIONS>,
): GameMap {
  const { measure, terrain, hidden } = given;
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
    private: { text, ...viewOf(call, spreadOut(call, map, charts, call.state), { style }) },
    data: { name: map.name },
  };
}

const SIZE_OPTIONS = {
  size: optional(length, "A tactical map's ground: 200 x 150 ft"),
  pixels: optional(pixelSize, "Its fineness: 640 x 400"),
};

function sized(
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
    const blank = freshMap(options.name, { width: 200, height: 150 }, options);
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
function copyContents(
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

/** The latitudes and longitudes that hold a tactical map. */
function boundsOf({ map, chart }: Spread): typeof WHOLE_GLOBE {
  if (chart.round) return WHOLE_GLOBE;
  const at = (x: number, y: number): Point =>
    chart.globe.to({
      x: map.origin.x + x * map.width * map.scale.x,
      y: map.origin.y + y * map.height * map.scale.y,
    });
  const [middle, rim] = [at(0.5, 0.5), [0, 0.5, 1].flatMap((x) => [0, 0.5, 1].map((y) => at(x, y)))];
  const [offsets, latitudes] = [rim.map(({ x }) => wrapped(x - middle.x)), rim.map(({ y }) => y)];
  const [west, east] = [wrapped(middle.x + Math.min(...offsets)), wrapped(middle.x + Math.max(...offsets))];
  const [south, north] = [Math.min(...latitudes), Math.max(...latitudes)];
  return north > south ? { kind: "square", west, east, south, north } : WHOLE_GLOBE;
}

interface Redrawn {
  charts: Charts;
  old: GameMap;
  onto: GameMap;
  layers: Layers;
}

/** Works out a map's picture in the projection of a new one. */
export async function redraw(look: Look, map: GameMap, onto: GameMap, charts: Charts): Promise<Redrawn> {
  onto.grids = [usualGrid(onto, measuresOf(look, map))];
  const input = {
    survey: surveyFor(look, map),
    art: map.art === undefined ? undefined : look.campaign.blob(map.art),
    onto,
  };
  const layers = await look.host.jobs.run("reproject-map", input, (share) =>
    look.request.progress?.(`Reprojecting: ${Math.round(share * 100)}%`),
  );
  return { charts, old: map, onto, layers };
}

export function hangRedrawn(call: Call, { charts, old, onto, layers }: Redrawn): Reply {
  draftOf(call, old, old);
  const map = addMap(call.state, onto);
  hang(map, layers, call.stash);
  map.art = layers.art && call.stash(layers.art);
  keepEntries(call, map);
  const [from, to] = [charts(old), charts(map)];
  copyContents(
    call,
    old,
    map,
    ({ x, y }) => to.globe.from(from.globe.to({ x, y })),
    (point) => isOnPicture(map, to.toPixel(point)),
  );
  return withPicture(
    call,
    map,
    charts,
    `Made ${bold(map.name)} from ${old.name}: ${sizeWords(map, measuresOf(call, map))}.`,
  );
}

export const reproject = command({
  name: "map reproject",
  summary: "Redraw a map as another kind, or cut a tactical map out of it",
  who: "gm",
  options: {
    name: required(newName, "The new map's name"),
    ...KIND_OPTIONS,
    kind: required(kind, "Its kind"),
    map: whichMap,
    at: optional(place, "The middle of a tactical map"),
    ...SIZE_OPTIONS,
  },
  examples: [
    "/map create name:World kind:square",
    "/map reproject name:Peel kind:orange-peel pixels:240 x 120",
    "/map reproject name:Landing kind:tactical map:World at:49N 1W size:20km pixels:100",
  ],
  async prepare(look, options) {
    checkMapName(look.state, options.name);
    const charts = await loadCharts();
    const spread = spreadOut(look, options.map, charts);
    const { map, chart } = spread;
    const projection = projectionAsked(options, map.projection, boundsOf(spread));
    onlyTactical({ projection }, { at: options.at });
    const usual = chart.round
      ? { x: 10_000, y: 10_000 }
      : { x: map.width * map.scale.x, y: map.height * map.scale.y };
    const onto = sized(look, { ...copy(map), name: options.name, projection }, options, usual);
    if (projection.kind === "tactical") {
      if (!options.at && chart.round)
        refuse("Say with at where the tactical map's middle is, such as at:49N 1W.");
      const middle = options.at
        ? readPlace(options.at, spread)
        : { x: map.origin.x + usual.x / 2, y: map.origin.y + usual.y / 2 };
      const { x: longitude, y: latitude } = chart.globe.to(middle);
      onto.anchor = { ...map.anchor, latitude, longitude };
      onto.origin = {
        x: (-onto.width * onto.scale.x) / 2,
        y: (-onto.height * onto.scale.y) / 2,
        z: map.origin.z,
      };
    }
    return redraw(look, map, onto, charts);
  },
  run: (call, _, redrawn) => hangRedrawn(call, redrawn),
});
