import { Buffer } from "node:buffer";
import { LRUCache } from "lru-cache";
import { spend } from "../../core/budget.js";
import { refuse } from "../../core/refusal.js";
import { cellsOf, columnName, countCells } from "../cells.js";
import { doorsOf, gapTo } from "../doors.js";
import type { Terrain } from "../entries.js";
import { type Ground, loadGround } from "../ground.js";
import type { Point } from "../map.js";
import { type Barrier, crossing } from "../routes/regions.js";
import { type Routes, routesOver } from "../routes/routes.js";
import { sightOnFoot } from "../sight/sight.js";
import { surveyOf } from "../survey.js";
import { goingOf, terrainAt } from "../terrain.js";
import { THICKNESS } from "../walls.js";
import { isSolid, obstacleToSquares, PLAN_LIMITS, type Plan, planKey } from "./plan.js";
import { swerve } from "./swerve.js";

const loaded = new LRUCache<string, Squares>({
  maxSize: 3 * PLAN_LIMITS.pixels,
  sizeCalculation: ({ ground }) => ground.terrain.length + 100_000,
  ttl: 30 * 60_000,
  updateAgeOnGet: true,
});

export function squaresOf(plan: Plan): Squares {
  // An imported campaign can claim any key, so the plan's own contents name it here.
  const key = planKey(plan, plan.footing) + Object.values(plan.blobs).join();
  const squares = loaded.get(key) ?? new Squares(plan);
  loaded.set(key, squares);
  return squares;
}

/** The eight ways out of a square. The straight ones come first, and each is followed by its opposite. */
const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 1, -1, 1, -1, -1, 1];
const SIGHTS_KEPT = 50_000;

/** A map's cells, numbered row by row, and the steps between them. Lengths are metres. */
export class Squares {
  readonly ground: Ground;
  readonly columns: number;
  readonly rows: number;
  readonly corner: Point;
  readonly size: Point;
  readonly doors: Barrier[];
  /** By square: the share of its pace that a walker keeps; 0 where nobody can stand. */
  readonly footing: Float32Array;
  /** By square: 1 where it is solid. */
  readonly walls: Uint8Array;
  /** By square: a bit for each way that can be stepped, if the doors are open. */
  readonly exits: Uint8Array;
  /** By square times 8 plus way: the number, from 1, of the door that the step passes. */
  readonly doorways: Uint16Array;
  /** By way: what it adds to a square's number, and its length. */
  readonly offsets: number[];
  readonly lengths: number[];
  /** By square times 8 plus way: the line of a step that is not straight. */
  readonly #swerves = new Map<number, { from: Point; to: Point }>();
  readonly #stances = new Map<number, Point>();
  readonly #sights = new Map<number, number>();

  constructor(plan: Plan) {
    const { map, terrains, footing, blobs } = plan;
    const obstacle = obstacleToSquares(plan);
    if (obstacle) refuse(`${map.name} cannot bind a fight: ${obstacle}.`);
    const survey = surveyOf(
      map,
      () => terrains[0] as Terrain,
      (hash) => Buffer.from(blobs[hash] ?? "", "base64"),
    );
    this.ground = loadGround({ ...survey, terrains });
    ({ columns: this.columns, rows: this.rows } = countCells(map));
    ({ corner: this.corner, size: this.size } = cellsOf(map));
    this.offsets = ACROSS.map((across, way) => across + (DOWN[way] as number) * this.columns);
    this.lengths = ACROSS.map((across, way) =>
      Math.hypot(across * this.size.x, (DOWN[way] as number) * this.size.y),
    );
    const count = this.columns * this.rows;
    const going = goingOf(this.ground, (terrain) => footing[terrains.indexOf(terrain)] ?? 1);
    const routes = routesOver(this.ground, going, []);
    this.footing = new Float32Array(count).map((_, square) => {
      const centre = this.centre(square);
      return routes.open(centre) ? (going.own[terrainAt(this.ground, centre.x, centre.y)] as number) : 0;
    });
    this.walls = Uint8Array.from(this.footing, (footing, square) => {
      const { x, y } = this.centre(square);
      return Number(!footing && isSolid(terrains[terrainAt(this.ground, x, y)] as Terrain));
    });
    this.exits = new Uint8Array(count);
    for (const way of [0, 2, 4, 6]) this.#link(way, routes);
    this.doorways = new Uint16Array(count * 8);
    this.doors = doorsOf(map).map(({ from, to }) => ({ ax: from.x, ay: from.y, bx: to.x, by: to.y }));
    for (const [index, door] of this.doors.entries()) this.#hang(door, index + 1);
  }

  /** The square under a point, or -1. */
  at({ x, y }: Point): number {
    const column = Math.floor((x - this.corner.x) / this.size.x);
    const row = Math.floor((y - this.corner.y) / this.size.y);
    return this.#numbered(column, row);
  }

  centre(square: number): Point {
    return {
      x: this.corner.x + ((square % this.columns) + 0.5) * this.size.x,
      y: this.corner.y + (Math.floor(square / this.columns) + 0.5) * this.size.y,
    };
  }

  /** Where somebody in it looks from and is seen: its middle, or before a gap that is off the grid. */
  stance(square: number): Point {
    return this.#stances.get(square) ?? this.centre(square);
  }

