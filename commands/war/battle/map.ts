import type { Spot } from "../../../engine/battle/field.js";
import type { Table } from "../../../engine/core/json.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { GameMap, Point } from "../../../engine/map/map.js";
import { flatChart } from "../../../engine/map/projection/chart.js";
import type { SeenBattle } from "../../../engine/view/battle.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import type { Button } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { windowAround, ZOOM_LIMIT } from "../../map/scene.js";
import { integer } from "../../options/basic.js";
import { dotted } from "../../wording/phrases.js";
import { patchOf } from "../access/editing.js";
import { JOINED, STARTED } from "../access/examples.js";
import { as, inScenario, oneOf, place } from "../access/options.js";
import { landmarksOf, mapOf, mapsOf, placeIn, spotAt } from "../access/places.js";
import { pictureFrom, type Viewpoint, viewpointOf } from "../access/viewpoint.js";
import { armiesIn, closeUp, drawn, sceneOf } from "./scene.js";

/** The map that the options `at` and `map` ask for, and the pixel to centre on. */
export function focusOf(
  viewpoint: Viewpoint,
  picture: SeenBattle,
  { at, map: given }: { at?: string; map?: string },
): { map: GameMap; centre: Point } {
  const maps = mapsOf(viewpoint);
  let map = given ? findByName(given, maps, "map of this battle") : maps[0];
  let centre = { x: map.width / 2, y: map.height / 2 };
  const [, column, row] = /^px (\d+),(\d+)$/.exec(at ?? "") ?? [];
  if (row) centre = { x: Number(column), y: Number(row) };
  else if (at) {
    const contact =
      at.startsWith("#") &&
      (picture.contacts.find((one) => `#${one.contact}` === at) ?? refuse("You have no such contact."));
    const place =
      contact ||
      placeIn(
        given && !/ on /i.test(at) && /\d/.test(at) && map.id !== maps[0].id ? `${at} on ${map.name}` : at,
        viewpoint,
        landmarksOf(viewpoint, picture),
      );
    map = mapOf(viewpoint, "realm" in place ? place : spotAt(viewpoint, place));
    centre = flatChart(map).toPixel(place);
  }
  return { map, centre };
}

export const map = command({
  name: "battle map",
  summary: "See the field as your force knows it, with buttons to pan and zoom",
  who: "anybody",
  options: {
    at: optional(place, "The place, unit or contact to zoom in on"),
    zoom: optional(integer(1, ZOOM_LIMIT), "1 is the whole map"),
    map: optional(
      oneOf((_, viewpoint) => mapsOf(viewpoint)),
      "Which, if the battle has several",
    ),
    as,
    scenario: inScenario,
  },
  examples: [STARTED, JOINED, "@player /battle map", "/battle map at:Bridge zoom:4"],
  run(call, { at, map: given, as, scenario, ...options }) {
    const viewpoint = viewpointOf(call);
    const [picture, maps] = [pictureFrom(viewpoint), mapsOf(viewpoint)];
    const { map, centre } = focusOf(viewpoint, picture, { at, map: given });
    const { zoom = at ? 3 : 1 } = options;
    const window = windowAround(map, centre, zoom);
    const middle = { x: window.left + window.width / 2, y: window.top + window.height / 2 };
    const button = (label: string, { x, y }: Point, to = zoom, sheet = map): Button => ({
      label,
      command: "battle map",
      options: patchOf({
        at: `px ${Math.max(0, Math.round(x))},${Math.max(0, Math.round(y))}`,
        zoom: `${Math.round(to)}`,
        map: sheet.id === maps[0].id ? undefined : sheet.name,
        as,
        scenario,
      }) as Table<string>,
      stamp: "pan",
    });
    const pan = (label: string, across: number, down: number): Button =>
      button(label, { x: middle.x + (across * window.width) / 2, y: middle.y + (down * window.height) / 2 });
    const scene = sceneOf(viewpoint, picture, map, window);
    const closeOn = (label: string, spots: readonly Spot[]): Button[] => {
      const view = closeUp(viewpoint, map, spots);
      return view && view.zoom >= 2 ? [button(label, view.centre, Math.floor(view.zoom))] : [];
    };
    const fighting = picture.units.filter(
      ({ presence, status }) => presence === "present" && status === "in-combat",
    );
    const others = maps
      .filter((one) => one.id !== map.id)
      .slice(0, 15)
      .map((one) => button(one.name, { x: 0, y: 0 }, 1, one));
    const rows = [
      zoom > 1 ? [pan("◀", -1, 0), pan("▲", 0, -1), pan("▼", 0, 1), pan("▶", 1, 0)] : [],
      [
        ...(zoom < ZOOM_LIMIT ? [button("Zoom in", middle, Math.min(ZOOM_LIMIT, zoom * 2))] : []),
        ...(zoom > 1 ? [button("Zoom out", middle, Math.max(1, Math.floor(zoom / 2)))] : []),
        ...closeOn("Armies", armiesIn(picture)),
        ...closeOn("Fighting", fighting),
      ],
      ...[0, 5, 10].map((from) => others.slice(from, from + 5)),
    ];
    return {
      private: {
        text: bold(dotted(scene.title, scene.caption)),
        files: [drawn(scene)],
        buttons: rows.filter((one) => one.length > 0),
        replaces: call.request.pressed?.stamp === "pan",
      },
    };
  },
});
