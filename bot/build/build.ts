import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundle, ROOT, readShipped } from "../bundle.js";
import { withSharedShapes } from "./spreads.js";

/** Every start needs these, and Node takes longer to find and link their many small files than to run them. */
const INLINED = ["drizzle-orm", "fastest-levenshtein", "lru-cache", "zod"];

/** zod's messages in other languages are half of its size, and nothing here asks for them. */
const englishOnly: Plugin = {
  name: "english-only",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

// A shipped entry that breaks its schema, or names a missing one, fails the build here.
const shipped = JSON.stringify(readShipped());

const libraryChecked: Plugin = {
  name: "library-checked",
  setup: ({ onLoad }) =>
    onLoad({ filter: /bot.shipped\.ts$/ }, () => ({
      contents: `
        import { freeze, tableOf } from "../engine/core/json.js";
        const shipped = JSON.parse(${JSON.stringify(shipped)});
        export const SHIPPED = freeze({ ...shipped, entries: tableOf(shipped.entries) });`,
    })),
};

const { dependencies } = JSON.parse(bundle.text("package.json"));
rmSync(join(ROOT, "dist"), { recursive: true, force: true });
// Built together, the two would cut each other into many small files.
for (const entry of ["bot/main.ts", "bot/workers/worker.ts"]) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: join("dist", dirname(entry)),
    chunkNames: "parts/[name]-[hash]",
    bundle: true,
    // What the source imports only when it is used stays in a file of its own.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
    plugins: [englishOnly, libraryChecked],
    logLevel: "warning",
    metafile: true,
  });
  for (const file of Object.keys(metafile.outputs).map((name) => join(ROOT, name)))
    writeFileSync(file, withSharedShapes(readFileSync(file, "utf8")));
}
