import { readFile, writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { addressOf } from "../../commands/frame/line.js";
import { complete } from "./completion.js";
import { asText, paint } from "./print.js";
import { isQuit } from "./script.js";
import { GM_SEAT, seatOf, type TerminalUser } from "./seat.js";
import type { Said, TerminalTable } from "./table.js";

const HISTORY_LINES = 500;
/** Another program may set a deadline on the same file, so the prompt never sleeps longer than this. */
const LONGEST_WAIT_MS = 60_000;
const CLEAR_LINE = "\r\x1b[2K";

/** Says how long work is going, on a line that the answer then takes. */
export function showProgress(text: string): void {
  process.stdout.write(`${CLEAR_LINE}${text}`);
}

function promptFor({ speaker, channel }: TerminalUser, styled: boolean): string {
  return paint(
    ["bold", "green"],
    `@${speaker}${channel === GM_SEAT.channel ? "" : ` #${channel}`}> `,
    styled,
  );
}

/** A history that cannot be read or written is no reason to stop the game. */
async function historyIn(file: string | undefined): Promise<string[]> {
  const text = file ? await readFile(file, "utf8").catch(() => "") : "";
  return text.split("\n").filter(Boolean);
}

/** Plays at a prompt until the user leaves. */
export async function playAtPrompt(
  table: TerminalTable,
  styled: boolean,
  historyFile?: string,
): Promise<void> {
  let seat = GM_SEAT;
  let [busy, open] = [false, true];
  let timer: NodeJS.Timeout | undefined;
  let offered = Object.keys(table.campaign(seat)?.state.combatants ?? {}).length === 0;
  let history = await historyIn(historyFile);

  const show = (said: Said | undefined, advice?: string): void => {
    const text = said ? asText(said, styled, process.stdout.columns || undefined) : "";
    process.stdout.write(`${CLEAR_LINE}${text && `${text}\n\n`}`);
    if (advice) console.log(paint("bold", advice, styled));
    clearTimeout(timer);
    if (!open) return;
    const wait = Math.min((table.session.nextWake() ?? Infinity) - Date.now(), LONGEST_WAIT_MS);
    timer = setTimeout(async () => busy || show(await table.news(seat)), Math.max(wait, 0));
    input.setPrompt(promptFor(seat, styled));
    input.prompt(true);
  };

  console.log("Tab completes, a number presses a button, and quit leaves.");
  if (offered)
    console.log(
      paint("bold", "Press Enter for the first adventure. Or type demo for a first fight, or /play.", styled),
    );
  const first = await table.news(seat);
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (text: string) => complete(text, table.session, seat),
    history,
    historySize: HISTORY_LINES,
    removeHistoryDuplicates: true,
  });
  input.on("history", (lines: string[]) => (history = lines));
  input.on("close", () => (open = false));
  input.on("SIGINT", () => {
    // A command commits whole or not at all, so long work can be left at any moment.
    if (busy) process.exit(130);
    if (input.line === "") return input.close();
    input.write(null, { ctrl: true, name: "e" });
    input.write(null, { ctrl: true, name: "u" });
  });
  show(first);

  for await (const typed of input) {
    if (isQuit(typed)) break;
    const line = offered && typed.trim() === "" ? "venture" : typed;
    const { rest, ...address } = addressOf(line);
    [busy, offered] = [true, false];
    if (rest === "") seat = seatOf(address, seat);
    const said = await (rest === "" ? table.news(seat) : table.say(line, seat));
    show(
      said,
      /^(demo|venture)$/.test(line) && said?.ok
        ? "Your move: type the number of a button, or a command."
        : undefined,
    );
    busy = false;
  }
  input.close();
  clearTimeout(timer);
  process.stdout.write(CLEAR_LINE);
  // A form may have asked for a password.
  const kept = history.filter((line) => !/password:|(^| |\/)fill /i.test(line));
  if (historyFile) await writeFile(historyFile, kept.join("\n"), { mode: 0o600 }).catch(() => {});
}
