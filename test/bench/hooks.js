// Runs TypeScript as the build compiles it. tsx renames every closure as it is made, which slows the rules severalfold.
import { existsSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const SPREADS = new URL("../../bot/build/spreads.ts", import.meta.url).href;

if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  const source = specifier.replace(/^(\..*)\.js$/, "$1.ts");
  return next(
    source !== specifier && existsSync(new URL(source, context.parentURL)) ? source : specifier,
    context,
  );
}

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { transform } = await import("esbuild");
  const { code } = await transform(readFileSync(new URL(url), "utf8"), { loader: "ts", target: "node20" });
  const source = url === SPREADS ? code : (await import(SPREADS)).withSharedShapes(code);
  return { format: "module", source, shortCircuit: true };
}
