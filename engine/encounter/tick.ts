import type { Amount } from "../core/amount.js";
import { spend } from "../core/budget.js";
import { ROUND_ENDS, TIME_IS_UP } from "../effects/expiry.js";
import { countRound } from "../effects/recurring.js";
import { relieve } from "./abilities/afflict.js";
import { changeMp, harm, heal } from "./attack/wounds.js";
import { type Combatant, isStanding, type Part } from "./combatant.js";
import { whoIs } from "./events.js";
import { amountFor, d100, type Play } from "./play.js";
import { regroup } from "./roster/groups.js";
import { maxHpOf, statsOf } from "./stats.js";

/**
 * The end of a round, or a step, for one combatant: recurring changes, then expiry, then recharges.
 * Several `steps` can be taken as one if nothing falls due before the last.
 */
export function tick(play: Play, who: Combatant, steps = 1): void {
  if (who.status === "dead") return;
  // However a group is split, each amount is rolled once for all of it.
  const rolled = who.parts.length > 1 ? new Map<string, number>() : undefined;
  for (const part of who.parts) {
    spend(5 + 6 * part.effects.length);
    if (part.effects.length === 0) continue;
    recur(play, who, part, rolled, steps);
    if (part.count === 0) continue;
    relieve(play, who, part, TIME_IS_UP);
    relieve(play, who, part, ROUND_ENDS);
  }
  regroup(who);
  if (who.recharging.length > 0) recharge(play, who);
}

function recur(
  play: Play,
  who: Combatant,
  part: Part,
  rolled: Map<string, number> | undefined,
  steps: number,
): void {
  const once = (purpose: string, amount: Amount = 0): number => {
    const total = rolled?.get(purpose) ?? amountFor(play, who, purpose, amount);
    rolled?.set(purpose, total);
    return total;
  };
  for (const { effect, secret } of countRound(part, steps)) {
    if (part.count === 0) return;
    const told = { cause: effect.name, secret };
    const hp = once(`hp ${effect.name}`, effect.hp);
    const mp = once(`mp ${effect.name}`, effect.mp);
    const { settings } = play.state;
    if (mp < 0 ? part.mp > 0 : mp > 0 && part.mp < statsOf(who, settings, part).maxMp)
      changeMp(play, who, part, mp, told);
    if (hp > 0 && (part.scars || part.hp < maxHpOf(who, settings, part)))
      heal(play, who, part, hp, told, "all");
    if (hp < 0 && (isStanding(who) || who.status === "fled")) harm(play, who, part, -hp, "all", told);
  }
}

function recharge(play: Play, who: Combatant): void {
  who.recharging = who.recharging.filter((spent) => {
    const ready =
      "rounds" in spent ? --spent.rounds <= 0 : d100(play, who, `recharge ${spent.name}`) <= spent.chance;
    if (ready) play.emit({ type: "recharged", who: whoIs(who), name: spent.name });
    return !ready;
  });
}
