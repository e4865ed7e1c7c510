import type { Footstep } from "../../map/squares/search.js";
import { canReceive, neediest } from "../abilities/ability-targets.js";
import { type Actor, hindrance, isActive } from "../abilities/hindrance.js";
import { aimOf, type Power } from "../abilities/powers.js";
import { chooseAmong, intentOf } from "../attack/defender.js";
import { plainSwing } from "../attack/swing.js";
import { named } from "../attack/targeting.js";
import { type Combatant, isCharacter, isStanding, isWithParty } from "../combatant.js";
import type { Action } from "../encounter.js";
import { whoIs } from "../events.js";
import { PARTING_BLOWS, partingBlow } from "../flight.js";
import { canBeTargeted, enemiesOf, type RoundPlay } from "../play.js";
import type { Board } from "./board.js";
import { approach, frontage, inReach, quarries, type Reach, reachFor, TOUCH } from "./reach.js";
import { lookAround } from "./sighting.js";
import { routeToBest, safety, stride } from "./stride.js";
import { type Course, courseOf, partings, searching } from "./ways.js";

function isAble(who: Combatant): boolean {
  return isStanding(who) && who.parts.some(isActive);
}

/** One of the party stops where a foe comes into sight, and so never runs into it. */
function untilAlarm(
  { field }: RoundPlay,
  board: Board,
  who: Combatant,
  route: readonly Footstep[],
): Footstep[] {
  const lurking = field.foes.filter(
    (foe) => foe.side === "foe" && foe.outOfSight && !foe.hidden && !foe.surprise && isStanding(foe),
  );
  const squares = isWithParty(who) ? lurking.map((foe) => board.squareOf(foe)) : [];
  const crowd = board.crowd(who);
  const alarm = route.findIndex(
    ({ square }) => !crowd.has(square) && squares.some((foe) => board.sees(square, foe)),
  );
  return route.slice(0, alarm < 0 ? undefined : alarm + 1);
}

/** Walks a route, past the parting blows that it draws. Returns whether it came to the end, and can still act. */
function walk(play: RoundPlay, board: Board, who: Combatant, whole: readonly Footstep[]): boolean {
  const route = untilAlarm(play, board, who, whole);
  let [taken, blows] = [0, 0];
  for (const { enemy, steps } of who.hidden ? [] : partings(play, board, who, route)) {
    if (blows === PARTING_BLOWS || plainSwing(play, enemy).type.reach > 0) continue;
    stride(play, board, who, route.slice(taken, steps));
    taken = steps;
    if (partingBlow(play, enemy, who)) blows++;
    if (!isAble(who)) return false;
  }
  if (route.length === 0) return true;
  stride(play, board, who, route.slice(taken));
  board.walked.set(who, (board.walked.get(who) ?? 0) + (route.at(-1)?.cost ?? 0));
  // How far it came is not told, since it may have set out unseen.
  play.emit({
    type: "move",
    who: whoIs(who),
    to: board.squares.name(board.squareOf(who)),
    ran: board.hasRun(who),
  });
  for (const [guard, friend] of play.round.guards) if (friend === who) comeBeside(play, board, guard, who);
  return route.length === whole.length;
}

/** Walks to a friend's side, if that is near enough. Returns whether it is there. */
export function comeBeside(play: RoundPlay, board: Board, who: Combatant, friend: Combatant): boolean {
  const { route, arrives } = approach(board, who, friend, TOUCH);
  return arrives && isAble(who) && walk(play, board, who, route);
}

/** Returns whether there is still time to act. */
function follow(play: RoundPlay, board: Board, who: Combatant, { route, runs, door }: Course): boolean {
  if (walk(play, board, who, route) && door !== undefined) {
    board.open(door);
    play.emit({ type: "door", who: whoIs(who) });
    lookAround(play, board, []);
  }
  return !runs && isAble(who);
}

/** With no enemy to go for, a character searches, and an ally keeps up with the lead. Returns whether it set out. */
function roam(play: RoundPlay, board: Board, who: Combatant): boolean {
  if (!isWithParty(who)) return false;
  const lead = isCharacter(who)
    ? undefined
    : play.field.party.find((other) => isCharacter(other) && isStanding(other));
  const course = lead
    ? { route: approach(board, who, lead, TOUCH).route, runs: false }
    : searching(board, who);
  if (course) follow(play, board, who, course);
  return course !== undefined;
}

