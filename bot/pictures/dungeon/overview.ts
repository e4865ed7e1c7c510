import { FAINT, line, type Pen, stroke, WIDTH } from "../canvas.js";
import type { CellBox, DungeonSpot, PlacedRoom } from "./layout.js";
import { FLOOR, GOLD, SIGNS, VIOLET, WAY } from "./palette.js";

interface Overview {
  placed: Map<string, PlacedRoom>;
  here?: PlacedRoom;
  whole: CellBox;
  window: CellBox;
  /** Dots to a room. */
  scale: number;
  top: number;
}

/** The whole dungeon, small, with a frame round the part that is drawn large. */
export function drawOverview(pen: Pen, { placed, here, whole, window, scale, top }: Overview): void {
  const left = (WIDTH - whole.columns * scale) / 2;
  const middleOf = ({ x, y }: DungeonSpot): DungeonSpot => ({
    x: left + (x - whole.left + 0.5) * scale,
    y: top + (y - whole.top + 0.5) * scale,
  });
  // Far ends are left unjoined: in a maze their lines would hide the rooms, and take long to draw.
  for (const from of placed.values()) {
    for (const exit of from.room.exits) {
      const to = placed.get(exit.to ?? "");
      if (!to || Math.hypot(to.x - from.x, to.y - from.y) > 4 || scale < 10) continue;
      const back = to.room.exits.find((one) => one.to === from.room.id);
      if (back && to.room.id < from.room.id) continue;
      const secret = exit.secret || back?.secret;
      pen.beginPath();
      line(pen, [middleOf(from), middleOf(to)]);
      stroke(pen, secret ? VIOLET : WAY, secret ? 4 : 2);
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
