import { type Battle, type Cloud, unitOf } from "../battle/battle.js";
import { near, type Spot } from "../battle/field.js";
import { readsReports } from "../battle/orders/terms.js";
import { blockAt } from "../battle/ranks/blocks.js";
import type { Numbers } from "../battle/storage/columns.js";
import { type Frame, ROW, ranksIn, STATE } from "../battle/storage/history.js";
import type { Unit } from "../battle/unit.js";
import { type Onlooker, seatOf } from "./battle.js";

/** A unit or a contact at one moment. */
export interface Piece extends Spot {
  /** A unit's id, or a contact's number made negative. */
  id: number;
  force: number;
  icon: string | undefined;
  facing: number;
  number: number;
  retreating: boolean;
  fighting: boolean;
  /** It is only where it was last seen, or is rumoured to be. */
  stale: boolean;
  /** In metres, if it stood in ranks and in sight. */
  block?: { front: number; depth: number };
}

/** A frame of the history, as far as an onlooker knew it at the time. */
export interface Moment {
  second: number;
  pieces: Piece[];
  smoke: Cloud[];
  fires: Cloud[];
  /** The indexes of the sections of wall that are open or breached. */
  gaps: number[];
}

const [ID, X, Y, REALM, FACING, NUMBER, FLAGS] = (
  ["id", "x", "y", "realm", "facing", "number", "state"] as const
).map((column) => ROW.indexOf(column)) as [number, number, number, number, number, number, number];

function pieceAt(rows: Numbers, at: number, unit: Unit, id: number, force: number, icon?: string): Piece {
  const state = rows[at + FLAGS] as number;
  const ranks = ranksIn(state);
  return {
    id,
    force,
    icon,
    x: rows[at + X] as number,
    y: rows[at + Y] as number,
    realm: rows[at + REALM] as number,
    facing: rows[at + FACING] as number,
    number: rows[at + NUMBER] as number,
    retreating: (state & STATE.retreating) > 0,
    fighting: (state & STATE.fighting) > 0,
    stale: (state & STATE.seen) === 0,
    block: ranks && blockAt(unit, ranks, rows[at + NUMBER] as number),
  };
}

export function momentOf(battle: Battle, frame: Frame, onlooker: Onlooker): Moment {
  const { second, units, pictures, clouds, fires, gaps } = frame;
  const seat = seatOf(onlooker);
  const pieces: Piece[] = [];
  for (let at = 0; at < units.length; at += ROW.length) {
    const unit = unitOf(battle, units[at + ID]);
    if (unit && (!seat || unit.force.number === seat.force))
      pieces.push(pieceAt(units, at, unit, unit.id, unit.force.number, unit.kit.outfit.icon));
  }
  if (!seat) return { second, pieces, smoke: clouds, fires, gaps };

  const rows = pictures[readsReports(battle, seat) ? `seat ${seat.id}` : seat.force] ?? new Float32Array();
  for (let at = 0; at < rows.length; at += ROW.length) {
    const contact = battle.forces[seat.force]?.contacts[(rows[at + ID] as number) - 1];
    if (contact) pieces.push(pieceAt(rows, at, contact.unit, -contact.id, contact.force));
  }
  // The history has no sight lines, so a force is shown only the clouds that it cannot have missed.
  const plain = (cloud: Cloud): boolean =>
    pieces.some((piece) => !piece.stale && near(piece, cloud, cloud.radius * (piece.id > 0 ? 2 : 1)));
  return { second, pieces, smoke: clouds.filter(plain), fires: fires.filter(plain), gaps };
}
