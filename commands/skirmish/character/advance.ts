import {
  deedsFor,
  gainName,
  gainsOffered,
  hasRankDue,
  RANK_LIMIT,
  takeGain,
} from "../../../engine/adventure/ranks.js";
import { capital } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import type { Gain } from "../../../engine/encounter/entries/kit.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import type { CardSection } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { named } from "../../options/named.js";
import { statName } from "../../wording/effects.js";
import { counted } from "../../wording/phrases.js";
import { AS, actorInMind, characterFor } from "../actions/actor.js";

function gainWords({ ability, stat, by }: Gain): string {
  return ability ?? `${capital(statName(stat ?? ""))} +${by}`;
}

const offered = named("gain on offer", (look) => {
  const who = actorInMind(look);
  const due = isCharacter(who) && hasRankDue(who, look.state.settings);
  return due ? gainsOffered(look.library, who).map((gain) => ({ name: gainName(gain), gain })) : [];
});

export const advance = command({
  name: "character advance",
  summary: "See how far the next rank is, or choose one of the three gains that it offers",
  who: "anybody",
  writes: true,
  options: { gain: optional(offered, "Which of the three"), as: AS },
  examples: ["@player /character advance"],
  run(call, { gain, as }) {
    const who = characterFor(call, as);
    const { library, state } = call;
    const { deeds = 0, rank = 0 } = who.sheet;
    if (state.settings.growth === "off") refuse("Characters do not grow in this campaign.");
    if (!hasRankDue(who, state.settings)) {
      const next = rank < RANK_LIMIT ? `The next comes at ${deedsFor(rank + 1)}.` : "There is none higher.";
      return {
        private: `${bold(who.name)} has rank ${rank}, with ${counted(deeds, "deed")} done. ${next}`,
        data: { rank, deeds, gains: [] },
      };
    }
    if (gain) {
      if (who.encounter !== undefined) refuse("That can wait until the fight is over.");
      takeGain(library, who, gain.gain);
      return {
        public: `⭐ ${bold(who.name)} has rank ${rank + 1}, and gains ${bold(gainWords(gain.gain))}.`,
        data: { rank: rank + 1, deeds, gains: [] },
      };
    }
    const gains = gainsOffered(library, who);
    const sections = gains.map((one): CardSection => {
      const about = one.ability && library.find("ability", one.ability)?.text;
      return {
        text: lines(bold(gainWords(one)), about && small(about)),
        button: {
          label: "Choose",
          command: "character advance",
          options: { gain: gainName(one), as: who.name },
          tone: "primary",
        },
      };
    });
    return {
      private: carded(
        { title: `⭐ ${who.name}: rank ${rank + 1}`, accent: "gold", sections },
        { replaces: true },
      ),
      data: { rank, deeds, gains: gains.map(gainName) },
    };
  },
});
