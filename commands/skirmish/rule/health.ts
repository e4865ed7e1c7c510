import type { Amount } from "../../../engine/core/amount.js";
import { COUNT_LIMIT, HP_LIMIT } from "../../../engine/core/fields.js";
import { refuse } from "../../../engine/core/refusal.js";
import { shelter } from "../../../engine/encounter/abilities/afflict.js";
import { changeMp, harm, heal as mend } from "../../../engine/encounter/attack/wounds.js";
import type { Combatant, Part } from "../../../engine/encounter/combatant.js";
import { regroup, woundedPart } from "../../../engine/encounter/roster/groups.js";
import { revive as raise } from "../../../engine/encounter/roster/revival.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { amount, choice, flag, integer } from "../../options/basic.js";
import { isLost, several, severalLiving, severalLost } from "../../options/combatant.js";
import { rolledWithin } from "../../options/rolled.js";
import { playAround, playOf } from "../encounter/find-fight.js";
import { checkAlive, checkUpright, RULING, rule, WHOM } from "./ruling.js";

function frontPart({ state }: Call, who: Combatant): Part {
  return woundedPart(who, state.settings) ?? who.parts[0];
}

/** Dice are named, so that the table sees where a figure came from. */
export function diceOf(given: Amount): { cause?: string } {
  return { cause: typeof given === "string" ? given : undefined };
}

export const damage = command({
  name: "rule damage",
  summary: "Deal damage that ignores armour",
  who: "gm",
  options: {
    target: required(several, WHOM),
    amount: required(amount, "How much; dice work"),
    all: optional(flag, "To every member of a group, not one"),
    ...RULING,
  },
  examples: ["/rule damage target:Brenna amount:1d4 reason:a falling stone"],
  form: () => ({ title: "Wound" }),
  run(call, { target, amount, all, reason }) {
    for (const who of target) checkUpright(who);
    rule(call, reason, ...target);
    const dealt = rolledWithin(call, "amount", amount, 0, HP_LIMIT);
    for (const who of target) {
      const play = playAround(call, who);
      for (const part of all ? [...who.parts] : [frontPart(call, who)])
        harm(play, who, part, dealt, all ? "all" : "one", diceOf(amount));
      regroup(who);
    }
  },
});

export const heal = command({
  name: "rule heal",
  summary: "Give back hp or mp, or grant temporary hp",
  who: "gm",
  options: {
    target: required(severalLiving, WHOM),
    amount: required(amount, "How much; dice work"),
    kind: optional(choice(["hp", "mp", "temporary"]), "Of what; hp if left out"),
    all: optional(flag, "Hp to every member of a group, not one"),
    ...RULING,
  },
  examples: ["/rule heal target:party amount:2d6"],
  form: () => ({ title: "Heal" }),
  run(call, { target, amount, kind = "hp", all, reason }) {
    for (const who of target) checkAlive(who);
    rule(call, reason, ...target);
    const given = rolledWithin(call, "amount", amount, 0, HP_LIMIT);
    const apply = { hp: mend, mp: changeMp, temporary: shelter }[kind];
    for (const who of target) {
      for (const part of all ? who.parts : [frontPart(call, who)])
        apply(playAround(call, who), who, part, given, diceOf(amount), all ? "all" : "one");
      regroup(who);
    }
  },
});

export const revive = command({
  name: "rule revive",
  summary: "Bring back the dead, the downed or the fled",
  who: "gm",
  options: {
    target: required(severalLost, WHOM),
    hp: optional(amount, "With how many hp; all of them if left out"),
    count: optional(integer(1, COUNT_LIMIT), "How many members of a group; one if left out"),
    ...RULING,
  },
  examples: ["/rule damage target:orc amount:50", "/rule revive target:orc"],
  form: () => ({ title: "Revive" }),
  run(call, { target, hp, count, reason }) {
    for (const who of target) {
      if (!isLost(who)) refuse(`${who.name} has not fallen. /rule heal mends wounds.`);
      if (who.encounter !== undefined && !playAround(call, who).field)
        refuse("That fight is over. /undo goes back into it, and /encounter add starts another.");
    }
    rule(call, reason, ...target);
    const given = hp === undefined ? undefined : rolledWithin(call, "hp", hp, 1, HP_LIMIT);
    for (const who of target) {
      const play = who.encounter === undefined ? playOf(call) : playAround(call, who);
      const fled = who.status === "fled";
      raise(play, who, given ?? (fled ? who.parts[0].hp : HP_LIMIT), count ?? (fled ? 0 : 1));
    }
  },
});
