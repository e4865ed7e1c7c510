import { streamAt } from "../../../engine/core/dice.js";
import type { OpenSandbox } from "../../../engine/script/sandbox.js";
import { type Tried, tryHooks } from "../../../engine/script/trial.js";
import { unpack } from "../access/load-battle.js";
import { drawUp } from "../jobs/muster.js";
import type { ScriptJobs } from "./jobs.js";

export function tryOut(
  { field, key, trial }: ScriptJobs["try-script"]["input"],
  _: unknown,
  open: OpenSandbox,
): Promise<Tried[]> {
  const { battle } = "blob" in field ? unpack(field) : drawUp(field);
  return tryHooks(battle, trial, (actor) => streamAt(key, actor), open);
}
