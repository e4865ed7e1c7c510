import { type Battle, note } from "../battle.js";
import { withdraw } from "../combat/losses.js";
import { SIGHTING_INTERVAL } from "../sight/sighting.js";
import { NONE } from "../unit.js";
import { judgeArmies } from "./break-point.js";
import { rout } from "./rout.js";
import { breaks, wearDown } from "./shock.js";

/** The end of a second under the full rules: a tenth of the units take stock, then the armies, and the beaten leave. */
export function testNerve(battle: Battle): void {
  const { second, turn } = battle;
  for (const unit of battle.watches[second % SIGHTING_INTERVAL] ?? NONE) {
    if (!unit.live || unit.routed) continue;
    wearDown(battle, unit);
    if (breaks(battle, unit)) rout(battle, unit);
  }
  if (second % SIGHTING_INTERVAL === 0) judgeArmies(battle);
  if (turn.leaving.size === 0) return;
  for (const [unit, fate] of turn.leaving) {
    if (unit.number === 0) continue;
    note(battle, unit, fate === "fled" ? "fled" : "surrendered", { count: unit.number });
    unit.quit = unit.number;
    unit.number = 0;
    withdraw(battle, unit, fate);
  }
  turn.leaving.clear();
  battle.present = battle.present.filter(({ live }) => live);
}
