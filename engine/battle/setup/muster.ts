import { fold, NAME_LIMIT } from "../../core/names.js";
import type { Battle } from "../battle.js";
import type { Force } from "../force.js";
import { kitOf, type Loadout, moduleOf } from "../kit.js";
import { modulesOfTraits, named, type Shelf } from "../modules/module.js";
import type { Traits } from "../modules/template.js";
import { formUp } from "../movement/formation.js";
import { mount, mountObjection } from "../movement/transport.js";
import { sendTo, support } from "../orders/obey.js";
import { usualRanks } from "../ranks/blocks.js";
import { Arm, type Destination, Unit } from "../unit.js";
import { appraise } from "../values.js";
import { onTheField, readWhere } from "./places.js";
import { type Faults, stock } from "./references.js";
import { UNIT_LIMIT, type UnitPlan, type Where } from "./scenario.js";

/** A marker, a cell or coordinates, as the GM means them. */
export function locate(
  battle: Battle,
  where: Where,
  user: string,
  faults: Faults,
  realm = 0,
): Destination | undefined {
  const marker = typeof where === "string" && battle.markers.find(({ name }) => fold(name) === fold(where));
  const {
    x,
    y,
    realm: own,
  } = marker ? (battle.units[(marker.site.unit ?? 0) - 1] ?? marker.site) : { x: 0, y: 0, realm };
  const found = marker ? { x, y, realm: own } : readWhere(battle.field, where, realm);
  return typeof found === "string" ? faults.add(user, found) : found;
}

export function forceCalled(
  battle: Battle,
  name: string | undefined,
  user: string,
  faults: Faults,
): Force | undefined {
  if (name === undefined) return battle.forces[0];
  const force = battle.forces.find(({ number, plan }) => number > 0 && fold(plan.name) === fold(name));
  return force ?? faults.add(user, `there is no force called “${name}”`);
}

function staggerOf(name: string): number {
  let hash = 2_166_136_261;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 16_777_619);
  return (hash >>> 8) % 3600;
}

/** Gives a unit a kit. An attack that it had before keeps its ammunition, as far as it can still carry it. */
export function equip(unit: Unit, kit: Loadout): void {
  const [old, arms] = [unit.kit, unit.arms];
  unit.kit = kit;
  unit.arms = kit.armaments.map((armament) => {
    const arm = new Arm(armament);
    const before = arms.find((one) => fold(one.armament.attack.name) === fold(armament.attack.name));
    if (before?.armament.attack.ammunition !== undefined)
      arm.ammunition = Math.min(arm.ammunition, before.ammunition);
    if (before?.armament.attack.magic) arm.magic = Math.min(arm.magic, before.magic);
    arm.readyAt = before?.readyAt ?? 0;
    return arm;
  });
  if (
    arms.map(({ armament }) => armament.attack.name).join() !==
    kit.armaments.map(({ attack }) => attack.name).join()
  ) {
    unit.current = 0;
    unit.orderedAttack = -1;
  }
  if (old === kit || JSON.stringify(old.movement) !== JSON.stringify(kit.movement)) {
    unit.teleports = kit.movement?.teleport?.uses ?? 0;
    unit.transfers = kit.movement?.interstice?.uses ?? 0;
    unit.shifts = kit.movement?.planes?.uses ?? 0;
    unit.jump = "none";
    if (!kit.flies && !unit.carrier) unit.altitude = 0;
  }
  unit.pixel = -1;
}

/** Sets the figures that are given, and leaves the rest. */
export function endow(unit: Unit, traits: Traits): void {
  unit.manning = traits.manning ?? unit.manning;
  unit.damagePoints = traits.damagePoints ?? unit.damagePoints;
  unit.height = traits.height ?? unit.height;
  unit.statedZone = traits.zone ?? unit.statedZone;
  unit.speed = traits.speed ?? unit.speed;
  unit.maxEndurance = traits.endurance ?? unit.maxEndurance;
  unit.endurance = traits.endurance ?? unit.endurance;
  unit.intelligence = traits.intelligence ?? unit.intelligence;
  unit.secrecy = traits.secrecy ?? unit.secrecy;
  unit.hide = traits.hide ?? unit.hide;
  unit.supplyType = traits.supplyType ?? unit.supplyType;
  unit.class = traits.class ?? unit.class;
  unit.grade = traits.grade ?? unit.grade;
  unit.depth = traits.depth ?? unit.depth;
  if (unit.ranks !== "none") unit.ranks = traits.ranks ?? unit.ranks;
}

/** A template's traits under the unit's own, with all their modules in stock; nothing if any is missing. */
export function traitsOf(
  battle: Battle,
  shelf: Shelf,
  plan: Partial<UnitPlan>,
  user: string,
  faults: Faults,
): (Traits & { template?: string }) | undefined {
  if (!stock(battle, shelf, [...named("unit", plan.template), ...modulesOfTraits(plan)], user, faults))
    return undefined;
  const template = moduleOf(battle, "unit", plan.template);
  const own = Object.entries(plan).filter(([, value]) => value !== undefined);
  return { ...template, ...Object.fromEntries(own), ...(template && { template: template.name }) };
}

/** Sorts "Spears 2" before "Spears 10". */
const sortKey = (name: string): string => fold(name).replace(/\d+/g, (digits) => digits.padStart(6, "0"));

/**
 * Adds units to a battle. They take their ids in the order of their forces and names, and every rule goes by id,
 * so the order in which they are listed changes nothing.
 */
