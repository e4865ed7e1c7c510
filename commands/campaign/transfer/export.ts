import { refuse } from "../../../engine/core/refusal.js";
import { extensionOf, type Home } from "../../formats/campaign/archive.js";
import { CAMPAIGN_LIMIT, counted, MEGABYTE } from "../../formats/limits.js";
import { fileName } from "../../formats/text.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { pause, rowsOf } from "../../frame/log-rows.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { flag } from "../../options/basic.js";

export function seatOf({ request: { place, speaker } }: Look): Home {
  return { server: place.server, channel: place.channel, user: speaker.id };
}

export const exportCampaign = command({
  name: "campaign export",
  summary: "Save the whole campaign to a file, to keep or to play elsewhere",
  who: "gm",
  options: { history: optional(flag, "With all that has happened, as is usual; false makes a smaller file") },
  examples: ["/campaign export"],
  async prepare(look, { history: whole = true }) {
    const { state, campaign, host, request } = look;
    if (campaign.id === undefined) refuse("There is no campaign here to export.");
    const history = whole ? await rowsOf(campaign.log) : [];
    const blobs = new Map<string, Uint8Array>();
    for (const hash of campaign.blobs()) {
      blobs.set(hash, campaign.blob(hash));
      await pause();
    }
    const bytes = await host.jobs.run("write-campaign", { from: seatOf(look), state, history, blobs });
    const limit = Math.min(request.fileLimit ?? Infinity, CAMPAIGN_LIMIT);
    if (bytes.length > limit) {
      const [size, most] = [bytes.length, limit].map((count) => (count / MEGABYTE).toFixed(1));
      refuse(
        `The file would have ${size} MB, and at most ${most} MB can be sent here. ${whole ? "Try history:false." : "Remove a map or two."}`,
      );
    }
    return { bytes, steps: history.length };
  },
  run: ({ state: { about } }, _, { bytes, steps }) => ({
    private: {
      text: lines(
        `${bold(about.name)}, with ${counted(steps, "step")} of history, for /campaign import on any server or at the terminal.`,
        small("It holds everything that is hidden from the players."),
      ),
      files: [{ name: fileName(about.name, `campaign.${extensionOf(bytes)}`), bytes }],
    },
  }),
});
