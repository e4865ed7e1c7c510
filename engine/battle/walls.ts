import type { Point } from "../map/map.js";
import { crossing } from "../map/routes/regions.js";
import { type Battle, record, type Section, type Wall } from "./battle.js";
import { EVERYBODY } from "./events.js";
import { apart, type Spot } from "./field.js";
import type { Force } from "./force.js";
import { ALOFT, type Unit } from "./unit.js";

const SECTION_LENGTH = 40;
const MOST_SECTIONS_A_LEG = 100;
/** A unit this near its own side's wall is on it. */
export const WALKWAY = 10;

/** A gate is one section for each leg, and falls as a whole. */
export function sectionsOf(wall: Wall, index: number): Section[] {
  const corners = wall.closed ? [...wall.through, ...wall.through.slice(0, 1)] : wall.through;
  return corners.slice(1).flatMap(([toX, toY], leg) => {
    const [x, y] = corners[leg] as [number, number];
    const length = Math.hypot(toX - x, toY - y);
    const count = wall.gate ? 1 : Math.min(MOST_SECTIONS_A_LEG, Math.ceil(length / SECTION_LENGTH));
    return Array.from({ length: count }, (_, part) => ({
      wall: index,
      ax: x + ((toX - x) * part) / count,
      ay: y + ((toY - y) * part) / count,
      bx: x + ((toX - x) * (part + 1)) / count,
      by: y + ((toY - y) * (part + 1)) / count,
      damagePoints: wall.damagePoints,
    }));
  });
}

export function wallOf({ walls }: Battle, section: Section): Wall {
  return walls[section.wall] as Wall;
}

export function stands(battle: Battle, section: Section, realm: number): boolean {
  const wall = wallOf(battle, section);
  return section.damagePoints > 0 && !wall.open && wall.realm === realm;
}

/** Whether a wall is a force's own or a friend's. One without an owner is anybody's. */
export function holds(battle: Battle, force: Force, { owner }: Wall): boolean {
  return owner === 0 || owner === force.number || battle.forces[owner]?.relations[force.number] === "friend";
}

export function nearestOn({ ax, ay, bx, by }: Section, { x, y }: Point): Point {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return { x: ax + (bx - ax) * share, y: ay + (by - ay) * share };
}

/** The index of the nearest standing section within a distance, among the walls that fit; or −1. */
export function nearestSection(
  battle: Battle,
  from: Spot,
  within: number,
  fits: (wall: Wall) => boolean,
): number {
  let [nearest, least] = [-1, within];
  battle.sections.forEach((section, index) => {
    if (
      from.x + least < Math.min(section.ax, section.bx) ||
      from.x - least > Math.max(section.ax, section.bx)
    )
      return;
    if (!stands(battle, section, from.realm)) return;
    const distance = apart(from, nearestOn(section, from));
    if (distance <= least && fits(wallOf(battle, section))) [nearest, least] = [index, distance];
  });
  return nearest;
}

/** The index of the first standing section across a line, or −1. */
export function sectionAcross(battle: Battle, from: Spot, x: number, y: number): number {
  let [first, least] = [-1, 2];
  for (let index = 0; index < battle.sections.length; index++) {
    const section = battle.sections[index] as Section;
    const share = crossing(section, from.x, from.y, x, y);
    if (share >= 0 && share < least && stands(battle, section, from.realm)) [first, least] = [index, share];
  }
  return first;
}

export function manWall(battle: Battle, unit: Unit): void {
  const able = unit.altitude <= ALOFT && unit.jump === "none";
  unit.manned = able ? nearestSection(battle, unit, WALKWAY, (wall) => holds(battle, unit.force, wall)) : -1;
}

export function wallUnder(battle: Battle, { manned }: Unit): Wall | undefined {
  return manned < 0 ? undefined : wallOf(battle, battle.sections[manned] as Section);
}

/** After any change to what stands. */
export function resurveyWalls(battle: Battle): void {
  battle.routes.clear();
  for (const unit of battle.present) manWall(battle, unit);
}

export function setGate(battle: Battle, gate: Wall, open: boolean): void {
  if (gate.open === open) return;
  gate.open = open;
  record(battle, { type: open ? "gate-opened" : "gate-closed", force: EVERYBODY, name: gate.name });
  resurveyWalls(battle);
}

/** The damage counts when the second is over, as losses do. */
export function batter(battle: Battle, section: Section, damage: number): void {
  const { battered } = battle.turn;
  battered.set(section, (battered.get(section) ?? 0) + damage);
}

export function settleBreaches(battle: Battle): void {
  for (const [section, damage] of battle.turn.battered) {
    if (section.damagePoints <= 0) continue;
    const { gate, name, realm } = wallOf(battle, section);
    const parts = gate ? battle.sections.filter(({ wall }) => wall === section.wall) : [section];
    for (const part of parts) part.damagePoints = Math.max(0, part.damagePoints - damage);
    if (section.damagePoints > 0) continue;
    const at = { x: (section.ax + section.bx) / 2, y: (section.ay + section.by) / 2, realm };
    record(battle, { type: "breached", force: EVERYBODY, name, at });
    resurveyWalls(battle);
  }
  battle.turn.battered.clear();
}
