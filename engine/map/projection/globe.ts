import { type GeoProjection, geoAzimuthalEquidistant, geoDistance, geoRotation } from "d3-geo";
import { geoInterrupt, geoSinusoidalRaw } from "d3-geo-projection";
import type { GameMap, Point, Projection } from "../map.js";
import { type Chart, flatChart, RADIANS } from "./chart.js";
import { wrapped } from "./degrees.js";
import { unroll } from "./mesh.js";

export type GlobeChart = Chart & Required<Pick<Chart, "globe">>;

type Sheet = Pick<GameMap, "projection" | "width" | "height" | "origin" | "scale" | "anchor" | "radius">;
type Pixels = Pick<Chart, "toPixel" | "fromPixel" | "outlines">;

export function chartOf(map: Sheet): GlobeChart {
  switch (map.projection.kind) {
    case "tactical":
      return { ...flatChart(map), globe: anchored(map) };
    case "square":
      return roundChart(map.radius, square(map, map.projection));
    case "orange-peel":
      return roundChart(map.radius, orangePeel(map, map.projection.sections));
    case "scripted": {
      const pixels = scripted(map.projection);
      if (map.projection.round) return roundChart(map.radius, pixels);
      return { ...flatChart(map), ...pixels, globe: anchored(map) };
    }
  }
}

/** A chart of latitude and longitude, from any way of turning those into pixels. */
function roundChart(radius: number, pixels: Pixels): GlobeChart {
  const centredOn = ({ x, y }: Point): ReturnType<typeof geoRotation> => geoRotation([-x, -y]);
  return {
    ...pixels,
    round: true,
    distance: (from, to) => radius * geoDistance([from.x, from.y], [to.x, to.y]),
    bearing(from, to) {
      const [east, north] = centredOn(from)([to.x, to.y]);
      const turn = Math.atan2(
        Math.sin(east * RADIANS) * Math.cos(north * RADIANS),
        Math.sin(north * RADIANS),
      );
      return (turn / RADIANS + 360) % 360;
    },
    travel(from, bearing, metres) {
      const [arc, turn] = [metres / radius, bearing * RADIANS];
      const east = Math.atan2(Math.sin(arc) * Math.sin(turn), Math.cos(arc));
      const north = Math.asin(Math.sin(arc) * Math.cos(turn));
      return pointOf(centredOn(from).invert([east / RADIANS, north / RADIANS]));
    },
    globe: { to: (point) => point, from: (degrees) => degrees },
  };
}

/** Distances and bearings from the anchor are true. */
function anchored({ anchor, radius }: Sheet): GlobeChart["globe"] {
  const projection = geoAzimuthalEquidistant()
    .rotate([-anchor.longitude, -anchor.latitude])
    .scale(radius)
    .translate([0, 0]);
  return {
    to: ({ x, y }) => pointOf(projection.invert?.([x, y])),
    from: ({ x, y }) => pointOf(projection([x, y])),
  };
}

function square({ width, height }: Sheet, bounds: Extract<Projection, { kind: "square" }>): Pixels {
  const { west, east, south, north } = bounds;
  // East is less than west on a map that lies across the 180th meridian.
  const span = east > west ? east - west : east - west + 360;
  const middle = west + span / 2;
  return {
    toPixel: ({ x, y }) => ({
      x: (wrapped(x - middle) / span + 0.5) * width,
      y: ((north - y) / (north - south)) * height,
    }),
    fromPixel: ({ x, y }) => ({
      x: wrapped(west + (x / width) * span),
      y: north - (y / height) * (north - south),
    }),
  };
}

function orangePeel({ width, height }: Sheet, sections: number): Pixels {
  const edges = Array.from({ length: sections }, (_, section) =>
    [0, 0.5, 1].map((share) => -180 + ((section + share) * 360) / sections),
  ) as [number, number, number][];
  const lobes = [90, -90].map((pole) =>
    edges.map(([west, middle, east]) => [
      [west, 0],
      [middle, pole],
      [east, 0],
    ]),
  );
  const projection: GeoProjection = geoInterrupt(geoSinusoidalRaw, lobes).scale(1).translate([0, 0]);
  const toPixel = ({ x, y }: Point): Point => {
    const flat = pointOf(projection([x, y]));
    return { x: (flat.x / (2 * Math.PI) + 0.5) * width, y: (flat.y / Math.PI + 0.5) * height };
  };
  const side = (longitude: number): Point[] =>
    Array.from({ length: 181 }, (_, step) => toPixel({ x: longitude, y: 90 - step }));
  return {
    toPixel,
    fromPixel({ x, y }) {
      const degrees = projection.invert?.([(x / width - 0.5) * 2 * Math.PI, (y / height - 0.5) * Math.PI]);
      if (!degrees) return undefined;
      // d3 lets the two outer sections run on past the 180th meridian, and so finds a place in the corners' gaps.
      const fromEdge = Math.min(x, width - x) / (width / sections / 2);
      return fromEdge < 1 - Math.cos(degrees[1] * RADIANS) - 1e-9 ? undefined : pointOf(degrees);
    },
    outlines: () => edges.map(([west, , east]) => [...side(west + 1e-6), ...side(east - 1e-6).reverse()]),
  };
}

/** A place that the script does not show is at no pixel. */
function scripted({ round, places, pixels }: Extract<Projection, { kind: "scripted" }>): Pixels {
  const pixelOf = unroll(pixels);
  const middle = (pixels.from.x + pixels.to.x) / 2;
  return {
    toPixel: ({ x, y }) => pixelOf({ x: round ? middle + wrapped(x - middle) : x, y }) ?? pointOf(undefined),
    fromPixel: unroll(places),
  };
}

function pointOf(pair: [number, number] | null | undefined): Point {
  return { x: pair?.[0] ?? Number.NaN, y: pair?.[1] ?? Number.NaN };
}
