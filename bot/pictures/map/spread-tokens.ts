import type { Point } from "../../../engine/map/map.js";
import type { PixelBox } from "./viewport.js";

/** Beyond so many, the shape of the crowd says more than any one token, and they stay where they are. */
const MOST = 150;
const PASSES = 80;
const SMALLEST = 19;
/** Between centres, in radii: room for a diamond's corners. */
const APART = 2.3;
/** Turning by this much, no two directions come out alike. */
const GOLDEN_ANGLE = 2.399963;

interface Movable {
  dot: Point;
  home?: Point;
}

/** Moves tokens apart until none hides another, and answers the radius to draw them with. */
export function spreadOut(tokens: readonly Movable[], largest: number, frame: PixelBox): number {
  if (tokens.length > MOST) return Math.max(2, Math.min(largest, 1.2 * usualGap(tokens)));
  const radius = Math.min(largest, Math.max(SMALLEST, usualGap(tokens)));
  for (const token of tokens) token.home = { ...token.dot };
  for (let pass = 0, moved = true; moved && pass < PASSES; pass++) {
    moved = false;
    for (const [index, { dot }] of tokens.entries()) {
      for (let other = 0; other < index; other++)
        if (part(dot, (tokens[other] as Movable).dot, APART * radius, index * GOLDEN_ANGLE)) moved = true;
      dot.x = Math.max(frame.left + radius, Math.min(frame.left + frame.width - radius, dot.x));
      dot.y = Math.max(frame.top + radius, Math.min(frame.top + frame.height - radius, dot.y));
    }
  }
  return radius;
}

/** Half the median distance from a token to its nearest neighbour, judged by a sample of them. */
function usualGap(tokens: readonly Movable[]): number {
  const step = Math.ceil(tokens.length / MOST);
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

/** Two on the very same spot part along `angle`. */
function part(one: Point, other: Point, wanted: number, angle: number): boolean {
  const gap = Math.hypot(one.x - other.x, one.y - other.y);
  if (gap > wanted - 0.5) return false;
  const along = gap > 0.01 ? Math.atan2(one.y - other.y, one.x - other.x) : angle;
  const [x, y] = [(Math.cos(along) * (wanted - gap)) / 2, (Math.sin(along) * (wanted - gap)) / 2];
  one.x += x;
  one.y += y;
  other.x -= x;
  other.y -= y;
  return true;
}
