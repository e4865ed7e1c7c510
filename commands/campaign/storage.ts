import { newestRow } from "../../engine/campaign/undo.js";
import { refuse } from "../../engine/core/refusal.js";
import { command } from "../frame/command.js";
import { bold, bullet, code, heading, lines, small } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { flag } from "../options/basic.js";
import { megabytes } from "../wording/storage.js";

export const storage = command({
  name: "campaign storage",
  summary: "How much disk this server's campaigns take, and a way to give some back",
  who: "gm",
  options: {
    trim: optional(flag, "Give up undoing all that has happened so far, and free the old maps and battles"),
  },
  examples: ["/campaign storage", "/campaign storage trim:true"],
  run(call, { trim }) {
    const { host, request, campaign, state } = call;
    if (trim) {
      if ((newestRow(campaign.log)?.status ?? "upgrade") === "upgrade")
        refuse("There is nothing to trim: no command can be undone.");
      call.row.status = "upgrade";
      return {
        private: `${bold(state.about.name)} is trimmed. Its story is kept, and /undo goes back no further than this.`,
      };
    }
    const { quota, campaigns } = host.storageOf(request.place.server);
    const used = campaigns.reduce((sum, { bytes }) => sum + bytes, 0);
    const own = campaigns.find(({ id }) => id === campaign.id)?.bytes ?? 0;
    return {
      private: lines(
        heading("Storage"),
        bullet(`${bold(state.about.name)}: ${megabytes(own)}`),
        bullet(`This server: ${megabytes(used)}${quota === undefined ? "" : ` of ${megabytes(quota)}`}`),
        small(
          `${code("/campaign storage trim:true")} frees the old maps and battles that are kept for /undo, which then stops there. ` +
            "To free the history too, export with history:false, delete the campaign and import the file.",
        ),
      ),
      data: { campaign: own, server: used, quota: quota ?? null },
    };
  },
});
