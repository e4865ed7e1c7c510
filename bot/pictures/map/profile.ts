import type { SideView } from "../../../commands/map/jobs.js";
import { pixelAspect } from "../../../commands/map/scene.js";
import { roundUp } from "../../../engine/map/cells.js";
import type { Point } from "../../../engine/map/map.js";
import {
  countWords,
  heightMeasure,
  lengthWords,
  type Measures,
  measureFor,
} from "../../../engine/map/measures.js";
import { chartOf } from "../../../engine/map/projection/globe.js";
import {
  fading,
  type GroundPoint,
  profileOf,
  type SightLine,
  sighting,
} from "../../../engine/map/sight/profile.js";
import { DARK, FAINT, line, type Pen, sheet, stroke, WIDTH, widthOf, write } from "../canvas.js";
import { groundOf } from "./grounds.js";
import { drawKey, drawTitle, EDGE, HEAD, layKey, ROW } from "./margins.js";

const PLOT = { left: 132, top: HEAD + 50, width: WIDTH - 132 - EDGE, height: 440 };
/** The ground stops short of the plot's sides, to leave room for those who stand at its ends. */
const INSET = 24;
const STEPS = PLOT.width - 2 * INSET;
const FLOOR = PLOT.top + PLOT.height;

type Scale = (altitude: number) => number;

export async function drawProfile(view: SideView): Promise<Uint8Array> {
  const { survey, ends, limit, measures } = view;
  const [ground, chart] = [groundOf(survey), chartOf(survey.map)];
  const spots = profileOf(ground, chart, ...ends, STEPS);
  const metres = chart.distance(...ends);
  const sight = limit === undefined ? undefined : sighting(ground, chart, ...ends, limit);
  const altitudes = [
    ...spots.flatMap(({ altitude, margin }) => [altitude, altitude + margin]),
    ...(sight?.tops ?? []),
  ];
  const [least, most] = [Math.min(...altitudes), Math.max(...altitudes)];
  const trueSpan = (metres * PLOT.height) / STEPS / pixelAspect(survey.map);
  const span = view.trueScale ? trueSpan : Math.max(most - least, 2) * 1.3;
  const low = least - span * 0.1;
  const dotOf: Scale = (altitude) => FLOOR - ((altitude - low) / span) * PLOT.height;

  const key = layKey([...new Set(spots.map(({ terrain }) => terrain))]);
  const { canvas, pen } = sheet(WIDTH, FLOOR + 56 + ROW * (1 + (key.at(-1)?.row ?? 0)) + 12);
  pen.fillStyle = "#dcebf7";
  pen.fillRect(PLOT.left, PLOT.top, PLOT.width, PLOT.height);
  drawAxes(pen, metres, [low, low + span], dotOf, measures);
  pen.save();
  pen.beginPath();
  pen.rect(PLOT.left, PLOT.top, PLOT.width, PLOT.height);
  pen.clip();
  drawGround(pen, spots, dotOf);
  if (sight) drawSight(pen, view, spots, sight, metres, dotOf);
  pen.restore();

  const stretch = (metres * PLOT.height) / STEPS / span;
  drawTitle(
    pen,
    view.title,
    stretch > 0 && Math.abs(stretch - 1) > 0.05
      ? `heights × ${countWords(Number(stretch.toPrecision(2)))}`
      : "",
  );
  const lettering = { size: 28, bold: true, room: PLOT.width / 2 - 20 };
  write(pen, ends[0].name, PLOT.left, PLOT.top - 22, lettering);
  write(pen, ends[1].name, PLOT.left + PLOT.width, PLOT.top - 22, { ...lettering, align: "right" });
  drawKey(pen, FLOOR + 56, key, new Map());
  return canvas.encode("png");
}

