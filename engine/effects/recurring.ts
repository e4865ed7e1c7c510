import type { ActiveEffect, Bearer } from "./bearer.js";

/** Counts one round or step for each effect, and answers those whose recurring change falls due. */
export function countRound({ effects }: Bearer): ActiveEffect[] {
  const due: ActiveEffect[] = [];
  for (const active of effects) {
    if (active.late) {
      active.late = undefined;
      continue;
    }
    if (active.left !== undefined) active.left--;
    const { hp, mp, modulo = 1 } = active.effect;
    if (hp === undefined && mp === undefined) continue;
    active.age = (active.age + 1) % modulo;
    if (active.age === 0) due.push(active);
  }
  return due;
}
