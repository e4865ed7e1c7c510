import { blade, drill, legs, skirmish } from "../../../support/skirmish.js";

/** A hundred with swords that never hit, and morale 100. `Keen` kills with every blow. */
export const foot = (rest = {}) => ({
  manning: 100,
  damagePoints: 10,
  movement: "Walk",
  tactics: "Steady",
  attacks: ["Blunt"],
  ...rest,
});
export const horse = (rest = {}) => foot({ manning: 50, movement: "Trot", attacks: ["Lance"], ...rest });

export function full({ modules = [], ...setup }: Parameters<typeof skirmish>[0]) {
  return skirmish({
    ruleset: "full",
    modules: [
      drill("Steady", { morale: 100 }),
      legs("Trot", { speed: 3 }),
      blade("Blunt", { ranges: [{ range: 2, chance: 0, damage: 0 }] }),
      blade("Pike", { ranges: [{ range: 2, chance: 0, damage: 0 }], meetCharge: true }),
      blade("Keen", { ranges: [{ range: 2, chance: 200, damage: 100 }] }),
      blade("Lance", { ranges: [{ range: 2, chance: 0, damage: 0 }], charge: true }),
      ...modules,
    ],
    ...setup,
  });
}
