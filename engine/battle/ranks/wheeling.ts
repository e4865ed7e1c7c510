import type { Battle } from "../battle.js";
import { face, type Unit } from "../unit.js";
import { isFormed } from "./blocks.js";
import { inMelee } from "./front.js";

const turnOf = (degrees: number): { cos: number; sin: number } => ({
  cos: Math.cos((degrees * Math.PI) / 180),
  sin: Math.sin((degrees * Math.PI) / 180),
});

/** In a second. */
const [FREE, PINNED] = [turnOf(15), turnOf(1.5)];
/** A unit that stands keeps its place in the line while its target is within this of straight ahead. */
const AHEAD = turnOf(40);

/** Turns a unit that stands toward its target. One that was told which way to face waits until it is attacked. */
export function faceTarget(battle: Battle, unit: Unit, x: number, y: number): void {
  if (isFormed(unit) && unit.ranks !== "square") {
    const ahead = (x - unit.x) * unit.faceX + (y - unit.y) * unit.faceY;
    if (ahead > 0 && ahead ** 2 >= AHEAD.cos ** 2 * ((x - unit.x) ** 2 + (y - unit.y) ** 2)) return;
    if (unit.task === "hold" && unit.orderedFacing >= 0 && !inMelee(battle, unit)) return;
  }
  if (unit.ranks !== "square") face(unit, x, y);
}

/** Takes back as much of a second's turn, from the facing given, as formed ranks could not make. */
export function wheel(battle: Battle, unit: Unit, fromX: number, fromY: number): void {
  const turned = unit.faceX * fromX + unit.faceY * fromY;
  if (turned >= PINNED.cos) return;
  const { cos, sin } = inMelee(battle, unit) ? PINNED : FREE;
  if (turned >= cos) return;
  const right = unit.faceY * fromX - unit.faceX * fromY >= 0 ? sin : -sin;
  unit.faceX = fromX * cos - fromY * right;
  unit.faceY = fromX * right + fromY * cos;
}
