import { type Battle, type Depot, note, record, spotOf, unitOf, unitsAround } from "./battle.js";
import { apart, mapAt, near } from "./field.js";
import { allied, type Force, isEnemy } from "./force.js";
import { lineTo } from "./sight/lines.js";
import { ALOFT, isOutOfBattle, type Unit } from "./unit.js";
import { appraise } from "./values.js";

export const AT_DEPOT = 10;
/** A depot is destroyed once enemies have had the ground this far around it to themselves for this long. */
const OVERRUN = { metres: 30, seconds: 30, interval: 5 };

export function serves({ force, supplyType, destroyed }: Depot, unit: Unit): boolean {
  return (
    !destroyed &&
    force === unit.force.number &&
    (supplyType === 0 || unit.supplyType === 0 || supplyType === unit.supplyType)
  );
}

export function wantsAmmunition({ arms }: Unit): boolean {
  for (const { ammunition, magic, armament } of arms) {
    if (ammunition < (armament.attack.ammunition ?? 0) || magic < (armament.attack.magic?.ammunition ?? 0))
      return true;
  }
  return false;
}

export function nearestDepot(battle: Battle, unit: Unit): Depot | undefined {
  const away = (depot: Depot): number => {
    const spot = spotOf(battle, depot.site);
    return spot.realm === unit.realm ? apart(unit, spot) : Infinity;
  };
  return battle.depots
    .filter((depot) => serves(depot, unit) && arrived(battle, depot) && away(depot) < Infinity)
    .sort((a, b) => away(a) - away(b))[0];
}

function arrived(battle: Battle, { site }: Depot): boolean {
  return unitOf(battle, site.unit)?.live ?? true;
}

function conditionsHold(battle: Battle, depot: Depot, unit: Unit): boolean {
  if ((unit.retreating && !depot.servesRetreating) || !arrived(battle, depot)) return false;
  const { conditions } = depot;
  const spot = spotOf(battle, depot.site);
  if (conditions.includes("at") && !near(unit, spot, AT_DEPOT)) return false;
  if (conditions.includes("stopped") && unit.pace > 0) return false;
  if (conditions.includes("in-control") && (unit.retreating || unit.stunned || unit.confused)) return false;
  if (conditions.includes("on-map") && !mapAt(battle.field, spot)) return false;
  return !conditions.includes("sees") || lineTo(battle, unit, spot) >= 0.5;
}

/** One second of waiting on a depot. The count starts again whenever the conditions lapse. */
export function supply(battle: Battle, unit: Unit): void {
  let soonest: Depot | undefined;
  if (wantsAmmunition(unit)) {
    for (const depot of battle.depots) {
      if (
        serves(depot, unit) &&
        !(soonest && soonest.seconds <= depot.seconds) &&
        conditionsHold(battle, depot, unit)
      )
        soonest = depot;
    }
  }
  unit.supplyCounter = soonest ? unit.supplyCounter + 1 : 0;
  if (!soonest || unit.supplyCounter < soonest.seconds) return;
  for (const arm of unit.arms) {
    arm.ammunition = Math.max(arm.ammunition, arm.armament.attack.ammunition ?? 0);
    arm.magic = Math.max(arm.magic, arm.armament.attack.magic?.ammunition ?? 0);
  }
  unit.supplyCounter = 0;
  appraise(unit);
  note(battle, unit, "resupplied", { name: soonest.name });
}

export function overrunDepots(battle: Battle): void {
  for (const depot of battle.depots) {
    const carrier = unitOf(battle, depot.site.unit);
    const lost = carrier !== undefined && (isOutOfBattle(carrier.presence) || carrier.presence === "removed");
    if (depot.destroyed || (!lost && (carrier || battle.second % OVERRUN.interval !== 0))) continue;
    const owner = battle.forces[depot.force] as Force;
    const at = spotOf(battle, depot.site);
    const there = unitsAround(battle, at, OVERRUN.metres).filter(
      (unit) => !unit.retreating && unit.altitude <= ALOFT,
    );
    const taken =
      there.some(({ force }) => isEnemy(force, depot.force)) &&
      !there.some(({ force }) => allied(force, owner));
    depot.overrun = taken ? depot.overrun + OVERRUN.interval : 0;
    if (!lost && depot.overrun < OVERRUN.seconds) continue;
    depot.destroyed = true;
    for (const force of new Set([owner, ...there.map((unit) => unit.force)])) {
      record(battle, { type: "depot-destroyed", force: force.number, name: depot.name, at });
    }
  }
}
