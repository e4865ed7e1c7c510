import type { Adventure } from "../../../engine/adventure/adventure.js";
import type { AdventureToMatch } from "../../../engine/adventure/generate/opposition.js";
import type { DungeonMap } from "../../../engine/view/adventure-map.js";
import type { AdventureExport } from "../../formats/adventure/ours.js";
import type { AdventureFile } from "../../formats/adventure/read.js";
import type { AdventureReading } from "../../formats/adventure/reading.js";
import type { DungeonOrder } from "../../formats/adventure/themes.js";

declare module "../../frame/jobs.js" {
  interface Jobs {
    "read-adventure": { input: AdventureFile; output: AdventureReading };
    "write-adventure": { input: AdventureExport; output: Uint8Array };
    "make-dungeon": { input: DungeonOrder; output: Adventure };
    "match-adventure": { input: AdventureToMatch; output: Adventure };
    /** A JPEG. */
    "draw-dungeon": { input: DungeonMap; output: Uint8Array };
  }
}
