import { refuse } from "../../engine/core/refusal.js";
import { isRunning } from "../../engine/encounter/encounter.js";
import { openField } from "../../engine/encounter/muster.js";
import { lookUp } from "../../engine/encounter/play.js";
import { roundButtons } from "../encounter/buttons.js";
import { playOf } from "../encounter/stage.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { optional } from "../frame/option.js";
import { some } from "../library/account.js";
import { named } from "../options/named.js";

function fightsElsewhere({ state, channel }: Look): { name: string; key: string; hint: string }[] {
  const fights = Object.values(state.encounters).filter((fight) => isRunning(fight) && fight.key !== channel);
  return fights.map(({ key, number, round, party, foes }) => {
    const names = lookUp(state, [...party, ...foes]).map(({ name }) => name);
    return { name: `fight ${number}`, key, hint: `round ${round}: ${some(names, 4)}` };
  });
}

export const bring = command({
  name: "campaign bring",
  summary: "Move a fight here from another channel, such as one that an import left behind",
  who: "gm",
  options: {
    fight: optional(
      named("fight in another channel", fightsElsewhere, ({ hint }) => hint),
      "Which, if there are several",
    ),
  },
  examples: ["@gm #cellar /campaign bring"],
  run(call, { fight }) {
    const { state, channel, request } = call;
    const all = fightsElsewhere(call);
    if (!fight && all.length > 1)
      refuse(
        `Say which: ${some(
          all.map(({ name, hint }) => `${name} (${hint})`),
          8,
        )}.`,
      );
    const from = (fight ?? all[0])?.key ?? "";
    const encounter = state.encounters[from] ?? refuse("No fight is on in another channel.");
    if (state.encounters[channel] && !state.encounters[channel].outcome)
      refuse("This channel has a fight of its own. End it, or use another channel.");
    // The last fight here makes way, as it would for a new one.
    openField(playOf(call), channel, {});
    for (const who of Object.values(state.combatants)) if (who.encounter === from) who.encounter = channel;
    state.encounters[channel] = { ...encounter, key: channel, parent: request.place.parent, held: undefined };
    delete state.encounters[from];
    return {
      public: {
        text: `⚔️ The fight goes on here, at round ${encounter.round}.`,
        buttons: roundButtons(encounter),
      },
    };
  },
});
