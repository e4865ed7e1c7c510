import type { GameMap } from "../../../engine/map/map.js";
import type { Scripted } from "../../../engine/script/projection.js";
import type { Args, Hook, Script } from "../../../engine/script/script.js";

import type { HookTrial, TriedHook } from "../../../engine/script/trial.js";
import type { Packed } from "../access/load-battle.js";
import type { Muster } from "../jobs/jobs.js";

declare module "../../frame/jobs.js" {
  interface Jobs {
    "try-script": { input: { field: Packed | Muster; key: string; trial: HookTrial }; output: TriedHook[] };
    /** This and the next refuse, naming the line, if the script fails. */
    "check-script": { input: Omit<Script, "hooks">; output: Hook[] };
    "project-map": {
      input: { script: Script; args: Args } & Pick<GameMap, "width" | "height">;
      output: Scripted;
    };
  }
}
