import { mapAt, type Spot } from "../../../engine/battle/field.js";
import type { Where } from "../../../engine/battle/setup/scenario.js";
import { findByName, fold, matches } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { GameMap, Place } from "../../../engine/map/map.js";
import { type Landmark, placeWords, readPlace } from "../../../engine/map/places.js";
import { flatChart } from "../../../engine/map/projection/chart.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import { forceSeen } from "../../../engine/view/battle-staff.js";
import type { LoadedBattle } from "./load-battle.js";

type Sheets = Pick<LoadedBattle, "surveys" | "measures" | "battle">;

export function mapsOf({ surveys }: Pick<LoadedBattle, "surveys">): [GameMap, ...GameMap[]] {
  return surveys.map(({ map }) => map) as [GameMap, ...GameMap[]];
}

/** The map that a spot is on, or else the first of its plane. */
export function mapOf({ battle: { field } }: Pick<Sheets, "battle">, spot: Spot): GameMap {
  return mapAt(field, spot) ?? (field[spot.realm]?.maps[0] as GameMap);
}

/** "F7", or on any map but the first, "F7 on Shadow Vale". It can be typed again. */
export function spotWords(loaded: Sheets, spot: Spot & { altitude?: number }): string {
  const map = mapOf(loaded, spot);
  const { x, y, altitude = 0 } = spot;
  const words = placeWords(
    { x, y, altitude: Math.round(altitude) },
    { map, chart: flatChart(map), measures: loaded.measures },
  );
  return map.id === mapsOf(loaded)[0].id ? words : `${words} on ${map.name}`;
}

/** All that has a name and a place in a picture. */
export function landmarksOf({ battle: { field } }: Sheets, picture: SeenBattle): Landmark[] {
  const mark = ({ name, label, x, y, realm }: Spot & { name: string; label?: string }): Landmark => {
    const { plane = 0, interstice = 0 } = field[realm] ?? {};
    return { name, label, place: { x, y, altitude: 0, plane, interstice } };
  };
  const goal = forceSeen(picture, picture.force)?.objective?.at;
  const gates = picture.walls.flatMap(({ name, gate, realm, sections: [one] }) =>
    gate && one ? { name, realm, x: (one.ax + one.bx) / 2, y: (one.ay + one.by) / 2 } : [],
  );
  const seen = new Set<string>();
  return [
    ...picture.markers,
    ...(goal ? [{ ...goal, name: "Objective" }] : []),
    ...picture.depots,
    ...gates,
    ...picture.units.filter(({ presence }) => presence === "present"),
  ]
    .filter(({ name }) => !seen.has(fold(name)) && seen.add(fold(name)))
    .map(mark);
}

/** A place as /map reads one, on the first map unless it ends with `on` and another's name. */
export function placeIn(
  text: string,
  loaded: Sheets,
  landmarks: readonly Landmark[],
): Place & { landmark?: Landmark } {
  const maps = mapsOf(loaded);
  const [, place = text, title = ""] = /^(.+?) on (.+)$/i.exec(text) ?? [];
  const named = matches(text, landmarks).length === 0 && title !== "";
  const map = named ? findByName(title, maps, "map of this battle") : maps[0];
  const bearings = { map, chart: flatChart(map), measures: loaded.measures, landmarks };
  return readPlace(named ? place : text, bearings);
}

export function spotAt(
  { battle }: Pick<LoadedBattle, "battle">,
  { x, y, altitude, plane, interstice }: Place,
): Spot & { altitude: number } {
  const realm = battle.field.findIndex((one) => one.plane === plane && one.interstice === interstice);
  return realm < 0
    ? refuse(`This battle has no map on plane ${plane}, interstice ${interstice}.`)
    : { x, y, altitude, realm };
}

export function whereOf({ x, y, altitude, plane, interstice }: Place): Where {
  return { x, y, plane, interstice, ...(altitude > 0 && { altitude }) };
}

/** The parts of a route: places with semicolons between, or cells with spaces or commas. */
export function legsIn(text: string): string[] {
  const parts = text.split(/^(?:(?:[a-z]{1,3}|#)\d+(?:[ ,]+|$))+$/i.test(text) ? /[ ,]+/ : ";");
  return parts.map((part) => part.trim()).filter(Boolean);
}
