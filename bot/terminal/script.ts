import { tidy } from "../../engine/core/names.js";
import { asJson, asText, paint } from "./print.js";
import type { TerminalTable } from "./table.js";

const NAMED_REFUSALS = 10;

export function isQuit(line: string): boolean {
  return /^\/?(quit|exit)$/i.test(line.trim());
}

/** Plays lines as they come, and goes on after a refusal. Answers the exit code. */
export async function playLines(
  table: TerminalTable,
  lines: Iterable<string> | AsyncIterable<string>,
  { json, styled }: { json?: boolean; styled: boolean },
): Promise<number> {
  const refused: number[] = [];
  let number = 0;
  for await (const line of lines) {
    number++;
    if (isQuit(line)) break;
    const said = await table.say(line);
    if (!said) continue;
    if (!said.ok) refused.push(number);
    const text = json
      ? asJson(said)
      : `${paint("bold", `> ${tidy(line)}`, styled)}\n${asText(said, styled)}\n`;
    // Waiting keeps a slow reader from filling memory, and finds out when the reader has gone.
    if (await new Promise((written) => process.stdout.write(`${text}\n`, written))) break;
  }
  if (refused.length === 0) return 0;
  const more = refused.length > NAMED_REFUSALS ? ` and ${refused.length - NAMED_REFUSALS} more` : "";
  if (!json)
    console.error(
      `Refused: line${refused.length > 1 ? "s" : ""} ${refused.slice(0, NAMED_REFUSALS).join(", ")}${more}.`,
    );
  return 1;
}
