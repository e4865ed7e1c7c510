import type { Point } from "../../map/map.js";
import { search } from "../../map/squares/search.js";
import { type Combatant, countOf, isStanding, isUnseen, isWithParty } from "../combatant.js";
import { whoIs } from "../events.js";
import type { FieldPlay } from "../play.js";
import { christen, seatByName } from "../roster/reveal.js";
import type { Board } from "./board.js";

/** The squares from which the party looks. */
export function eyesOf(board: Board, party: readonly Combatant[]): number[] {
  const lookers = party.filter((who) => isStanding(who) && !isUnseen(who));
  return lookers.map((who) => board.squareOf(who)).filter((square) => square >= 0);
}

/** The players learn of one who was out of sight, unless it is hidden as well. */
function bringIntoSight(play: FieldPlay, who: Combatant): void {
  if (who.side === "character" || !who.outOfSight) return;
  who.outOfSight = undefined;
  if (isUnseen(who)) return;
  christen(play, play.field, who, who.alias ?? who.name);
  seatByName(play.field, who);
  if (isStanding(who)) play.emit({ type: "revealed", who: whoIs(who), count: countOf(who) });
}

/**
 * Brings up to date which of the other side the party sees. Only those in `losable` can drop out of sight, so that
 * nobody flickers in and out as the party walks about within a round. The fallen, once seen, stay known.
 */
export function spot(play: FieldPlay, board: Board, losable: readonly Combatant[]): void {
  const { party, foes } = play.field;
  const eyes = eyesOf(board, party);
  for (const who of party) bringIntoSight(play, who);
  for (const who of eyes.length > 0 ? foes : []) {
    if (who.side === "character" || who.status === "fled") continue;
    const square = board.squareOf(who);
    if (eyes.some((eye) => board.sees(eye, square))) bringIntoSight(play, who);
    else if (isStanding(who) && !who.outOfSight && losable.includes(who)) {
      if (!isUnseen(who)) play.emit({ type: "vanished", who: whoIs(who) });
      who.outOfSight = true;
    }
  }
}

/** The square nearest to a point in which somebody can stand. */
function footholdNear({ squares }: Board, point: Point): number {
  const at = squares.at(point);
  if (squares.footing[at]) return at;
  let [best, least] = [-1, Number.POSITIVE_INFINITY];
  for (let square = 0; square < squares.exits.length; square++) {
    const { x, y } = squares.centre(square);
    const gap = (x - point.x) ** 2 + (y - point.y) ** 2;
    if (squares.exits[square] && gap < least) [best, least] = [square, gap];
  }
  return best;
}

/** Puts somebody in the free square nearest to a point, on that point's side of any wall or door if there is room. */
export function station(board: Board, who: Combatant, near: Point): void {
  const [start, crowd] = [footholdNear(board, near), board.crowd(who)];
  const find = (passes: boolean): number | undefined =>
    search(board.squares, { from: [start], passes: () => passes }, (square) => !crowd.has(square))?.at(-1)
      ?.square;
  if (start >= 0) board.put(who, crowd.has(start) ? (find(false) ?? find(true) ?? start) : start);
}

/** After any change: newcomers join their own side, and the party looks around. */
export function lookAround(play: FieldPlay, board: Board, losable = play.field.foes): void {
  const { party, foes } = play.field;
  const { squares } = board;
  for (const who of [...party, ...foes]) {
    if (!isStanding(who) || board.squareOf(who) >= 0) continue;
    const placed = (isWithParty(who) ? party : foes).filter((other) => board.squareOf(other) >= 0);
    const friend = placed.find((other) => isStanding(other) && !isUnseen(other)) ?? placed[0];
    station(board, who, squares.centre(friend ? board.squareOf(friend) : squares.exits.length >> 1));
  }
  board.explore(eyesOf(board, party));
  spot(play, board, losable);
}
