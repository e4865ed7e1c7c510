import { fold } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import { requireGm } from "../frame/access.js";
import { command, type Family } from "../frame/command.js";
import { bold, code, lines, small } from "../frame/markup.js";
import { optional } from "../frame/option.js";
import { newName } from "../options/basic.js";
import { campaignLog } from "../skirmish/encounter/chronicle.js";
import { link, start } from "./channels.js";
import { gm } from "./gm.js";
import { history } from "./history.js";
import { settings } from "./settings.js";
import { storage } from "./storage.js";
import { bring } from "./transfer/bring.js";
import { exportCampaign } from "./transfer/export.js";
import { importCampaign } from "./transfer/import.js";

const erase = command({
  name: "campaign delete",
  summary: "Delete the campaign and its whole history, for good; asks first",
  who: "manager",
  options: { confirm: optional(newName, "The campaign's name, to show that you mean it") },
  examples: ["/campaign delete", "/campaign delete confirm:Campaign"],
  run(call, { confirm }) {
    const { name } = call.state.about;
    const stamp = `${call.campaign.id}`;
    if (call.campaign.id === undefined) refuse("There is no campaign here to delete.");
    if ((call.request.pressed?.stamp ?? stamp) !== stamp)
      refuse("That button was for another campaign, so it did nothing.");
    if (!call.request.speaker.managesServer) requireGm(call, "delete the campaign");
    if (confirm === undefined) {
      const text = lines(
        `This deletes ${bold(name)}: every character, fight, map and battle, and the whole history. It cannot be undone.`,
        small(
          `/campaign export keeps a copy. To go ahead, press the button or type ${code(`/campaign delete confirm:${name}`)}`,
        ),
      );
      return {
        private: {
          text,
          buttons: [
            [
              {
                label: "Delete for good",
                command: "campaign delete",
                options: { confirm: name },
                stamp,
                tone: "danger",
              },
            ],
          ],
        },
      };
    }
    if (fold(confirm) !== fold(name)) refuse(`This campaign is called ${name}, so nothing was deleted.`);
    call.erase = true;
    return { public: `📖 ${bold(name)} has been deleted.` };
  },
});

export const CAMPAIGN: Family = {
  name: "campaign",
  summary: "The campaign: its GM, settings, channels and history",
  commands: [
    start,
    settings,
    gm,
    link,
    history,
    campaignLog,
    exportCampaign,
    importCampaign,
    bring,
    storage,
    erase,
  ],
};
