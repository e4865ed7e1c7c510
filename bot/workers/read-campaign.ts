import type { Arrived } from "../../commands/campaign/transfer/arrival.js";
import { type CampaignFile, packArrival, readCampaign } from "../../commands/campaign/transfer/arrival.js";
import { COMMANDS, FAMILIES } from "../../commands/catalogue.js";
import { tryOutCampaign } from "../../commands/run/import-dry-run.js";
import { refuse } from "../../engine/core/refusal.js";
import { bundle, readShipped } from "../bundle.js";

const shipped = readShipped();

/** An imported campaign is tried out on the real commands, with no other campaign and no workers about. */
export function readCampaignFile(file: CampaignFile): Arrived {
  const alone = (): never => refuse("This is only a dry run.");
  const archive = readCampaign(file, Date.now());
  tryOutCampaign(archive, file.to, {
    commands: COMMANDS,
    families: FAMILIES,
    shipped,
    bundle,
    jobs: { run: alone },
    unhurried: true,
    now: Date.now,
    campaignsOf: () => [],
    storageOf: () => ({ campaigns: [] }),
    peek: alone,
  });
  return packArrival(archive);
}