/** The defender of its intent, while that one can be reached or nobody can; otherwise ACE's choice among those who can. */
function quarryOf(play: RoundPlay, board: Board, actor: Actor, reach: Reach): Combatant | undefined {
  const { who } = actor;
  const enemies = enemiesOf(play.field, who);
  const [mark] = intentOf(play, actor)?.marks ?? [];
  const meant = enemies.find(({ id }) => id === mark?.defender);
  if (meant) {
    const near = inReach(board, who, enemies, reach);
    if (near.length === 0 || near.includes(meant)) return meant;
  }
  // Nobody draws a parting blow for the sake of a defender that the referee chose.
  const engaged = enemies.filter((enemy) => board.distance(who, enemy) === 0);
  const line = engaged.length > 0 && reach.best === 0 ? engaged : quarries(board, who, enemies, reach);
  const chosen = chooseAmong(play, actor, line, "quarry");
  if (mark && chosen) mark.defender = chosen.id;
  return chosen;
}

/** A monster that shoots gives ground to whoever is a walk away, by half its pace, while it keeps its target in reach. */
function keepRange(play: RoundPlay, board: Board, who: Combatant, target: Combatant, reach: Reach): void {
  if (Math.min(...enemiesOf(play.field, who).map((enemy) => board.distance(who, enemy))) !== 1) return;
  const [safe, there] = [safety(play, board, who), board.squareOf(target)];
  const score = (square: number): number => (board.isWithin(square, there, reach.best) ? safe(square) : -1);
  walk(play, board, who, routeToBest(board, who, board.paceLeft(who) / 2, score));
}

/** Whom an action is for, as far as that decides where to walk. */
function targetOf(
  play: RoundPlay,
  board: Board,
  actor: Actor,
  wanted: string | undefined,
  power?: Power,
  reach = TOUCH,
): Combatant | undefined {
  const target = hindrance(play, actor, "disable-target") ? undefined : named(play, wanted);
  if (target && (power ? canReceive(power.ability, target) : canBeTargeted(target))) return target;
  if (!power || aimOf(power.ability) === "foe") return quarryOf(play, board, actor, reach);
  return wanted === undefined ? neediest(play, power.ability, actor.who) : undefined;
}

/** Makes the move that was declared with an action. Returns whether there is still time to act. */
function makeMove(play: RoundPlay, board: Board, who: Combatant): boolean {
  const move = play.field.encounter.binding?.moves[who.id];
  if (move === undefined) return true;
  const course = courseOf(play, board, who, move);
  if (course && !follow(play, board, who, course)) return false;
  // One who chose where to stand stays there.
  if (move !== "door" && move !== "close") board.halt(who);
  return true;
}

/**
 * All the walking of one member's turn: its declared move, and then the way to its target. Returns the action with
 * that target, or nothing if the turn has gone on getting there. A group walks with its first member.
 */
export function manoeuvre(
  play: RoundPlay,
  board: Board,
  actor: Actor,
  action: Action,
  power?: Power,
): Action | undefined {
  const { who, member } = actor;
  if (member > 0) board.halt(who);
  if (member > 0 ? board.hasRun(who) : !makeMove(play, board, who)) return undefined;
  if (action.kind !== "attack" && action.kind !== "ability" && action.kind !== "slap") return action;
  const friendly = power !== undefined && aimOf(power.ability) === "friend";
  const aimless =
    action.kind === "ability" &&
    (!power || power.ability.target === "self" || (friendly && power.ability.target === "side"));
  const astray = hindrance(play, actor, "random-friend") ?? hindrance(play, actor, "random-target");
  if (aimless || astray || (action.kind === "slap" && !action.target)) return action;

  const weapon = action.kind === "attack" ? action.weapon : undefined;
  const reach = action.kind === "slap" ? TOUCH : reachFor(play, who, { power, weapon });
  const find = (): Combatant | undefined => targetOf(play, board, actor, action.target, power, reach);
  let target = find();
  if (!target && (friendly || action.kind === "slap")) return action;
  let moved = play.field.encounter.binding?.moves[who.id] !== undefined;
  if (!target && !moved && member === 0 && roam(play, board, who)) {
    moved = true;
    target = isAble(who) && board.paceLeft(who) > 0 ? find() : undefined;
  }
  const idle = (why: "far" | "no-target"): undefined =>
    void play.emit({ type: "idle", who: whoIs(who), members: 1, why });
  if (!target) return moved || member > 0 ? undefined : idle("no-target");

  const { route, arrives } = approach(board, who, target, reach);
  // Nobody who has just opened a door is sent running through it, and nobody leaves their group.
  if ((moved || member > 0) && !arrives) return undefined;
  if (arrives && route.length === 0 && reach.best > 0 && !friendly && !isCharacter(who))
    keepRange(play, board, who, target, reach);
  walk(play, board, who, route);
  if (!isAble(who) || (!arrives && route.length > 0)) return undefined;
  const crowded =
    member > 0 && reach.most === 0 && member >= frontage(board, who, board.squareOf(who), target);
  return crowded || board.distance(who, target) > reach.most ? idle("far") : { ...action, target: target.id };
}
