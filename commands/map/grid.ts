import { findByName, fold, shorten } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { type Grid, LIMITS, type Point } from "../../engine/map/map.js";
import { readPlace } from "../../engine/map/places.js";
import { RADIANS } from "../../engine/map/projection/chart.js";
import { angleIn } from "../../engine/map/projection/degrees.js";
import { command } from "../frame/command.js";
import { bold } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { flag, text } from "../options/basic.js";
import { withPicture } from "./create.js";
import { usualGrid } from "./layout.js";
import { gridName, length, lengthsOf, lineColour, place, sidesIn, whichMap } from "./options.js";
import { BLANK, gridWords } from "./show.js";
import { draftOf, loadCharts, type VisibleMap, visibleMapOf } from "./visible-map.js";

function angleOf(given: string, option: string, least: number): number {
  const angle = angleIn(given.replace(/ ?deg(rees?)?/i, "°"));
  if (angle !== undefined && angle >= least && angle <= 90) return angle;
  return refuse(`${option} must be an angle up to 90°, such as 15° or 0°30', not “${shorten(given, 40)}”.`);
}

/** On the globe a bare number is degrees. */
function spacingIn(given: string, { chart, measures }: VisibleMap): Pick<Grid, "by" | "spacing"> {
  const inDegrees = /[°º]|deg/i.test(given) || (chart.round && !/[a-wz]/i.test(given));
  if (!inDegrees) return { by: "distance", spacing: lengthsOf(given, measures, "spacing") };
  const [across, down] = sidesIn(given);
  return {
    by: "degrees",
    spacing: { x: angleOf(across, "spacing", 1e-5), y: angleOf(down, "spacing", 1e-5) },
  };
}

function startAt({ x, y }: Point, by: Grid["by"], { chart, map }: VisibleMap): Point {
  if (by === "degrees") return chart.globe.to({ x, y });
  return chart.round ? { x: x * RADIANS * map.radius, y: y * RADIANS * map.radius } : { x, y };
}

export const grid = command({
  name: "map grid",
  summary: "Add, change or remove a grid",
  who: "gm",
  options: {
    spacing: optional(length, "5ft, 100 x 50, or 15°"),
    name: optional(gridName, "If not the first grid; a new name adds one"),
    start: optional(place, "A place where two lines cross"),
    colour: optional(lineColour, "A colour, or inverted"),
    on: optional(flag, "Whether it is drawn"),
    grain: optional(text(20), "Degrees to each piece of a curve"),
    like: optional(gridName, "A grid to copy"),
    remove: optional(flag, "Take it away"),
    map: whichMap,
  },
  examples: [
    BLANK,
    "/map grid spacing:25",
    "/map grid name:Hundreds spacing:100 colour:inverted",
    "/map grid on:false",
  ],
  prepare: loadCharts,
  run(call, { name, spacing, start, colour, on, grain, like, remove, ...options }, charts) {
    const visible = visibleMapOf(call, options.map, charts);
    const map = draftOf(call, visible.map);
    if (remove) {
      const gone = name
        ? findByName(name, map.grids, "grid")
        : (map.grids[0] ?? refuse(`${map.name} has no grid.`));
      map.grids = map.grids.filter((one) => one !== gone);
      return withPicture(call, map, charts, `Removed the grid ${bold(gone.name)}.`);
    }
    const old = name ? map.grids.find((one) => fold(one.name) === fold(name)) : map.grids[0];
    if (!old && map.grids.length >= LIMITS.grids) refuse(`A map has at most ${LIMITS.grids} grids.`);
    const model = like ? findByName(like, map.grids, "grid") : (old ?? usualGrid(map, visible.measures));
    const next = {
      ...model,
      name: old?.name ?? name ?? model.name,
      ...(spacing && spacingIn(spacing, visible)),
    };
    if (fold(next.name) === "") refuse("A grid's name cannot be empty.");
    if (start) next.start = startAt(readPlace(start, visible), next.by, visible);
    else if (next.by !== model.by) next.start = { x: 0, y: 0 };
    next.colour = colour ?? next.colour;
    next.on = on ?? next.on;
    next.grain = grain ? angleOf(grain, "grain", 0.1) : next.grain;
    map.grids = old ? map.grids.map((one) => (one === old ? next : one)) : [...map.grids, next];
    return withPicture(call, map, charts, `Grid ${gridWords(next, visible)}.`);
  },
});
