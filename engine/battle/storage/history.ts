import type { Battle, Cloud } from "../battle.js";
import type { BattleEvent, ScriptNote } from "../events.js";
import type { Force } from "../force.js";
import type { Ranks } from "../modules/template.js";
import { RANKS } from "../modules/template.js";
import { deskOf, readsReports } from "../orders/terms.js";
import { sightingOf } from "../sight/knowledge.js";
import type { Unit } from "../unit.js";
import { type Numbers, Reader, Writer } from "./columns.js";

/** A frame's rows are these figures for each unit or contact. `state` holds the bits below. */
export const ROW = ["id", "x", "y", "realm", "altitude", "facing", "number", "state"] as const;
export const STATE = { retreating: 1, fighting: 2, seen: 4, rough: 8 };
/** The bits above those hold the unit's ranks, counted from 1. */
const RANKS_SHIFT = 4;

function ranksBits(ranks: Unit["ranks"]): number {
  return ranks === "none" ? 0 : (RANKS.indexOf(ranks) + 1) << RANKS_SHIFT;
}

export function ranksIn(state: number): Ranks | undefined {
  return RANKS[(state >> RANKS_SHIFT) - 1];
}

/** Frames are this many seconds apart, or more where a turn would otherwise hold too many of them or of rows. */
const FRAME_SECONDS = 10;
const MOST_FRAMES = 720;
const MOST_ROWS = 400_000;

export interface Frame {
  second: number;
  /** The truth. */
  units: Numbers;
  /** Contacts by force number, and by `seat ID` for a commander who depends on couriers. */
  pictures: Record<string, Numbers>;
  clouds: Cloud[];
  fires: Cloud[];
  /** The indexes of the sections of wall that are open or breached. */
  gaps: number[];
}

/** What one advance added to the history. */
export interface Turn {
  from: number;
  to: number;
  /** It ran its time; a commander has news; the battle is over; or a hook asked for a pause. */
  stopped: "time" | "news" | "over" | "hook";
  events: BattleEvent[];
  /** The members of each force, by number, reinforcements to come included. */
  strengths: { second: number; numbers: number[] }[];
  frames: Frame[];
  /** Kept apart from the events, which players may read once the battle is over. */
  notes?: ScriptNote[];
}

/** It counts the fallen and those yet to come, lest the pace of a replay betray how many unseen units there are. */
export function frameInterval({ units }: Battle, seconds: number): number {
  const frames = Math.min(MOST_FRAMES, MOST_ROWS / Math.max(1, units.length * 2));
  return (
    FRAME_SECONDS * Math.max(Math.ceil(units.length / 2000), Math.ceil(seconds / frames / FRAME_SECONDS), 1)
  );
}

export function membersOf({ forces }: Battle): number[] {
  return forces.map(({ units }) =>
    units.reduce((sum, unit) => sum + (unit.presence === "removed" ? 0 : unit.number), 0),
  );
}

export function frameOf(battle: Battle): Frame {
  const { present, second } = battle;
  const units = new Float32Array(present.length * ROW.length);
  present.forEach((unit, at) => {
    const state =
      (unit.retreating ? STATE.retreating : 0) |
      (unit.status === "in-combat" ? STATE.fighting : 0) |
      STATE.seen |
      ranksBits(unit.ranks);
    write(units, at, unit.id, unit, unit.facing, state);
  });
  const pictures: Frame["pictures"] = {};
  const draw = (
    key: string | number,
    { contacts }: Force,
    sightings: readonly ReturnType<typeof sightingOf>[],
  ): void => {
    const left = sightings.filter(({ gone }) => !gone);
    const rows = new Float32Array(left.length * ROW.length);
    left.forEach((one, at) => {
      const seen =
        second - one.at <= 1 ? STATE.seen | ranksBits(contacts[one.contact - 1]?.ranks ?? "none") : 0;
      const state = (one.retreating ? STATE.retreating : 0) | (one.rough ? STATE.rough : seen);
      write(rows, at, one.contact, one, one.facing ?? 0, state);
    });
    pictures[key] = rows;
  };
  for (const force of battle.forces)
    if (force.contacts.length > 0) draw(force.number, force, force.contacts.map(sightingOf));
  for (const seat of battle.turn.seats) {
    if (readsReports(battle, seat))
      draw(`seat ${seat.id}`, battle.forces[seat.force] as Force, Object.values(deskOf(battle, seat)));
  }
  const disc = ({ x, y, realm, radius, until }: Cloud): Cloud => ({ x, y, realm, radius, until });
  const gaps = battle.sections.flatMap(({ wall, damagePoints }, at) =>
    damagePoints <= 0 || battle.walls[wall]?.open ? at : [],
  );
  return { second, units, pictures, clouds: battle.clouds.map(disc), fires: battle.standing.map(disc), gaps };
}

function write(
  rows: Float32Array,
  at: number,
  id: number,
  {
    x,
    y,
    realm,
    altitude,
    number,
  }: { x: number; y: number; realm: number; altitude: number; number: number },
  facing: number,
  state: number,
): void {
  const start = at * ROW.length;
  rows[start] = id;
  rows[start + 1] = x;
  rows[start + 2] = y;
  rows[start + 3] = realm;
  rows[start + 4] = Math.round(altitude);
  rows[start + 5] = Math.round(facing);
  rows[start + 6] = number;
  rows[start + 7] = state;
}

type StoredTurn = Omit<Turn, "frames"> & {
  frames: (Omit<Frame, "units" | "pictures"> & { units: number; pictures: Record<string, number> })[];
};

function mapValues<A, B>(table: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

export function packTurn(turn: Turn): Uint8Array {
  const writer = new Writer();
  const frames = turn.frames.map((frame) => ({
    ...frame,
    units: writer.add(frame.units),
    pictures: mapValues(frame.pictures, (rows) => writer.add(rows)),
  }));
  return writer.finish({ ...turn, frames } satisfies StoredTurn);
}

export function unpackTurn(blob: Uint8Array): Turn {
  const reader = new Reader<StoredTurn>(blob);
  const frames = reader.body.frames.map((frame) => ({
    ...frame,
    units: reader.array(frame.units),
    pictures: mapValues(frame.pictures, (at) => reader.array(at)),
  }));
  return { ...reader.body, frames };
}
