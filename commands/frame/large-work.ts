import { BUDGET, spend, stepsLeft } from "../../engine/core/budget.js";
import type { Look } from "./call.js";

/** Has the session start the command, or the suggestion, again in a worker. */
export class NeedsWorker extends Error {}

/**
 * Pays beforehand for work that the stated limits allow, but that may be too long for the event loop.
 * There it may take half of what the command has left, so that the rest can still be done.
 */
export function payOrMove({ host }: Pick<Look, "host">, steps: number): void {
  if (!host.unhurried && steps > Math.min(stepsLeft(), BUDGET) / 2) throw new NeedsWorker();
  spend(steps);
}