function drawAxes(
  pen: Pen,
  metres: number,
  [low, high]: [number, number],
  dotOf: Scale,
  measures: Measures,
): void {
  const marks = (from: number, to: number, own: Measures["own"], count: number): [number, string][] => {
    const step = roundUp((to - from || 1) / own.metres / count) * own.metres;
    const first = Math.ceil(from / step);
    return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => {
      const length = (first + index) * step;
      return [length, lengthWords(length, { all: [], own })];
    });
  };
  pen.beginPath();
  for (const [altitude, text] of marks(low, high, heightMeasure(measures), 6)) {
    line(
      pen,
      [PLOT.left, PLOT.left + PLOT.width].map((x) => ({ x, y: dotOf(altitude) })),
    );
    write(pen, text, PLOT.left - 10, dotOf(altitude), {
      colour: FAINT,
      align: "right",
      room: PLOT.left - 12,
    });
  }
  for (const [length, text] of marks(0, metres, measureFor(metres, measures), 6)) {
    const x = PLOT.left + INSET + (length / (metres || 1)) * STEPS;
    line(
      pen,
      [PLOT.top, FLOOR].map((y) => ({ x, y })),
    );
    write(pen, text, Math.min(x, WIDTH - 6 - widthOf(pen, text) / 2), FLOOR + 24, {
      colour: FAINT,
      align: "center",
    });
  }
  stroke(pen, "#00000022", 1.5);
}

function drawGround(pen: Pen, spots: readonly GroundPoint[], dotOf: Scale): void {
  const columns = Array.from(
    { length: PLOT.width },
    (_, x) => spots[Math.max(0, Math.min(STEPS, x - INSET))] as GroundPoint,
  );
  const surface = columns.map(({ altitude }, x) => ({ x: PLOT.left + x + 0.5, y: dotOf(altitude) }));
  pen.beginPath();
  line(pen, [
    ...surface,
    { x: WIDTH, y: surface.at(-1)?.y ?? FLOOR },
    { x: WIDTH, y: FLOOR },
    { x: PLOT.left, y: FLOOR },
  ]);
  pen.fillStyle = "#6f6254";
  pen.fill();
  for (const [x, { terrain, altitude, margin, density }] of columns.entries()) {
    const [top, foot] = [dotOf(altitude + margin), dotOf(altitude)];
    pen.fillStyle = terrain.colour;
    pen.fillRect(PLOT.left + x, foot, 1, 14);
    // The thicker it is to see through, the more solid it looks.
    pen.globalAlpha = Math.min(0.95, 0.35 + Math.log10(density) / 3.5);
    pen.fillRect(PLOT.left + x, top, 1, foot - top);
    pen.globalAlpha = 1;
  }
  pen.beginPath();
  line(pen, surface);
  stroke(pen, DARK, 2);
}

/** The line is whole while it is clear, orange once something hinders it, and dotted from where it is lost. */
function drawSight(
  pen: Pen,
  { ends }: SideView,
  spots: readonly GroundPoint[],
  sight: SightLine,
  metres: number,
  dotOf: Scale,
): void {
  const [from, to] = sight.tops;
  const dot = (step: number): Point => ({
    x: PLOT.left + INSET + step,
    y: dotOf(from + ((to - from) * step) / STEPS),
  });
  const left = fading(spots, sight.tops, metres);
  const stepWhere = (test: (chance: number) => boolean): number =>
    left.some(test) ? left.findIndex(test) : STEPS;
  const barred = sight.bar === "plane" || sight.bar === "limit";
  const lost = barred ? 0 : sight.chance > 0 ? STEPS : stepWhere((chance) => chance === Math.min(...left));
  const hindered =
    sight.chance === 1
      ? STEPS
      : Math.min(
          lost,
          stepWhere((chance) => chance < 1),
        );
  const draw = (points: Point[], colour: string, width: number, dashes?: number[]): void => {
    pen.beginPath();
    line(pen, points);
    stroke(pen, "#ffffff", width + 4, dashes);
    stroke(pen, colour, width, dashes);
  };
  draw([dot(lost), dot(STEPS)], DARK, 3, [6, 12]);
  draw([dot(hindered), dot(lost)], "#e69f00", 6);
  draw([dot(0), dot(hindered)], "#0072b2", 6);
  if (sight.chance === 0 && !barred) {
    const { x, y } = dot(lost);
    for (const lean of [-12, 12])
      draw(
        [
          { x: x - lean, y: y - 12 },
          { x: x + lean, y: y + 12 },
        ],
        "#b3261e",
        6,
      );
  }
  for (const [index, { height }] of ends.entries()) {
    const head = dot(index * STEPS);
    draw([{ x: head.x, y: dotOf((index ? to : from) - height) }, head], DARK, 6);
    pen.beginPath();
    pen.arc(head.x, head.y, 8, 0, 2 * Math.PI);
    stroke(pen, "#ffffff", 5);
    pen.fillStyle = DARK;
    pen.fill();
  }
}
