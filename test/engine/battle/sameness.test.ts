import { describe, expect, it } from "vitest";
import { advance } from "../../../engine/battle/advance.js";
import { membersOf } from "../../../engine/battle/storage/history.js";
import { packBattle, unpackBattle } from "../../../engine/battle/storage/pack.js";
import { begin, checksum, fieldOf, SCENARIOS, seeded, shippedScenario } from "../../support/armies.js";

describe.each(SCENARIOS)("%s, with nobody in command", (name) => {
  const scenario = shippedScenario(name);
  const field = fieldOf(scenario);
  const fight = (plan = scenario, between = (battle) => battle, seed = 1) => {
    let battle = begin(plan, seeded(`${seed} begin`), field);
    for (let turn = 0; turn < 6; turn++) {
      advance(battle, { seconds: 97, dice: seeded(`${seed} ${turn}`) });
      battle = between(battle);
    }
    return checksum(battle);
  };

  it("is the same for the same seed, and not for another", () => {
    expect(fight()).toBe(fight());
    expect(fight(scenario, undefined, 2)).not.toBe(fight());
  });

  it("is the same when the order in which its units are stored is swapped", () =>
    expect(fight({ ...scenario, units: scenario.units.toReversed() })).toBe(fight()));

  it("is the same when it is stored and opened between turns", () =>
    expect(fight(scenario, (battle) => unpackBattle(packBattle(battle), field))).toBe(fight()));

  it("is fought to a decision within six hours, at a cost of over a tenth", () => {
    const battle = begin(scenario, seeded("begin"), field);
    const members = () => membersOf(battle).reduce((sum, number) => sum + number);
    const before = members();
    advance(battle, { seconds: 6 * 3600, dice: seeded("all"), record: false });
    expect(battle.outcome?.winners.length).toBeGreaterThan(0);
    expect(members()).toBeLessThan(before * 0.9);
  });
});
