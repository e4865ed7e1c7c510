import { type Canvas, Path2D } from "@napi-rs/canvas";
import type { Badge, Token } from "../../../commands/map/scene.js";
import type { Point } from "../../../engine/map/map.js";
import { RADIANS } from "../../../engine/map/projection/chart.js";
import { DARK, inkOn, line, type Pen, stroke, write } from "../canvas.js";
import { cornersOf, drawBlock } from "./blocks.js";
import { artOf } from "./grounds.js";
import { spreadOut } from "./spread-tokens.js";
import type { Viewport } from "./viewport.js";

/** Icons ready to draw, by their path or picture. */
export type Icons = Map<string, Path2D | Canvas>;

export async function iconsOf(badges: readonly Badge[]): Promise<Icons> {
  const icons: Icons = new Map();
  for (const { icon: { path, picture } = {} } of badges) {
    const key = path ?? picture;
    if (key === undefined || icons.has(key)) continue;
    try {
      icons.set(key, path ? new Path2D(path) : await artOf(key, Buffer.from(key, "base64")));
    } catch {
      // A library file can hold an icon that cannot be drawn. Its markers are plain, and the map is still shown.
    }
  }
  return icons;
}

export interface Placed {
  token: Token;
  dot: Point;
  /** Its true place, if it may have stepped aside. */
  home?: Point;
  /** The ground that it covers there. */
  corners?: Point[];
}

/** How much of a token's size a small one has. */
export const SMALL_TOKEN = 0.68;

export const LARGEST = 25;

/** The tokens in view. They shrink as they grow many, and those on one spot fan out around it. */
export function placeTokens(
  viewport: Viewport,
  tokens: readonly Token[],
  spread = false,
  largest = LARGEST,
): { placed: Placed[]; radius: number } {
  const placed: Placed[] = tokens
    .map((token) => ({ token, dot: viewport.onScreen(token.at) }))
    .filter(({ dot }) => viewport.shows(dot));
  const radius = Math.max(
    3,
    Math.min(largest, Math.sqrt((viewport.frame.width * viewport.frame.height) / placed.length) / 4.2),
  );
  const { metresPerDot } = viewport;
  for (const one of placed) if (one.token.block) one.corners = cornersOf(one.token, one.dot, metresPerDot);
  if (spread) return { placed, radius: spreadOut(placed, radius, viewport.frame) };
  const crowds = new Map<string, Placed[]>();
  for (const one of placed) {
    const spot = `${Math.round(one.dot.x / 4)},${Math.round(one.dot.y / 4)}`;
    const crowd = crowds.get(spot) ?? [];
    crowds.set(spot, crowd);
    crowd.push(one);
  }
  for (const crowd of crowds.values()) {
    for (const [index, { dot }] of crowd.length > 1 && crowd.length <= 12 ? crowd.entries() : []) {
      const [turn, out] = [
        (2 * Math.PI * index) / crowd.length,
        (0.85 * radius) / Math.sin(Math.PI / crowd.length),
      ];
      dot.x -= out * Math.cos(turn);
      dot.y -= out * Math.sin(turn);
    }
  }
  return { placed, radius };
}

function outline(pen: Pen, shape: Badge["shape"], { x, y }: Point, radius: number): void {
  pen.beginPath();
  if (shape === "square")
    pen.roundRect(x - radius * 0.92, y - radius * 0.92, radius * 1.84, radius * 1.84, radius / 5);
  else if (shape === "diamond") {
    const reach = radius * 1.22;
    line(pen, [
      { x, y: y - reach },
      { x: x + reach, y },
      { x, y: y + reach },
      { x: x - reach, y },
    ]);
    pen.closePath();
  } else pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawBadge(pen: Pen, badge: Badge, dot: Point, radius: number, icons: Icons): void {
  const { colour, shape, icon, text, faded, secret } = badge;
  pen.globalAlpha = faded ? 0.55 : 1;
  outline(pen, shape, dot, radius);
  stroke(pen, DARK, radius / 3.2);
  pen.fillStyle = colour;
  pen.fill();
  const art = icons.get(icon?.path ?? icon?.picture ?? "");
  if (art && radius >= 8) {
    pen.save();
    if (art instanceof Path2D) {
      const scale = (radius * (shape === "diamond" ? 1.15 : 1.3)) / 24;
      pen.transform(scale, 0, 0, scale, dot.x - 12 * scale, dot.y - 12 * scale);
      pen.fillStyle = inkOn(colour);
      pen.fill(art, "evenodd");
    } else {
      pen.clip();
      pen.drawImage(art, dot.x - radius, dot.y - radius, 2 * radius, 2 * radius);
    }
    pen.restore();
    outline(pen, shape, dot, radius);
  }
  if (radius >= 8) stroke(pen, "#ffffff", radius / 9);
  if (secret) {
    outline(pen, shape, dot, radius * 1.3);
    stroke(pen, DARK, radius / 4.5);
    stroke(pen, "#ffffff", radius / 4.5, [radius / 3, radius / 3]);
  }
  if (text && !art && radius >= 8) {
    const size = Math.round(radius * (text.length > 2 ? 0.8 : text.length > 1 ? 1 : 1.3));
    write(pen, text, dot.x, dot.y + 1, { size, bold: true, align: "center", colour: inkOn(colour) });
  }
  pen.globalAlpha = 1;
}

/** A line from a token that has stepped off its true place, back to that. */
export function drawTie(pen: Pen, { dot, home }: Placed): void {
  if (!home) return;
  pen.beginPath();
  line(pen, [dot, home]);
  stroke(pen, DARK, 1.5);
}

/** Its block, or else a spot where it has stepped from. */
export function drawTruePlace(pen: Pen, { token, dot, home, corners }: Placed, edged: boolean): void {
  if (corners) drawBlock(pen, token, corners, edged);
  if (corners || !home || (home.x === dot.x && home.y === dot.y)) return;
  outline(pen, "round", home, 4);
  pen.fillStyle = token.colour;
  pen.fill();
  stroke(pen, DARK, 1.5);
}

export function drawToken(pen: Pen, { token, dot }: Placed, full: number, icons: Icons): void {
  const radius = token.small ? full * SMALL_TOKEN : full;
  if (token.facing !== undefined && !token.block && radius >= 6) {
    const corner = (turn: number, reach: number): Point => {
      const angle = ((token.facing ?? 0) + turn) * RADIANS;
      return { x: dot.x + reach * radius * Math.sin(angle), y: dot.y - reach * radius * Math.cos(angle) };
    };
    pen.beginPath();
    line(pen, [corner(-38, 0.9), corner(0, 1.7), corner(38, 0.9)]);
    pen.fillStyle = token.colour;
    pen.fill();
    stroke(pen, DARK, 2);
  }
  drawBadge(pen, token, dot, radius, icons);
  if (token.health === undefined || radius < 8) return;
  const [left, top, height] = [dot.x - radius, dot.y + radius * 0.8, radius / 3.5];
  pen.fillStyle = DARK;
  pen.fillRect(left - 2, top - 2, 2 * radius + 4, height + 4);
  pen.fillStyle = token.health > 0.5 ? "#7fe0b8" : "#ffb347";
  pen.fillRect(left, top, 2 * radius * Math.max(0, Math.min(1, token.health)), height);
}
