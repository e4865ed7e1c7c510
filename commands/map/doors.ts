import { same } from "../../engine/core/json.js";
import { shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { cellsOf } from "../../engine/map/cells.js";
import type { PlacedDoor } from "../../engine/map/doors.js";
import { doorsNear, doorsOf } from "../../engine/map/doors.js";
import type { GameMap, MapDoor } from "../../engine/map/map.js";
import { LIMITS } from "../../engine/map/map.js";
import { placeTexts, placeWords, readPlace } from "../../engine/map/places.js";
import { command } from "../frame/command.js";
import { bold, bullet, lines } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { flag } from "../options/basic.js";
import { figure } from "../wording/phrases.js";
import { withPicture } from "./create.js";
import { place, places, whichMap } from "./options.js";
import { BLANK } from "./show.js";
import type { VisibleMap } from "./visible-map.js";
import { draftOf, keepEntries, loadCharts, visibleMapOf } from "./visible-map.js";

const DOORS_LISTED = 60;

function doorWords({ from, to, middle }: PlacedDoor, visible: VisibleMap): string {
  // A step to each side of its middle finds the two cells that it joins.
  const { chart, map } = visible;
  const across = chart.bearing(from, to) + 90;
  const sides = [across, across + 180]
    .map((bearing) => chart.travel(middle, bearing, cellsOf(map).size.x / 4))
    .sort((a, b) => a.x + a.y - b.x - b.y);
  const [one, other] = new Set(sides.map((side) => placeWords(side, visible)));
  return other ? `between ${one} and ${other}` : `at ${one}`;
}

function listOf(visible: VisibleMap): Reply {
  const { map } = visible;
  const doors = doorsOf(map).map((one) => ({
    number: one.index + 1,
    where: doorWords(one, visible),
    open: one.open,
  }));
  if (doors.length === 0) refuse(`${map.name} has no doors. Add one with /map door ends:C3; C4.`);
  const choices = doors.map(({ number, where, open }) => ({
    label: `${number} · ${open ? "open" : "shut"}, ${where}`,
    value: `${number}`,
  }));
  const said = choices.map(({ label }) => label);
  return {
    private: {
      text: lines(bold(`The doors of ${map.name}`), said.slice(0, DOORS_LISTED).map(bullet)),
      picker: {
        command: "map door",
        options: { map: `#${map.id}` },
        option: "at",
        prompt: "Open or shut a door",
        choices,
      },
    },
    data: { doors },
  };
}

/** By its number, or as the nearest within a cell of a place. */
function doorAt(given: string, visible: VisibleMap): PlacedDoor {
  const { map } = visible;
  const found = /^\d+$/.test(given)
    ? doorsOf(map)[Number(given) - 1]
    : doorsNear(map, readPlace(given, visible), cellsOf(map).size.x)[0];
  return found ?? refuse(`There is no door at “${shorten(given, 40)}”. /map door lists them.`);
}

function addDoor(map: GameMap, ends: string, visible: VisibleMap): PlacedDoor {
  const [from, to, more] = placeTexts(ends).map((end) => visible.chart.toPixel(readPlace(end, visible)));
  if (!from || !to || more || same(from, to)) refuse("A door has two ends. Part them with a semicolon.");
  map.doors ??= [];
  if (map.doors.push({ from, to, open: false }) > LIMITS.doors)
    refuse(`A map has at most ${figure(LIMITS.doors)} doors.`);
  return doorsOf(map).at(-1) as PlacedDoor;
}

export const door = command({
  name: "map door",
  summary: "List a map's doors, or open, shut, add or remove one",
  who: "gm",
  options: {
    at: optional(place, "A place beside it, or its number"),
    open: optional(flag, "Open or shut; the other, unless set"),
    ends: optional(places, "Add a shut door between two places: C3; C5"),
    remove: optional(flag, "Take it away"),
    map: whichMap,
  },
  examples: [BLANK, "/map door ends:C3 C4", "/map door at:C3 open:true", "/map door"],
  prepare: loadCharts,
  run(call, { at, open, ends, remove, ...options }, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    if (visible.map.projection.kind !== "tactical") refuse("Only a tactical map has doors.");
    if (!at && !ends && open === undefined && !remove) return listOf(visible);
    if (!at === !ends) refuse("Say which door with at, or give the ends of a new one.");
    const map = draftOf(call, visible.map);
    const chosen = ends ? addDoor(map, ends, visible) : doorAt(at as string, visible);
    const [doors, opened] = [map.doors as MapDoor[], open ?? (!ends && !chosen.open)];
    if (remove) doors.splice(chosen.index, 1);
    else (doors[chosen.index] as MapDoor).open = opened;
    keepEntries(call, map);
    const now = remove ? "gone" : opened ? "open" : "shut";
    const text = `The door ${doorWords(chosen, visible)} is ${bold(now)}.`;
    return { ...withPicture(call, map, charts, text), data: { number: chosen.index + 1, open: opened } };
  },
});
