import { spotsForSides } from "../../map/deploy.js";
import type { GameMap, Point } from "../../map/map.js";
import { type Combatant, isStanding, isUnseen, isWithParty } from "../combatant.js";
import type { FieldPlay } from "../play.js";
import { type Board, boardOf } from "./board.js";
import { eyesOf, lookAround, station } from "./sighting.js";

export interface Rallies {
  party?: Point;
  foes?: Point;
  /** Those who are on the map already move too. */
  afresh?: boolean;
}

/**
 * Binds a fight to a map that has its board, and gives a square to all who have none that they can stand in.
 * Returns the hidden foes that are out of sight there: the map hides them from now on, and they act.
 */
export function bindTo(play: FieldPlay, map: GameMap, rallies: Rallies): Combatant[] {
  const { state, field } = play;
  const { encounter } = field;
  const fresh = encounter.binding?.map !== map.id;
  if (fresh || rallies.afresh) encounter.binding = { map: map.id, moves: {}, trails: [] };
  const board = boardOf(state, map.id, field) as Board;
  field.board = board;
  // The unseen come last, and nobody makes room for them.
  const all = [...field.party, ...field.foes]
    .filter(({ status }) => status === "standing" || status === "downed")
    .sort((a, b) => Number(isUnseen(a)) - Number(isUnseen(b)));
  const stood = new Map(all.map((who) => [who, rallies.afresh ? -1 : board.squareOf(who)]));
  for (const { id } of all) delete state.positions[id];
  const usual = spotsForSides(map);
  for (const [who, square] of stood) if (square >= 0) station(board, who, board.squares.centre(square));
  for (const who of all.filter((one) => board.squareOf(one) < 0)) {
    const side = isWithParty(who) ? "party" : "foes";
    const friend = [...stood].find(([other, square]) => square >= 0 && field[side].includes(other));
    station(board, who, rallies[side] ?? (friend ? board.squares.centre(friend[1]) : usual[side]));
  }
  const eyes = eyesOf(board, field.party);
  const lurking = field.foes.filter(
    (who) =>
      fresh && who.hidden && isStanding(who) && !eyes.some((eye) => board.sees(eye, board.squareOf(who))),
  );
  for (const who of lurking) Object.assign(who, { hidden: undefined, outOfSight: true });
  lookAround(play, board);
  return lurking;
}

/** The fight goes on without its map. Whoever was out of sight is hidden, for the GM to reveal. */
export function unbind({ field }: FieldPlay): void {
  field.encounter.binding = field.board = undefined;
  for (const who of field.foes) {
    if (who.side !== "character" && who.outOfSight)
      Object.assign(who, { outOfSight: undefined, hidden: true });
  }
}
