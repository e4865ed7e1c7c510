import type { REST } from "discord.js";
import type { Store } from "../store/store.js";
import type { Logger } from "./log.js";
import type { Pack } from "./render/payload.js";
import type { Timing } from "./timing.js";

/** What every part of a running bot shares. */
export interface Services {
  rest: REST;
  store: Store;
  pack: Pack;
  log: Logger;
  timing: Timing;
  /** Aborted at shutdown: waits end, and nothing is tried again. */
  closing: AbortSignal;
}
