import { addMap, checkMapName } from "../../engine/campaign/atlas.js";
import { copy } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import type { GameMap, Point } from "../../engine/map/map.js";
import { hang } from "../../engine/map/painting/paint.js";
import { readPlace } from "../../engine/map/places.js";
import { isOnPicture } from "../../engine/map/projection/chart.js";
import { wrapped } from "../../engine/map/projection/degrees.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { optional, required } from "../frame/option.js";
import { newName } from "../options/basic.js";
import { copyContents, SIZE_OPTIONS, sized, withPicture } from "./create.js";
import type { Layers } from "./jobs.js";
import { KIND_OPTIONS, kind, onlyTactical, projectionAsked, usualGrid, WHOLE_GLOBE } from "./layout.js";
import { place, whichMap } from "./options.js";
import { sizeWords } from "./show.js";
import {
  type Charts,
  draftOf,
  keepEntries,
  loadCharts,
  measuresOf,
  surveyFor,
  type VisibleMap,
  visibleMapOf,
} from "./visible-map.js";

/** The latitudes and longitudes that hold a tactical map. */
function boundsOf({ map, chart }: VisibleMap): typeof WHOLE_GLOBE {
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
  const carried = (pixel: Point): Point =>
    to.toPixel(to.globe.from(from.globe.to(from.fromPixel(pixel) as Point)));
  const flat = [old, map].every(({ projection }) => projection.kind === "tactical");
  map.doors = (flat ? old.doors : undefined)
    ?.map((door) => ({ ...door, from: carried(door.from), to: carried(door.to) }))
    .filter((door) => isOnPicture(map, door.from) || isOnPicture(map, door.to));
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
    const visible = visibleMapOf(look, options.map, charts);
    const { map, chart } = visible;
    const projection = projectionAsked(options, map.projection, boundsOf(visible));
    onlyTactical({ projection }, { at: options.at });
    const usual = chart.round
      ? { x: 10_000, y: 10_000 }
      : { x: map.width * map.scale.x, y: map.height * map.scale.y };
    const onto = sized(look, { ...copy(map), name: options.name, projection }, options, usual);
    if (projection.kind === "tactical") {
      if (!options.at && chart.round)
        refuse("Say with at where the tactical map's middle is, such as at:49N 1W.");
      const middle = options.at
        ? readPlace(options.at, visible)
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
