/** The most pixels along a side of a picture, and in the whole of it. */
export const SIDE_LIMIT = 8192;
export const PIXEL_LIMIT = 4096 * 4096;
/** Markers, chains, doors and grids on a map; places in a chain; maps and items in a campaign. */
export const LIMITS = {
  markers: 2000,
  chains: 500,
  doors: 1000,
  grids: 10,
  links: 500,
  sections: 36,
  maps: 200,
  items: 5000,
};
export const EARTH_RADIUS = 6_371_000;

/** On a tactical map, metres east and south of the reference point. On the globe, longitude and latitude. */
export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  /** Metres above the ground. */
  altitude: number;
  plane: number;
  interstice: number;
}

/** One colour of a map's picture. */
export interface Ink {
  rgb: string;
  /** Unset, it means what the nearest tied colour does. */
  terrain?: string;
  /** It came from a brush, so none of the picture's colours falls to it. */
  painted?: boolean;
}

export interface Grid {
  name: string;
  /** Whether `start` and `spacing` are metres or degrees. */
  by: "distance" | "degrees";
  start: Point;
  spacing: Point;
  /** `#rrggbb` or `inverted`. */
  colour: string;
  on: boolean;
  /** Degrees to each straight piece of a curved line. */
  grain: number;
}

export type Projection =
  | { kind: "tactical" }
  | { kind: "square"; west: number; east: number; south: number; north: number }
  | { kind: "orange-peel"; sections: number }
  | {
      kind: "scripted";
      script: string;
      args: Record<string, number | boolean | string>;
      /** Its places are longitude and latitude, not metres. */
      round: boolean;
      /** The box that holds its places. */
      extent: Box;
      /** What the script answered: each pixel's place, and each place's pixel. */
      places: Mesh;
      pixels: Mesh;
    };

export interface Box {
  from: Point;
  to: Point;
}

/** A function over a box, sampled and packed by mesh.ts. */
export interface Mesh extends Box {
  /** The x of its values wraps round at 180. */
  longitudes: boolean;
  forms: string;
  samples: string;
}

/** Whether its places are degrees. */
export function isRound(projection: Projection): boolean {
  return projection.kind === "scripted" ? projection.round : projection.kind !== "tactical";
}

/** A grey picture's altitudes: a blob of 16-bit levels that run from `low` to `high`. */
export interface Heights {
  blob: string;
  low: number;
  high: number;
  /** They are hills on top of the terrains' altitudes, and do not take their place. */
  added: boolean;
  /** The blobs of what has been painted over it since, by tile; and the altitudes that it runs between with them. */
  patches?: Record<string, string>;
  range?: { low: number; high: number };
}

/** Its ends are in pixels, so it stays on its spot of the picture whatever the map's scale. */
export interface MapDoor {
  from: Point;
  to: Point;
  open: boolean;
}

export interface GameMap {
  id: string;
  name: string;
  note?: string;
  /** The GM's alone. */
  hidden?: boolean;
  projection: Projection;
  /** In pixels. */
  width: number;
  height: number;
  /** Where the top left corner lies from the reference point; `z` lifts all the ground. */
  origin: Point & { z: number };
  /** Metres to a pixel of a tactical map. */
  scale: Point;
  /** Maps with the same one share their coordinates. */
  reference: string;
  /** Where the reference point is on the globe. */
  anchor: { latitude: number; longitude: number; altitude: number };
  radius: number;
  measure: string;
  /** What lies off the picture, and all over a map that has none. */
  defaultTerrain: string;
  plane: number;
  interstice: number;
  inks: Ink[];
  /** A blob of each pixel's ink. Unset for a plain backdrop. */
  pixels?: string;
  /** The blobs of what has been painted over `pixels` since, by tile. */
  patches?: Record<string, string>;
  heights?: Heights;
  doors?: MapDoor[];
  /** A blob of the picture that is shown in place of the terrains' colours. */
  art?: string;
  /** On a tactical map, the first one by distance gives the cells. */
  grids: Grid[];
}

/** Everybody, the GM alone, or the forces and characters named. */
export type Audience = "all" | "gm" | string[];

export interface Marker {
  id: string;
  map: string;
  name: string;
  /** What is written beside it, if not its name. */
  label?: string;
  note?: string;
  icon: string;
  colour: string;
  place: Place;
  /** How tall it is, for sight. */
  height?: number;
  seenBy: Audience;
  /** By name. */
  carries: { unit?: string; objective?: string; depot?: string; item?: string };
}

export interface Chain {
  id: string;
  map: string;
  name: string;
  note?: string;
  places: Point[];
  /** An outline: the last place joins the first. */
  closed: boolean;
  /** `#rrggbb` or `inverted`. */
  colour: string;
  seenBy: Audience;
}

/** Where a combatant stands. */
export interface Position {
  map: string;
  place: Place;
}

/** Something that the rules ignore: treasure on a marker, or a script's variable. */
export interface MapItem {
  name: string;
  number: number;
  note?: string;
}

export function placeAt({ plane, interstice }: GameMap, { x, y }: Point): Place {
  return { x, y, altitude: 0, plane, interstice };
}

/** The hashes of the blobs that a map needs. */
export function blobsOf({ pixels, patches, heights, art }: GameMap): string[] {
  const painted = [patches, heights?.patches].flatMap((tiles) => Object.values(tiles ?? {}));
  return [pixels, heights?.blob, art, ...painted].filter((hash) => hash !== undefined);
}
