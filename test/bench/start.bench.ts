import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../bot/bundle.js";

const RUNS = 11;
const folder = mkdtempSync(join(tmpdir(), "referee-start-"));

/** From starting the process to its exit. */
function median(argumentsFor: (run: number) => string[]): string {
  const times = Array.from({ length: RUNS }, (_, run) => {
    const began = performance.now();
    const { status, stderr } = spawnSync(process.execPath, argumentsFor(run), {
      input: "/roll d20\n",
      cwd: folder,
    });
    if (status !== 0) throw new Error(`${stderr}`);
    return performance.now() - began;
  });
  return `${times.sort((a, b) => a - b)[RUNS >> 1]?.toFixed(0)} ms`;
}

const play = (database: string) => [join(ROOT, "dist/bot/main.js"), "play", "--json", "--db", database];
console.log(`Start, answer one command and exit; the median of ${RUNS} runs (target: under 500 ms)`);
console.log(`  with a new database:      ${median((run) => play(`${run}.db`))}`);
console.log(`  with an existing one:     ${median(() => play("0.db"))}`);
console.log(`  Node alone, for contrast: ${median(() => ["-e", ""])}`);
rmSync(folder, { recursive: true });
