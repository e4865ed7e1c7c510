import { counted } from "../../../commands/wording/phrases.js";
import { OUT } from "../../../engine/adventure/adventure.js";
import { OPPOSITE } from "../../../engine/adventure/directions.js";
import type { DungeonMap, MappedExit, MappedRoom } from "../../../engine/view/adventure-map.js";
import {
  DARK,
  FAINT,
  INK,
  line,
  PAPER,
  type Pen,
  SMALL,
  sheet,
  stroke,
  WIDTH,
  widthOf,
  write,
} from "../canvas.js";
import { drawTitle, EDGE, HEAD, ROW } from "../map/margins.js";
import { boundsOf, type CellBox, HEADINGS, layOut, type PlacedRoom, windowOn } from "./layout.js";

const [GOLD, RED, GREEN, VIOLET] = ["#f0c14b", "#e8743b", "#5fc98f", "#c39bff"];
const [FLOOR, UNLIT, WAY] = ["#414956", "#0c0d10", "#8b93a0"];

/** With more rooms across than this, a phone could not show their names. */
const MOST = { columns: 7, rows: 8 };
const CELL = { widest: 280, height: 150 };
/** Between two rooms, for the way and its door. */
const GAP = { x: 30, y: 48 };
const MARGIN = { x: 44, y: 30 };
const OVERVIEW = 420;

interface Spot {
  x: number;
  y: number;
}

/** Where the rooms of a window lie on the picture. */
interface Plan {
  pen: Pen;
  /** Half of a room's width and height. */
  half: Spot;
  middleOf(cell: Spot): Spot;
}

const SIGNS: [label: string, colour: string, isOn: (room: MappedRoom) => boolean | undefined][] = [
  ["foes", RED, ({ foes }) => foes],
  ["rest", GREEN, ({ rest }) => rest],
];

/** The rooms around the party, with their names. If those are not all, the whole lies small beneath them. */
export function drawDungeon(map: DungeonMap): Promise<Uint8Array> {
  const placed = layOut(map);
  const spots = [...placed.values()];
  const whole = boundsOf(spots);
  const here = placed.get(map.here ?? "");
  const window = windowOn(whole, here ?? (spots[0] as PlacedRoom), MOST);
  const shown = spots.filter(
    ({ x, y }) =>
      x >= window.left && x < window.left + window.columns && y >= window.top && y < window.top + window.rows,
  );
  const scale = Math.min((WIDTH - 2 * EDGE) / whole.columns, OVERVIEW / whole.rows, 40);
  const foot = HEAD + 2 * MARGIN.y + window.rows * CELL.height;
  const overview = shown.length < spots.length ? Math.ceil(scale * whole.rows) + EDGE : 0;
  const { canvas, pen } = sheet(WIDTH, foot + ROW + EDGE / 2 + overview);

  const width = Math.min((WIDTH - 2 * MARGIN.x + GAP.x) / window.columns, CELL.widest);
  const plan: Plan = {
    pen,
    half: { x: (width - Math.max(GAP.x, width / 5 - 4)) / 2, y: (CELL.height - GAP.y) / 2 },
    middleOf: ({ x, y }) => ({
      x: WIDTH / 2 + (x - window.left - (window.columns - 1) / 2) * width,
      y: HEAD + MARGIN.y + (y - window.top + 0.5) * CELL.height,
    }),
  };
  const drawn = new Set(shown);
  const ways = shown.flatMap((from) =>
    from.room.exits.map((exit) => {
      const to = placed.get(exit.to ?? "");
      return { exit, ends: drawWay(plan, from, exit, to && to !== from && drawn.has(to) ? to : undefined) };
    }),
  );
  for (const spot of shown) drawRoom(plan, spot, spot === here);
  for (const { exit, ends } of ways) markWay(pen, exit, ends);

  const count =
    shown.length < map.rooms.length ? `${shown.length} of ${counted(map.rooms.length, "room")} · ` : "";
  drawTitle(pen, map.title, `${count}north ↑`);
  drawKey(pen, foot + ROW / 2, shown, here !== undefined);
  if (overview > 0) drawOverview(pen, { placed, here, whole, window, scale, top: foot + ROW + EDGE / 2 });
  return canvas.encode("png");
}

/** Where a way leaves a room's wall, and a point so far beyond. */
function doorway({ half, middleOf }: Plan, from: PlacedRoom, { direction }: MappedExit, beyond = 0): Spot {
  const [{ x, y }, [east, south]] = [middleOf(from), HEADINGS[direction]];
  const inset = Math.abs(east * south) === 1 ? 4 : 0;
  return { x: x + east * (half.x - inset + beyond), y: y + south * (half.y - inset + beyond) };
}

