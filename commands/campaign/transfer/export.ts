import { NeededBlobs } from "../../../engine/campaign/blobs.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Leaving } from "../../formats/campaign/archive.js";
import { BLOB_LIMIT, extensionOf, type Home } from "../../formats/campaign/archive.js";
import { CAMPAIGN_LIMIT, UNPACKED_LIMIT } from "../../formats/limits.js";
import { fileName } from "../../formats/text.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { RowBatches } from "../../frame/log-rows.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { inSlices } from "../../frame/slices.js";
import { flag } from "../../options/basic.js";
import { counted } from "../../wording/phrases.js";
import { megabytes } from "../../wording/storage.js";

export function seatOf({ request: { place, speaker } }: Look): Home {
  return { server: place.server, channel: place.channel, user: speaker.id };
}

/** Collects what the file needs, and gives up as soon as that is plainly too much. */
async function gather(
  look: Look,
  whole: boolean,
  limit: number,
  tooLarge: (size: string) => never,
): Promise<Leaving & { steps: number }> {
  const { state, campaign } = look;
  const unreadable = (): never =>
    refuse(`This campaign is too large to be read back from one file.${whole ? " Try history:false." : ""}`);
  const [history, needed, sizes] = [new RowBatches(), new NeededBlobs(state), campaign.blobs()];
  for await (const row of inSlices(whole ? campaign.log.rows() : [])) {
    history.add(row);
    needed.addRow(row);
    if (history.characters > UNPACKED_LIMIT) unreadable();
  }
  const blobs = new Map<string, Uint8Array>();
  let [packed, unpacked] = [0, 0];
  for await (const hash of inSlices(needed.hashes)) {
    const size = sizes.get(hash);
    if (size === undefined) continue;
    const bytes = campaign.blob(hash);
    unpacked += bytes.length;
    // Only a blob that was packed already is sure to stay as large.
    if (size > 0.9 * bytes.length) packed += size;
    if (packed > limit) tooLarge(`at least ${megabytes(packed)}`);
    if (unpacked > BLOB_LIMIT) unreadable();
    needed.addBytes(bytes);
    blobs.set(hash, bytes);
  }
  return { from: seatOf(look), state, history: history.seal(), blobs, steps: history.count };
}

export const exportCampaign = command({
  name: "campaign export",
  summary: "Save the whole campaign to a file, to keep or to play elsewhere",
  who: "gm",
  options: { history: optional(flag, "With all that has happened, as is usual; false makes a smaller file") },
  examples: ["/campaign export"],
  async prepare(look, { history: whole = true }) {
    const { campaign, host, request } = look;
    if (campaign.id === undefined) refuse("There is no campaign here to export.");
    const limit = Math.min(request.fileLimit ?? Infinity, CAMPAIGN_LIMIT);
    const tooLarge = (size: string): never =>
      refuse(
        `The file would have ${size}, and at most ${megabytes(limit)} can be sent here. ${whole ? "Try history:false." : "Remove a map or two."}`,
      );
    const { steps, ...leaving } = await gather(look, whole, limit, tooLarge);
    const bytes = await host.jobs.run("write-campaign", leaving);
    if (bytes.length > limit) tooLarge(megabytes(bytes.length));
    return { bytes, steps };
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
