import type { Explored } from "../../../commands/map/scene.js";
import type { Terrain } from "../../../engine/map/entries.js";
import type { Ground } from "../../../engine/map/ground.js";
import { rgbOf } from "../../../engine/map/painting/colour.js";
import { sightOnFoot } from "../../../engine/map/sight/sight.js";
import { isSolid } from "../../../engine/map/squares/plan.js";
import { terrainAt } from "../../../engine/map/terrain.js";
import { UNKNOWN } from "../../../engine/map/unknown.js";
import { opaque } from "../canvas.js";
import { type Axis, axesOf, FOG, fogged } from "./land.js";
import { TILE, tilesOf } from "./textures.js";
import type { Viewport } from "./viewport.js";

/** How much of its own light a remembered square keeps, of 256. */
const DIM = 90;

/** 1 for each square that is in sight now, by the rule that finds foes. A wall is lit with the floor beside it. */
function litSquares(ground: Ground, { corner, size, columns, seen, eyes }: Explored): Uint8Array {
  const lit = new Uint8Array(seen.length);
  const walls: number[] = [];
  for (let square = 0; square < seen.length; square++) {
    if (!seen[square]) continue;
    const x = corner.x + ((square % columns) + 0.5) * size.x;
    const y = corner.y + (Math.floor(square / columns) + 0.5) * size.y;
    if (isSolid(ground.terrains[terrainAt(ground, x, y)] as Terrain)) walls.push(square);
    else lit[square] = Number(eyes.some((eye) => sightOnFoot(ground, eye, { x, y }) > 0));
  }
  const beside = (square: number): number[] =>
    [-1, 0, 1]
      .filter((across) => (square % columns) + across >= 0 && (square % columns) + across < columns)
      .flatMap((across) => [-columns, 0, columns].map((down) => square + across + down));
  for (const wall of walls.filter((square) => beside(square).some((next) => lit[next]))) lit[wall] = 1;
  return lit;
}

/** Dims the squares that are out of sight, and blacks out those never seen. Returns 1 for each terrain left in view. */
export function shroud(
  pixels: Uint32Array,
  viewport: Viewport,
  ground: Ground,
  explored: Explored,
): Uint8Array {
  const { corner, size, columns, seen } = explored;
  const { width, height } = viewport.frame;
  const [across, down] = axesOf(viewport);
  const squaresAlong = ({ nearest }: Axis, start: number, scale: number, side: number): Int32Array =>
    nearest.map((pixel) => Math.floor((start + (pixel + 0.5) * scale) / side));
  const columnAt = squaresAlong(across, ground.left - corner.x, ground.scaleX, size.x);
  const rowAt = squaresAlong(down, ground.top - corner.y, ground.scaleY, size.y);
  const [lit, known] = [litSquares(ground, explored), new Uint8Array(ground.terrains.length)];
  const [black, hatching] = [opaque(rgbOf(UNKNOWN.colour)), tilesOf([FOG])];
  for (let y = 0, dot = 0; y < height; y++) {
    const [first, row] = [(rowAt[y] as number) * columns, (down.nearest[y] as number) * ground.width];
    for (let x = 0; x < width; x++, dot++) {
      const square = first + (columnAt[x] as number);
      if (!seen[square]) pixels[dot] = black;
      else known[ground.terrain[row + (across.nearest[x] as number)] as number] = 1;
      if (seen[square] && !lit[square])
        pixels[dot] = fogged(pixels[dot] as number, hatching[(y % TILE) * TILE + (x % TILE)] as number, DIM);
    }
  }
  return known;
}
