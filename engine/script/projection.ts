import { z } from "zod";
import type { Box, GameMap, Point, Projection } from "../map/map.js";
import { wrapped } from "../map/projection/degrees.js";
import { boxOf, weave } from "../map/projection/mesh.js";
import { nonsense, type Sandbox } from "./sandbox.js";
import { type Args, ScriptFault } from "./script.js";

export type Scripted = Extract<Projection, { kind: "scripted" }>;
type Size = Pick<GameMap, "width" | "height">;

const metres = z.number().min(-1e9).max(1e9);
const pixelSchema = z.strictObject({ x: z.number(), y: z.number() }).optional();
const placeSchema = z
  .union([
    z.strictObject({ x: metres, y: metres }),
    z.strictObject({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-720).max(720) }),
  ])
  .optional();
const A_PLACE = "{ x, y } in metres, { latitude, longitude } in degrees, or nothing in a gap";

/** The first look at a script takes so many pixels along each side. */
const SURVEY = 32;
/** The most pixels by which the two hooks may disagree. */
const DISAGREEMENT = 1;

/**
 * Asks a script about a map of some size, once and for all. The map keeps the answers, so drawing it or
 * measuring on it runs no script. Throws a `ScriptFault`.
 */
export function project(sandbox: Sandbox, script: string, args: Args, { width, height }: Size): Scripted {
  let round: boolean | undefined;
  const toPlace = (pixel: Point): Point | undefined => {
    const given = sandbox.call("toPlace", { pixel, width, height, args });
    const { data: place, error } = placeSchema.safeParse(given);
    if (error) throw nonsense(sandbox, "toPlace", given, A_PLACE);
    if (!place) return undefined;
    round ??= "latitude" in place;
    if (round !== "latitude" in place)
      throw nonsense(sandbox, "toPlace", given, "the same kind of place for every pixel");
    return "latitude" in place ? { x: wrapped(place.longitude), y: place.latitude } : place;
  };
  const toPixel = ({ x, y }: Point): Point | undefined => {
    const place = round ? { latitude: y, longitude: Math.abs(x) > 180 ? wrapped(x) : x } : { x, y };
    const given = sandbox.call("toPixel", { place, width, height, args });
    const { data: pixel, error } = pixelSchema.safeParse(given);
    if (error)
      throw nonsense(
        sandbox,
        "toPixel",
        given,
        "{ x, y } in pixels, or nothing for a place that is not shown",
      );
    return pixel;
  };

  const surveyed = surveyPixels({ width, height }).flatMap((pixel) => {
    const place = toPlace(pixel);
    return place ? [{ pixel, place }] : [];
  });
  if (surveyed.length < 4)
    throw new ScriptFault("gives no place for nearly every pixel of the map.", sandbox.returnedAt("toPlace"));
  // A pole, or a cut, is one place at many pixels, so a few may come back elsewhere.
  const strays = surveyed.filter(({ pixel, place }) => apart(pixel, toPixel(place)) > DISAGREEMENT);
  const stray = strays.length > surveyed.length / 10 && strays[strays.length >> 1];
  if (stray) {
    const words = (pixel?: Point): string =>
      pixel ? `pixel ${Math.round(pixel.x)}, ${Math.round(pixel.y)}` : "no pixel";
    const complaint = `takes the place at ${words(stray.pixel)} back to ${words(toPixel(stray.place))}.`;
    throw new ScriptFault(`${complaint} toPixel must undo toPlace.`, sandbox.returnedAt("toPixel"));
  }

  const picture = { from: { x: 0, y: 0 }, to: { x: width, y: height } };
  const extent = extentOf(
    surveyed.map(({ place }) => place),
    round === true,
  );
  const places = weave({ ...picture, longitudes: round === true, at: toPlace });
  const pixels = weave({ ...withMargin(extent, round === true), longitudes: false, at: toPixel, picture });
  return { kind: "scripted", script, args, round: round === true, extent, places, pixels };
}

function surveyPixels({ width, height }: Size): Point[] {
  // Just inside the edges, which on a map of the globe may be one and the same.
  const share = (step: number): number => (step + 1e-6) / (SURVEY - 1 + 2e-6);
  return Array.from({ length: SURVEY * SURVEY }, (_, at) => ({
    x: share(at % SURVEY) * width,
    y: share(Math.floor(at / SURVEY)) * height,
  }));
}

function apart(a: Point, b: Point | undefined): number {
  return b ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity;
}

/** Across the 180th meridian, longitudes run on past it. */
function extentOf(places: readonly Point[], round: boolean): Box {
  const [plain, shifted] = [boxOf(places), boxOf(places.map(({ x, y }) => ({ x: (x + 360) % 360, y })))];
  const width = ({ from, to }: Box): number => to.x - from.x;
  return round && width(shifted) < Math.min(180, width(plain) - 1) ? shifted : plain;
}

function withMargin({ from, to }: Box, round: boolean): Box {
  const [wide, tall] = [(to.x - from.x) / 4, (to.y - from.y) / 4];
  if (!round) return { from: { x: from.x - wide, y: from.y - tall }, to: { x: to.x + wide, y: to.y + tall } };
  const [west, east] = wide > 45 ? [-180, 180] : [from.x - wide, to.x + wide];
  return {
    from: { x: west, y: Math.max(-90, from.y - tall) },
    to: { x: east, y: Math.min(90, to.y + tall) },
  };
}
