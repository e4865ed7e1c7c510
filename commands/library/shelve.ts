import type { Entry } from "../../engine/campaign/entries.js";
import { refuse } from "../../engine/core/refusal.js";
import { ROW_LIMIT } from "../formats/limits.js";
import type { Call } from "../frame/call.js";
import { figure } from "../wording/phrases.js";

/** Makes entries the campaign's own, if there is room. */
export function shelve({ library, campaign }: Call, entries: readonly Entry[]): void {
  const added = entries.filter((entry) => !library.owns(entry)).length;
  const owned = Object.values(campaign.state.library).filter(({ shipped }) => !shipped).length;
  if (added > 0 && owned + added > ROW_LIMIT) {
    refuse(
      `A campaign has at most ${figure(ROW_LIMIT)} entries of its own, and this would make ${figure(owned + added)}.`,
    );
  }
  library.define(entries);
}
