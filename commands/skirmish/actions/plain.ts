import { hasGm } from "../../../engine/campaign/gms.js";
import { refuse } from "../../../engine/core/refusal.js";
import { sidesApart } from "../../../engine/encounter/attack/range.js";
import { slap as slapAwake, sleeperBeside } from "../../../engine/encounter/turn.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { text } from "../../options/basic.js";
import { checkHere, target } from "../../options/combatant.js";
import { playOf, runningField } from "../encounter/find-fight.js";
import { AS, actorFor } from "./actor.js";
import { checkStanding, checkTarget, declare, REPEAT, SAY } from "./declare.js";

export const defend = command({
  name: "defend",
  summary: "Declare a defence: +20 to parry or block all round, and braced for what is wound up",
  who: "anybody",
  writes: true,
  options: { repeat: REPEAT, say: SAY, as: AS },
  examples: ["@player /defend"],
  run: (call, declaring) => declare(call, declaring, () => ({ kind: "defend" })),
});

export const flee = command({
  name: "flee",
  summary: "Declare flight: leave the fight, after up to three parting blows",
  who: "anybody",
  writes: true,
  options: { say: SAY, as: AS },
  examples: ["@player /flee"],
  run: (call, declaring) => declare(call, declaring, () => ({ kind: "flee" })),
});

export const pass = command({
  name: "pass",
  summary: "Declare that you do nothing this round",
  who: "anybody",
  writes: true,
  options: { repeat: REPEAT, say: SAY, as: AS },
  examples: ["@player /pass"],
  run: (call, declaring) => declare(call, declaring, () => ({ kind: "pass" })),
});

export const deed = command({
  name: "deed",
  summary: "Declare anything else, for the GM to rule on; the round then waits for the GM",
  who: "anybody",
  writes: true,
  options: { text: required(text(300), "What you try"), say: SAY, as: AS },
  examples: ["@player /deed text:I kick the brazier over"],
  form: () => ({ title: "Try a deed", inputs: { text: { label: "Deed" } } }),
  run(call, { text, ...declaring }) {
    if (!hasGm(call.state)) refuse("A deed needs a GM to rule on it, and this campaign has none.");
    return declare(call, declaring, () => ({ kind: "deed", text }));
  },
});

export const slap = command({
  name: "slap",
  summary: "Slap somebody awake: declared in a fight, at once outside one",
  who: "anybody",
  writes: true,
  options: { target: optional(target, "Whom; left out, a friend who is asleep"), say: SAY, as: AS },
  examples: ["@player /slap target:orc"],
  run(call, { target, ...declaring }) {
    const who = actorFor(call, declaring.as);
    if (target === who) refuse(`${who.name} needs somebody else to do that.`);
    if (target) checkStanding(target);
    if (runningField(call)) {
      return declare(call, declaring, (_, field) => {
        if (target) checkTarget(who, target);
        if (target && sidesApart(field, who, target) > 0) refuse(`${target.name} is too far off.`);
        return { kind: "slap", target: target?.id };
      });
    }
    checkHere(call, who);
    if (who.status !== "standing") refuse(`${who.name} is in no state to slap anybody.`);
    const play = playOf(call);
    return slapAwake(
      play,
      who,
      target ?? sleeperBeside(play, who) ?? refuse("Nobody here is asleep. Say whom with target:."),
    );
  },
});
