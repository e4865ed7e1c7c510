import type { Footstep } from "../../map/squares/search.js";
import { type Power, reachOf } from "../abilities/powers.js";
import { readyAttacks, weaponSwing } from "../attack/swing.js";
import { type Combatant, isWithParty } from "../combatant.js";
import { withDrawn } from "../gear/draw-weapon.js";
import type { Play } from "../play.js";
import type { Board } from "./board.js";

/** The distance that somebody likes to act at, and the greatest at which it can. */
export interface Reach {
  best: number;
  most: number;
}

export const TOUCH: Reach = { best: 0, most: 0 };

/** That of its attacks, or of a power. A monster fights at the reach of its first attack. */
export function reachFor(
  play: Pick<Play, "library">,
  who: Combatant,
  { power, weapon }: { power?: Power; weapon?: string } = {},
): Reach {
  const wielded = power?.ability.blow && !power.ability.blow.type && who.side === "character";
  const reaches =
    power && !wielded
      ? [reachOf(power.ability)]
      : who.side === "character"
        ? [weaponSwing(play, withDrawn(who, weapon)).type.reach]
        : readyAttacks(play, who, 0).map(({ type }) => play.library.use("attack-type", type).reach);
  return { best: reaches[0] ?? 0, most: Math.max(0, ...reaches) };
}

/** Those of `some` whom it could strike at the end of a walk, in their order. */
export function inReach(
  board: Board,
  who: Combatant,
  some: readonly Combatant[],
  { most }: Reach,
): Combatant[] {
  const range = board.range(who);
  return some.filter((other) => {
    const there = board.squareOf(other);
    return range.some((square) => board.isWithin(square, there, most));
  });
}

/** The first of `some` that it would come to, if it has a way to any. */
export function closest(board: Board, who: Combatant, some: readonly Combatant[]): Combatant | undefined {
  const here = board.squareOf(who);
  const squares = new Map(some.map((other) => [board.squareOf(other), other]));
  const gap = (square: number): number => board.squares.metres(square, here);
  const [toward] = [...squares.keys()].sort((a, b) => gap(a) - gap(b));
  const route =
    some.length > 0 && board.route(who, (square) => squares.has(square), { hopeful: true, toward });
  return route ? squares.get(route.at(-1)?.square ?? here) : undefined;
}

/** Those among whom it chooses its defender: all whom it can reach this round, or else the one whom it must chase. */
export function quarries(
  board: Board,
  who: Combatant,
  enemies: readonly Combatant[],
  reach: Reach,
): Combatant[] {
  const near = inReach(board, who, enemies, reach);
  if (near.length > 0) return near;
  const chased = closest(board, who, enemies);
  // With no way to anybody it may still find a place to shoot from.
  return chased ? [chased] : reach.most > 0 || isWithParty(who) ? enemies.slice(0, 1) : [];
}

export interface Approach {
  route: Footstep[];
  /** The square in which it ends. */
  end: number;
  /** It ends within reach, with time to act. Otherwise the route is a run, at twice the pace. */
  arrives: boolean;
}

/** How somebody gets within reach of a target. Where others fill the way, it goes round or waits behind them. */
export function approach(board: Board, who: Combatant, target: Combatant, { best, most }: Reach): Approach {
  const [here, toward, limit] = [board.squareOf(who), board.squareOf(target), board.paceLeft(who)];
  const within =
    (reach: number) =>
    (square: number): boolean =>
      board.isWithin(square, toward, reach);
  const by = (route: Footstep[], arrives: boolean): Approach => ({
    route,
    end: route.at(-1)?.square ?? here,
    arrives,
  });
  if (board.distance(who, target) <= best) return by([], true);
  const aloof = (square: number): boolean => within(best)(square) && !within(0)(square);
  const short = (best > 0 && board.route(who, aloof, { limit })) || board.route(who, within(best), { limit });
  if (short) return by(short, true);
  const long = (reach: number): Footstep[] | undefined =>
    board.route(who, within(reach), { toward }) ?? board.route(who, within(reach), { toward, hopeful: true });
  const whole = long(best) ?? (most > best ? long(most) : undefined) ?? [];
  const walk = by(board.shorten(who, whole, limit), true);
  if (within(most)(walk.end)) return walk;
  const shot = most > best && board.route(who, within(most), { limit });
  return shot
    ? by(shot, true)
    : by(board.shorten(who, whole, limit > 0 ? limit + board.pace(who) : 0), false);
}

/** How many of a group in one square can strike at another: one, and one for each free square beside both. */
export function frontage(board: Board, who: Combatant, from: number, target: Combatant): number {
  const [crowd, there] = [board.crowd(who), board.squareOf(target)];
  const flanks = board.squares.offsets
    .map((offset) => there + offset)
    .filter(
      (square) =>
        square !== from && !crowd.has(square) && board.adjoins(there, square) && board.adjoins(from, square),
    );
  return 1 + flanks.length;
}
