import { findByName } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { type Battle, record } from "../battle.js";
import { aimAt } from "../combat/target.js";
import type { Force } from "../force.js";
import type { Strategy } from "../modules/strategy.js";
import { judge } from "../sight/knowledge.js";
import { reindex } from "../sight/sighting.js";
import { setStrategy } from "../strategy/review.js";
import { holds, setGate } from "../walls.js";
import type { Order, Seat, UnitOrder } from "./order.js";
import { finishTask } from "./tasks.js";
import { forceOf, wallCalled } from "./terms.js";

export type ForceOrder = Exclude<Order, UnitOrder>;

function strategyCalled({ modules }: Battle, name: string): Strategy {
  return findByName(
    name,
    Object.values(modules).filter((module) => module.kind === "strategy"),
    "strategy",
  );
}

function otherForce(battle: Battle, own: Force, name: string): Force {
  const others = battle.forces.filter((force) => force.number > 0 && force !== own);
  return findByName(
    name,
    others.map((force) => ({ name: force.plan.name, force })),
    "other force",
  ).force;
}

export function checkForceOrder(battle: Battle, seats: readonly Seat[], seat: Seat, order: ForceOrder): void {
  const force = forceOf(battle, seat);
  if (order.do === "dispatch") {
    if (!seats.some(({ id }) => id === order.to)) refuse("There is no such commander in this battle.");
  } else if (order.do === "gate") {
    const gate = wallCalled(battle, order.gate, true);
    if (!seat.gm && !holds(battle, force, gate)) refuse(`${gate.name} is not yours to open or close.`);
    const broken = battle.sections.some(
      ({ wall, damagePoints }) => battle.walls[wall] === gate && damagePoints <= 0,
    );
    if (broken) refuse(`${gate.name} has been broken down.`);
  } else if (seat.unit !== undefined && !seat.gm)
    refuse("Only the commander of the whole force can give that order.");
  else if (order.do === "relation") otherForce(battle, force, order.force);
  else if (order.strategy !== undefined) strategyCalled(battle, order.strategy);
  else if (!order.stance) refuse("Name a strategy or a stance.");
}

export function obeyForceOrder(
  battle: Battle,
  seat: Seat,
  order: Exclude<ForceOrder, { do: "dispatch" }>,
): void {
  const force = forceOf(battle, seat);
  if (order.do === "gate") setGate(battle, wallCalled(battle, order.gate, true), order.open);
  else if (order.do === "relation") {
    const other = otherForce(battle, force, order.force);
    force.relations[other.number] = order.relation;
    record(battle, { type: "relation", force: force.number, name: other.plan.name, text: order.relation });
    rejudge(battle, force);
  } else {
    if (order.stance) force.plan = { ...force.plan, stance: order.stance };
    force.reviewCounter = 0;
    if (order.strategy !== undefined) setStrategy(battle, force, strategyCalled(battle, order.strategy));
  }
}

/** After a change of relations: nobody goes on fighting a force that is no longer an enemy. */
export function rejudge(battle: Battle, force: Force): void {
  for (const contact of force.contacts) judge(force, contact);
  for (const unit of force.units) {
    for (const arm of unit.arms) if (!arm.target?.hostile) arm.target = undefined;
    if (!unit.second?.hostile) unit.second = undefined;
    if (!unit.target || unit.target.hostile) continue;
    aimAt(unit, undefined);
    if (unit.task === "attack") finishTask(unit);
  }
  reindex(battle);
}
