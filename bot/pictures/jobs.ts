import type { MapJobs } from "../../commands/map/jobs.js";

const seconds = 60;

export const MAP_JOBS = {
  "draw-map": { seconds, load: async () => (await import("./map/map.js")).drawMap },
  "draw-profile": { seconds, load: async () => (await import("./map/profile.js")).drawProfile },
  "draw-terrains": { seconds, load: async () => (await import("./map/legend.js")).drawTerrains },
  "draw-legend": { seconds, load: async () => (await import("./map/legend.js")).drawLegend },
  "draw-colours": { seconds, load: async () => (await import("./map/legend.js")).drawColours },
  "count-legend": { seconds, load: async () => (await import("./map/legend.js")).countLegend },
  "read-picture": { seconds, load: async () => (await import("./imports.js")).readPicture },
  "read-heights": { seconds, load: async () => (await import("./imports.js")).readHeights },
  "read-art": { seconds, load: async () => (await import("./imports.js")).readArt },
  "read-icon": { seconds, load: async () => (await import("./imports.js")).readIcon },
  "read-map-file": { seconds, load: async () => (await import("./imports.js")).readMapJson },
  "write-map-file": {
    seconds,
    load: async () => (await import("../../commands/formats/map-file.js")).writeMapFile,
  },
  "paint-map": {
    seconds,
    async load() {
      const { paint } = await import("../../engine/map/painting/paint.js");
      return ({ survey, daubs }: MapJobs["paint-map"]["input"]) => paint(survey, daubs);
    },
  },
  "reproject-map": { seconds: 180, load: async () => (await import("./reproject.js")).reprojectMap },
  "probe-map": { seconds, load: async () => (await import("./probes.js")).probeMap },
  "check-sight": { seconds, load: async () => (await import("./probes.js")).checkSight },
  "look-around": { seconds, load: async () => (await import("./probes.js")).lookAround },
};
