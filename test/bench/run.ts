import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL(".", import.meta.url);
const known = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown.join(" or ")}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model.trim() ?? "unknown processor"}`,
);
// Each has a process of its own, so that none inherits another's heap or compiled code.
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.bench.ts`, folder));
  const { status } = spawnSync(
    process.execPath,
    ["--expose-gc", "--import", new URL("hooks.js", folder).href, script],
    {
      stdio: "inherit",
    },
  );
  if (status !== 0) process.exitCode = 1;
}
