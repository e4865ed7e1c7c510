/** The rows of the workers' table that read and make adventures. */
export const ADVENTURE_JOBS = {
  "read-adventure": {
    seconds: 120,
    load: async () => (await import("../../formats/adventure/read.js")).readAdventureFile,
  },
};
