export const SCRIPT_JOBS = {
  "check-script": { seconds: 10, load: async () => (await import("./checks.js")).checkScript },
  "project-map": { seconds: 60, load: async () => (await import("./checks.js")).projectMap },
};
