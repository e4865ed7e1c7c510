import type { Campaign } from "../../campaign/campaign.js";
import { spend } from "../../core/budget.js";
import { type MapDoor, placeAt } from "../../map/map.js";
import type { Barrier } from "../../map/routes/regions.js";
import { PERSON } from "../../map/sight/sight.js";
import { explore, packSquares, unpackSquares } from "../../map/squares/explored.js";
import { inFlight } from "../../map/squares/plan.js";
import { type Footstep, search, type Walker } from "../../map/squares/search.js";
import { type Squares, squaresOf } from "../../map/squares/squares.js";
import { coverAt } from "../../map/terrain.js";
import { type Combatant, isStanding, isUnseen, isWithParty } from "../combatant.js";
import { FARTHEST } from "../entries/attack-type.js";
import { statsOf } from "../stats.js";
import type { BoundMap } from "./binding.js";

/** A round's usual walk, and the width of a distance band: in feet, and in metres with a hair for rounding. */
const [PACE_IN_FEET, PACE] = [30, 9.145];
/** The distance of whoever is out of sight, or past the longest shot. */
const BEYOND = FARTHEST + 1;
/** What a shot loses to a corner that hides a flank of its target, and to all cover together. */
const CORNER = 20;
export const MOST_COVER = 40;
/** Metres from somebody's middle to their flank. */
const FLANK = 0.5;

interface Lines {
  party: readonly Combatant[];
  foes: readonly Combatant[];
}

/** The board of a map, if it binds. It knows of nobody but those in `lines`. */
export function boardOf(state: Campaign, map: string | undefined, lines: Lines): Board | undefined {
  const bound = map === undefined ? undefined : state.boards[map];
  return bound && new Board(state, bound, lines);
}

/** Combatants on the squares of a binding map: who is how far from whom, and who can go where. */
export class Board {
  /** The metres of its pace that each has used in this round. */
  readonly walked = new Map<Combatant, number>();
  readonly #state: Campaign;
  readonly #bound: BoundMap;
  readonly #lines: Lines;
  #squares: Squares | undefined;
  #air: Squares | undefined;
  #shut: Barrier[] | undefined;
  #seen: { text: string; squares: Uint8Array } | undefined;

  constructor(state: Campaign, bound: BoundMap, lines: Lines) {
    this.#state = state;
    this.#bound = bound;
    this.#lines = lines;
  }

  get squares(): Squares {
    this.#squares ??= squaresOf(this.#bound);
    return this.#squares;
  }

  /** The same squares, with the steps that somebody can take between them. */
  squaresFor(who: Combatant): Squares {
    if (who.side === "character" || !who.monster.flies) return this.squares;
    this.#air ??= squaresOf(inFlight(this.#bound));
    return this.#air;
  }

