import { listed } from "../../../engine/core/names.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import { awaited } from "../../../engine/encounter/declare.js";
import { seeWait } from "../../../engine/view/encounter.js";
import { TABLE } from "../../../engine/view/viewer.js";
import { command } from "../../frame/command.js";
import { bold, small, time, userMention } from "../../frame/markup.js";
import { fightButtons } from "./buttons.js";
import { ROUND_DEADLINE } from "./clocks.js";
import { runningField } from "./find-fight.js";
import { resolveRound } from "./resolve.js";

export const roundDeadline = command({
  name: ROUND_DEADLINE,
  summary: "Reminds those who have yet to declare, once, and plays the round at its deadline",
  who: "referee",
  options: {},
  examples: [],
  run(call) {
    const { state, channel, host } = call;
    const [field, clock] = [runningField(call), state.clocks[channel]];
    if (!field || !clock) {
      delete state.clocks[channel];
      return {};
    }
    if (host.now() >= clock.due) {
      resolveRound(call, field);
      return { public: small("⏰ The deadline has come.") };
    }
    clock.remindAt = undefined;
    const late = awaited(state, field).filter(isCharacter);
    if (late.length === 0) return {};
    const names = listed(late.map(({ name, owner }) => `${bold(name)} (${userMention(owner)})`));
    const text = `⏰ Round ${field.encounter.round} is played ${time(clock.due)}. Still to declare: ${names}.`;
    return {
      public: {
        text,
        ping: [...new Set(late.map(({ owner }) => owner))],
        buttons: fightButtons(field.encounter, seeWait(state, TABLE, field.encounter)),
        fleeting: true,
      },
    };
  },
});