  name(square: number): string {
    return `${columnName(square % this.columns)}${Math.floor(square / this.columns) + 1}`;
  }

  /** Its neighbour in one of the eight ways, or -1 at the edge. */
  beside(square: number, way: number): number {
    const column = (square % this.columns) + (ACROSS[way] as number);
    return this.#numbered(column, Math.floor(square / this.columns) + (DOWN[way] as number));
  }

  metres(a: number, b: number): number {
    const across = ((a % this.columns) - (b % this.columns)) * this.size.x;
    const down = (Math.floor(a / this.columns) - Math.floor(b / this.columns)) * this.size.y;
    return Math.sqrt(across * across + down * down);
  }

  /** The way in which one step leads from `a` to `b`, or -1. */
  wayBetween(a: number, b: number): number {
    const exits = this.exits[a] ?? 0;
    for (let way = 0; way < 8; way++) if (this.offsets[way] === b - a && exits & (1 << way)) return way;
    return -1;
  }

  /** The chance of seeing between two people who stand in these squares. */
  sight(a: number, b: number, shut: readonly Barrier[]): number {
    spend(2 + shut.length / 20);
    const key = Math.min(a, b) * this.exits.length + Math.max(a, b);
    let chance = this.#sights.get(key);
    if (chance === undefined) {
      if (this.#sights.size > SIGHTS_KEPT) this.#sights.clear();
      chance = sightOnFoot(this.ground, this.stance(a), this.stance(b));
      this.#sights.set(key, chance);
    }
    return chance > 0 && shut.length > 0 && isScreened(shut, this.stance(a), this.stance(b)) ? 0 : chance;
  }

  sightBetween(from: Point, to: Point, shut: readonly Barrier[]): number {
    return isScreened(shut, from, to) ? 0 : sightOnFoot(this.ground, from, to);
  }

  #numbered(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows
      ? row * this.columns + column
      : -1;
  }

  /** Finds every step in one way and its opposite. A gap that is off the grid gives one step, if it has none yet. */
  #link(way: number, routes: Routes): void {
    const walled: number[] = [];
    for (let square = 0; square < this.exits.length; square++) {
      const next = this.beside(square, way);
      if (next < 0 || !this.footing[square] || !this.footing[next] || this.#cutsCorner(square, way)) continue;
      const [a, b] = [this.centre(square), this.centre(next)];
      if (routes.clear(a.x, a.y, b.x, b.y)) this.#join(square, way, true);
      else if (way < 4) walled.push(square);
    }
    for (const square of walled) {
      const line = swerve(routes, this.centre(square), this.centre(this.beside(square, way)));
      const abreast = line && this.beside(square, 2 - way + Number(line.side < 0));
      if (!line || (this.exits[abreast as number] ?? 0) & (1 << way)) continue;
      this.#join(square, way, true);
      this.#swerves.set(square * 8 + way, line);
      this.#stances.set(square, line.from).set(this.beside(square, way), line.to);
    }
  }

  /** A slanting step needs both ways round it to be open, so that one who stands in a doorway fills it. */
  #cutsCorner(square: number, way: number): boolean {
    if (way < 4) return false;
    const [east, upright] = [square + 1, square + (DOWN[way] as number) * this.columns];
    const next = upright + 1;
    return [east, upright].some((by) => this.wayBetween(square, by) < 0 || this.wayBetween(by, next) < 0);
  }

  #join(square: number, way: number, open: boolean): void {
    for (const [from, by] of [
      [square, way],
      [this.beside(square, way), way + 1],
    ] as const)
      this.exits[from] = ((this.exits[from] as number) & ~(1 << by)) | (Number(open) << by);
  }

  /** A door is passed straight, never at a slant. */
  #hang(door: Barrier, number: number): void {
    const ends = { from: { x: door.ax, y: door.ay }, to: { x: door.bx, y: door.by } };
    const span = (axis: "x" | "y", count: number): [number, number] => {
      const places = [ends.from, ends.to].map((end) =>
        Math.floor((end[axis] - this.corner[axis]) / this.size[axis]),
      );
      return [Math.max(0, Math.min(...places) - 1), Math.min(count - 1, Math.max(...places) + 1)];
    };
    const [[left, right], [top, bottom]] = [span("x", this.columns), span("y", this.rows)];
    for (let row = top; row <= bottom; row++) {
      for (let square = row * this.columns + left; square <= row * this.columns + right; square++) {
        const a = this.centre(square);
        if (gapTo(ends, a) > (this.lengths[4] as number) + THICKNESS) continue;
        for (const way of [0, 2, 4, 6]) {
          if (!((this.exits[square] as number) & (1 << way))) continue;
          const next = this.beside(square, way);
          const { from, to } = this.#swerves.get(square * 8 + way) ?? { from: a, to: this.centre(next) };
          if (!isScreened([door], from, to) && Math.min(gapTo(ends, from), gapTo(ends, to)) > THICKNESS / 2)
            continue;
          if (way >= 4) this.#join(square, way, false);
          else this.doorways[square * 8 + way] = this.doorways[next * 8 + way + 1] = number;
        }
      }
    }
  }
}

function isScreened(doors: readonly Barrier[], from: Point, to: Point): boolean {
  for (const door of doors) if (crossing(door, from.x, from.y, to.x, to.y) >= 0) return true;
  return false;
}
