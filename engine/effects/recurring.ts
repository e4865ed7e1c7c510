import type { ActiveEffect, Bearer } from "./bearer.js";

/** Counts a round, or some steps, for each effect, and returns those whose recurring change falls due. */
export function countRound({ effects }: Bearer, steps = 1): ActiveEffect[] {
  const due: ActiveEffect[] = [];
  for (const active of effects) {
    if (active.late) {
      active.late = undefined;
      continue;
    }
    if (active.left !== undefined) active.left -= steps;
    const { hp, mp, modulo = 1 } = active.effect;
    if (hp === undefined && mp === undefined) continue;
    active.age = (active.age + steps) % modulo;
    if (active.age === 0) due.push(active);
  }
  return due;
}
