import { fold } from "../core/names.js";
import type { GameMap } from "./map.js";
import { nearestOf, rgbOf } from "./painting/colour.js";
import { WALL } from "./walls.js";

/** For each ink, the tied ink whose meaning it has: itself, or else the nearest. -1 if none is tied. */
export function leadInks({ inks }: Pick<GameMap, "inks">): number[] {
  const tied = inks.flatMap(({ rgb, terrain, painted }, index) =>
    terrain && !painted ? { rgb, index } : [],
  );
  const nearest = nearestOf(tied.map(({ rgb }) => rgbOf(rgb)));
  return inks.map(({ rgb, terrain }, index) => (terrain ? index : (tied[nearest(rgbOf(rgb))]?.index ?? -1)));
}

type Inked = Pick<GameMap, "inks" | "defaultTerrain" | "doors">;

/** The terrains that a map uses, its default first. */
export function terrainNames({ inks, defaultTerrain, doors }: Inked): string[] {
  const names = [defaultTerrain, ...inks.flatMap(({ terrain }) => terrain ?? []), ...(doors ? [WALL] : [])];
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}

/** For each ink, its terrain's index in `terrainNames`. */
export function terrainIndexes(map: Inked): Uint8Array {
  const names = terrainNames(map).map(fold);
  return Uint8Array.from(leadInks(map), (lead) =>
    names.indexOf(fold(map.inks[lead]?.terrain ?? map.defaultTerrain)),
  );
}
