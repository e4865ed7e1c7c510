import { createHash } from "node:crypto";
import { bundle, readShipped } from "../../bot/bundle.js";
import type { Battle, BattleDice } from "../../engine/battle/battle.js";
import { battleDice } from "../../engine/battle/dice.js";
import { loadField } from "../../engine/battle/field.js";
import { beginBattle } from "../../engine/battle/setup/begin.js";
import { type Scenario, scenarioSchema } from "../../engine/battle/setup/scenario.js";
import { Library } from "../../engine/campaign/library.js";
import { sketchedMap } from "../../engine/map/painting/sketch.js";
import { surveyOf } from "../../engine/map/survey.js";

export const library = new Library({}, readShipped());
export const SCENARIOS = bundle.list("data/scenarios").map((file) => file.replace(".json", ""));

export const seeded = (seed: string | number) => battleDice(`${seed}`);

export function shippedScenario(name: string): Scenario {
  return scenarioSchema.parse(JSON.parse(bundle.text(`data/scenarios/${name}.json`)));
}

export function fieldOf({ maps }: Scenario) {
  const blobs = new Map<string, Uint8Array>();
  const stash = (bytes: Uint8Array) => {
    const hash = createHash("sha256").update(bytes).digest("hex");
    blobs.set(hash, bytes);
    return hash;
  };
  const terrain = (name: string) => library.use("terrain", name);
  const box = { terrain, pattern: (name: string) => library.find("pattern", name) };
  return loadField(
    maps.map((sketch, at) => {
      if (typeof sketch === "string") throw new Error("These battles are fought on sketches.");
      return surveyOf(
        sketchedMap(`map${at}`, sketch, box, stash),
        terrain,
        (hash) => blobs.get(hash) as Uint8Array,
      );
    }),
  );
}

export function begin(scenario: Scenario, dice: BattleDice, field = fieldOf(scenario)): Battle {
  return beginBattle(scenario, field, library, dice);
}

/** Under `1.0.0`, as that release would have stored it. */
export function beginUnder(
  rules: string,
  scenario: Scenario,
  dice: BattleDice,
  field = fieldOf(scenario),
): Battle {
  const battle = begin({ ...scenario, ruleset: rules === "full" ? "full" : "energion" }, dice, field);
  if (rules !== "1.0.0") return battle;
  battle.rules.ruleset = undefined;
  return Object.assign(battle, { legacy: true });
}

/** Of where every unit is, and how many it has left. */
export function checksum({ units }: Battle): string {
  const rows = units.map(({ name, x, y, number }) => `${name} ${x.toFixed(2)} ${y.toFixed(2)} ${number}`);
  return createHash("sha256").update(rows.sort().join()).digest("hex").slice(0, 12);
}
