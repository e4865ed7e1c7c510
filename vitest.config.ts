import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Generous, so that a slow machine fails nothing: speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test keeps state in a module, and loading the program once for each file doubles the run.
    isolate: false,
  },
});
