import { counted } from "../../../commands/wording/phrases.js";
import type { DungeonMap } from "../../../engine/view/adventure-map.js";
import { DARK, FAINT, INK, PAPER, type Pen, SMALL, sheet, stroke, WIDTH, widthOf, write } from "../canvas.js";
import { drawTitle, EDGE, HEAD, ROW } from "../map/margins.js";
import { boundsOf, type DungeonSpot, layOut, type PlacedRoom, windowOn } from "./layout.js";
import { drawOverview } from "./overview.js";
import { FLOOR, GOLD, SIGNS, UNLIT, VIOLET, WAY } from "./palette.js";
import { type DungeonSheet, drawDoor, drawWays, markWay } from "./ways.js";

/** With more rooms across than this, a phone could not show their names. */
const MOST = { columns: 7, rows: 11 };
/** A window is lower, to leave room for the whole beneath it. */
const WINDOW = { columns: 7, rows: 7 };
const CELL = { widest: 280, height: 150 };
const GAP = { x: 30, y: 48 };
const MARGIN = { x: 60, y: 30 };
const OVERVIEW = 420;
const QUALITY = 90;

/** The rooms around the party, with their names. If those are not all, the whole lies small beneath them. */
export function drawDungeon(map: DungeonMap): Promise<Uint8Array> {
  const placed = layOut(map);
  const spots = [...placed.values()];
  const whole = boundsOf(spots);
  const here = placed.get(map.here ?? "");
  const fits = whole.columns <= MOST.columns && whole.rows <= MOST.rows;
  const window = fits ? whole : windowOn(whole, here ?? (spots[0] as PlacedRoom), WINDOW);
  const shown = spots.filter(
    ({ x, y }) =>
      x >= window.left && x < window.left + window.columns && y >= window.top && y < window.top + window.rows,
  );
  const scale = Math.min((WIDTH - 2 * EDGE) / whole.columns, OVERVIEW / whole.rows, 40);
  const foot = HEAD + 2 * MARGIN.y + window.rows * CELL.height;
  const overview = shown.length < spots.length ? Math.ceil(scale * whole.rows) + EDGE : 0;
  const { canvas, pen } = sheet(WIDTH, foot + ROW + EDGE / 2 + overview);

  const width = Math.min((WIDTH - 2 * MARGIN.x + GAP.x) / window.columns, CELL.widest);
  const gap = { x: Math.max(GAP.x, width / 5), y: GAP.y };
  const plan: DungeonSheet = {
    pen,
    gap,
    half: { x: (width - gap.x) / 2, y: (CELL.height - gap.y) / 2 },
    middleOf: ({ x, y }) => ({
      x: WIDTH / 2 + (x - window.left - (window.columns - 1) / 2) * width,
      y: HEAD + MARGIN.y + (y - window.top + 0.5) * CELL.height,
    }),
  };
  const drawn = new Set(shown);
  const shownAs = (id = ""): PlacedRoom | undefined => {
    const spot = placed.get(id);
    return spot && drawn.has(spot) ? spot : undefined;
  };
  drawWays(plan, shown, shownAs);
  for (const spot of shown) drawRoom(plan, spot, spot === here);
  for (const spot of shown) for (const exit of spot.room.exits) markWay(plan, spot, exit);

  const count =
    shown.length < map.rooms.length ? `${shown.length} of ${counted(map.rooms.length, "room")} · ` : "";
  drawTitle(pen, map.title, `${count}north ↑`);
  drawKey(pen, foot + ROW / 2, shown, here !== undefined);
  if (overview > 0) drawOverview(pen, { placed, here, whole, window, scale, top: foot + ROW + EDGE / 2 });
  // A PNG of this size takes four times as long.
  return canvas.encode("jpeg", QUALITY);
}

function drawRoom({ pen, half, middleOf }: DungeonSheet, spot: PlacedRoom, here: boolean): void {
  const [{ x, y }, { room }] = [middleOf(spot), spot];
  pen.beginPath();
  pen.roundRect(x - half.x, y - half.y, 2 * half.x, 2 * half.y, 12);
  pen.fillStyle = here ? GOLD : room.dark ? UNLIT : room.seen ? FLOOR : PAPER;
  pen.fill();
  stroke(pen, here ? INK : WAY, 3, room.seen ? [] : [9, 7]);
  const rows = wrapped(pen, room.name, 2 * half.x - 14);
  for (const [at, text] of rows.entries())
    write(pen, text, x, y + (at - (rows.length - 1) / 2) * (SMALL + 3), {
      align: "center",
      colour: here ? DARK : room.seen ? INK : FAINT,
      room: 2 * half.x - 6,
    });
  for (const [at, [, colour]] of SIGNS.filter(([, , isOn]) => isOn(room)).entries())
    drawDot(pen, { x: x - half.x + 6 + 26 * at, y: y - half.y }, colour);
}

/** At most three lines. The last takes all that is left, and is cut when it is written. */
function wrapped(pen: Pen, name: string, room: number): string[] {
  const rows: string[] = [];
  for (const word of name.replace(/^the (.)/i, (_, first) => first.toUpperCase()).split(/(?<=[ /-])/)) {
    const longer = `${rows.at(-1)}${word}`;
    if (rows.length === 3 || (rows.length > 0 && widthOf(pen, longer.trim()) <= room))
      rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows.map((row) => row.trim());
}

function drawDot(pen: Pen, { x, y }: DungeonSpot, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, 12, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
  stroke(pen, PAPER, 3);
}

/** Names only the signs that the picture has. */
function drawKey(pen: Pen, y: number, shown: readonly PlacedRoom[], party: boolean): void {
  const rooms = shown.map(({ room }) => room);
  const exits = rooms.flatMap(({ exits }) => exits);
  let x = EDGE;
  const entry = (label: string, wanted: boolean, draw: (at: DungeonSpot) => void): void => {
    if (!wanted) return;
    draw({ x: x + 14, y });
    write(pen, label, x + 36, y, { colour: FAINT });
    x += 62 + widthOf(pen, label);
  };
  const swatch = (fill: string, dashes?: number[]) => (at: DungeonSpot) => {
    pen.beginPath();
    pen.roundRect(at.x - 14, at.y - 12, 28, 24, 5);
    pen.fillStyle = fill;
    pen.fill();
    stroke(pen, WAY, 2, dashes);
  };
  entry("party", party, swatch(GOLD));
  entry(
    "unseen",
    rooms.some(({ seen }) => !seen),
    swatch(PAPER, [5, 4]),
  );
  entry(
    "dark",
    rooms.some(({ dark }) => dark),
    swatch(UNLIT),
  );
  for (const [label, colour, isOn] of SIGNS) entry(label, rooms.some(isOn), (at) => drawDot(pen, at, colour));
  for (const state of ["shut", "open"])
    entry(
      state,
      exits.some(({ door, secret }) => door === state && !secret),
      (at) => drawDoor(pen, at, 12, 28, GOLD, state === "shut"),
    );
  entry(
    "secret",
    exits.some(({ secret }) => secret),
    (at) => drawDoor(pen, at, 12, 28, VIOLET, true),
  );
}
