import { type CampaignFile, readCampaign } from "../../commands/campaign/transfer/arrival.js";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import type { Archive } from "../../commands/formats/campaign/archive.js";
import { tryOutCampaign } from "../../commands/run/import-dry-run.js";
import { refuse } from "../../engine/core/refusal.js";
import { bundle, readShipped } from "../bundle.js";

const shipped = readShipped();

/** An imported campaign is tried out on the real commands, with no other campaign and no workers about. */
export function readCampaignFile(file: CampaignFile): Archive {
  const alone = (): never => refuse("This is only a dry run.");
  const archive = readCampaign(file, Date.now());
  tryOutCampaign(archive, file.to, {
    commands: COMMANDS,
    families: FAMILIES,
    shipped,
    bundle,
    jobs: { run: alone },
    now: Date.now,
    campaignsOf: () => [],
    peek: alone,
  });
  return archive;
}
