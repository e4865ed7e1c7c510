import { brokenReferences } from "../../../engine/adventure/check.js";
import { Library } from "../../../engine/campaign/library.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { PartyToMatch } from "../../../engine/encounter/forecast/match.js";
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
  party: PartyToMatch;
  /** The texts of the themes, from which a dungeon that comes empty is stocked. */
  themes?: string[];
}

/** Ours, Eamon Remastered's or Watabou's, told from the content. One with a broken reference is refused whole. */
export async function readAdventureFile(file: AdventureFile): Promise<AdventureReading> {
  const document = await readDocument(file.bytes, () => false);
  const reading = await readingOf("data" in document ? document.data : undefined, file);
  const faults = brokenReferences(
    reading.adventure,
    new Library(file.party.state.library, file.party.shipped),
  );
  return faults.length > 0 ? refuseWhole("That adventure", faults) : reading;
}

async function readingOf(
  data: unknown,
  { bytes, party, themes = [] }: AdventureFile,
): Promise<AdventureReading> {
  if (isAdventure(data)) return readEamon(data, party.shipped);
  if (isRecord(data)) {
    if (isOurs(data, "adventure") || Object.keys(data).some((key) => labelKey(key) === "room"))
      return readOurs(data);
    if (isWatabou(data)) return readWatabou(data, readThemes(themes), party);
    refuseForeign(bytes);
  }
  return refuse(
    "That file has no rooms. An adventure is YAML or JSON with a name and a list of rooms, as /adventure export " +
      "writes, or the JSON of Eamon Remastered or of Watabou's One Page Dungeon.",
  );
}
