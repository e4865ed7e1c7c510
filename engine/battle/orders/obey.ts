import { Refusal } from "../../core/refusal.js";
import { type Battle, note, record, type Section } from "../battle.js";
import { aimAt } from "../combat/target.js";
import type { Spot } from "../field.js";
import { apart, withinEdges } from "../field.js";
import { RANKS } from "../modules/template.js";
import { routesOf } from "../movement/course.js";
import { formUp, leave, placeAround } from "../movement/formation.js";
import { dismount } from "../movement/transport.js";
import { canForm, changeRanks } from "../ranks/blocks.js";
import type { Arm, Destination, Unit } from "../unit.js";
import { appraise, loaded } from "../values.js";
import { armsFor, breachingArm, objection, sectionMeant } from "./objections.js";
import type { OrderOf, Seat, UnitOrder } from "./order.js";
import { finishTask } from "./tasks.js";
import { attackCalled, contactCalled, depotCalled, friendCalled, placeCalled } from "./terms.js";

/** The units that can still take an order when it reaches them. The rest say why not. */
function stillAble(battle: Battle, seat: Seat, order: UnitOrder, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => {
    let text: string | undefined;
    try {
      text = objection(battle, seat, order, unit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      text = `could not obey: ${error.message.replace(/\.$/, "")}`;
    }
    if (text && unit.live) note(battle, unit, "order-failed", { text });
    return text === undefined;
  });
}

/** `party` is all whom the order was given to, its leader first; `units` are those whom it has now reached. */
export function obey(
  battle: Battle,
  seat: Seat,
  order: UnitOrder,
  party: readonly Unit[],
  units: readonly Unit[],
  sent: number,
): void {
  const able = stillAble(battle, seat, order, units);
  const [first] = able;
  if (!first) return;
  record(battle, {
    type: "ordered",
    force: seat.force,
    unit: first.id,
    name: order.do,
    count: able.length,
    sent,
  });
  if (order.do === "move") march(battle, seat, order, party, able);
  else for (const unit of able) carryOut(battle, seat, order, unit);
  for (const unit of able) if (!unit.retreating) unit.reviewCounter = 0;
}

function begin(unit: Unit, task: Unit["task"]): void {
  const { retreating, moving } = unit;
  if (unit.task === "attack") aimAt(unit, undefined);
  finishTask(unit);
  // An order waits for the rally: it does not stop the rout.
  if (retreating) unit.moving = moving;
  unit.task = task;
  unit.delegated = false;
  unit.orderedFacing = -1;
  unit.climbing = 0;
}

function bearing(degrees: number | undefined): number {
  return degrees === undefined ? -1 : (degrees + 360) % 360;
}

function march(
  battle: Battle,
  seat: Seat,
  order: OrderOf<"move">,
  party: readonly Unit[],
  units: readonly Unit[],
): void {
  const leader = party[0] as Unit;
  const places: Destination[] = [];
  for (const place of order.to)
    places.push(placeCalled(battle, seat, place, (places.at(-1) ?? leader).realm));
  const [last, before] = [places.at(-1) as Destination, places.at(-2) ?? leader];
  const radians = ((order.facing ?? leader.facing) * Math.PI) / 180;
  const way = apart(before, last);
  const heading =
    order.facing === undefined && way > 1
      ? { x: (last.x - before.x) / way, y: (last.y - before.y) / way }
      : { x: Math.sin(radians), y: -Math.cos(radians) };
  if (order.formation) leader.formation = order.formation;
  // A unit that is alone has nobody to stand around it, and takes the formation as its own.
  const own = party.length === 1 && RANKS.find((ranks) => ranks === order.formation);
  if (own && canForm(leader.kit, own)) changeRanks(battle, leader, own);
  leave(leader);
  formUp(leader, party.slice(1), leader.formation === "none" ? "line" : leader.formation, heading);
  for (const unit of units) {
    const earlier = order.append ? unit.destinations : [];
    begin(unit, "move");
    unit.way = order.by ?? "any";
    unit.engage = order.engage ?? false;
    unit.orderedSpeed = order.speed ?? 0;
    unit.orderedFacing = bearing(order.facing);
    const routes = routesOf(battle, unit, last.realm, order.by === "climb" ? "over" : "gates");
    const route = places.map((place) => {
      if (unit === leader) return place;
      const { x, y } = placeAround(unit, place, heading);
      const slot = { ...place, ...withinEdges(battle.field, place.realm, x, y) };
      // A place in the line that is across a river or a wall from the leader's gives way to the leader's own.
      return unit.kit.flies || place.realm !== last.realm || routes.reaches(place, slot) ? slot : place;
    });
    unit.destinations = [...earlier, ...route];
  }
}

