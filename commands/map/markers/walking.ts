import { refuse } from "../../../engine/core/refusal.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import type { Board } from "../../../engine/encounter/map/board.js";
import { partingWarning } from "../../../engine/encounter/map/foresight.js";
import type { Field } from "../../../engine/encounter/play.js";
import type { Point } from "../../../engine/map/map.js";
import { lengthWords, type Measures } from "../../../engine/map/measures.js";
import type { Footstep } from "../../../engine/map/squares/search.js";
import type { Call } from "../../frame/call.js";
import { bold, lines } from "../../frame/markup.js";
import { playOn } from "../binding.js";

/** The route to a place, within so many metres of pace. A wall, a shut door and the unknown are refused alike. */
export function routeTo(
  board: Board,
  who: Combatant,
  place: Point,
  limit: number,
  measures: Measures,
): Footstep[] {
  const { squares } = board;
  const goal = squares.at(place);
  const whole = board.route(who, (square) => square === goal);
  if (whole && (whole.at(-1)?.cost ?? 0) <= limit) return whole;
  const gap = (square: number): number => squares.metres(square, goal);
  const nearest = whole
    ? board.shorten(who, whole, limit).at(-1)?.square
    : board.range(who, limit).sort((a, b) => gap(a) - gap(b))[0];
  const why = whole
    ? `${squares.name(goal)} is too far: ${who.name} walks ${lengthWords(board.pace(who), measures)} in a round, or runs twice that.`
    : `${who.name} knows of no free way to ${squares.name(goal)}.`;
  const here = nearest === undefined || nearest === board.squareOf(who);
  return refuse(
    `${why} ${here ? `${who.name} can get no nearer.` : `The nearest that ${who.name} can get is ${squares.name(nearest)}.`}`,
  );
}

/** Makes a move to a place part of somebody's declaration. Returns what to tell its player, and whether it is a run. */
export function planMove(
  call: Call,
  field: Field,
  board: Board,
  who: Combatant,
  place: Point,
  measures: Measures,
): { text: string; runs: boolean } {
  const route = routeTo(board, who, place, 2 * board.pace(who), measures);
  const { square = board.squareOf(who), cost = 0 } = route.at(-1) ?? {};
  const runs = cost > board.pace(who);
  if (field.encounter.binding) field.encounter.binding.moves[who.id] = square;
  const verb = runs ? "run to" : cost > 0 ? "move to" : "stay at";
  const warning = partingWarning(playOn(call, field), board, who, route);
  const text = `👣 ${bold(who.name)} will ${verb} ${board.squares.name(square)}${runs ? ", which leaves no time to act" : ""}.`;
  return { text: lines(text, warning && `⚠️ ${warning}`), runs };
}
