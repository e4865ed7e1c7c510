import { checkMapName, contentsOf, removeMap, shiftContents } from "../../engine/campaign/atlas.js";
import { deploymentsOf } from "../../engine/campaign/battles.js";
import { TEXT_LIMIT } from "../../engine/core/fields.js";
import { nextNumber } from "../../engine/core/ids.js";
import { same } from "../../engine/core/json.js";
import { refuse } from "../../engine/core/refusal.js";
import { ALTITUDE_LIMIT } from "../../engine/map/entries.js";
import { type GameMap, isRound, type Point } from "../../engine/map/map.js";
import { inHeights, type Measures } from "../../engine/map/measures.js";
import { figuresOfPlace } from "../../engine/map/projection/degrees.js";
import type { Call } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import { optional, required, type ValuesOf } from "../frame/option.js";
import { some } from "../library/account.js";
import { flag, integer, newName, text } from "../options/basic.js";
import { measureMeant, NEW_OPTIONS, withPicture } from "./create.js";
import {
  degreesIn,
  KIND_OPTIONS,
  onlyTactical,
  projectionAsked,
  SCALE_OPTIONS,
  scaleAsked,
  usualGrid,
} from "./layout.js";
import { edited, knownMap, length, lengthOf, mapMeant, whichMap } from "./options.js";
import { BLANK, sizeWords } from "./show.js";
import { type Charts, draftOf, keepEntries, loadCharts, measuresOf } from "./visible-map.js";

export const dimension = integer(-1_000_000, 1_000_000);

const OPTIONS = {
  map: whichMap,
  name: optional(newName, "A new name"),
  note: optional(text(TEXT_LIMIT), "A note, or none"),
  ...SCALE_OPTIONS,
  measure: NEW_OPTIONS.measure,
  terrain: NEW_OPTIONS.terrain,
  hidden: NEW_OPTIONS.hidden,
  ...KIND_OPTIONS,
  origin: optional(text(100), "Its top left corner: x, y, z"),
  reference: optional(knownMap, "Share this map's reference point; itself to stop"),
  anchor: optional(text(100), "The reference point on the globe: 51N 1W up 80m"),
  radius: optional(length, "The globe's"),
  plane: optional(dimension, "Its plane"),
  interstice: optional(dimension, "Its interstice"),
};

type Given = ValuesOf<typeof OPTIONS>;

function originIn(given: string, old: GameMap["origin"], measures: Measures): GameMap["origin"] {
  const [x = "", y, z, more] = figuresOfPlace(given);
  if (y === undefined || more !== undefined) refuse("origin must be x, y or x, y, z, such as 2km, 0.");
  const flat = (part: string): number => lengthOf(part, measures, "origin", -1e9, 1e9);
  return {
    x: flat(x),
    y: flat(y),
    z: z ? lengthOf(z, inHeights(measures), "origin's z", -ALTITUDE_LIMIT, ALTITUDE_LIMIT) : old.z,
  };
}

function anchorIn(given: string, old: GameMap["anchor"], measures: Measures): GameMap["anchor"] {
  const [where = "", up] = given.split(/,? up /i);
  const { x, y } =
    degreesIn(where) ?? refuse("anchor must be a latitude and a longitude, such as 51°30'N 0°07'W up 20m.");
  return {
    latitude: y,
    longitude: x,
    altitude: up
      ? lengthOf(up, inHeights(measures), "anchor", -ALTITUDE_LIMIT, ALTITUDE_LIMIT)
      : old.altitude,
  };
}

/** Maps that share a reference point agree on where it is, and on the globe's size. */
function place(
  { state, campaign }: Call,
  map: GameMap,
  { reference, anchor, radius }: Given,
  measures: Measures,
): void {
  if (reference) {
    if (reference.projection.kind !== "tactical")
      refuse(`${reference.name} is not tactical, and has no reference point.`);
    const shared =
      reference.id === map.id ? `own ${nextNumber(state.counters, "reference")}` : reference.reference;
    Object.assign(map, { reference: shared, anchor: { ...reference.anchor }, radius: reference.radius });
  }
  if (anchor) map.anchor = anchorIn(anchor, map.anchor, measures);
  if (radius) map.radius = lengthOf(radius, measures, "radius", 1, 1e10);
  for (const { id, reference } of anchor || radius ? Object.values(campaign.state.maps) : []) {
    if (id !== map.id && reference === map.reference)
      Object.assign(state.maps[id] ?? {}, { anchor: { ...map.anchor }, radius: map.radius });
  }
}