  /** 1 for each square that the party has seen. */
  get seen(): Uint8Array {
    const text = this.#bound.seen;
    if (this.#seen?.text !== text)
      this.#seen = { text, squares: unpackSquares(text, this.squares.exits.length) };
    return this.#seen.squares;
  }

  /** -1 if it is not on the map. */
  squareOf({ id }: Combatant): number {
    const position = this.#state.positions[id];
    return position?.map === this.#bound.map.id ? this.squares.at(position.place) : -1;
  }

  put({ id }: Combatant, square: number): void {
    const { map } = this.#bound;
    this.#state.positions[id] = { map: map.id, place: placeAt(map, this.squares.centre(square)) };
  }

  trade(one: Combatant, other: Combatant): void {
    const [a, b] = [this.squareOf(one), this.squareOf(other)];
    this.put(one, b);
    this.put(other, a);
  }

  /** The index of the shut door that a step from `a` to `b` would pass, or -1. */
  doorBetween(a: number, b: number): number {
    const way = this.squares.wayBetween(a, b);
    const door = way < 0 ? -1 : (this.squares.doorways[a * 8 + way] as number) - 1;
    return door >= 0 && this.#door(door)?.open === false ? door : -1;
  }

  open(door: number): void {
    (this.#door(door) as MapDoor).open = true;
    this.#shut = undefined;
  }

  sees(a: number, b: number): boolean {
    return a >= 0 && b >= 0 && (this.adjoins(a, b) || this.squares.sight(a, b, this.#shutDoors()) > 0);
  }

  /** Whether a melee blow can pass between two squares. */
  adjoins(a: number, b: number): boolean {
    return a >= 0 && (a === b || (this.squares.wayBetween(a, b) >= 0 && this.doorBetween(a, b) < 0));
  }

  /** Whether the distance between two squares is at most `reach`. */
  isWithin(a: number, b: number, reach: number): boolean {
    return reach === 0
      ? this.adjoins(a, b)
      : this.squares.metres(a, b) <= PACE * 2 ** (reach - 1) && this.sees(a, b);
  }

  /** The encounter's distance between two squares: 0 beside, then up to 30, 60 and 120 feet. */
  band(a: number, b: number): number {
    if (this.adjoins(a, b)) return 0;
    const band = Math.max(1, 1 + Math.ceil(Math.log2(this.squares.metres(a, b) / PACE)));
    return band < BEYOND && this.sees(a, b) ? band : BEYOND;
  }

  /** Those who are not in the fight, such as the dead of an earlier one, are at hand. */
  distance(a: Combatant, b: Combatant): number {
    return a === b || a.encounter !== b.encounter ? 0 : this.band(this.squareOf(a), this.squareOf(b));
  }

  within(who: Combatant, some: readonly Combatant[], reach: number): Combatant[] {
    return some.filter((other) => this.distance(who, other) <= reach);
  }

  /** Those of `some` who are at the least distance. */
  nearest(who: Combatant, some: readonly Combatant[]): Combatant[] {
    const distances = some.map((other) => this.distance(who, other));
    const least = Math.min(FARTHEST, ...distances);
    return some.filter((_, at) => distances[at] === least);
  }

  /** What a shot from one square loses to the other's terrain, to what lies between, and to a corner. */
  cover(a: number, b: number): number {
    if (this.adjoins(a, b) || !this.sees(a, b)) return 0;
    const [{ squares }, shut] = [this, this.#shutDoors()];
    const [from, to] = [squares.stance(a), squares.stance(b)];
    const aside = Math.min(FLANK, squares.size.x / 3, squares.size.y / 3) / squares.metres(a, b);
    spend(20);
    const cornered = [aside, -aside].some((by) => {
      const flank = { x: to.x + (to.y - from.y) * by, y: to.y - (to.x - from.x) * by };
      return squares.sightBetween(from, flank, shut) === 0;
    });
    const haze = (1 - squares.sight(a, b, shut)) * MOST_COVER;
    const all = coverAt(squares.ground, to.x, to.y, PERSON) + haze + (cornered ? CORNER : 0);
    return Math.min(MOST_COVER, Math.round(all));
  }

  /** Its whole pace in metres, less a hundredth for each point of encumbrance. */
  pace(who: Combatant): number {
    const feet = (who.side !== "character" && who.monster.pace) || PACE_IN_FEET;
    return (
      PACE *
      (feet / PACE_IN_FEET) *
      (1 - Math.min(Math.max(statsOf(who, this.#state.settings).encumbrance, 0), 50) / 100)
    );
  }

  paceLeft(who: Combatant): number {
    return Math.max(this.pace(who) - (this.walked.get(who) ?? 0), 0);
  }

  hasRun(who: Combatant): boolean {
    return (this.walked.get(who) ?? 0) > this.pace(who) + 1e-3;
  }

  /** It walks no farther in this round. */
  halt(who: Combatant): void {
    this.walked.set(who, Math.max(this.walked.get(who) ?? 0, this.pace(who)));
  }

  /** The others who stand in its way or beside it, by square. Nobody makes room for one whom the table cannot see. */
  crowd(who: Combatant): Map<number, Combatant> {
    const { party, foes } = this.#lines;
    const counts = (other: Combatant): boolean =>
      other !== who && isStanding(other) && (isUnseen(who) || !isUnseen(other));
    return new Map([...party, ...foes].filter(counts).map((other) => [this.squareOf(other), other]));
  }

  /**
   * The route to the nearest free square that `ends` accepts. Friends can be passed and enemies cannot, unless it is
   * `hopeful`. The party goes only where it has seen.
   */
  route(
    who: Combatant,
    ends: (square: number, cost: number) => boolean,
    { hopeful, ...how }: Pick<Walker, "limit" | "toward"> & { hopeful?: boolean } = {},
  ): Footstep[] | undefined {
    const crowd = hopeful ? undefined : this.crowd(who);
    const seen = isWithParty(who) ? this.seen : undefined;
    const doors = this.#doors();
    const walker: Walker = {
      ...how,
      from: [this.squareOf(who)],
      passes: (door) => doors?.[door]?.open !== false,
      barred: (square) => seen?.[square] === 0 || bars(crowd?.get(square), who),
    };
    return search(
      this.squaresFor(who),
      walker,
      (square, cost) => (cost === 0 || !crowd?.has(square)) && ends(square, cost),
    );
  }

  /** As much of a route as so many metres of pace allow, ending in a free square. */
  shorten(who: Combatant, route: readonly Footstep[], metres: number): Footstep[] {
    const crowd = this.crowd(who);
    const stop = route.findIndex(({ square, cost }) => cost > metres || bars(crowd.get(square), who));
    const open = stop < 0 ? route : route.slice(0, stop);
    return open.slice(0, open.findLastIndex(({ square }) => !crowd.has(square)) + 1);
  }

  /** Every square in which it could end a walk, the nearest first. */
  range(who: Combatant, limit = this.paceLeft(who)): number[] {
    const squares: number[] = [];
    this.route(who, (square) => squares.push(square) < 0, { limit });
    return squares;
  }

  /** The party learns what can be seen from these squares. */
  explore(eyes: readonly number[]): void {
    const { seen } = this;
    for (const eye of eyes) seen[eye] = 1;
    explore(this.squares, seen, (square) => eyes.some((eye) => this.sees(eye, square)));
    this.#bound.seen = packSquares(seen);
    this.#seen = { text: this.#bound.seen, squares: seen };
  }

  #doors(): MapDoor[] | undefined {
    return this.#state.maps[this.#bound.map.id]?.doors;
  }

  #door(index: number): MapDoor | undefined {
    return this.#doors()?.[index];
  }

  #shutDoors(): Barrier[] {
    this.#shut ??= this.squares.doors.filter((_, index) => this.#door(index)?.open === false);
    return this.#shut;
  }
}

function bars(other: Combatant | undefined, who: Combatant): boolean {
  return other !== undefined && other.side !== "neutral" && isWithParty(other) !== isWithParty(who);
}
