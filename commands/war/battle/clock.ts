import { type BattleRecord, scopeOf, stampOf } from "../../../engine/campaign/battles.js";
import type { Campaign, Clock } from "../../../engine/campaign/campaign.js";
import type { Call } from "../../frame/call.js";
import { LAST_STRETCH } from "../../skirmish/encounter/clocks.js";

export const TURN_DEADLINE = "turn bell";

export function clockOf(state: Campaign, record: BattleRecord, due: number): Clock {
  const { channel, parent, deadline } = record;
  return { channel, parent, rings: TURN_DEADLINE, stamp: `${stampOf(state, record)} ${deadline}`, due };
}

/** Gives each running battle its deadline, afresh for a new turn or a new setting, and stops the others. */
export function windBattleClocks({ state, host }: Call): void {
  const running = Object.values(state.battles).filter(({ over, melee }) => !over && !melee);
  for (const [key, { rings, stamp }] of Object.entries(state.clocks)) {
    const current = running.some((record) => clockOf(state, record, 0).stamp === stamp);
    if (rings === TURN_DEADLINE && !current) delete state.clocks[key];
  }
  for (const record of running.filter(({ deadline }) => deadline > 0)) {
    const [due, wait] = [host.now() + record.deadline * 1000, record.deadline * 1000];
    state.clocks[scopeOf(record)] ??= { ...clockOf(state, record, due), remindAt: due - wait * LAST_STRETCH };
  }
}
