import type { BattleRecord } from "../../../engine/campaign/battles.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import { type Encounter, isRunning } from "../../../engine/encounter/encounter.js";

/** Something that is being fought, and so is tied to a channel. */
export interface Fight {
  name: string;
  channel: string;
  record: Encounter | BattleRecord;
}

export function fightsOf({ encounters, battles }: Campaign): Fight[] {
  return [
    ...Object.values(encounters)
      .filter(isRunning)
      .map((record) => ({ name: `fight ${record.number}`, channel: record.key, record })),
    ...Object.values(battles)
      .filter(({ over }) => !over)
      .map((record) => ({ name: `battle ${record.id}`, channel: record.channel, record })),
  ];
}

/** Stops its deadline from playing on without the GM. */
export function holdFight({ record }: Fight): void {
  Object.assign(record, "round" in record ? { held: true } : { deadline: 0 });
}
