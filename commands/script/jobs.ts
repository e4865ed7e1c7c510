import type { GameMap } from "../../engine/map/map.js";
import type { Scripted } from "../../engine/script/projection.js";
import type { Args, Hook, Script } from "../../engine/script/script.js";

/** Each refuses, naming the line, if the script fails. */
export interface ScriptJobs {
  "check-script": { input: Omit<Script, "hooks">; output: Hook[] };
  "project-map": {
    input: { script: Script; args: Args } & Pick<GameMap, "width" | "height">;
    output: Scripted;
  };
}
