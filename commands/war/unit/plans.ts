import type { UnitPlan } from "../../../engine/battle/setup/scenario.js";
import { plansSeen } from "../../../engine/view/battle-staff.js";
import type { Bench } from "../access/editing.js";
import { planOf } from "../access/scenarios.js";

/** The units of a picture as an order of battle: a scenario's as they were written, a battle's as they now stand. */
export function plansOf({ look, record, battle, picture }: Bench): UnitPlan[] {
  if ("turn" in record) return plansSeen(battle, picture);
  const names = new Set(picture.units.map(({ name }) => name));
  return planOf(look, record).units.filter(({ name }) => names.has(name));
}