export function muster(battle: Battle, shelf: Shelf, plans: readonly UnitPlan[], faults: Faults): Unit[] {
  const count = plans.reduce((sum, { copies }) => sum + copies, battle.units.length);
  if (count > UNIT_LIMIT) {
    faults.add("Units", `a battle holds ${UNIT_LIMIT} at most, and these make ${count}`);
    return [];
  }
  const raised = plans.flatMap((plan) =>
    raise(battle, shelf, plan, faults).map((unit) => ({ unit, plan, key: sortKey(unit.name) })),
  );
  raised.sort(
    (a, b) => a.unit.force.number - b.unit.force.number || (a.key < b.key ? -1 : Number(a.key > b.key)),
  );
  for (const { unit } of raised) {
    unit.id = battle.units.push(unit);
    unit.force.units.push(unit);
  }
  const roll = faults.index(
    battle.units.filter(({ presence }) => presence !== "removed"),
    ({ name }) => name,
    "unit",
  );
  for (const { unit, plan } of raised) attach(battle, unit, plan, roll, faults);
  for (const { unit } of raised) {
    if (unit.formation !== "none")
      formUp(unit, unit.subordinates, unit.formation, { x: unit.faceX, y: unit.faceY });
  }
  return raised.map(({ unit }) => unit);
}

function raise(battle: Battle, shelf: Shelf, plan: UnitPlan, faults: Faults): Unit[] {
  const force = forceCalled(battle, plan.force, plan.name, faults) ?? (battle.forces[0] as Force);
  const traits = traitsOf(battle, shelf, plan, plan.name, faults) ?? {};
  const at = locate(battle, plan.at, plan.name, faults);
  const destinations = plan.destinations.flatMap(
    (where) => locate(battle, where, plan.name, faults, at?.realm) ?? [],
  );
  // A battle with a fault is thrown away, so its units need only their names.
  const kit = kitOf(battle, faults.count > 0 ? {} : traits);
  const manning = traits.manning ?? plan.number ?? 1;
  if ((plan.number ?? 0) > manning)
    faults.add(plan.name, `its number, ${plan.number}, is above its manning, ${manning}`);
  if (plan.number === 0) faults.add(plan.name, "it has no members");
  return Array.from({ length: plan.copies }, (_, copy) => {
    const unit = new Unit(force, kit);
    unit.name = plan.copies > 1 ? `${plan.name.slice(0, NAME_LIMIT - 6)} ${copy + 1}` : plan.name;
    unit.stagger = staggerOf(unit.name);
    equip(unit, kit);
    if (battle.full) unit.ranks = usualRanks(kit);
    endow(unit, traits);
    unit.manning = manning;
    unit.number = plan.number ?? manning;
    unit.x = unit.postX = (at?.x ?? 0) + plan.step[0] * copy;
    unit.y = unit.postY = (at?.y ?? 0) + plan.step[1] * copy;
    unit.realm = at?.realm ?? 0;
    unit.altitude = kit.flies ? (at?.altitude ?? 0) : 0;
    unit.facing = plan.facing ?? 0;
    unit.arrives = plan.arrives;
    unit.live = plan.arrives <= battle.second;
    unit.presence = unit.live ? "present" : "waiting";
    unit.formation = plan.formation ?? "none";
    unit.characters = [...plan.characters];
    unit.note = plan.note ?? "";
    if (destinations.length > 0) sendTo(unit, destinations);
    unit.reviewCounter = kit.tactics.firstReview;
    if (at && !onTheField(battle.field, unit)) faults.add(unit.name, "it stands off the map");
    appraise(unit);
    return unit;
  });
}

/** Ties a unit to its superior, to those that it supports, and to its transport, where the plan names them. */
export function attach(
  battle: Battle,
  unit: Unit,
  plan: Partial<UnitPlan>,
  roll: Map<string, Unit>,
  faults: Faults,
): void {
  const called = (name: string, what: string): Unit | undefined => {
    const other = roll.get(fold(name));
    if (!other) return faults.add(unit.name, `there is no unit called “${name}” to be its ${what}`);
    return other.force === unit.force
      ? other
      : faults.add(unit.name, `its ${what}, ${other.name}, is of another force`);
  };
  const superior = plan.superior === undefined ? undefined : called(plan.superior, "superior");
  let above = superior;
  while (above && above !== unit) above = above.superior;
  if (above) faults.add(unit.name, "its chain of command goes round in a circle");
  else if (superior) {
    if (unit.superior) unit.superior.subordinates = unit.superior.subordinates.filter((one) => one !== unit);
    unit.superior = superior;
    superior.subordinates.push(unit);
    if ((superior.subordinates.at(-2)?.id ?? 0) > unit.id) superior.subordinates.sort((a, b) => a.id - b.id);
  }
  if (plan.supports)
    support(
      unit,
      plan.supports.flatMap((name) => called(name, "supported unit") ?? []),
    );
  const transport = plan.mountedOn === undefined ? undefined : called(plan.mountedOn, "transport");
  if (!transport || faults.count > 0) return;
  const together = transport.live === unit.live && (unit.live || transport.arrives === unit.arrives);
  const objection =
    mountObjection(unit, transport) ?? (together ? undefined : `must arrive with ${transport.name}`);
  if (objection) faults.add(unit.name, `it ${objection}`);
  else mount(battle, unit, transport);
}
