import type { Combatant, WindUp } from "../combatant.js";
import type { Action } from "../encounter.js";
import type { Recharge } from "../entries/recharge.js";
import { whoIs } from "../events.js";
import type { Play } from "../play.js";
import { healthOf } from "../roster/groups.js";
import { reveal } from "../roster/reveal.js";

/** Wounds of this share of its hp break a wind-up. */
const BREAKING = 1 / 4;

export function startRecharge(
  who: Combatant,
  name: string,
  recharge: Recharge | undefined,
  inRound: boolean,
): void {
  // The round of its use does not count toward the wait.
  if (recharge)
    who.recharging.push(
      "rounds" in recharge ? { name, rounds: recharge.rounds + Number(inRound) } : { name, ...recharge },
    );
}

/** Returns whether a great attack or ability was wound up, and can now be made. If not, the turn goes to that. */
export function release(play: Play, who: Combatant, great: Omit<WindUp, "hp" | "count">): boolean {
  if (who.windUp?.name === great.name) {
    who.windUp = undefined;
    return true;
  }
  reveal(play, who);
  const { hp, count } = healthOf(who, play.state.settings);
  who.windUp = { ...great, hp, count };
  play.emit({ type: "wind-up", who: whoIs(who), name: great.name });
  return false;
}

/** The action that ends a wind-up. */
export function followThrough({ name, power }: WindUp): Action {
  return power ? { kind: "ability", name, ...power } : { kind: "attack" };
}

/** Since it began, it has lost too many hp, or the member who was winding up. */
export function isShaken({ state }: Play, who: Combatant, began: WindUp): boolean {
  const { hp, maxHp, count } = healthOf(who, state.settings);
  return count < began.count || began.hp - hp >= maxHp * BREAKING;
}

/** It comes to nothing, and must recharge as if it had been made. */
export function breakWindUp(play: Play, who: Combatant, { name, recharge }: WindUp): void {
  who.windUp = undefined;
  startRecharge(who, name, recharge, true);
  play.emit({ type: "wind-up", who: whoIs(who), name, broken: true });
}
