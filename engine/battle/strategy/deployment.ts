import type { Battle } from "../battle.js";
import { apart, type Spot } from "../field.js";
import type { Force } from "../force.js";
import { COLUMNS, type Strategy } from "../modules/strategy.js";
import { ahead } from "../movement/habits.js";
import type { Unit } from "../unit.js";
import { pickReserve } from "./line.js";
import { centreOf, prizeOf } from "./sectors.js";

/** Divides a force into six columns from left to right, picks its hunters, and works out where each unit turns in. */
export function deploy(battle: Battle, force: Force, strategy: Strategy): void {
  const own = force.units.filter(({ live }) => live);
  const here = centreOf(own, force.home.realm) ?? force.home;
  const aim =
    prizeOf(battle, force) ??
    centreOf(
      force.contacts.filter(({ live }) => live),
      here.realm,
    ) ??
    force.goal;
  const way = apart(here, aim);
  if (way > 1) force.axis = { x: (aim.x - here.x) / way, y: (aim.y - here.y) / way };
  const { axis } = force;
  const right = ({ x, y }: Spot): number => y * axis.x - x * axis.y;
  const line = own
    .filter((unit) => unit.automatic && unit.kit.movement && !unit.carrier)
    .sort((a, b) => right(a) - right(b) || a.id - b.id);
  force.triggered = false;
  force.adoptedAt = battle.second;
  force.advancesAt = battle.second + strategy.delay * own.filter(({ kit }) => kit.artillery).length;
  for (const unit of own) {
    unit.role = "line";
    unit.postX = unit.x;
    unit.postY = unit.y;
  }
  pickHunters(line, strategy);
  if (battle.full) pickReserve(force, line);
  const paces = strategy.columns.map(() => Infinity);
  line.forEach((unit, at) => {
    unit.column = Math.floor(((at + 0.5) * COLUMNS) / line.length);
    const deviation = strategy.columns[unit.column]?.deviation ?? 0;
    const half = Math.max(0, (aim.x - unit.x) * axis.x + (aim.y - unit.y) * axis.y) / 2;
    const turn = ahead(unit, axis.x, axis.y, deviation, half / Math.cos((deviation * Math.PI) / 180));
    unit.leg = aim.realm === unit.realm ? 0 : 2;
    unit.lane = right(unit) - right(here);
    unit.turnX = turn.x;
    unit.turnY = turn.y;
    const speed = unit.kit.movement?.speed ?? 0;
    if (unit.role === "line" && !unit.kit.artillery && speed > 0)
      paces[unit.column] = Math.min(paces[unit.column] ?? speed, speed);
  });
  force.paces = paces.map((pace) => (pace === Infinity ? 0 : pace));
}

/** The fastest go hunting, as far as the percentages call for them and they are fast enough. */
function pickHunters(
  line: readonly Unit[],
  { depotHunters, headquartersHunters, hunterSpeed }: Strategy,
): void {
  if (depotHunters + headquartersHunters === 0) return;
  const speed = ({ kit }: Unit): number => kit.movement?.speed ?? 0;
  const fast = line
    .filter((unit) => speed(unit) >= hunterSpeed && unit.offence > 0)
    .sort((a, b) => speed(b) - speed(a) || a.id - b.id);
  const count = (percent: number): number => Math.round((line.length * percent) / 100);
  for (const unit of fast.splice(0, count(depotHunters))) unit.role = "depots";
  for (const unit of fast.splice(0, count(headquartersHunters))) unit.role = "headquarters";
}
