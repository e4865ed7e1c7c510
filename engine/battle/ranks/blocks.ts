import type { Battle } from "../battle.js";
import type { Loadout } from "../kit.js";
import type { Ranks } from "../modules/template.js";
import type { Unit } from "../unit.js";

/** The ground that a unit covers: a rectangle that lies across its facing. Without ranks it is a disc, and both halves are 0. */
export type Block = Pick<Unit, "x" | "y" | "faceX" | "faceY" | "halfFront" | "halfDepth" | "radius">;
export type Quarter = "front" | "right" | "rear" | "left";

interface Drill {
  /** Files, for each unit of the root of its manning; and the room that a member takes, against close order. */
  files: number;
  spacing: number;
  /** Multipliers: of its speed, of the shock that it takes, and of the radius over which a blast finds its members. */
  speed: number;
  shock: number;
  scatter: number;
  /** Added to the chance of a shot at it. */
  mark: number;
}

export const DRILLS: Record<Ranks | "none", Drill> = {
  none: { files: 0, spacing: 0, speed: 1, shock: 1, scatter: 1, mark: 0 },
  line: { files: 2, spacing: 1, speed: 1, shock: 1, scatter: 1, mark: 0 },
  column: { files: 0.7, spacing: 1, speed: 1.25, shock: 0.85, scatter: 0.8, mark: 8 },
  square: { files: 1.22, spacing: 1, speed: 0.3, shock: 0.85, scatter: 0.8, mark: 8 },
  open: { files: 2, spacing: 2, speed: 1, shock: 1, scatter: 1.5, mark: -5 },
};

/** A person of this height takes a metre of front, and others in proportion. A rank is half as deep again. */
const PERSON = 1.8;
const RANK_DEPTH = 1.5;
const SECONDS_TO_FORM = 20;

/** Those who fly, pick their own ground or cannot fight hand to hand stand in open order, and the rest in line. */
export function usualRanks({ flies, movement, armaments }: Loadout): Ranks {
  return flies || movement?.ground || !armaments.some(({ melee }) => melee) ? "open" : "line";
}

/** Close order is for those who fight hand to hand on the ground, and a square for foot. */
export function canForm({ flies, horse, armaments }: Loadout, ranks: Ranks): boolean {
  return (
    ranks === "open" || (!flies && armaments.some(({ melee }) => melee) && !(horse && ranks === "square"))
  );
}

type Shape = Pick<
  Unit,
  "ranks" | "manning" | "depth" | "number" | "height" | "files" | "halfFront" | "halfDepth" | "radius"
>;

/** Works out a unit's block. Its rear ranks fill the gaps in its front, so losses make it thinner before narrower. */
export function formBlock(unit: Shape): void {
  const { ranks, manning, depth } = unit;
  const number = Math.max(1, unit.number);
  const { files, spacing } = DRILLS[ranks];
  const full =
    ranks === "line" && depth > 0
      ? manning / depth
      : files * Math.sqrt(ranks === "square" ? number : manning);
  const width = (spacing * Math.min(Math.max(unit.height, 1), 8)) / PERSON;
  unit.files = Math.min(number, Math.ceil(full));
  unit.halfFront = (unit.files * width) / 2;
  unit.halfDepth = (Math.max(1, number / unit.files) * width * RANK_DEPTH) / 2;
  unit.radius = Math.sqrt(unit.halfFront ** 2 + unit.halfDepth ** 2);
}

/** The metres of front and depth that a unit had in those ranks, with so many members. */
export function blockAt(
  { manning, depth, height }: Unit,
  ranks: Ranks,
  number: number,
): { front: number; depth: number } {
  const shape = { ranks, manning, depth, number, height, files: 0, halfFront: 0, halfDepth: 0, radius: 0 };
  formBlock(shape);
  return { front: 2 * shape.halfFront, depth: 2 * shape.halfDepth };
}

/** It stands while it changes its ranks, and is not steady until it has. */
export function changeRanks(battle: Battle, unit: Unit, ranks: Ranks): void {
  if (unit.ranks === "none" || unit.ranks === ranks) return;
  unit.ranks = ranks;
  unit.formedAt = battle.second + SECONDS_TO_FORM;
  unit.pixel = -1;
  formBlock(unit);
  battle.widest = Math.max(battle.widest, unit.radius);
}

/** In close order, and not running away. */
export function isFormed({ ranks, retreating }: Pick<Unit, "ranks" | "retreating">): boolean {
  return ranks !== "none" && ranks !== "open" && !retreating;
}

/** Metres between two units' edges, negative where they overlap. `x` and `y` try the first in another place. */
export function gapBetween(a: Block, b: Block, x = a.x, y = a.y): number {
  const runX = b.x - x;
  const runY = b.y - y;
  if (a.halfFront === 0) return Math.sqrt(runX ** 2 + runY ** 2) - a.radius - b.radius;
  // Two rectangles are as far apart as along the best of their four axes.
  const cos = Math.abs(a.faceX * b.faceX + a.faceY * b.faceY);
  const sin = Math.abs(a.faceX * b.faceY - a.faceY * b.faceX);
  return Math.max(
    Math.abs(runX * a.faceX + runY * a.faceY) - a.halfDepth - b.halfDepth * cos - b.halfFront * sin,
    Math.abs(runY * a.faceX - runX * a.faceY) - a.halfFront - b.halfFront * cos - b.halfDepth * sin,
    Math.abs(runX * b.faceX + runY * b.faceY) - b.halfDepth - a.halfDepth * cos - a.halfFront * sin,
    Math.abs(runY * b.faceX - runX * b.faceY) - b.halfFront - a.halfFront * cos - a.halfDepth * sin,
  );
}

/** An attacker is on a flank only once its middle is behind the line of the front. A square is all front. */
export function quarterOf(unit: Block & Pick<Unit, "ranks">, from: Block): Quarter {
  const forward = (from.x - unit.x) * unit.faceX + (from.y - unit.y) * unit.faceY;
  const right = (from.y - unit.y) * unit.faceX - (from.x - unit.x) * unit.faceY;
  const beside = Math.abs(right) - unit.halfFront;
  if (unit.ranks === "square" || forward > (beside > 0 ? unit.halfDepth : 0)) return "front";
  if (-forward - unit.halfDepth > beside) return "rear";
  return right > 0 ? "right" : "left";
}
