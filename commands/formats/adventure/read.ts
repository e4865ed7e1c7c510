import { brokenReferences } from "../../../engine/adventure/check.js";
import type { Campaign } from "../../../engine/campaign/campaign.js";
import type { Shipped } from "../../../engine/campaign/library.js";
import { Library } from "../../../engine/campaign/library.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { readDocument } from "../document.js";
import { isAdventure } from "../eamon/adventure.js";
import { refuseWhole } from "../fields/faults.js";
import { labelKey } from "../fields/phrases.js";
import { refuseForeign } from "../foreign.js";
import { isOurs } from "../ours.js";
import { readEamon } from "./eamon.js";
import { readOurs } from "./ours.js";
import type { AdventureReading } from "./reading.js";
import { readThemes } from "./themes.js";
import { isWatabou, readWatabou } from "./watabou.js";

export interface AdventureFile {
  bytes: Uint8Array;
  /** The campaign's own entries, and those that come with the referee. */
  shelf: Campaign["library"];
  shipped: Shipped;
  /** The texts of the themes, from which a dungeon that comes empty is stocked. */
  themes?: string[];
}

/** Ours, Eamon Remastered's or Watabou's, told from the content. One with a broken reference is refused whole. */
export async function readAdventureFile(file: AdventureFile): Promise<AdventureReading> {
  const document = await readDocument(file.bytes, () => false);
  const library = new Library(file.shelf, file.shipped);
  const reading = await readingOf("data" in document ? document.data : undefined, file, library);
  const faults = brokenReferences(reading.adventure, library);
  return faults.length > 0 ? refuseWhole("That adventure", faults) : reading;
}

async function readingOf(
  data: unknown,
  { bytes, shipped, themes = [] }: AdventureFile,
  library: Library,
): Promise<AdventureReading> {
  if (isAdventure(data)) return readEamon(data, shipped);
  if (isRecord(data)) {
    if (isOurs(data, "adventure") || Object.keys(data).some((key) => labelKey(key) === "room"))
      return readOurs(data);
    if (isWatabou(data)) return readWatabou(data, readThemes(themes), library);
    refuseForeign(bytes);
  }
  return refuse(
    "That file has no rooms. An adventure is YAML or JSON with a name and a list of rooms, as /adventure export " +
      "writes, or the JSON of Eamon Remastered or of Watabou's One Page Dungeon.",
  );
}
