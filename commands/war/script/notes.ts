import type { ScriptNote } from "../../../engine/battle/events.js";
import { bold, lines } from "../../frame/markup.js";
import { capped } from "../wording/report.js";
import { clock } from "../wording/things.js";

function noteWords({ second, script, text, failed }: ScriptNote): string {
  return `${clock(second)} ${failed ? `⚠️ ${text} The built-in rule ran in its place.` : `📝 ${bold(script)}: ${text}`}`;
}

/** For the GM alone. Failures come first. */
export function notesWords(notes: readonly ScriptNote[], most?: number): string | undefined {
  const sorted = notes.toSorted((a, b) => Number(b.failed) - Number(a.failed));
  return notes.length > 0
    ? lines(bold("Scripts"), capped(sorted, noteWords, "/script log", most))
    : undefined;
}

/** For a GM who commands a force, and is not to learn of its enemy unasked. */
export function failureWords(notes: readonly ScriptNote[]): string | undefined {
  const places = new Set(
    notes
      .filter(({ failed }) => failed)
      .map(({ script, line }) => `${bold(script)}${line ? `, at line ${line}` : ""}`),
  );
  return places.size > 0
    ? `⚠️ A script failed, and the built-in rule ran: ${[...places].join("; ")}. /script log says how, and may tell of your enemy.`
    : undefined;
}
