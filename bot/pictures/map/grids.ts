import { cellsOf, columnName } from "../../../engine/map/cells.js";
import type { Grid, Point } from "../../../engine/map/map.js";
import { RADIANS } from "../../../engine/map/projection/chart.js";
import { angleWords, wrapped } from "../../../engine/map/projection/degrees.js";
import { FAINT, line, type Pen, stroke, widthOf, write } from "../canvas.js";
import type { Viewport } from "./viewport.js";

/** Lines closer than this many dots would blot out the map, so only every second, third… is drawn. */
const CLOSEST = 12;

type Range = [number, number];

export function drawGrid(pen: Pen, viewport: Viewport, grid: Grid): void {
  pen.beginPath();
  const curved = viewport.chart.round || grid.by === "degrees";
  const straight = viewport.map.projection.kind === "tactical" ? squares : warpedSquares;
  for (const piece of curved ? graticule(viewport, grid) : straight(viewport, grid)) line(pen, piece);
  if (grid.colour === "inverted") {
    pen.globalCompositeOperation = "difference";
    stroke(pen, "#ffffff", 1.5);
    pen.globalCompositeOperation = "source-over";
  } else stroke(pen, `${grid.colour}${grid.colour === "#000000" ? "48" : "b0"}`, 1.5);
}

/** The grid's lines within a range, thinned if that is more than so many dots have room for. */
function ticks([low, high]: Range, start: number, spacing: number, dots: number): number[] {
  const step = spacing * Math.max(1, Math.ceil((((high - low) / spacing) * CLOSEST) / dots));
  const first = Math.ceil((low - start) / step - 1e-9);
  const count = Math.floor((high - start) / step + 1e-9) - first + 1;
  return Array.from({ length: Math.max(0, count) }, (_, index) => start + (first + index) * step);
}

function squares(viewport: Viewport, { start, spacing }: Grid): Point[][] {
  const [a, b] = [viewport.placeAt(0, 0) as Point, viewport.placeAt(1, 1) as Point];
  return [
    ...ticks([a.x, b.x], start.x, spacing.x, viewport.frame.width).map((x) => [
      { ...a, x },
      { ...b, x },
    ]),
    ...ticks([a.y, b.y], start.y, spacing.y, viewport.frame.height).map((y) => [
      { ...a, y },
      { ...b, y },
    ]),
  ].flatMap((ends) => viewport.pieces(ends));
}

/** On a scripted map the lines of x and y can run any way, and bend. */
function warpedSquares(viewport: Viewport, { start, spacing }: Grid): Point[][] {
  const { origin, scale, width, height } = viewport.map;
  const xs: Range = [origin.x, origin.x + width * scale.x];
  const ys: Range = [origin.y, origin.y + height * scale.y];
  const along = ([low, high]: Range): number[] =>
    Array.from({ length: 201 }, (_, step) => low + ((high - low) * step) / 200);
  const dots = (viewport.frame.width * width) / viewport.window.width;
  return [
    ...ticks(xs, start.x, spacing.x, dots).map((x) => along(ys).map((y) => ({ x, y }))),
    ...ticks(ys, start.y, spacing.y, dots).map((y) => along(xs).map((x) => ({ x, y }))),
  ].flatMap((points) => viewport.pieces(points));
}

/** A grid by distance on the globe is spaced as it would be along the equator and the meridians. */
function inDegrees({ map }: Viewport, grid: Grid): Pick<Grid, "start" | "spacing"> {
  if (grid.by === "degrees") return grid;
  const turned = ({ x, y }: Point): Point => ({ x: x / map.radius / RADIANS, y: y / map.radius / RADIANS });
  return { start: turned(grid.start), spacing: turned(grid.spacing) };
}

/** The longitudes and latitudes in view. Across the 180th meridian, longitudes run on past it. */
function degreesShown(viewport: Viewport): { longitudes: Range; latitudes: Range } {
  const shares = Array.from({ length: 25 }, (_, step) => step / 24);
  const places = shares
    .flatMap((x) => shares.flatMap((y) => viewport.placeAt(x, y) ?? []))
    .map(viewport.chart.globe.to);
  const range = (values: number[]): Range => [Math.min(...values), Math.max(...values)];
  const [plain, shifted] = [range(places.map(({ x }) => x)), range(places.map(({ x }) => (x + 360) % 360))];
  const [west, east] = shifted[1] - shifted[0] < plain[1] - plain[0] ? shifted : plain;
  const [south, north] = range(places.map(({ y }) => y));
  const [wide, tall] = [(east - west) / 10, (north - south) / 10];
  return {
    longitudes: east - west > 290 || places.length === 0 ? [-180, 180] : [west - wide, east + wide],
    latitudes: places.length === 0 ? [-90, 90] : [Math.max(-90, south - tall), Math.min(90, north + tall)],
  };
}

