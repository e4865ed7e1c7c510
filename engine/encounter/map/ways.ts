import type { Footstep } from "../../map/squares/search.js";
import type { Combatant } from "../combatant.js";
import { enemiesOf, type FieldPlay } from "../play.js";
import type { Move } from "./binding.js";
import { type Board, MOST_COVER } from "./board.js";
import { approach, closest, reachFor, TOUCH } from "./reach.js";
import { routeToBest, safety } from "./stride.js";

/** What a move comes to as things stand. */
export interface Course {
  route: Footstep[];
  /** It is longer than a walk, and so takes the place of the action. */
  runs: boolean;
  /** The door that is opened at its end. */
  door?: number;
}

/** The shut door beside a square, or -1. With `unknown`, only one that has something unseen behind it. */
function doorBeside(board: Board, square: number, unknown = false): number {
  const beyond = board.squares.offsets
    .map((offset) => square + offset)
    .filter((next) => !unknown || !board.seen[next]);
  return Math.max(-1, ...beyond.map((next) => board.doorBetween(square, next)));
}

/** As much of a route as a run allows. A door at its end is opened. */
function along(board: Board, who: Combatant, whole: Footstep[], doorAt = (_: number): number => -1): Course {
  const pace = board.paceLeft(who);
  const route = board.shorten(who, whole, pace + board.pace(who));
  const door = route.length === whole.length ? doorAt(route.at(-1)?.square ?? board.squareOf(who)) : -1;
  return { route, runs: (route.at(-1)?.cost ?? 0) > pace, door: door < 0 ? undefined : door };
}

function toDoor(board: Board, who: Combatant): Course | undefined {
  const doorAt = (square: number): number => doorBeside(board, square);
  const route = board.route(who, (square) => doorAt(square) >= 0);
  return route && along(board, who, route, doorAt);
}

/** Toward the nearest place from which more can be seen; failing that, to any shut door. */
export function searching(board: Board, who: Combatant): Course | undefined {
  const { seen, squares } = board;
  const isRim = (square: number): boolean =>
    squares.offsets.some(
      (offset) => seen[square + offset] === 0 && squares.wayBetween(square, square + offset) >= 0,
    );
  const route = board.route(who, isRim) ?? board.route(who, isRim, { hopeful: true });
  return route ? along(board, who, route, (square) => doorBeside(board, square, true)) : toDoor(board, who);
}

/** Scores a square by its cover from every enemy. One who shoots would rather peer round a corner than hide. */
function shelter(play: FieldPlay, board: Board, who: Combatant): (square: number) => number {
  const threats = enemiesOf(play.field, who).map((enemy) => board.squareOf(enemy));
  const hidden = reachFor(play, who).most > 0 ? 1 : MOST_COVER + 1;
  const from = (threat: number, square: number): number =>
    board.adjoins(threat, square)
      ? -MOST_COVER
      : board.sees(threat, square)
        ? board.cover(threat, square)
        : hidden;
  return (square) => threats.reduce((sum, threat) => sum + from(threat, square), 0);
}

/** Where a move would take somebody; nothing if there is no such place, as far as its side knows. */
export function courseOf(play: FieldPlay, board: Board, who: Combatant, move: Move): Course | undefined {
  const enemies = enemiesOf(play.field, who);
  if (move === "door") return toDoor(board, who);
  if (move === "close") {
    const foe = closest(board, who, enemies);
    return foe ? along(board, who, approach(board, who, foe, TOUCH).route) : searching(board, who);
  }
  if (typeof move === "number") {
    const ends = (square: number): boolean => square === move;
    const route =
      board.route(who, ends, { toward: move }) ?? board.route(who, ends, { toward: move, hopeful: true });
    return route && along(board, who, route);
  }
  if (enemies.length === 0) return undefined;
  const score = (move === "back" ? safety : shelter)(play, board, who);
  const route = routeToBest(board, who, board.paceLeft(who), score);
  return route.length > 0 ? { route, runs: false } : undefined;
}

/** The enemies whose melee a route leaves, each with the number of steps taken by then. */
export function partings(
  { field }: FieldPlay,
  board: Board,
  who: Combatant,
  route: readonly Footstep[],
): { enemy: Combatant; steps: number }[] {
  const crowd = board.crowd(who);
  // One who slips past behind a friend is in no melee.
  const stops = [{ square: board.squareOf(who) }, ...route]
    .map(({ square }, steps) => ({ square, steps }))
    .filter(({ square, steps }) => steps === 0 || !crowd.has(square));
  return enemiesOf(field, who)
    .map((enemy) => {
      const there = board.squareOf(enemy);
      const beside = stops.map(({ square }) => board.adjoins(square, there));
      return { enemy, steps: stops.find((_, at) => beside[at] && beside[at + 1] === false)?.steps ?? -1 };
    })
    .filter(({ steps }) => steps >= 0)
    .sort((a, b) => a.steps - b.steps);
}
