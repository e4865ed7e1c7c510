import { command } from "../frame/command.js";
import { lines, small, userMention } from "../frame/markup.js";
import { required } from "../frame/option.js";
import { text } from "../options/basic.js";
import { ROUND_DEADLINE } from "../skirmish/encounter/clocks.js";
import { TURN_DEADLINE } from "../war/battle/clock.js";
import { fightsOf, holdFight } from "./transfer/fights.js";

/** The session runs this in place of a deadline that keeps failing. The cause may be a secret, so it is not told. */
export const setAside = command({
  name: "set the deadline aside",
  summary: "Stops a deadline, and tells the GM",
  who: "referee",
  options: { rings: required(text(100), "The command that the deadline rings") },
  examples: [],
  run({ state, channel }, { rings }) {
    for (const [key, clock] of Object.entries(state.clocks))
      if (clock.channel === channel && clock.rings === rings) delete state.clocks[key];
    // Or the clock would be wound again at once.
    for (const fight of fightsOf(state))
      if (fight.channel === channel && rings === ("round" in fight.record ? ROUND_DEADLINE : TURN_DEADLINE))
        holdFight(fight);
    const advice =
      rings === TURN_DEADLINE
        ? "/battle advance tries the turn again, and says what stops it. /battle settings sets a new deadline."
        : "/encounter resolve tries the round again, and says what stops it.";
    const { users } = state.gms;
    return {
      public: {
        text: lines(
          `⏰ The deadline came, but the referee could not play on, and now waits for the GM. ${users.map(userMention).join(" ")}`,
          small(advice),
        ),
        ping: [...users],
      },
    };
  },
});
