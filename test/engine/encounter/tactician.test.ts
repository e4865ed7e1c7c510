import { expect, test } from "vitest";
import { freeze } from "../../../engine/core/json.js";
import { fieldOf } from "../../../engine/encounter/play.js";
import { planRound } from "../../../engine/encounter/tactics/tactician.js";
import { Fight } from "../../support/fight.js";
import { compare } from "../../support/trial.js";

/** It is given no dice, and a state that cannot be changed. */
function plan({ state, library }: Fight) {
  const frozen = freeze(structuredClone(state));
  const plans = planRound({ state: frozen, library, field: fieldOf(frozen, frozen.encounters.table) });
  return plans.map(([, { kind, name, target }]) =>
    `${name ?? kind} ${state.combatants[target]?.name ?? ""}`.trim(),
  );
}

function mageInPeril(figures = "hp:13") {
  const fight = new Fight("intents:shown")
    .hero("Ann", { kit: "fighter" })
    .hero("Mira", { kit: "mage", hardiness: 11 });
  fight.do(`/encounter add name:Orc count:3 ${figures}`, { target: [99, 99, 99] });
  return fight;
}

test("the fighter guards a mage whom three foes aim at, and the mage casts", () => {
  expect(plan(mageInPeril())).toEqual(["guard Mira", expect.stringMatching(/^(Bolt|Sleep) Orc$/)]);
});

test("nothing that players cannot see changes its plan", () => {
  const secret = mageInPeril("hp:900 offence:-90 damage:-5")
    .add("Dragon", "monster:dragon hidden:true")
    .afflict("Orc", "sleep", "secret:true")
    .afflict("Mira", "stoneskin", "secret:true")
    .afflict("Ann", "paralysis", "secret:true")
    .and("/pass as:Orc");
  expect(plan(secret)).toEqual(plan(mageInPeril()));
});

test("it suffers at most half the deaths of a party that always attacks", () => {
  const { attacking, tactician } = compare(["barbarian", "scout", "cleric", "mage"], [["Lizardman", 7]], 30);
  expect(attacking.deaths).toBeGreaterThan(0.3);
  expect(tactician.deaths).toBeLessThan(attacking.deaths / 2);
});

test("alone and near death it fights on, as defending would only put the end off", () => {
  const fight = new Fight("intents:shown").hero("Ann", { kit: "barbarian" }).add("Orc", "count:3");
  expect(plan(fight.and("/rule damage target:Ann amount:17"))).not.toContain("defend");
});
