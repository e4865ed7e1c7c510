import { search } from "../../map/squares/search.js";
import { aimOf, obstacleToPower, powersOf } from "../abilities/powers.js";
import { ammunitionFor, needsAmmunition } from "../attack/range.js";
import { type Combatant, isStanding, isUnseen } from "../combatant.js";
import { outcomeOf } from "../ending.js";
import { inHand } from "../gear/hands.js";
import type { FieldPlay } from "../play.js";
import type { Board } from "./board.js";
import { reachFor } from "./reach.js";
import { lookAround } from "./sighting.js";

/** An unattended fight ends after so many rounds in which the sides cannot reach each other. */
export const ROUNDS_APART = 3;

/** The greatest distance at which it can still do harm. */
function longestReach(play: FieldPlay, who: Combatant): number {
  const held = who.side === "character" ? inHand(who.sheet, "right")?.gear : undefined;
  const empty = who.side === "character" && needsAmmunition(held) && !ammunitionFor(who.sheet, held);
  const powers = powersOf(play, who).filter(
    (power) => aimOf(power.ability) === "foe" && !obstacleToPower(who, who.parts[0], power),
  );
  return empty ? 0 : Math.max(...[undefined, ...powers].map((power) => reachFor(play, who, { power }).most));
}

/** Whether no walk, flight, door or shot could bring either side to bear on the other. */
export function areApart(play: FieldPlay, board: Board): boolean {
  const party = play.field.party.filter(isStanding);
  const foes = play.field.foes.filter((who) => who.side === "foe" && isStanding(who));
  const squaresOf = (side: Combatant[]): number[] => side.map((who) => board.squareOf(who));
  const finds = (side: Combatant[], ends: (square: number) => boolean): boolean =>
    search(board.squares, { from: squaresOf(side) }, ends) !== undefined;
  const held = new Set(squaresOf(foes));
  if (party.length === 0 || foes.length === 0 || finds(party, (square) => held.has(square))) return false;
  const theirs = new Set(squaresOf(party));
  const swoops = (who: Combatant, goals: Set<number>): boolean =>
    board.squaresFor(who) !== board.squares &&
    search(board.squaresFor(who), { from: [board.squareOf(who)] }, (square) => goals.has(square)) !==
      undefined;
  if (foes.some((who) => swoops(who, theirs)) || party.some((who) => swoops(who, held))) return false;
  const shoots = (side: Combatant[], targets: number[]): boolean => {
    const reach = Math.max(...side.map((who) => longestReach(play, who)));
    return (
      reach > 0 && finds(side, (square) => targets.some((there) => board.isWithin(square, there, reach)))
    );
  };
  return !shoots(party, [...held]) && !shoots(foes, [...theirs]);
}

/** At a round's end the moves are spent, the party looks around, and a stalemate is counted and told once. */
export function closeRoundOn(play: FieldPlay, board: Board): void {
  const { binding } = play.field.encounter;
  if (!binding) return;
  binding.moves = {};
  board.walked.clear();
  lookAround(play, board);
  binding.apart = !outcomeOf(play.field) && areApart(play, board) ? (binding.apart ?? 0) + 1 : undefined;
  // Of foes that nobody has seen yet, the GM was told on placing them.
  if (binding.apart === 1) play.emit({ type: "apart", secret: play.field.foes.every(isUnseen) || undefined });
}
