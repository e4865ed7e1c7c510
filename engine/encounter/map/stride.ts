import type { Footstep } from "../../map/squares/search.js";
import { type Combatant, isWithParty } from "../combatant.js";
import { enemiesOf, type FieldPlay } from "../play.js";
import type { Board } from "./board.js";
import { eyesOf, spot } from "./sighting.js";

/** Takes somebody along a route, and leaves a trail wherever the party saw it pass. */
export function stride(play: FieldPlay, board: Board, who: Combatant, route: readonly Footstep[]): void {
  const last = route.at(-1);
  if (!last) return;
  const [{ party, encounter }, ours] = [play.field, isWithParty(who)];
  const squares = [board.squareOf(who), ...route.map(({ square }) => square)];
  const eyes = eyesOf(board, party);
  const pieces: number[][] = [[]];
  for (const square of who.hidden || (who.surprise && !ours) ? [] : squares) {
    if (ours || eyes.some((eye) => board.sees(eye, square))) pieces.at(-1)?.push(square);
    else pieces.push([]);
  }
  for (const piece of pieces)
    if (piece.length > 1) encounter.binding?.trails.push({ party: ours, squares: piece });
  board.put(who, last.square);
  if (ours && !who.hidden) board.explore([last.square]);
  spot(play, board, [who]);
}

/** The route to the square that scores best, of those within so many metres. The nearest wins a tie. */
export function routeToBest(
  board: Board,
  who: Combatant,
  limit: number,
  score: (square: number) => number,
): Footstep[] {
  let [best, most] = [-1, Number.NEGATIVE_INFINITY];
  for (const square of board.range(who, limit)) {
    const points = score(square);
    if (points > most) [best, most] = [square, points];
  }
  return board.route(who, (square) => square === best, { limit }) ?? [];
}

/** Scores a square by the metres to the nearest enemy. One in melee scores nothing. */
export function safety({ field }: FieldPlay, board: Board, who: Combatant): (square: number) => number {
  const threats = enemiesOf(field, who).map((enemy) => board.squareOf(enemy));
  return (square) =>
    Math.min(
      ...threats.map((threat) => (board.adjoins(square, threat) ? 0 : board.squares.metres(square, threat))),
    );
}

/** The way by which somebody would flee; nothing if it is cornered, and can get to no square out of melee. */
export function escapeOf(play: FieldPlay, board: Board, who: Combatant): Footstep[] | undefined {
  const score = safety(play, board, who);
  const route = routeToBest(board, who, 2 * board.pace(who), score);
  return score(route.at(-1)?.square ?? board.squareOf(who)) > 0 ? route : undefined;
}
