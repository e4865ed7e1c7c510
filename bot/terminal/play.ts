import { fstatSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { decode } from "../../commands/formats/text.js";
import { refuse } from "../../engine/core/refusal.js";
import { Session } from "../session/session.js";
import { Store } from "../store/store.js";
import { WorkerPool } from "../workers/pool.js";
import { trying } from "./files.js";
import { playAtPrompt, showProgress } from "./prompt.js";
import { playLines } from "./script.js";
import { SERVER } from "./seat.js";
import { TerminalTable } from "./table.js";

const WELCOME = `This is ace-referee's terminal table. To play in Discord, put a bot's token in
.env as DISCORD_TOKEN and start again; /help discord has the steps.`;

export interface PlayOptions {
  databasePath: string;
  file?: string;
  seed?: string;
  json?: boolean;
  out?: string;
  /** It was opened for want of a token. */
  welcome?: boolean;
}

/** `referee play`. Answers the exit code. */
export async function play({
  databasePath,
  file,
  seed,
  json,
  out = "out",
  welcome,
}: PlayOptions): Promise<number> {
  const script = scriptIn(file);
  const prompting = !script && !json && process.stdin.isTTY && process.stdout.isTTY;
  const styled = process.stdout.isTTY && process.stdout.hasColors();
  const [store, jobs] = [new Store(databasePath), new WorkerPool()];
  const onFault = (error: unknown): void => console.error(error);
  const session = new Session({
    store,
    jobs,
    seed,
    onFault,
    prompt: true,
    unhurried: true,
    serves: (server) => server === SERVER,
  });
  const table = new TerminalTable(session, {
    out,
    onFault,
    scriptFolder: file && dirname(file),
    tracking: prompting,
    progress: prompting ? showProgress : undefined,
  });
  // A reader that has gone, as `head` does, is noticed where a line is written.
  process.stdout.on("error", () => {});
  if (welcome)
    console.log(
      prompting
        ? WELCOME
        : `${WELCOME}\nType venture for the first adventure, demo for a first fight, or /help.`,
    );
  try {
    if (!prompting) {
      const lines = script ?? createInterface({ input: process.stdin, crlfDelay: Infinity });
      return await playLines(table, lines, { json, styled });
    }
    await playAtPrompt(table, styled, databasePath === ":memory:" ? undefined : `${databasePath}.history`);
    return 0;
  } finally {
    // Or a pipe that is still open after `quit` would keep the program running.
    if (!script) process.stdin.destroy();
    await jobs.close();
    store.close();
  }
}

/** The lines of a named file, or of one that is redirected in. A pipe is read as it comes instead. */
function scriptIn(file: string | undefined): string[] | undefined {
  const source = file === undefined || file === "-" ? 0 : file;
  if (source === 0 && !fstatSync(0).isFile()) return undefined;
  const name = source || "the input";
  const text = decode(trying(`read ${name}`, () => readFileSync(source)));
  if (text.includes("\0")) refuse(`Cannot play ${name}: it is not plain text.`);
  return text.split(/\r\n|\r|\n/);
}