/** A way runs to the far room's way back, or to the wall that faces it. With no far room it is a stub. */
function drawWay(plan: Plan, from: PlacedRoom, exit: MappedExit, to?: PlacedRoom): [Spot, Spot] {
  const { pen } = plan;
  const [start, stub] = [doorway(plan, from, exit), doorway(plan, from, exit, 16)];
  pen.beginPath();
  line(pen, [start, stub]);
  if (to) {
    const backs = to.room.exits.filter(({ to }) => to === from.room.id);
    const facing = OPPOSITE[exit.direction];
    const back = backs.find(({ direction }) => direction === facing) ?? backs[0] ?? { direction: facing };
    for (const { x, y } of [doorway(plan, to, back, 16), doorway(plan, to, back)]) pen.lineTo(x, y);
  }
  const colour = exit.secret ? VIOLET : exit.to === OUT ? GREEN : exit.to === undefined ? INK : WAY;
  stroke(pen, colour, 8);
  return [start, stub];
}

function markWay(pen: Pen, { direction, to, door, secret }: MappedExit, [start, stub]: [Spot, Spot]): void {
  const [east, south] = HEADINGS[direction];
  const stairs = direction === "up" ? "▲" : direction === "down" ? "▼" : "";
  const sign = stairs + (to === OUT ? "out" : to === undefined ? "?" : "");
  const colour = to === OUT ? GREEN : INK;
  if (sign) {
    const at = {
      x: stub.x + east * (stairs ? 0 : to === OUT ? 6 : 10),
      y: stub.y + south * (stairs ? 4 : 14),
    };
    write(pen, sign, at.x, at.y, { bold: true, colour, align: "center", halo: PAPER });
  }
  if (!door && !secret) return;
  const [wide, high] = south === 0 ? [12, 38] : east === 0 ? [38, 12] : [20, 14];
  drawDoor(pen, start, wide, high, secret ? VIOLET : GOLD, door === "shut");
}

function drawDoor(pen: Pen, { x, y }: Spot, wide: number, high: number, colour: string, shut: boolean): void {
  pen.beginPath();
  pen.rect(x - wide / 2, y - high / 2, wide, high);
  pen.fillStyle = shut ? colour : PAPER;
  pen.fill();
  stroke(pen, colour, 3);
}

function drawRoom({ pen, half, middleOf }: Plan, spot: PlacedRoom, here: boolean): void {
  const [{ x, y }, { room }] = [middleOf(spot), spot];
  pen.beginPath();
  pen.roundRect(x - half.x, y - half.y, 2 * half.x, 2 * half.y, 12);
  pen.fillStyle = here ? GOLD : room.dark ? UNLIT : room.seen ? FLOOR : PAPER;
  pen.fill();
  stroke(pen, here ? INK : WAY, 3, room.seen ? [] : [9, 7]);
  const rows = wrapped(pen, room.name, 2 * half.x - 10);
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
  for (const word of name.split(" ")) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length === 3 || (rows.length > 0 && widthOf(pen, longer) <= room))
      rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

function drawDot(pen: Pen, { x, y }: Spot, colour: string): void {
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
  const entry = (label: string, wanted: boolean, draw: (at: Spot) => void): void => {
    if (!wanted) return;
    draw({ x: x + 14, y });
    write(pen, label, x + 36, y, { colour: FAINT });
    x += 62 + widthOf(pen, label);
  };
  const swatch = (fill: string, dashes?: number[]) => (at: Spot) => {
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

interface Overview {
  placed: Map<string, PlacedRoom>;
  here?: PlacedRoom;
  whole: CellBox;
  window: CellBox;
  /** Dots to a room. */
  scale: number;
  top: number;
}

function drawOverview(pen: Pen, { placed, here, whole, window, scale, top }: Overview): void {
  const left = (WIDTH - whole.columns * scale) / 2;
  const middleOf = ({ x, y }: Spot): Spot => ({
    x: left + (x - whole.left + 0.5) * scale,
    y: top + (y - whole.top + 0.5) * scale,
  });
  // Far ends are left unjoined: in a maze their lines would hide the rooms, and take long to draw.
  for (const from of placed.values()) {
    for (const exit of from.room.exits) {
      const to = placed.get(exit.to ?? "");
      if (!to || Math.hypot(to.x - from.x, to.y - from.y) > 4 || scale < 10) continue;
      pen.beginPath();
      line(pen, [middleOf(from), middleOf(to)]);
      stroke(pen, exit.secret ? VIOLET : WAY, exit.secret ? 4 : 2);
    }
  }
  const side = Math.max(scale * 0.6, 2);
  for (const spot of placed.values()) {
    const [{ x, y }, { room }] = [middleOf(spot), spot];
    const sign = SIGNS.find(([, , isOn]) => isOn(room))?.[1];
    pen.fillStyle = spot === here ? GOLD : (sign ?? (room.seen ? FAINT : FLOOR));
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  const corner = middleOf({ x: window.left - 0.5, y: window.top - 0.5 });
  pen.beginPath();
  pen.rect(corner.x, corner.y, window.columns * scale, window.rows * scale);
  stroke(pen, GOLD, 2);
}
