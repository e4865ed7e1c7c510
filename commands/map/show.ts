import { byName, listed } from "../../engine/core/names.js";
import { isRunning } from "../../engine/encounter/encounter.js";
import type { GameMap, Grid, Point } from "../../engine/map/map.js";
import { heightWords, lengthWords, type Measures } from "../../engine/map/measures.js";
import { coordinateWords, extentWords, readPlace } from "../../engine/map/places.js";
import { isOnPicture } from "../../engine/map/projection/chart.js";
import { angleWords, degreeWords } from "../../engine/map/projection/degrees.js";
import { knownMaps, knownNeighbours } from "../../engine/view/maps.js";
import { knownEncounter } from "../../engine/view/roster.js";
import { command } from "../frame/command.js";
import { bold, bullet, heading, lines, quote, small } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { choice, flag, integer } from "../options/basic.js";
import { counted } from "../wording/phrases.js";
import { ANEW, colourWords, mapMeant, place, whichMap } from "./options.js";
import { onTheFight, STYLES } from "./picture.js";
import { ZOOM_LIMIT } from "./scene.js";
import { showButton, viewOf } from "./view-buttons.js";
import { asTable, loadCharts, measuresOf, type VisibleMap, visibleMapOf } from "./visible-map.js";

export const BLANK = "/map create name:Meadow size:200 x 150";

/** A place, or shares of the picture's width and height: those can be in a gap, as the middle of a view can. */
function centreIn(at: string, visible: VisibleMap): Point {
  const [, across, down] = /^(\d+(?:\.\d+)?)%, ?(\d+(?:\.\d+)?)%$/.exec(at) ?? [];
  if (down === undefined) return visible.chart.toPixel(readPlace(at, visible));
  return { x: (Number(across) / 100) * visible.map.width, y: (Number(down) / 100) * visible.map.height };
}

export const show = command({
  name: "map show",
  summary: "See a map, with buttons to pan and zoom",
  who: "anybody",
  options: {
    map: whichMap,
    at: optional(place, "The place to zoom in on"),
    zoom: optional(integer(1, ZOOM_LIMIT), "1 is the whole map"),
    style: optional(choice(STYLES), "flat has no relief"),
    grid: optional(flag, "All grids, or none"),
    public: optional(flag, "Show the channel, without secrets"),
  },
  examples: [BLANK, "/map show", "@player /map show at:C4 zoom:4"],
  prepare: loadCharts,
  run(call, { at, zoom, style, grid, ...options }, charts) {
    const map = mapMeant(call, options.map);
    const look = options.public ? asTable(call, map) : call;
    const visible = visibleMapOf(look, map, charts);
    const { pressed } = call.request;
    const waiting = visible.figures.filter(({ place, status }) => !place && status === "standing");
    const inUse = visible.figures.some(({ place }) => place);
    const fighting = isRunning(knownEncounter(call.campaign.state, look.viewer, call.channel));
    const usual = fighting ? onTheFight(visible) : {};
    const aim = at
      ? { centre: centreIn(at, visible), zoom: zoom ?? 4 }
      : { ...usual, zoom: zoom ?? usual.zoom };
    const message = {
      text: lines(
        bold(map.name),
        inUse && waiting.length > 0 && small(`Not on the map: ${listed(waiting.map(({ name }) => name))}.`),
      ),
      ...viewOf(look, visible, { ...aim, style, grid }),
      replaces: pressed !== undefined && pressed.stamp !== ANEW,
    };
    const marks = visible.landmarks.filter(({ place }) => isOnPicture(map, visible.chart.toPixel(place)));
    const data = { name: map.name, markers: marks.map(({ name, place }) => ({ name, ...place })) };
    return options.public ? { public: message, data } : { private: message, data };
  },
});

export function sizeWords({ projection, width, height, scale }: GameMap, measures: Measures): string {
  if (projection.kind === "orange-peel")
    return `an orange peel of ${counted(projection.sections, "section")}`;
  if (projection.kind === "square") return "a square map";
  if (projection.kind === "scripted")
    return `projected by the script ${projection.script}, in ${projection.round ? "degrees" : "x and y"}`;
  return `${lengthWords(width * scale.x, measures)} × ${lengthWords(height * scale.y, measures)}`;
}

