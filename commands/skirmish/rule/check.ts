import { HP_LIMIT, STAT_LIMIT } from "../../../engine/core/fields.js";
import { refuse } from "../../../engine/core/refusal.js";
import { ATTRIBUTES, SAVES, SKILLS } from "../../../engine/effects/effect.js";
import { afflict } from "../../../engine/encounter/abilities/afflict.js";
import { saveNeed, undergo } from "../../../engine/encounter/abilities/saves.js";
import { harm } from "../../../engine/encounter/attack/wounds.js";
import type { Combatant, Part } from "../../../engine/encounter/combatant.js";
import type { Play } from "../../../engine/encounter/play.js";
import { regroup, splitOff } from "../../../engine/encounter/roster/groups.js";
import { traitOf } from "../../../engine/encounter/stats.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { amount, choice, flag, integer } from "../../options/basic.js";
import { several } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { rolledWithin } from "../../options/rolled.js";
import { playAround } from "../encounter/find-fight.js";
import { diceOf } from "./health.js";
import { checkUpright, RULING, rule, warnOfSplit } from "./ruling.js";

const TESTS = [...SAVES, ...ATTRIBUTES, ...SKILLS] as const;

function needOf(play: Play, who: Combatant, part: Part, test: (typeof TESTS)[number]): number {
  if (test === "physical" || test === "mental") return saveNeed(play, who, part, test);
  if (who.side !== "character") refuse(`${who.name} has no ${test}. Ask for a physical or a mental save.`);
  return traitOf(who, test) * (ATTRIBUTES.some((name) => name === test) ? 5 : 1);
}

export const check = command({
  name: "check",
  summary: "Call for a save or a check, with damage or an effect for those who fail: a trap in one command",
  who: "gm",
  options: {
    who: required(several, "Who rolls: a name, several with commas between, party or foes"),
    save: optional(
      choice(TESTS),
      "A save, an attribute (× 5) or a skill; the effect's own save, or physical",
    ),
    damage: optional(amount, "For those who fail; dice work, rolled once for all"),
    effect: optional(entry("effect"), "For those who fail"),
    half: optional(flag, "Those who pass take half the damage"),
    potency: optional(
      integer(-STAT_LIMIT, STAT_LIMIT),
      "Taken off the chance to pass; the effect's own if left out",
    ),
    ...RULING,
  },
  examples: ["/check who:party save:agility damage:1d6 effect:poison reason:a needle trap"],
  form: () => ({ title: "Call for a check" }),
  run(call, { who: tested, save, damage, effect: named, half, potency, reason, secret }) {
    for (const who of tested) checkUpright(who);
    rule(call, reason, ...tested);
    const effect = named && call.library.use("effect", named.name);
    const test = save ?? effect?.save ?? "physical";
    const dealt = damage === undefined ? 0 : rolledWithin(call, "damage", damage, 0, HP_LIMIT);
    const told = diceOf(damage ?? 0);
    for (const who of tested) {
      const play = playAround(call, who);
      for (const part of [...who.parts]) {
        const members = part.count;
        const need = needOf(play, who, part, test) - (potency ?? effect?.potency ?? 0);
        const failed = undergo(play, who, part, { test, need, members, against: "check" });
        const caught = failed === 0 ? undefined : splitOff(play, who, part, failed);
        if (half && dealt > 1 && failed < members) harm(play, who, part, Math.floor(dealt / 2), "all", told);
        const fallen = caught && dealt > 0 ? harm(play, who, caught, dealt, "all", told) : 0;
        if (caught && effect && fallen < failed)
          afflict(play, who, caught, failed - fallen, { effect, certain: true, secret });
      }
      regroup(who);
    }
    return warnOfSplit(call, tested);
  },
});
