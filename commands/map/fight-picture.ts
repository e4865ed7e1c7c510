import type { Campaign } from "../../engine/campaign/campaign.js";
import { same } from "../../engine/core/json.js";
import type { Encounter } from "../../engine/encounter/encounter.js";
import { stampOf } from "../../engine/encounter/encounter.js";
import { cellsOf } from "../../engine/map/cells.js";
import type { Point } from "../../engine/map/map.js";
import type { Chart } from "../../engine/map/projection/chart.js";
import { flatChart } from "../../engine/map/projection/chart.js";
import { seeIntents } from "../../engine/view/encounter.js";
import { knownField } from "../../engine/view/roster.js";
import { TABLE } from "../../engine/view/viewer.js";
import type { Look } from "../frame/call.js";
import type { Message } from "../frame/message.js";
import { COLOURS } from "./options.js";
import { pictureOf, sceneOf } from "./picture.js";
import type { Trail, Window } from "./scene.js";
import { type VisibleMap, visibleMapOf } from "./visible-map.js";

/** In squares: the room around the fight, and the least that is shown. */
const MARGIN = 3;
const LEAST = { x: 16, y: 10 };
/** The share of a square by which an arrow stops short of its target's middle. */
const SHORT = 0.42;

/** Wide rather than tall, so that the round's words stay on a phone's screen. */
function windowOn({ map, chart }: VisibleMap<Chart>, points: readonly Point[]): Window {
  const { size } = cellsOf(map);
  const pixels = points.map(chart.toPixel);
  const span = (axis: "x" | "y", whole: number, least: number): [number, number] => {
    const [all, square] = [pixels.map((pixel) => pixel[axis]), size[axis] / map.scale[axis]];
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const length = Math.min(
      whole,
      Math.max(high - low + (2 * MARGIN + 1) * square, LEAST[axis] * square, least),
    );
    return [Math.max(0, Math.min(whole - length, (low + high - length) / 2)), length];
  };
  const [top, height] = span("y", map.height, 0);
  const [left, width] = span("x", map.width, 1.3 * height);
  return { left, top, width, height };
}

/** The last round's moves as dashed trails, and the foes' intents as arrows. */
function linesOf(state: Campaign, encounter: Encounter): Trail[] {
  const field = knownField(state, TABLE, encounter);
  const { board } = field;
  if (!board) return [];
  const { squares } = board;
  const moves = (encounter.binding?.trails ?? []).map(({ party, squares: crossed }) => ({
    points: crossed.map((square) => squares.centre(square)),
    colour: party ? COLOURS.sky : COLOURS.pink,
    dashed: true,
    width: 7,
  }));
  const places = new Map([...field.party, ...field.foes].map((who) => [who.name, board.squareOf(who)]));
  const arrows = seeIntents(field).flatMap(({ attacker, defender, blows, with: means }) => {
    const [a = -1, b = -1] = [places.get(attacker), places.get(defender)];
    if (a < 0 || b < 0 || a === b) return [];
    const [from, to] = [squares.centre(a), squares.centre(b)];
    const share = 1 - (SHORT * squares.size.x) / squares.metres(a, b);
    const tip = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return { points: [from, tip], colour: COLOURS.red, arrow: true, width: blows > 0 || means ? 8 : 4 };
  });
  return [...moves, ...arrows];
}

/** The channel's fight as the party sees it, if it is on a binding map and the picture has changed. */
export function fightPicture(look: Look, before: Campaign, after: Campaign): Message | undefined {
  const encounter = after.encounters[look.channel];
  const map = after.maps[encounter?.binding?.map ?? ""];
  if (!encounter || !map || map.hidden || !after.boards[map.id]) return undefined;
  const table = { ...look, viewer: TABLE };
  const visible = visibleMapOf(table, map, flatChart, after);
  const was = before.encounters[look.channel];
  const sameMoment = was?.binding?.map === map.id && stampOf(was) === stampOf(encounter);
  const places = ({ figures, fog }: VisibleMap<Chart>): unknown => [
    figures.map(({ id, place }) => [id, place]),
    fog?.text,
  ];
  if (
    sameMoment &&
    (was.outcome || same(places(visibleMapOf(table, map, flatChart, before)), places(visible)))
  )
    return undefined;
  const trails = linesOf(after, encounter);
  const standing = visible.figures.flatMap(({ place, status }) => (place && status !== "dead" ? place : []));
  const points = [...standing, ...trails.flatMap((trail) => trail.points)];
  const scene = sceneOf(table, visible);
  const window = points.length > 0 ? windowOn(visible, points) : undefined;
  return {
    text: "",
    files: [pictureOf({ ...scene, window, trails: [...scene.trails, ...trails] }, visible)],
  };
}
