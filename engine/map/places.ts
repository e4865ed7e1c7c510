import { DECIMAL, decimalOf, narrowed } from "../core/digits.js";
import { findByName, fold, matches, type Named, shorten } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { cellAt, cellCentre, cellsOf, latinised } from "./cells.js";
import { type GameMap, type Place, type Point, placeAt } from "./map.js";
import { heightWords, inHeights, lengthIn, type Measures, withUnitOf } from "./measures.js";
import { type Chart, isOnPicture } from "./projection/chart.js";
import { angleIn, degreeWords, figuresOfPlace, letteredIn, onGlobe, wrapped } from "./projection/degrees.js";

export interface Landmark extends Named {
  label?: string;
  place: Place;
}

/** What somebody has to go on when they name a place. */
export interface Bearings<Mark extends Landmark = Landmark> {
  map: GameMap;
  chart: Chart;
  measures: Measures;
  /** Only those that they may know of. */
  landmarks: readonly Mark[];
  /** Where `30 ft north` is counted from. */
  here?: Place;
}

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const WIND = "north|south|east|west|(?:north|south)[ -]?(?:east|west)|[ns][ew]?|[ew]";
const OFFSET = new RegExp(String.raw`^([\d.][^;]*?) (${WIND})(?: of (.+))?$`, "i");
const SQUARES = new RegExp(`^(${DECIMAL}) ?(?:squares?|cells?|sq)$`, "i");

/** A landmark, a cell, coordinates, a pixel, or a way from one of those. It is refused if it is off the map. */
export function readPlace<Mark extends Landmark>(
  text: string,
  bearings: Bearings<Mark>,
): Place & { landmark?: Mark } {
  const place = placeIn(narrowed(text).trim(), bearings);
  const { map, chart } = bearings;
  // A landmark can lie on a neighbouring map that shares this one's reference point.
  if (place.landmark || isOnPicture(map, chart.toPixel(place))) return place;
  return refuse(`“${shorten(text, 60)}” is off the map. ${map.name} runs ${extentWords(bearings)}.`);
}

/** The places of a list. Semicolons part them; a list of nothing but cells can do without. */
export function placeTexts(list: string): string[] {
  const words = list.split(/(?: to |[ ,:-])+/i);
  const parts = words.every((word) => /^[a-z]{1,3}\d+$/i.test(latinised(word))) ? words : list.split(";");
  return parts.map((part) => part.trim()).filter((part) => part !== "");
}

export function bare({ x, y, altitude, plane, interstice }: Place): Place {
  return { x, y, altitude, plane, interstice };
}

function placeIn<Mark extends Landmark>(text: string, bearings: Bearings<Mark>): Place & { landmark?: Mark } {
  const { map, chart, measures, landmarks, here } = bearings;
  const wanted = fold(text);
  const exact = landmarks.some(({ name, label = name }) => fold(name) === wanted || fold(label) === wanted);
  const figured = exact ? undefined : figuresIn(text, bearings);
  if (figured) return figured;

  const [, below, rise] = (!exact && /^(?:(.+?),? )?up (\d.*)$/i.exec(text)) || [];
  if (rise) {
    const altitude = lengthIn(rise, inHeights(measures)) ?? refuse(`“${shorten(rise, 40)}” is no height.`);
    const under = below ? placeIn(below, bearings) : (here ?? refuse(`Say where, as in “C4 ${text}”.`));
    return { ...under, altitude };
  }
  const [, far = "", wind = "", from] = (!exact && OFFSET.exec(text)) || [];
  const squares = SQUARES.exec(far)?.[1];
  const metres = squares ? squaresAway(decimalOf(squares), windOf(wind), map) : lengthIn(far, measures);
  if (metres !== undefined) {
    const start = from ? placeIn(from, bearings) : (here ?? refuse(`Say from where, as in “${text} of C4”.`));
    return { ...bare(start), ...chart.travel(start, 45 * windOf(wind), metres) };
  }
  if (!exact && matches(text, landmarks).length === 0) {
    const forms = chart.round
      ? "latitude and longitude (51°30'N 0°07'W)"
      : "a cell (C4), coordinates (120, 45)";
    if (/^[-−\d]/.test(text) || landmarks.length === 0) {
      refuse(`“${shorten(text, 60)}” is no place on ${map.name}. Give ${forms} or a marker's name.`);
    }
  }
  const landmark = findLandmark(text, landmarks);
  return { ...landmark.place, landmark };
}

/** By its name, or else by its whole label. */
export function findLandmark<Mark extends Named & { label?: string }>(
  text: string,
  marks: readonly Mark[],
): Mark {
  const wanted = fold(text);
  const labelled = marks.filter(({ label }) => label !== undefined && fold(label) === wanted);
  const [only, another] = marks.some(({ name }) => fold(name) === wanted) ? [] : labelled;
  return only && !another ? only : findByName(text, marks, "marker");
}

