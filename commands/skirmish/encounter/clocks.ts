import type { Campaign } from "../../../engine/campaign/campaign.js";
import { paceIn } from "../../../engine/campaign/settings.js";
import { needsGm } from "../../../engine/encounter/declare.js";
import { type Encounter, isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { canBeTargeted, fieldOf } from "../../../engine/encounter/play.js";
import type { Call } from "../../frame/call.js";

export const ROUND_DEADLINE = "round bell";

/** The reminder comes when this share of the time is left. */
export const LAST_STRETCH = 1 / 4;

/** Seconds that the round may take; 0 while it waits for the GM, or has nobody to fight. */
function timeAllowed(state: Campaign, encounter: Encounter): number {
  const { deadline } = paceIn(state, encounter.key, encounter.parent);
  if (deadline === 0) return 0;
  const field = fieldOf(state, encounter);
  const contested =
    field.party.some(canBeTargeted) && field.foes.some((who) => who.side === "foe" && canBeTargeted(who));
  return contested && !needsGm(state, field) ? deadline : 0;
}

/** Gives each running round its deadline, afresh for a new round or a new setting, and stops the others. */
export function windClocks({ state, host }: Call): void {
  const idle =
    state.settings.deadline === 0 && Object.keys(state.paces).length + Object.keys(state.clocks).length === 0;
  if (idle) return;
  for (const key of new Set([...Object.keys(state.encounters), ...Object.keys(state.clocks)])) {
    const [encounter, clock] = [state.encounters[key], state.clocks[key]];
    if (clock && clock.rings !== ROUND_DEADLINE) continue;
    const seconds = isRunning(encounter) ? timeAllowed(state, encounter) : 0;
    if (!encounter || seconds === 0) {
      delete state.clocks[key];
      continue;
    }
    const stamp = `${stampOf(encounter)} ${seconds}`;
    if (clock?.stamp === stamp) continue;
    const due = host.now() + seconds * 1000;
    state.clocks[key] = {
      channel: key,
      parent: encounter.parent,
      rings: ROUND_DEADLINE,
      stamp,
      due,
      remindAt: due - seconds * 1000 * LAST_STRETCH,
    };
  }
}
