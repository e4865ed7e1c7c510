import type { Campaign } from "../../engine/campaign/campaign.js";
import { keyOf } from "../../engine/campaign/entries.js";
import type { Combatant } from "../../engine/encounter/combatant.js";
import type { Look } from "../frame/call.js";
import type { Attachment } from "../frame/message.js";

export function portraitFile(
  { campaign }: Pick<Look, "campaign">,
  hash: string | undefined,
  of: string,
): Attachment | undefined {
  return hash === undefined
    ? undefined
    : { name: `portrait-${hash.slice(0, 12)}.jpg`, alt: `A portrait of ${of}`, bytes: campaign.blob(hash) };
}

/** The blob of a character's portrait, or of the monster's that a creature was made from. */
export function portraitOf({ portraits }: Campaign, who: Combatant): string | undefined {
  return portraits[who.side === "character" ? who.id : keyOf(who.monster)];
}