/** A diagonal square counts as one, as it does on a battle mat. */
function squaresAway(count: number, wind: number, map: GameMap): number {
  const { x, y } = cellsOf(map).size;
  return count * (wind % 2 === 1 ? Math.hypot(x, y) : wind % 4 === 0 ? y : x);
}

function windOf(word: string): number {
  const letters = word.toLowerCase().replace(/orth|outh|ast|est|[ -]/g, "");
  return ["n", "ne", "e", "se", "s", "sw", "w", "nw"].indexOf(letters);
}

function figuresIn(text: string, { map, chart, measures }: Bearings): Place | undefined {
  const [, column, row] = /^(?:px|pixel) ?(-?\d+(?:\.\d+)?)[ ,]+(-?\d+(?:\.\d+)?)$/i.exec(text) ?? [];
  if (row !== undefined) return placeAt(map, pixelPoint({ x: Number(column), y: Number(row) }, map, chart));
  const lettered = letteredIn(text);
  const point = lettered ? chart.globe?.from(lettered) : chart.round ? undefined : cellCentre(map, text);
  if (point) return placeAt(map, point);

  const parts = figuresOfPlace(text.replace(/^\((.*)\)$/, "$1"));
  const [first = "", second = "", altitude = "0", plane = `${map.plane}`, interstice = `${map.interstice}`] =
    parts;
  if (parts.length > 5 || !parts.every((part) => /^ ?[-−+]?[\d.]/.test(part)) || / up /i.test(text))
    return undefined;
  if (OFFSET.test(text)) return undefined;
  const flat = chart.round
    ? onGlobe(angleIn(first), angleIn(second))
    : { x: lengthIn(withUnitOf(second, first), measures), y: lengthIn(second, measures) };
  const place = {
    ...flat,
    altitude: lengthIn(altitude, inHeights(measures)),
    plane: +plane,
    interstice: +interstice,
  };
  const whole = Number.isInteger(place.plane) && Number.isInteger(place.interstice);
  return whole && [place.x, place.y, place.altitude].every(Number.isFinite) ? (place as Place) : undefined;
}

function pixelPoint({ x, y }: Point, map: GameMap, chart: Chart): Point {
  const centre = { x: x + 0.5, y: y + 0.5 };
  if (!isOnPicture(map, centre)) {
    refuse(
      `Pixel ${x}, ${y} is off the map. ${map.name} has pixels 0, 0 to ${map.width - 1}, ${map.height - 1}.`,
    );
  }
  return (
    chart.fromPixel(centre) ?? refuse(`Pixel ${x}, ${y} is in a gap between the sections of ${map.name}.`)
  );
}

type Sheet = Pick<Bearings, "map" | "chart" | "measures">;

/** "from A1 to P12". */
export function extentWords({ map, chart, measures }: Sheet): string {
  if (map.projection.kind === "scripted") {
    const { from, to } = map.projection.extent;
    const words = ({ x, y }: Point): string =>
      chart.round ? degreeWords({ x: wrapped(x), y }) : coordinateWords({ x, y }, measures);
    return `within ${words(from)} and ${words(to)}`;
  }
  const corner = (share: number): Point | undefined =>
    chart.fromPixel({ x: map.width * share, y: map.height * share });
  const [first, last] = [corner(0), corner(1)];
  if (!first || !last || chart.outlines) return "over the whole globe";
  if (chart.round) return `from ${degreeWords(first)} to ${degreeWords(last)}`;
  const figures = `${coordinateWords(first, measures)} to ${coordinateWords(last, measures)}`;
  return `from A1 to ${cellAt(map, corner(1 - 1e-9) ?? last)} (${figures})`;
}

/** As they can be typed again: "120, 45 m". */
export function coordinateWords({ x, y }: Point, { own }: Measures): string {
  const figure = (metres: number): number => Number((metres / own.metres).toFixed(2)) + 0;
  return `${figure(x)}, ${figure(y)} ${own.symbol ?? own.plural ?? `${own.name}s`}`;
}

/** "F7", with whatever else sets the place apart from the map's ground. */
export function placeWords(place: Point & Partial<Place>, { map, chart, measures }: Sheet): string {
  const { altitude = 0, plane = map.plane, interstice = map.interstice } = place;
  const cell = isOnPicture(map, chart.toPixel(place)) ? cellAt(map, place) : undefined;
  return [
    chart.round ? degreeWords(place) : (cell ?? coordinateWords(place, measures)),
    ...(altitude === 0
      ? []
      : [`${heightWords(Math.abs(altitude), measures)} ${altitude > 0 ? "up" : "down"}`]),
    ...(plane === map.plane ? [] : [`plane ${plane}`]),
    ...(interstice === map.interstice ? [] : [`interstice ${interstice}`]),
  ].join(", ");
}

export function compassWord(bearing: number): string {
  return COMPASS[Math.round(bearing / 45) % 8] as string;
}
