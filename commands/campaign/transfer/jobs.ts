import type { Leaving } from "../../formats/campaign/archive.js";
import type { Company } from "../../formats/character/read.js";
import type { LibraryImport } from "../../formats/library/haul.js";
import type { LibraryFile } from "../../formats/library/read.js";
import type { LibraryExport } from "../../formats/library/write.js";
import type { Arrived, CampaignFile } from "./arrival.js";

/** Users' files can be large or malicious, so they are read where time and memory have limits. */
declare module "../../frame/jobs.js" {
  interface Jobs {
    "read-library": { input: LibraryFile; output: LibraryImport };
    "write-library": { input: LibraryExport; output: Uint8Array };
    "read-characters": { input: Uint8Array; output: Company };
    "read-campaign": { input: CampaignFile; output: Arrived };
    "write-campaign": { input: Leaving; output: Uint8Array };
  }
}
