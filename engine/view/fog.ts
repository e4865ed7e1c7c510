import type { Campaign } from "../campaign/campaign.js";
import type { PlacedDoor } from "../map/doors.js";
import { doorsOf } from "../map/doors.js";
import type { Chain, GameMap, Marker, Point } from "../map/map.js";
import { unpackSquares } from "../map/squares/explored.js";
import { type Squares, squaresOf } from "../map/squares/squares.js";
import type { Viewer } from "./viewer.js";

/** What the players know of a binding map. */
export interface Fog {
  squares: Squares;
  /** 1 for each square that the party has seen, and the same as it is stored. */
  seen: Uint8Array;
  text: string;
}

/** Nothing for the GM, and for a map that does not bind: they know all of it. */
export function knownFog(state: Campaign, viewer: Viewer, { id }: Pick<GameMap, "id">): Fog | undefined {
  const bound = viewer.gm ? undefined : state.boards[id];
  if (!bound) return undefined;
  const squares = squaresOf(bound);
  return { squares, seen: unpackSquares(bound.seen, squares.exits.length), text: bound.seen };
}

export function isExplored(fog: Fog | undefined, point: Point): boolean {
  return !fog || fog.seen[fog.squares.at(point)] === 1;
}

/** The doors that lie on ground that the party has seen, or that are one step from it. */
export function knownDoors(fog: Fog, map: GameMap): PlacedDoor[] {
  const { doorways, size } = fog.squares;
  const beside = new Set(doorways.filter((door, step) => door > 0 && fog.seen[step >> 3] === 1));
  const lies = ({ x, y }: Point): boolean =>
    [-size.x / 4, size.x / 4].some((by) => isExplored(fog, { x: x + by, y: y + by }));
  return doorsOf(map).filter(({ middle }, index) => beside.has(index + 1) || lies(middle));
}

/** Returns a test of whether a marker, or any place of a chain, is under the fog of its own map or of the one `shown`. */
export function fogTest(
  state: Campaign,
  viewer: Viewer,
  shown?: GameMap,
): (thing: Marker | Chain) => boolean {
  const fogs = new Map<string, Fog | undefined>();
  const hides = (id: string, points: readonly Point[]): boolean => {
    if (!fogs.has(id)) fogs.set(id, knownFog(state, viewer, { id }));
    const fog = fogs.get(id);
    return fog !== undefined && points.some((point) => fog.seen[fog.squares.at(point)] === 0);
  };
  return (thing) => {
    const points = "places" in thing ? thing.places : [thing.place];
    return hides(thing.map, points) || (shown !== undefined && hides(shown.id, points));
  };
}
