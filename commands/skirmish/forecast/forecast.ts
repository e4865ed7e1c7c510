import { isRunning } from "../../../engine/encounter/encounter.js";
import type { Prospect, Tally } from "../../../engine/encounter/forecast/forecast.js";
import { prospectOf } from "../../../engine/encounter/forecast/prospect.js";
import { command } from "../../frame/command.js";
import { optional } from "../../frame/option.js";
import { choice, flag, integer } from "../../options/basic.js";
import { draft } from "../../options/combatant.js";
import { companions } from "../../options/companions.js";
import { forecastData, forecastWords, type Outlook, verdictOn } from "./wording.js";

const USUAL_FIGHTS = 10_000;

export const forecast = command({
  name: "encounter forecast",
  summary: "Play a fight or a draft many times in secret: the chance of winning, and of each death",
  who: "gm",
  options: {
    draft: optional(draft, "A prepared encounter; in mid-fight, as reinforcements"),
    with: optional(companions, "Only these of the party, with commas between"),
    ambush: optional(choice(["foes", "party"]), "Suppose that this side springs an ambush"),
    rested: optional(flag, "Suppose that the party meets the draft after a rest"),
    careless: optional(flag, "Suppose that the characters only ever attack"),
    fights: optional(integer(100, 100_000), "How many times to play it; 10,000 unless you say"),
  },
  examples: [
    "/encounter forecast fights:200",
    "/encounter add monster:troll draft:bridge",
    "/encounter forecast draft:bridge rested:true fights:200",
  ],
  form: () => ({ title: "Forecast" }),
  async prepare(
    { state, channel, host, request },
    { draft, with: named, ambush, rested, careless, fights = USUAL_FIGHTS },
  ) {
    const party = named?.map(({ id }) => id);
    const prospect = prospectOf(state, host.shipped, { channel, draft: draft?.key, party, ambush, rested });
    const tally = await host.jobs.run(
      "forecast",
      { prospect: { ...prospect, policy: careless ? "attack" : undefined }, fights },
      (share) => request.progress?.(`Playing the fight: ${Math.floor(share * 100)}%`),
    );
    const live = state.encounters[channel];
    const underWay = isRunning(live) && !rested;
    const subject = draft
      ? `for ${draft.name}`
      : underWay
        ? `from round ${live.round}`
        : "for what lies in wait";
    const outlook: Outlook = {
      title: `Forecast ${subject}`,
      tally,
      fate: state.settings.death === "downed" ? "goes down" : "dies",
    };
    const notes = [
      draft && underWay && "The draft joins the fight at hand; rested:true tries it alone.",
      rested && "The party is rested.",
      ambush && `The ${ambush === "foes" ? "party is" : "foes are"} ambushed.`,
      [...(draft?.foes ?? []), ...prospect.encounter.foes].some((id) => state.combatants[id]?.hidden) &&
        "Hidden foes join in at once.",
      tally.fights < fights && "A fight this large could be played only so often.",
      careless
        ? "Characters only ever attack."
        : "Characters gang up, guard each other and use what they have, but never flee. For a party that only attacks, add careless:true.",
    ];
    return { outlook, notes: notes.filter((note) => typeof note === "string") };
  },
  run(_call, _options, { outlook, notes }) {
    const alt = `${outlook.title}: ${verdictOn(outlook.tally)}. Bars for the outcome and each risk, and columns for the rounds.`;
    return {
      private: {
        text: forecastWords(outlook, notes),
        files: [{ name: "forecast.png", alt, job: { name: "draw-forecast", input: outlook } }],
      },
      data: forecastData(outlook.tally),
    };
  },
});

declare module "../../frame/jobs.js" {
  interface Jobs {
    forecast: { input: { prospect: Prospect; fights: number }; output: Tally };
    "draw-forecast": { input: Outlook; output: Uint8Array };
  }
}
