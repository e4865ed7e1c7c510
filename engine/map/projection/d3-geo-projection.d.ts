// The package has no types of its own. These are the two parts that globe.ts uses.
declare module "d3-geo-projection" {
  import type { GeoProjection, GeoRawProjection } from "d3-geo";

  export const geoSinusoidalRaw: GeoRawProjection;
  export function geoInterrupt(project: GeoRawProjection, lobes: number[][][][]): GeoProjection;
}
