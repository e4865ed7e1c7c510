import type { Point } from "../../../engine/map/map.js";
import { RADIANS } from "../../../engine/map/projection/chart.js";
import type { PixelBox } from "./viewport.js";

/** Beyond so many, the shape of the crowd says more than any one token, and they stay where they are. */
export const MOST_SPREAD = 150;
const SMALLEST = 17;
/** Between centres, in radii: room for a diamond's corners. */
const APART = 2.3;
/** A token's middle keeps this many radii from any true place. */
const CLEAR = 1.35;
/** Places are tried in rings, and in each from straight behind the unit round to its front. */
const [RINGS, TURNS] = [40, 12];
/** Going this many degrees round is as bad as going one ring out. */
const DEGREES_A_RING = 14;

interface Movable {
  dot: Point;
  home?: Point;
  /** The ground that it stands for. It is drawn beside that, and never on it. */
  corners?: readonly Point[];
  token?: { facing?: number };
}

const TRIES = Array.from({ length: RINGS * (2 * TURNS + 1) }, (_, at) => ({
  ring: at % RINGS,
  turn: ((Math.floor(at / RINGS) - TURNS) * 180) / TURNS,
})).sort((a, b) => a.ring - b.ring + (Math.abs(a.turn) - Math.abs(b.turn)) / DEGREES_A_RING);

/** Moves tokens back until none hides another or anybody's true place, and returns the radius to draw them with. */
export function spreadOut(tokens: readonly Movable[], largest: number, frame: PixelBox): number {
  if (tokens.length > MOST_SPREAD) return Math.max(2, Math.min(largest, 1.2 * usualGap(tokens)));
  const radius = Math.min(largest, Math.max(SMALLEST, usualGap(tokens)));
  for (const token of tokens) token.home = { ...token.dot };
  const taken: Point[] = [];
  for (const one of tokens) {
    const home = one.home as Point;
    const inFrame = ({ x, y }: Point): boolean =>
      Math.min(x - frame.left, y - frame.top, frame.left + frame.width - x, frame.top + frame.height - y) >=
      radius - 1;
    const isFree = (dot: Point): boolean =>
      taken.every((other) => Math.hypot(other.x - dot.x, other.y - dot.y) >= APART * radius) &&
      tokens.every((other) => (other === one && !one.corners) || distanceTo(other, dot) >= CLEAR * radius);
    for (const { ring, turn } of TRIES) {
      const angle = ((one.token?.facing ?? 0) + 180 + turn) * RADIANS;
      const dot = {
        x: home.x + (ring * radius * Math.sin(angle)) / 2,
        y: home.y - (ring * radius * Math.cos(angle)) / 2,
      };
      if (!((ring === 0 || inFrame(dot)) && isFree(dot))) continue;
      one.dot = dot;
      break;
    }
    taken.push(one.dot);
  }
  return radius;
}

/** Dots from a point to a token's true place, or to the nearest edge of its ground. */
function distanceTo({ home, corners }: Movable, { x, y }: Point): number {
  const [runX, runY] = [x - (home as Point).x, y - (home as Point).y];
  const [a, b, c] = corners ?? [];
  if (!a || !b || !c) return Math.hypot(runX, runY);
  const beyond = (from: Point, to: Point): number => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return Math.max(0, Math.abs(runX * (to.x - from.x) + runY * (to.y - from.y)) / length - length / 2);
  };
  return Math.hypot(beyond(a, b), beyond(b, c));
}

/** Half the median distance from a token to its nearest neighbour, judged by a sample of them. */
export function usualGap(tokens: readonly Movable[]): number {
  const step = Math.ceil(tokens.length / MOST_SPREAD);
  const gaps = tokens
    .filter((_, index) => index % step === 0)
    .map(({ dot }) =>
      tokens.reduce(
        (least, { dot: other }) =>
          other === dot ? least : Math.min(least, (other.x - dot.x) ** 2 + (other.y - dot.y) ** 2),
        Number.POSITIVE_INFINITY,
      ),
    );
  return Math.sqrt(gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Number.POSITIVE_INFINITY) / 2;
}
