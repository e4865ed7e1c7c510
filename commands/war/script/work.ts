import { streamAt } from "../../../engine/core/dice.js";
import type { OpenSandbox } from "../../../engine/script/sandbox.js";
import { type TriedHook, tryHooks } from "../../../engine/script/trial.js";
import type { Jobs } from "../../frame/jobs.js";
import { unpack } from "../access/load-battle.js";
import { drawUp } from "../jobs/muster.js";

export function tryOut(
  { field, key, trial }: Jobs["try-script"]["input"],
  _: unknown,
  open: OpenSandbox,
): Promise<TriedHook[]> {
  const { battle } = "blob" in field ? unpack(field) : drawUp(field);
  return tryHooks(battle, trial, (actor) => streamAt(key, actor), open);
}
