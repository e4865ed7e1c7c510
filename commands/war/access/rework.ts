import type { Battle } from "../../../engine/battle/battle.js";
import { packBattle } from "../../../engine/battle/storage/pack.js";
import type { BattleRecord } from "../../../engine/campaign/battles.js";
import type { Call } from "../../frame/call.js";
import { packedOf, unpack } from "./load-battle.js";

/** Makes a small change to a running battle, in the same row as the command that causes it. */
export function rework<Result>(
  call: Call,
  { channel }: BattleRecord,
  change: (battle: Battle) => Result,
): Result {
  const record = call.state.battles[channel] as BattleRecord;
  const { battle } = unpack(packedOf(call, record));
  const result = change(battle);
  record.blob = call.stash(packBattle(battle));
  return result;
}
