import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { Change } from "../../../engine/core/changes.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isGm } from "../../frame/access.js";
import type { Call, Look } from "../../frame/call.js";

/** The characters that one member may have made in a campaign, with those that wait for approval. */
const CHARACTER_SHARE = 25;
/** Under `sheets: approved`, the living characters that a member may have before rolled ones need approval too. */
const UNAPPROVED_SHARE = 3;

/** A character counts against whoever made it, so that giving it away neither frees a place nor takes another's. */
const makerKey = (user: string): string => `made:${user}:`;

/** The ids of the characters and waiting sheets that a member made. */
export function madeBy({ counters, combatants, proposals }: Campaign, user: string): string[] {
  const prefix = makerKey(user);
  return Object.keys(counters)
    .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
    .filter((id) => id in combatants || id in proposals);
}

/** Refuses a member so many characters. */
export function checkShare(look: Look, count: number): void {
  if (isGm(look) || count <= CHARACTER_SHARE) return;
  refuse(
    `A member may make ${CHARACTER_SHARE} characters in a campaign, and this would make ${count}. ` +
      "The GM can import more, or free places with /character delete.",
  );
}

/** Holds a member to their share of new characters, whichever command made them. The GM has no share. */
export function checkShares(call: Call, changes: readonly Change[]): void {
  if (isGm(call)) return;
  const { state, request } = call;
  const added = changes.flatMap(({ path: [table, id = "", field], before }) =>
    field === undefined && before === undefined ? { table, id } : [],
  );
  const admitted = added.filter(
    ({ table, id }) => table === "combatants" && state.combatants[id]?.side === "character",
  );
  const proposed = added.filter(({ table, id }) => table === "proposals" && !(id in state.combatants));
  if (admitted.length + proposed.length === 0) return;
  for (const { id } of [...admitted, ...proposed]) state.counters[makerKey(request.speaker.id) + id] = 1;
  const made = madeBy(state, request.speaker.id);
  checkShare(call, made.length);
  const living = made.filter((id) => (state.combatants[id]?.status ?? "dead") !== "dead");
  if (state.settings.sheets === "approved" && admitted.length > 0 && living.length > UNAPPROVED_SHARE) {
    refuse(
      `You have made ${UNAPPROVED_SHARE} living characters already, so the GM must approve another. ` +
        "Give /character create an attribute of your choice, and it is put to them.",
    );
  }
}
