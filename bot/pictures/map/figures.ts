import type { Badge, Scene } from "../../../commands/map/scene.js";
import { shorten } from "../../../engine/core/names.js";
import type { Point } from "../../../engine/map/map.js";
import { DARK, type Pen, SMALL, widthOf, write } from "../canvas.js";
import { Labels } from "./labels.js";
import { ruler } from "./margins.js";
import { MOST_SPREAD } from "./spread-tokens.js";
import {
  drawTie,
  drawToken,
  drawTruePlace,
  type Icons,
  LARGEST,
  type Placed,
  placeTokens,
  SMALL_TOKEN,
} from "./tokens.js";
import type { PixelBox, Viewport } from "./viewport.js";

/** More than can ever fit, so that no time goes on measuring the names of an army. */
const MOST_LABELS = 400;
/** In an army of more than this, a label beside one token is as near to several others. */
const MOST_LABELLED = 16;

interface Label {
  text: string;
  box: PixelBox;
  bold: boolean;
}

/** A scene's tokens and their labels, laid out before the picture's height is known. */
export interface TokenLayout {
  placed: Placed[];
  radius: number;
  labels: Labels;
  written: Label[];
  /** How many have no label. Those that show their text in its place are listed in the roll, under the map. */
  unnamed: number;
  roll: Badge[];
}

function letteringOf(bold: boolean): { bold: boolean; colour: string; halo: string } {
  return { bold, colour: DARK, halo: "#ffffffe0" };
}

function labelAt(
  labels: Labels,
  label: string,
  dots: readonly Point[],
  clearance: number,
  bold: boolean,
): Label[] {
  const text = shorten(label, 28);
  const width = widthOf(ruler, text, letteringOf(bold)) + 6;
  for (const dot of dots) {
    const box = labels.place(dot, clearance, width, SMALL + 2);
    if (box) return [{ text, box, bold }];
  }
  return [];
}

function boundsOf(points: readonly Point[], margin: number): PixelBox {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

export function arrange(viewport: Viewport, scene: Scene): TokenLayout {
  const square = scene.explored && scene.explored.size.x / viewport.metresPerDot;
  const largest = square && Math.max(9, Math.min(1.4 * LARGEST, 0.36 * square));
  const { placed, radius } = placeTokens(viewport, scene.tokens, scene.spread, largest);
  const labels = new Labels(viewport.frame);
  const clearOf = ({ token: { secret, shape, small } }: Placed): number =>
    radius * (secret ? 1.4 : 1.15) * (shape === "diamond" ? 1.1 : 1) * (small ? SMALL_TOKEN : 1);
  for (const one of placed) {
    labels.take(boundsOf([one.dot], clearOf(one)));
    if (one.home) labels.take(boundsOf(one.corners ?? [one.home], 4));
  }
  const rolled = ({ token, home }: Placed): boolean => home !== undefined && token.text !== undefined;
  const thronged = placed.filter(rolled).length > MOST_LABELLED;
  const layout: TokenLayout = { placed, radius, labels, written: [], unnamed: 0, roll: [] };
  for (const [index, one] of placed.entries()) {
    const { label } = one.token;
    if (!label) continue;
    const tried = index < MOST_LABELS && !(thronged && rolled(one));
    const found = tried ? labelAt(labels, label, [one.dot], clearOf(one), true) : [];
    layout.written.push(...found);
    if (found.length > 0) continue;
    layout.unnamed++;
    if (!rolled(one)) continue;
    one.token = { ...one.token, icon: undefined };
    layout.roll.push(one.token);
  }
  return layout;
}

/** Draws the tokens with their true places, then every label that has room. A host is only its blocks. */
export function drawFigures(
  pen: Pen,
  { placed, radius, labels, written }: TokenLayout,
  icons: Icons,
  lines: { label?: string; dots: Point[] }[],
): void {
  const few = placed.length <= MOST_SPREAD;
  for (const one of placed) drawTie(pen, one);
  for (const one of placed.toReversed()) if (few || !one.corners) drawToken(pen, one, radius, icons);
  for (const one of placed) drawTruePlace(pen, one, few);
  const others = lines.flatMap(({ label, dots }) => (label ? labelAt(labels, label, dots, 4, false) : []));
  for (const { text, box, bold } of [...written, ...others])
    write(pen, text, box.left + 3, box.top + box.height / 2, letteringOf(bold));
}
