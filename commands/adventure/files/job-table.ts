/** The rows of the workers' table that read, write and make adventures. */
export const ADVENTURE_JOBS = {
  "read-adventure": {
    seconds: 120,
    load: async () => (await import("../../formats/adventure/read.js")).readAdventureFile,
  },
  "write-adventure": {
    seconds: 60,
    load: async () => (await import("../../formats/adventure/ours.js")).writeAdventure,
  },
  "make-dungeon": {
    seconds: 120,
    load: async () => (await import("../../formats/adventure/themes.js")).makeDungeon,
  },
};
