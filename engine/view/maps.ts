import type { Campaign } from "../campaign/campaign.js";
import { byName, fold } from "../core/names.js";
import type { Audience, Chain, GameMap, MapItem, Marker } from "../map/map.js";
import { fogTest } from "./fog.js";
import type { Viewer } from "./viewer.js";

/** Something on a map as a viewer knows it. Only the GM learns who else sees it. */
type Seen<Thing> = Omit<Thing, "seenBy"> & { secret: boolean; seenBy?: Audience };

export type SeenMarker = Seen<Marker> & { item?: MapItem };
export type SeenChain = Seen<Chain>;

/** The newest first. */
export function knownMaps({ atlas, maps }: Campaign, viewer: Viewer): GameMap[] {
  return Object.values(maps)
    .filter(({ hidden }) => viewer.gm || !hidden)
    .sort((a, b) => (atlas[b.id] ?? 0) - (atlas[a.id] ?? 0));
}

/** The map that a command means if it names none: the channel's, or else the newest. */
export function mapInUse(
  state: Campaign,
  viewer: Viewer,
  channels: readonly (string | undefined)[],
): GameMap | undefined {
  const known = knownMaps(state, viewer);
  const chosen = channels.flatMap((channel) =>
    known.filter(({ id }) => id === state.displays[channel ?? ""]),
  );
  return chosen[0] ?? known[0];
}

/** Whether a channel has been given a map that its players can see. */
export function hasDisplay({ displays, maps }: Campaign, channel: string): boolean {
  const map = maps[displays[channel] ?? ""];
  return map !== undefined && !map.hidden;
}

/** A map, and the others that share its coordinates. */
export function knownNeighbours(state: Campaign, viewer: Viewer, map: GameMap): GameMap[] {
  const shares = (other: GameMap): boolean =>
    other.reference === map.reference &&
    other.projection.kind === "tactical" &&
    map.projection.kind === "tactical";
  return [map, ...knownMaps(state, viewer).filter((other) => other.id !== map.id && shares(other))];
}

/** The folded names by which an audience can list this viewer. */
function namesOf({ combatants, battles }: Campaign, { user = "", roles }: Viewer): Set<string> {
  const played = Object.values(combatants).filter((who) => who.side === "character" && who.owner === user);
  const commands = Object.values(battles).flatMap(({ commanders }) => Object.values(commanders));
  const led = commands.filter(({ users, role }) => users.includes(user) || (role && roles.includes(role)));
  return new Set([...played.map(({ name }) => name), ...led.map(({ side }) => side)].map(fold));
}

export function audienceTest(state: Campaign, viewer: Viewer): (audience: Audience) => boolean {
  const names = namesOf(state, viewer);
  return (audience) =>
    viewer.gm || audience === "all" || (audience !== "gm" && audience.some((name) => names.has(fold(name))));
}

/** Where a map has art, only the GM can look under it. */
export function seesUnderArt(viewer: Viewer): boolean {
  return viewer.gm;
}

function seen<Thing extends Marker | Chain>(
  things: readonly Thing[],
  state: Campaign,
  viewer: Viewer,
  map: GameMap,
): Seen<Thing>[] {
  const maps = new Set(knownNeighbours(state, viewer, map).map(({ id }) => id));
  const [admits, isFogged] = [audienceTest(state, viewer), fogTest(state, viewer, map)];
  return things
    .filter((thing) => maps.has(thing.map) && admits(thing.seenBy) && !isFogged(thing))
    .sort((a, b) => byName(a, b) || Number(b.map === map.id) - Number(a.map === map.id))
    .filter((thing, index, all) => index === 0 || byName(thing, all[index - 1] as Thing) !== 0)
    .map((thing) => ({
      ...thing,
      secret: thing.seenBy !== "all" || (thing.map !== map.id && state.maps[thing.map]?.hidden === true),
      seenBy: viewer.gm ? thing.seenBy : undefined,
    }));
}

/** Those of its neighbours too, unless it has one of the same name. */
export function knownMarkers(state: Campaign, viewer: Viewer, map: GameMap): SeenMarker[] {
  return seen(Object.values(state.markers), state, viewer, map).map((marker) => ({
    ...marker,
    item: marker.carries.item === undefined ? undefined : state.items[fold(marker.carries.item)],
  }));
}

export function knownChains(state: Campaign, viewer: Viewer, map: GameMap): SeenChain[] {
  return seen(Object.values(state.chains), state, viewer, map);
}

/** Players know of an item only through a marker that carries it. */
export function knownItems({ items }: Campaign, viewer: Viewer): MapItem[] {
  return viewer.gm ? Object.values(items).sort(byName) : [];
}