function placeOf({ chart }: Viewport, longitude: number, latitude: number): Point {
  return chart.globe.from({
    x: wrapped(longitude),
    y: latitude,
  });
}

function graticule(viewport: Viewport, grid: Grid): Point[][] {
  const { start, spacing } = inDegrees(viewport, grid);
  const { longitudes, latitudes } = degreesShown(viewport);
  const along = ([low, high]: Range): number[] => [
    low,
    ...ticks([low, high], 0, grid.grain, 360 * CLOSEST),
    high,
  ];
  return [
    ...ticks(longitudes, start.x, spacing.x, viewport.frame.width).map((x) =>
      along(latitudes).map((y) => placeOf(viewport, x, y)),
    ),
    ...ticks(latitudes, start.y, spacing.y, viewport.frame.height).map((y) =>
      along(longitudes).map((x) => placeOf(viewport, x, y)),
    ),
  ].flatMap((points) => viewport.pieces(points));
}

interface Mark {
  dot: number;
  text: string;
}

/** Letters and numbers, or degrees, along the top and the left of the frame. */
export function drawRulers(pen: Pen, viewport: Viewport): void {
  const { left, top, width, height } = viewport.frame;
  const [columns, rows] = viewport.chart.round ? degreeMarks(viewport) : cellMarks(viewport);
  const lettering = { colour: FAINT, bold: !viewport.chart.round };
  const widest = Math.max(0, ...columns.map(({ text }) => widthOf(pen, text, lettering)));
  for (const { dot, text } of thinned(columns, left, width, widest + 10)) {
    const x = Math.min(dot, pen.canvas.width - widest / 2 - 4);
    write(pen, text, x, top - 19, { ...lettering, align: "center" });
  }
  for (const { dot, text } of thinned(rows, top, height, 30)) {
    write(pen, text, left - 8, dot, {
      ...lettering,
      align: "right",
      size: widthOf(pen, text, lettering) > left - 10 ? 18 : undefined,
    });
  }
}

function thinned(marks: readonly Mark[], start: number, length: number, room: number): Mark[] {
  let last = Number.NEGATIVE_INFINITY;
  return marks
    .toSorted((a, b) => a.dot - b.dot)
    .filter(({ dot }) => {
      const fits = dot >= start - 1 && dot <= start + length + 1 && dot - last >= room;
      if (fits) last = dot;
      return fits;
    });
}

function cellMarks(viewport: Viewport): [Mark[], Mark[]] {
  if (viewport.map.projection.kind === "scripted") return [[], []];
  const { corner, size } = cellsOf(viewport.map);
  const [a, b] = [viewport.placeAt(0, 0) as Point, viewport.placeAt(1, 1) as Point];
  const marks = (axis: "x" | "y", name: (index: number) => string): Mark[] => {
    // A sliver of a cell at the frame's edge has no room for its name.
    const sliver = Math.min(0.3 * size[axis], 0.03 * (b[axis] - a[axis]));
    return ticks([a[axis] - size[axis] + sliver, b[axis] - sliver], corner[axis], size[axis], 1200).map(
      (edge) => {
        const middle = (Math.max(a[axis], edge) + Math.min(b[axis], edge + size[axis])) / 2;
        return {
          dot: viewport.onScreen({ ...a, [axis]: middle })[axis],
          text: name(Math.round((edge - corner[axis]) / size[axis])),
        };
      },
    );
  };
  return [marks("x", columnName), marks("y", (row) => `${row + 1}`)];
}

/** A meridian is marked where it crosses the latitude in view that is nearest the equator. */
function degreeMarks(viewport: Viewport): [Mark[], Mark[]] {
  const grid = viewport.map.grids.find(({ by }) => by === "degrees");
  if (!grid) return [[], []];
  const { longitudes, latitudes } = degreesShown(viewport);
  const widest = Math.max(latitudes[0], Math.min(latitudes[1], 0));
  return [
    ticks(longitudes, grid.start.x, grid.spacing.x, viewport.frame.width).map((x) => {
      const place = placeOf(viewport, x, widest);
      return {
        dot: viewport.onScreen(place).x,
        text: angleWords(place.x, Math.abs(place.x) % 180 ? "EW" : ""),
      };
    }),
    ticks(
      [Math.max(-89.9, latitudes[0]), Math.min(89.9, latitudes[1])],
      grid.start.y,
      grid.spacing.y,
      viewport.frame.height,
    ).map((y) => ({
      dot: viewport.onScreen({ x: 0, y }).y,
      text: angleWords(y, y ? "NS" : ""),
    })),
  ];
}