export const list = command({
  name: "map list",
  summary: "List the campaign's maps",
  who: "anybody",
  options: {},
  examples: [BLANK, "/map list"],
  run(call) {
    const used = mapMeant(call, undefined);
    const maps = knownMaps(call.campaign.state, call.viewer).sort(byName);
    const line = (map: GameMap): string =>
      bullet(
        [
          bold(map.name),
          sizeWords(map, measuresOf(call, map)),
          map.hidden && "hidden",
          map.id === used.id && "in use here",
        ]
          .filter(Boolean)
          .join(" · "),
      );
    const choices = maps.map(({ id, name }) => ({ label: name, value: `#${id}` }));
    return {
      private: {
        text: lines(maps.map(line)),
        picker: { command: "map show", option: "map", prompt: "Show a map", choices, stamp: ANEW },
      },
      data: { maps: maps.map(({ name, projection }) => ({ name, kind: projection.kind })) },
    };
  },
});

export function gridWords(
  { name, by, spacing, colour, on, grain }: Grid,
  { measures, chart }: Pick<VisibleMap, "measures" | "chart">,
): string {
  const sides = new Set(
    [spacing.x, spacing.y].map((step) => (by === "degrees" ? angleWords(step) : lengthWords(step, measures))),
  );
  const curved = chart.round || by === "degrees" ? `, grain ${grain}°` : "";
  return `${name}: every ${[...sides].join(" × ")}, ${colourWords(colour)}${curved}${on ? "" : ", off"}`;
}

export const info = command({
  name: "map info",
  summary: "A map's figures and grids",
  who: "anybody",
  options: { map: whichMap },
  examples: [BLANK, "/map info"],
  prepare: loadCharts,
  run(call, options, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const { map, chart, measures, markers, chains } = visible;
    const { name, projection, width, height, origin, scale, anchor, radius, plane, interstice } = map;
    const neighbours = knownNeighbours(call.campaign.state, call.viewer, map).slice(1);
    const own = (things: readonly { map: string }[]): number =>
      things.filter((thing) => thing.map === map.id).length;
    const anchored = `${degreeWords({ x: anchor.longitude, y: anchor.latitude })}, ${heightWords(anchor.altitude, measures)} up`;
    const heights = !visible.fog && (map.heights?.range ?? map.heights);
    const facts = [
      `${width} × ${height} pixels, ${sizeWords(map, measures)}, ${extentWords(visible)}`,
      projection.kind === "tactical" &&
        `A pixel is ${[...new Set([scale.x, scale.y].map((side) => lengthWords(side, measures)))].join(" × ")}`,
      !chart.round &&
        `Origin ${coordinateWords(origin, measures)}, lifted ${heightWords(origin.z, measures)}; anchor ${anchored}`,
      neighbours.length > 0 &&
        `Shares its reference point with ${listed(neighbours.map(({ name }) => name))}`,
      `Globe's radius ${lengthWords(radius, measures)}; plane ${plane}, interstice ${interstice}`,
      `Default terrain ${map.defaultTerrain}; measure ${map.measure}`,
      heights &&
        `Heights from ${heightWords(heights.low, measures)} to ${heightWords(heights.high, measures)}`,
      map.doors && !visible.fog && counted(map.doors.length, "door"),
      `${counted(own(markers), "marker")}, ${counted(own(chains), "chain")}${map.art ? ", and art" : ""}`,
      ...map.grids.map((grid) => `Grid ${gridWords(grid, visible)}`),
    ];
    return {
      private: {
        text: lines(
          heading(map.hidden ? `${name} (hidden)` : name),
          map.note && quote(map.note),
          facts.flatMap((fact) => (fact ? bullet(fact) : [])),
        ),
        buttons: [[{ ...showButton(call, visible, "Show"), stamp: ANEW }]],
      },
      data: {
        name,
        ...(projection.kind === "scripted"
          ? { kind: projection.kind, script: projection.script }
          : projection),
        width,
        height,
        origin,
        scale,
        anchor,
        radius,
        plane,
        interstice,
        measure: map.measure,
        defaultTerrain: map.defaultTerrain,
        grids: map.grids,
      },
    };
  },
});
