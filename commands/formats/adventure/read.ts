import { brokenReferences } from "../../../engine/adventure/check.js";
import { Library } from "../../../engine/campaign/library.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { PartyToMatch } from "../../../engine/encounter/forecast/match.js";
import { refuseWhole } from "../battle/faults.js";
import { isRecord } from "../data.js";
import { readDocument } from "../document.js";
import { readOurs } from "./ours.js";
import type { AdventureReading } from "./reading.js";

export interface AdventureFile {
  bytes: Uint8Array;
  party: PartyToMatch;
}

export async function readAdventureFile({ bytes, party }: AdventureFile): Promise<AdventureReading> {
  const document = await readDocument(bytes, () => false);
  if (!("data" in document) || !isRecord(document.data)) refuse("An adventure is a YAML or JSON file.");
  const adventure = readOurs(document.data);
  const faults = brokenReferences(adventure, new Library(party.state.library, party.shipped));
  if (faults.length > 0) refuseWhole("That adventure", faults);
  return { adventure, skipped: [] };
}
