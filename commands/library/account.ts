import { listed } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Account } from "../formats/account.js";
import { encode } from "../formats/text.js";
import { bold, bullet, lines, plainText, small } from "../frame/markup.js";
import type { Message } from "../frame/message.js";
import { figure } from "../wording/phrases.js";

const SHOWN = 8;

/** "a, b and 7 more". */
export function some(names: readonly string[], limit: number): string {
  return listed(
    names.length > limit ? [...names.slice(0, limit), `${figure(names.length - limit)} more`] : names,
  );
}

export interface ReportSection {
  title: string;
  items: readonly string[];
  /** Its items are names, and share a line. */
  names?: boolean;
  /** It is the heart of the answer, and has more room. */
  chief?: boolean;
}

export function sectionsOf({ converted, changed, skipped, left }: Account): ReportSection[] {
  return [
    {
      title: "Skipped",
      items: skipped.map(({ name, reason }) =>
        reason.toLowerCase().startsWith(`${name.toLowerCase()}:`) ? reason : `${name}, ${reason}`,
      ),
    },
    { title: "Converted", items: converted },
    { title: "Changed to fit", items: changed },
    { title: "Left out", items: left },
  ];
}

function limitOf({ names, chief }: ReportSection): number {
  return names || chief ? 3 * SHOWN : SHOWN;
}

function worded(sections: readonly ReportSection[], whole = false): string[] {
  return sections
    .filter(({ items }) => items.length > 0)
    .map((section) => {
      const { title, items, names } = section;
      const limit = whole ? items.length : limitOf(section);
      if (names) return `${bold(`${title}:`)} ${some(items, limit)}`;
      const more = items.length > limit && bullet(`and ${figure(items.length - limit)} more`);
      return lines(bold(title), items.slice(0, limit).map(bullet), more);
    });
}

/** What an import did. Where a list is too long for a message, the whole account comes as a file, as does any `annex`. */
export function report(
  opening: string,
  sections: readonly ReportSection[],
  { closing, annex = [] }: { closing?: string; annex?: readonly ReportSection[] } = {},
): Message {
  const long = annex.length > 0 || sections.some((section) => section.items.length > limitOf(section));
  const text = lines(
    opening,
    worded(sections),
    long && small("The attached report has every line."),
    closing && small(closing),
  );
  if (!long) return { text };
  const whole = [opening, ...worded([...annex, ...sections], true)]
    .map((part) => plainText(part))
    .join("\n\n");
  return { text, files: [{ name: "import-report.txt", bytes: encode(`${whole}\n`) }] };
}

/** For a file of which nothing could be taken. */
export function refuseAll(sections: readonly ReportSection[], ifEmpty: string): never {
  const why = worded(sections);
  return refuse(why.length > 0 ? lines("Nothing could be imported.", why) : ifEmpty);
}
