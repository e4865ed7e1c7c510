import type { DungeonMap } from "../../../engine/view/adventure-map.js";
import type { AdventureFile } from "../../formats/adventure/read.js";
import type { AdventureReading } from "../../formats/adventure/reading.js";

declare module "../../frame/jobs.js" {
  interface Jobs {
    "read-adventure": { input: AdventureFile; output: AdventureReading };
    /** A PNG. */
    "draw-dungeon": { input: DungeonMap; output: Uint8Array };
  }
}
