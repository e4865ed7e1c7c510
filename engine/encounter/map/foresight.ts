import { powerNamed } from "../abilities/powers.js";
import { plainSwing, readyAttacks } from "../attack/swing.js";
import type { Combatant, Creature } from "../combatant.js";
import type { Action, Intent } from "../encounter.js";
import { enemiesOf, type FieldPlay } from "../play.js";
import type { Board } from "./board.js";
import { type Approach, approach, frontage, quarries, reachFor, TOUCH } from "./reach.js";
import { escapeOf } from "./stride.js";
import { courseOf, partings } from "./ways.js";

/**
 * Cuts a foe's intents down to what it can do from where its walk will end. A mark that it cannot strike this round
 * keeps its defender, whom it pursues, and has no blows.
 */
export function trimIntents(play: FieldPlay, board: Board, who: Creature, members: Intent[]): void {
  const defenderOf = (id: string | undefined): Combatant | undefined =>
    play.field.party.find((one) => one.id === id);
  const [first] = members;
  const quarry = defenderOf(first?.marks[0]?.defender);
  const power = first?.ability === undefined ? undefined : powerNamed(play, who, first.ability, false);
  const reach = reachFor(play, who, { power });
  const { end, arrives } = quarry
    ? approach(board, who, quarry, reach)
    : { end: board.squareOf(who), arrives: true };
  for (const [member, intent] of members.entries()) {
    const { most } = member === 0 ? reach : reachFor(play, who);
    const isNear = (one: Combatant | undefined): one is Combatant =>
      arrives && one !== undefined && board.isWithin(end, board.squareOf(one), most);
    intent.marks = intent.marks.filter((mark, at) => {
      if (at === 0 && quarry && !isNear(defenderOf(mark.defender))) mark.defender = quarry.id;
      const defender = defenderOf(mark.defender);
      if (!isNear(defender) || (most === 0 && member > 0 && member >= frontage(board, who, end, defender))) {
        mark.blows = 0;
        return at === 0;
      }
      const ready = readyAttacks(play, who, board.band(end, board.squareOf(defender)), member);
      if (intent.ability === undefined) mark.blows = Math.min(mark.blows, ready.length);
      return true;
    });
  }
}

/** How somebody would come at a target this round: after the move that it has declared, if it has one. */
function foresee(
  play: FieldPlay,
  board: Board,
  who: Combatant,
  action: Action,
  target?: Combatant,
): Approach | undefined {
  if (action.kind !== "attack" && action.kind !== "ability" && !("target" in action)) return undefined;
  const power =
    action.kind === "ability" ? powerNamed(play, who, action.name, action.item === true) : undefined;
  const reach =
    power || action.kind === "attack"
      ? reachFor(play, who, { power, weapon: "weapon" in action ? action.weapon : undefined })
      : TOUCH;
  const aimed =
    target ??
    (action.kind === "attack" ? quarries(board, who, enemiesOf(play.field, who), reach)[0] : undefined);
  if (!aimed) return undefined;
  const move = play.field.encounter.binding?.moves[who.id];
  const course =
    move === undefined || move === "door" || move === "close" ? undefined : courseOf(play, board, who, move);
  if (!course) return approach(board, who, aimed, reach);
  const end = course.route.at(-1)?.square ?? board.squareOf(who);
  return {
    route: course.route,
    end,
    arrives: !course.runs && board.isWithin(end, board.squareOf(aimed), reach.most),
  };
}

/** The words of warning for a route that leaves a melee. */
export function partingWarning(
  play: FieldPlay,
  board: Board,
  who: Combatant,
  route: Approach["route"],
): string | undefined {
  const [first] = partings(play, board, who, route).filter(
    ({ enemy }) => plainSwing(play, enemy).type.reach === 0,
  );
  return first && `${first.enemy.name} may strike a parting blow.`;
}

/** Why somebody will not get to act on a target this round, as things stand, if it will not. */
export function obstacleOnMap(
  play: FieldPlay,
  board: Board,
  who: Combatant,
  action: Action,
  target?: Combatant,
): string | undefined {
  return foresee(play, board, who, action, target)?.arrives === false
    ? `${target?.name ?? "The foe"} is out of ${who.name}’s reach, as things stand.`
    : undefined;
}

/** What the map has to say against an action, if anything. */
export function mapWarning(
  play: FieldPlay,
  board: Board,
  who: Combatant,
  action: Action,
  target?: Combatant,
): string | undefined {
  const enemies = enemiesOf(play.field, who);
  if (action.kind === "flee") return escapeOf(play, board, who) ? undefined : `${who.name} is cornered.`;
  if (action.kind === "attack" && enemies.length === 0)
    return `No foe is in sight. ${who.name} opens any door on the way.`;
  // The referee chooses nobody who would cost a parting blow.
  const route = target ? (foresee(play, board, who, action, target)?.route ?? []) : [];
  return obstacleOnMap(play, board, who, action, target) ?? partingWarning(play, board, who, route);
}