function carryOut(battle: Battle, seat: Seat, order: Exclude<UnitOrder, { do: "move" }>, unit: Unit): void {
  if (order.do === "set") {
    instruct(order, unit);
    if (order.ranks) changeRanks(battle, unit, order.ranks);
    return;
  }
  if (order.do === "support") {
    support(
      unit,
      order.supported.map((id) => friendCalled(battle, seat, id)),
    );
    return;
  }
  leave(unit);
  const tasks = { dismount: "none", land: "hold", cancel: "none", delegate: "none" } as const;
  begin(unit, order.do in tasks ? tasks[order.do as keyof typeof tasks] : (order.do as Unit["task"]));
  if (order.do === "attack") {
    unit.orderedAttack = order.with === undefined ? -1 : attackCalled(unit, order.with);
    aimAt(unit, contactCalled(battle, seat, order.contact));
    unit.second = order.second === undefined ? undefined : contactCalled(battle, seat, order.second);
    instruct({ do: "set", units: "all", charge: order.charge }, unit);
  } else if (order.do === "bombard") {
    const arm = armsFor(unit, order.with).find(
      (one) => one.armament.indirect && !one.armament.needsNoTarget && loaded(one),
    );
    unit.current = arm ? unit.arms.indexOf(arm) : unit.current;
    unit.aim = placeCalled(battle, seat, order.at, unit.realm);
    unit.volleys = order.volleys ?? -1;
  } else if (order.do === "breach") {
    unit.section = sectionMeant(battle, seat, order, unit);
    unit.current = breachingArm(battle, unit, battle.sections[unit.section] as Section);
  } else if (order.do === "hold") unit.orderedFacing = bearing(order.facing);
  else if (order.do === "mount") unit.boarding = friendCalled(battle, seat, order.transport);
  else if (order.do === "resupply")
    unit.depot = order.depot === undefined ? "" : depotCalled(battle, seat, order.depot).name;
  else if (order.do === "dismount") dismount(battle, unit);
  else if (order.do === "land") unit.way = "ground";
  else unit.delegated = order.do === "delegate";
  if (order.do === "cancel" || order.do === "delegate") unit.orderedAttack = -1;
}

function instruct(order: OrderOf<"set">, unit: Unit): void {
  unit.speed = order.speed ?? unit.speed;
  unit.shields = order.shields ?? unit.shields;
  unit.holdFire = order.holdFire ?? unit.holdFire;
  if (order.speed !== undefined) unit.orderedSpeed = 0;
  if (order.with !== undefined)
    unit.orderedAttack = order.with === "auto" ? -1 : attackCalled(unit, order.with);
  if (order.approach !== undefined) unit.approach = order.approach === "auto" ? -1 : order.approach;
  for (const arm of unit.arms) {
    arm.charging = arm.armament.canCharge && (order.charge ?? arm.charging);
    arm.meeting = arm.armament.canMeetCharge && (order.meetCharge ?? arm.meeting);
  }
  appraise(unit);
}

export function support(unit: Unit, supported: readonly Unit[]): void {
  for (const old of unit.supports) old.supporters = old.supporters.filter((one) => one !== unit);
  unit.supports = [...new Set(supported)];
  for (const friend of unit.supports)
    friend.supporters = [...friend.supporters, unit].sort((a, b) => a.id - b.id);
}

/** For scripts: a list of places that a unit goes through, fighting what it meets. */
export function sendTo(unit: Unit, destinations: readonly Destination[]): void {
  const { delegated } = unit;
  begin(unit, "move");
  unit.delegated = delegated;
  unit.engage = true;
  unit.destinations = [...destinations];
  if (!unit.retreating) unit.reviewCounter = 0;
}

/** For scripts: it fires one of its attacks at a place, until it is told otherwise. */
export function bombardWith(unit: Unit, arm: Arm, at: Spot): void {
  const { delegated } = unit;
  begin(unit, "bombard");
  unit.delegated = delegated;
  unit.engage = true;
  unit.current = unit.arms.indexOf(arm);
  unit.aim = at;
}