/** What is on a map stays on the same spots of its picture, and on its plane. */
export function carryAlong(call: Call, old: GameMap, map: GameMap, charts: Charts): void {
  const [from, to] = [charts(old), charts(map)];
  const moved = !same([old.projection, old.origin, old.scale], [map.projection, map.origin, map.scale]);
  const shifted = (point: Point, name: string): Point =>
    (moved ? to.fromPixel(from.toPixel(point)) : point) ??
    refuse(`${name} would be in a gap of the map. Move it first, or use /map reproject.`);
  shiftContents(call.state, old, map, shifted);
  // A grid that the GM never changed is chosen afresh, and so is any that was made for another kind of map.
  if (from.round !== to.round || same(old.grids, [usualGrid(old, measuresOf(call, old))])) {
    map.grids = [usualGrid(map, measuresOf(call, map))];
  } else if (!to.round) {
    for (const grid of map.grids) if (grid.by === "distance") grid.start = shifted(grid.start, grid.name);
  }
}

export const edit = command({
  name: "map edit",
  summary: "Change a map's name, scale, kind or place in the world",
  who: "gm",
  options: OPTIONS,
  examples: [BLANK, "/map edit across:2km anchor:51N 1W", "/map edit measure:yard hidden:true"],
  prepare: loadCharts,
  run(call, options, charts) {
    const old = mapMeant(call, options.map);
    const map = draftOf(call, old);
    if (Object.keys(options).every((option) => option === "map"))
      refuse("Say what to change. /map info shows the map as it is.");
    if (options.name) checkMapName(call.campaign.state, options.name, map.id);
    map.name = options.name ?? map.name;
    map.note = edited(map.note, options.note);
    map.hidden = (options.hidden ?? map.hidden) || undefined;
    // A map that was given no measure takes that of its new size.
    const measure = map.measure === "metre" ? measureMeant(call, options) : options.measure;
    map.measure = measure?.name ?? map.measure;
    map.defaultTerrain = options.terrain?.name ?? map.defaultTerrain;
    map.plane = options.plane ?? map.plane;
    map.interstice = options.interstice ?? map.interstice;
    map.projection = projectionAsked(options, map.projection);
    const measures = measuresOf(call, map);
    const { origin, reference, anchor } = options;
    onlyTactical(map, { origin, reference, anchor: isRound(map.projection) ? anchor : undefined });
    map.scale = scaleAsked(options, map, measures);
    if (origin) map.origin = originIn(origin, map.origin, measures);
    place(call, map, options, measures);
    carryAlong(call, old, map, charts);
    keepEntries(call, map);
    const text = lines(
      `Changed ${bold(map.name)}: ${sizeWords(map, measures)}.`,
      map.hidden && small("It is hidden from the players."),
    );
    return withPicture(call, map, charts, text);
  },
});

export const deleteMap = command({
  name: "map delete",
  summary: "Delete a map",
  who: "gm",
  options: { map: required(knownMap, "The map"), contents: optional(flag, "Its markers and chains too") },
  examples: [BLANK, "/map delete map:Meadow"],
  run({ state, campaign }, { map, contents }) {
    const staged = deploymentsOf(campaign.state).flatMap(([words, one]) =>
      !("over" in one && one.over) && one.maps.some(({ id }) => id === map.id) ? words : [],
    );
    if (staged.length > 0)
      refuse(`${map.name} is the ground of ${some(staged, 10)}. End, change or remove that first.`);
    const { markers, chains } = contentsOf(campaign.state, map);
    const users = [...markers, ...chains].map(({ name }) => name);
    if (users.length > 0 && !contents)
      refuse(`${map.name} still has ${some(users, 10)} on it. Add contents:true to delete them with it.`);
    removeMap(state, map);
    return { private: `Deleted ${bold(map.name)}. /undo brings it back.` };
  },
});
