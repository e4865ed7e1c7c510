import type { FileJobs } from "../../commands/campaign/transfer/jobs.js";
import type { Job } from "./job-table.js";

export const FILE_JOBS: { [Name in keyof FileJobs]: Job<FileJobs[Name]["input"], FileJobs[Name]["output"]> } =
  {
    "read-library": {
      seconds: 60,
      load: async () => (await import("../../commands/formats/library/read.js")).readLibrary,
    },
    "write-library": {
      seconds: 60,
      load: async () => (await import("../../commands/formats/library/write.js")).writeLibrary,
    },
    "read-characters": {
      seconds: 20,
      load: async () => (await import("../../commands/formats/character/read.js")).readCharacters,
    },
    "write-campaign": {
      seconds: 120,
      load: async () => (await import("../../commands/formats/campaign/archive.js")).writeArchive,
    },
    "read-campaign": {
      seconds: 120,
      load: async () => (await import("./read-campaign.js")).readCampaignFile,
    },
  };
