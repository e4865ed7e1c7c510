import { z } from "zod";
import { ADVENTURE_LIMITS } from "../../../engine/adventure/adventure.js";
import { checkLimit } from "../limits.js";

const cell = z.int().min(-100_000).max(100_000);
const point = z.object({ x: z.number(), y: z.number() });
const rectSchema = z.object({
  x: cell,
  y: cell,
  w: z.int().min(1).max(100),
  h: z.int().min(1).max(100),
  rotunda: z.boolean().optional(),
  ending: z.boolean().optional(),
});
const step = point.refine(
  ({ x, y }) => Math.abs(x) + Math.abs(y) === 1 && x * y === 0,
  "it must be one cell north, east, south or west",
);
const doorSchema = z.object({ x: cell, y: cell, dir: step, type: z.int().default(0) });

/** Watabou's One Page Dungeon. Units are cells, and y grows southward. */
export const watabouSchema = z.object({
  title: z.string().default(""),
  story: z.string().default(""),
  rects: z
    .array(rectSchema)
    .min(1)
    .max(3 * ADVENTURE_LIMITS.rooms),
  doors: z.array(doorSchema).default([]),
  notes: z.array(z.object({ text: z.string(), pos: point })).default([]),
  columns: z.array(point).default([]),
  water: z.array(point).default([]),
});

export type WatabouFile = z.output<typeof watabouSchema>;
export type WatabouRect = z.output<typeof rectSchema>;
export type WatabouDoor = z.output<typeof doorSchema>;

const CELL_LIMIT = 1_000_000;

/** The rooms and corridors of a file, and which of them holds each cell. */
export class WatabouPlan {
  readonly rooms: WatabouRect[];
  readonly #cells = new Map<string, WatabouRect>();

  constructor({ rects, doors }: WatabouFile) {
    const doorways = new Set(doors.map(({ x, y }) => `${x},${y}`));
    const spaces = rects.filter((rect) => areaOf(rect) > 1 || !doorways.has(`${rect.x},${rect.y}`));
    checkLimit(
      spaces.reduce((sum, rect) => sum + areaOf(rect), 0),
      CELL_LIMIT,
      "cells",
    );
    for (const rect of spaces) {
      for (let x = rect.x; x < rect.x + rect.w; x++)
        for (let y = rect.y; y < rect.y + rect.h; y++) this.#cells.set(`${x},${y}`, rect);
    }
    // A lone cell where passages meet is part of the smallest space that it lies open to.
    const owners = new Map<WatabouRect, WatabouRect>();
    for (const door of doors.filter(({ type }) => type === 0)) {
      const [lone, other] = this.sidesOf(door).sort((a, b) => (a && b ? areaOf(a) - areaOf(b) : 0));
      if (!lone || !other || areaOf(lone) > 1 || areaOf(other) === 1) continue;
      if (areaOf(other) <= areaOf(owners.get(lone) ?? other)) owners.set(lone, other);
    }
    for (const [{ x, y }, owner] of owners) this.#cells.set(`${x},${y}`, owner);
    this.rooms = spaces.filter((rect) => !owners.has(rect));
    checkLimit(this.rooms.length, ADVENTURE_LIMITS.rooms, "rooms");
  }

  at({ x, y }: { x: number; y: number }): WatabouRect | undefined {
    return this.#cells.get(`${Math.floor(x)},${Math.floor(y)}`);
  }

  /** What lies behind a door, and what lies ahead of it. */
  sidesOf({ x, y, dir }: WatabouDoor): [WatabouRect | undefined, WatabouRect | undefined] {
    return [this.at({ x: x - dir.x, y: y - dir.y }), this.at({ x: x + dir.x, y: y + dir.y })];
  }
}

export function areaOf({ w, h }: WatabouRect): number {
  return w * h;
}
