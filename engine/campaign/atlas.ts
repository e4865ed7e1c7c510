import { nextNumber } from "../core/ids.js";
import { fold } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { terrainNames } from "../map/legend.js";
import { type Chain, type GameMap, LIMITS, type Marker, type Place, type Point } from "../map/map.js";
import type { Campaign } from "./campaign.js";
import type { Reference } from "./entries.js";

/** Enters a new map, with a reference point of its own. Buttons carry a map's id, so hidden ones count apart. */
export function addMap(state: Campaign, given: Omit<GameMap, "id" | "reference">): GameMap {
  const ranks = Object.values(state.atlas);
  if (ranks.length >= LIMITS.maps)
    refuse(`A campaign has at most ${LIMITS.maps} maps. Export and delete one first.`);
  checkMapName(state, given.name);
  const id = given.hidden
    ? `h${nextNumber(state.counters, "hidden map")}`
    : `m${nextNumber(state.counters, "map")}`;
  const map = { ...given, id, reference: id };
  state.atlas[id] = Math.max(0, ...ranks) + 1;
  state.maps[id] = map;
  return map;
}

export function checkMapName({ maps }: Campaign, name: string, own?: string): void {
  if (Object.values(maps).some((map) => map.id !== own && fold(map.name) === fold(name))) {
    refuse(`There is already a map called ${name}. Choose another name, or delete that one.`);
  }
}

export function addMarker(state: Campaign, marker: Omit<Marker, "id">): Marker {
  const added = { ...marker, id: `${nextNumber(state.counters, "marker")}` };
  state.markers[added.id] = added;
  return added;
}

export function addChain(state: Campaign, chain: Omit<Chain, "id">): Chain {
  const added = { ...chain, id: `${nextNumber(state.counters, "chain")}` };
  state.chains[added.id] = added;
  return added;
}

/** All that is on one map, whoever may see it. */
export function contentsOf(
  state: Campaign,
  { id }: Pick<GameMap, "id">,
): { markers: Marker[]; chains: Chain[] } {
  return {
    markers: Object.values(state.markers).filter(({ map }) => map === id),
    chains: Object.values(state.chains).filter(({ map }) => map === id),
  };
}

/** Carries all that is on a map to new coordinates. What was on its old plane and interstice goes to its new ones. */
export function shiftContents(
  state: Campaign,
  old: GameMap,
  map: GameMap,
  shifted: (point: Point, name: string) => Point,
): void {
  const shift = (place: Place, name: string): void => {
    Object.assign(place, shifted(place, name));
    for (const dimension of ["plane", "interstice"] as const)
      if (place[dimension] === old[dimension]) place[dimension] = map[dimension];
  };
  const { markers, chains } = contentsOf(state, map);
  for (const { place, name } of markers) shift(place, name);
  for (const chain of chains) chain.places = chain.places.map((point) => shifted(point, chain.name));
  for (const [who, position] of Object.entries(state.positions)) {
    if (position.map === map.id) shift(position.place, state.combatants[who]?.name ?? "A combatant");
  }
}

export function removeMap(state: Campaign, map: GameMap): void {
  const { markers, chains } = contentsOf(state, map);
  for (const { id } of markers) delete state.markers[id];
  for (const { id } of chains) delete state.chains[id];
  for (const [who, position] of Object.entries(state.positions))
    if (position.map === map.id) delete state.positions[who];
  for (const [channel, id] of Object.entries(state.displays))
    if (id === map.id) delete state.displays[channel];
  delete state.boards[map.id];
  delete state.maps[map.id];
  delete state.atlas[map.id];
}

/** The library's entries that a map names. */
export function referencesOfMap(map: Pick<GameMap, "inks" | "defaultTerrain" | "measure">): Reference[] {
  return [
    ...terrainNames(map).map((name): Reference => ({ kind: "terrain", name })),
    { kind: "measure", name: map.measure },
  ];
}

/** The maps and markers that name an entry, in words. */
export function mapUsersOf(is: (reference: Reference) => boolean, { maps, markers }: Campaign): string[] {
  return [
    ...Object.values(maps).flatMap((map) => (referencesOfMap(map).some(is) ? `the map ${map.name}` : [])),
    ...Object.values(markers).flatMap(({ icon, name }) =>
      is({ kind: "icon", name: icon }) ? `the marker ${name}` : [],
    ),
  ];
}
