import { refuse } from "../../../engine/core/refusal.js";
import { cellCentre, cellsOf } from "../../../engine/map/cells.js";
import { ALTITUDE_LIMIT, type Pattern, type Terrain } from "../../../engine/map/entries.js";
import { LIMITS, type Point } from "../../../engine/map/map.js";
import { heightWords, inHeights, shareWords } from "../../../engine/map/measures.js";
import { type Daub, hang } from "../../../engine/map/painting/paint.js";
import { rectangle, type Shape } from "../../../engine/map/painting/shapes.js";
import { placeTexts, readPlace } from "../../../engine/map/places.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional, required, type ValuesOf } from "../../frame/option.js";
import { choice } from "../../options/basic.js";
import { named } from "../../options/named.js";
import { withPicture } from "../create.js";
import { length, lengthOf, places, whichMap } from "../options.js";
import { BLANK } from "../show.js";
import {
  draftOf,
  keepEntries,
  loadCharts,
  measuresOf,
  surveyFor,
  type VisibleMap,
  visibleMapOf,
} from "../visible-map.js";

const paints = named<Terrain | Pattern>(
  "terrain or pattern",
  ({ library }) => [...library.all("terrain"), ...library.all("pattern")],
  ({ text }) => text,
);

const OPTIONS = {
  at: required(places, "Its places: C4 F7, or 20,30; Mill"),
  terrain: optional(paints, "A terrain or a pattern"),
  shape: optional(
    choice(["rectangle", "circle", "line", "polygon", "fill"]),
    "A rectangle, unless radius or width is given",
  ),
  radius: optional(length, "A circle's"),
  width: optional(length, "A line's"),
  rise: optional(length, "Raise a hill, ridge or plateau; negative digs"),
  map: whichMap,
};

const PLACES = {
  rectangle: [1, 2, "two opposite corners, or one cell"],
  circle: [1, 1, "one place, its middle"],
  fill: [1, 1, "one place"],
  line: [2, LIMITS.links, `from 2 to ${LIMITS.links} places`],
  polygon: [3, LIMITS.links, `from 3 to ${LIMITS.links} places`],
} as const;

/** A corner that is given as a cell takes in the whole cell. */
function rectangleOver(texts: readonly string[], visible: VisibleMap): Shape {
  const { map, chart } = visible;
  const { size } = cellsOf(map);
  const pixels = texts.flatMap((text) => {
    const { x, y, landmark } = readPlace(text, visible);
    const reach = !chart.round && !landmark && cellCentre(map, text) ? [-0.5, 0.5] : [0];
    return reach.map((share) => chart.toPixel({ x: x + share * size.x, y: y + share * size.y }));
  });
  const corner = (pick: (...values: number[]) => number): Point => ({
    x: pick(...pixels.map(({ x }) => x)),
    y: pick(...pixels.map(({ y }) => y)),
  });
  return rectangle(corner(Math.min), corner(Math.max));
}

/** A length on the ground, in pixels across and down. On the globe it is measured by a short step, at the place. */
function reachAt(point: Point, metres: number, { map, chart }: VisibleMap): Point {
  const step = Math.min(metres, 1);
  const from = chart.toPixel(point);
  const along = (axis: "x" | "y", bearing: number): number =>
    Math.min(
      ...[bearing, bearing + 180].map((turn) =>
        Math.abs(chart.toPixel(chart.travel(point, turn, step))[axis] - from[axis]),
      ),
    );
  // A script may turn east and north any way.
  const turned = map.projection.kind === "scripted";
  const reach = (axis: "x" | "y", bearing: number): number =>
    (Math.hypot(along(axis, bearing), turned ? along(axis, bearing + 90) : 0) * metres) / step;
  return { x: reach("x", 90), y: reach("y", 0) };
}

function daubOf({ library }: Look, visible: VisibleMap, options: ValuesOf<typeof OPTIONS>): Daub {
  const { terrain, radius, width, shape = radius ? "circle" : width ? "line" : "rectangle" } = options;
  const { chart, measures } = visible;
  if (!terrain && !options.rise) refuse("Say what to paint: a terrain, a rise, or both.");
  if ((radius && shape !== "circle") || (width && shape !== "line"))
    refuse("Only a circle has a radius, and only a line a width.");
  const texts = placeTexts(options.at);
  const [least, most, needs] = PLACES[shape];
  if (texts.length < least || texts.length > most)
    refuse(`A ${shape} needs ${needs}. Part places with semicolons.`);
  const points = texts.map((text) => readPlace(text, visible));
  const [first, pixels] = [points[0] as Point, points.map(chart.toPixel)];
  const rows = terrain?.kind === "pattern" ? terrain.rows : terrain && [[terrain.name]];
  const brush = rows?.map((row) =>
    row.map((name) => library.find("terrain", name) ?? refuse(`There is no terrain called “${name}”.`)),
  );
  if (shape === "fill") {
    return brush && !options.rise
      ? { fill: chart.toPixel(first), brush }
      : refuse("A fill takes a terrain, and no rise.");
  }
  const rise =
    options.rise === undefined
      ? undefined
      : lengthOf(options.rise, inHeights(measures), "rise", -ALTITUDE_LIMIT, ALTITUDE_LIMIT);
  if (shape === "rectangle") return { shape: rectangleOver(texts, visible), brush, rise };
  if (shape === "polygon") return { shape: { kind: "polygon", points: pixels }, brush, rise };
  const metres =
    shape === "circle"
      ? lengthOf(radius ?? refuse("A circle needs a radius."), measures, "radius", 0.001, 1e9)
      : lengthOf(width ?? refuse("A line needs a width."), measures, "width", 0.001, 1e9) / 2;
  return { shape: { kind: "line", points: pixels, reach: reachAt(first, metres, visible) }, brush, rise };
}

export const paint = command({
  name: "map paint",
  summary: "Paint terrain or hills on a map",
  who: "gm",
  options: OPTIONS,
  examples: [
    BLANK,
    "/map paint at:B2 E5 terrain:woods",
    "/map paint at:A8 J9 T4 terrain:water width:6",
    "/map paint at:N10 radius:35 rise:12",
  ],
  async prepare(look, options) {
    const charts = await loadCharts();
    const visible = visibleMapOf(look, options.map, charts);
    const daub = daubOf(look, visible, options);
    const painting = await look.host.jobs.run("paint-map", {
      survey: surveyFor(look, visible.map),
      daubs: [daub],
    });
    if (painting.touched === 0) refuse("That covers no whole pixel of the map. Make it larger.");
    return { charts, old: visible.map, painting, rise: "fill" in daub ? undefined : daub.rise };
  },
  run(call, { terrain }, { charts, old, painting, rise }) {
    const map = draftOf(call, old, old);
    hang(map, painting, call.stash);
    keepEntries(call, map);
    const does = [
      terrain && `is now ${bold(terrain.name)}`,
      rise !== undefined &&
        `${rise < 0 ? "sinks" : "rises"} by up to ${heightWords(Math.abs(rise), measuresOf(call, map))}`,
    ];
    const text = lines(
      `${shareWords(painting.touched / (map.width * map.height))} of ${map.name} ${does.filter(Boolean).join(" and ")}.`,
      map.art && small("The players still see its art."),
    );
    return withPicture(call, map, charts, text, "terrain");
  },
});
