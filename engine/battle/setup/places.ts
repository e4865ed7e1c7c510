import { fold } from "../../core/names.js";
import { cellCentre } from "../../map/cells.js";
import type { Battle } from "../battle.js";
import { type Battlefield, realmOf } from "../field.js";
import type { Force } from "../force.js";
import type { Destination } from "../unit.js";
import type { Where } from "./scenario.js";

export type BattleMarker = Battle["markers"][number];

export function markerSeenBy({ seenBy }: BattleMarker, force: Force): boolean {
  return seenBy === "all" || (seenBy !== "gm" && seenBy.some((name) => fold(name) === fold(force.plan.name)));
}

/** Coordinates or a cell, in the realm that they name or else in `realm`; or what is wrong with them. */
export function readWhere(field: Battlefield, where: Where, realm = 0): Destination | string {
  const own = realmOf(field, realm);
  if (typeof where === "string") {
    const centre = own.maps[0] && cellCentre(own.maps[0], where);
    return centre ? { ...centre, realm } : `there is no marker or cell called “${where}”`;
  }
  if (Array.isArray(where)) return { x: where[0], y: where[1], realm };
  const { x, y, altitude, plane = own.plane, interstice = own.interstice } = where;
  const named = field.findIndex((one) => one.plane === plane && one.interstice === interstice);
  if (named < 0)
    return `no map lies on plane ${plane}${interstice === 0 ? "" : `, interstice ${interstice}`}`;
  return altitude ? { x, y, realm: named, altitude } : { x, y, realm: named };
}

export function onTheField(field: Battlefield, spot: Destination): boolean {
  const { left, top, right, bottom } = realmOf(field, spot.realm);
  return spot.x >= left && spot.y >= top && spot.x < right && spot.y < bottom;
}
