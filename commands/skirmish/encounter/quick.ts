import { runningExpedition } from "../../../engine/adventure/expedition.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isStanding } from "../../../engine/encounter/combatant.js";
import type { Tally } from "../../../engine/encounter/forecast/forecast.js";
import type { Foes, PartyToMatch, Wish } from "../../../engine/encounter/forecast/match.js";
import { partyToMatch } from "../../../engine/encounter/forecast/match.js";
import { present } from "../../../engine/encounter/play.js";
import { begin, openField, summon } from "../../../engine/encounter/roster/muster.js";
import { isGm, requireGmIfAny } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { playOf, runningField } from "./find-fight.js";

declare module "../../frame/jobs.js" {
  interface Jobs {
    "try-foes": { input: { party: PartyToMatch; foes: Foes[]; fights: number }; output: Tally[] };
    "match-foes": { input: { party: PartyToMatch; wishes: Wish[] }; output: Foes[] };
  }
}

/** The share of fights in which somebody may fall, of a party that only ever attacks. */
const RISK = 0.06;
const MOST_EACH = 3;
/** Each quick fight takes the next line, and the first monster of it that the party can face. */
const LINES = [
  ["Goblin", "Kobold", "Rat"],
  ["Wolf", "Giant Rat", "Rat"],
  ["Skeleton", "Kobold", "Rat"],
  ["Bandit", "Goblin", "Kobold", "Rat"],
  ["Orc", "Hobgoblin", "Goblin", "Kobold", "Rat"],
] as const;

function checkPeace(look: Look): void {
  requireGmIfAny(look, "start a fight");
  if (runningField(look)) refuse("A fight is on here. Finish it first.");
  if (runningExpedition(look.state) && !isGm(look))
    refuse("The party is on an adventure, which has fights of its own.");
}

export const quick = command({
  name: "encounter quick",
  summary: "Start a fight that is matched to the party. It makes nobody the GM",
  who: "anybody",
  writes: true,
  options: {},
  examples: ["/encounter end", "/encounter quick"],
  async prepare(look) {
    checkPeace(look);
    const { state, host, channel } = look;
    const able = present(state).filter(isStanding).length;
    if (able === 0) refuse("Nobody of the party is here and standing. Press Join to make a character.");
    const monsters = LINES[(state.counters.encounter ?? 0) % LINES.length] ?? LINES[0];
    const party = { ...partyToMatch(state, host.shipped, channel, false), policy: "attack" as const };
    const [foes] = await host.jobs.run("match-foes", {
      party,
      wishes: [{ monsters, risk: RISK, most: able * MOST_EACH }],
    });
    return foes as Foes;
  },
  run(call, _, { monster, count }) {
    checkPeace(call);
    const field = openField(playOf(call), call.channel, { parent: call.request.place.parent });
    const play = playOf(call, field);
    begin(play, field);
    summon(play, field, { monster: call.library.use("monster", monster), side: "foe", count });
  },
});
