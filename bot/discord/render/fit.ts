import { type CommandIds, extended, LONGEST_LINE, markdownLines } from "./markdown.js";

const CONTENT = 2000;
const DESCRIPTION = 4096;
const ALL_EMBEDS = 6000;
const ABRIDGED = "*This is too long for Discord: the whole of it is attached. It ends:*";

/** A text laid out in one message. */
export interface Fitted {
  content: string;
  /** Each is an embed's description. */
  more: string[];
  /** Only its start and its end are shown, so the whole must be attached. */
  abridged: boolean;
}

/** Takes as many lines as fit from the front of the list. Small print stays with the line that it explains. */
function take(lines: string[], room: number): string {
  const texts = [""];
  for (const line of lines) {
    const text = extended(texts.at(-1) ?? "", line);
    if (text.length > room) break;
    texts.push(text);
  }
  const count = texts.length - 1;
  const kept = count > 1 && lines[count]?.startsWith("-# ") ? count - 1 : count;
  lines.splice(0, kept);
  return texts[kept] ?? "";
}

function ending(lines: readonly string[]): string {
  let [from, length] = [lines.length, 0];
  while (from > 0) {
    length += (lines[from - 1] ?? "").length + 1;
    if (length > LONGEST_LINE + 1) break;
    from--;
  }
  return lines.slice(from).reduce(extended, "");
}

/** Content first, then embeds, then a file. Those who are pinged are named in the content, where it counts. */
export function fit(text: string, pinged: readonly string[] = [], ids: CommandIds = new Map()): Fitted {
  const lines = markdownLines(text, ids);
  const lay = (rest: string[]): Fitted => {
    const content = take(rest, CONTENT);
    const first = take(rest, DESCRIPTION);
    const unshown = [...rest];
    const second = take(rest, Math.min(DESCRIPTION, ALL_EMBEDS - first.length));
    const abridged = rest.length > 0;
    const more = [first, abridged ? `${ABRIDGED}\n${ending(unshown)}` : second];
    return { content, more: more.filter((part) => part.trim() !== ""), abridged };
  };
  const fitted = lay([...lines]);
  const call = rollCall(pinged, fitted.content);
  return call ? lay([call, ...lines]) : fitted;
}

/** A line that names those who are pinged, unless the markdown names them all. Nobody unnamed is notified. */
export function rollCall(pinged: readonly string[], markdown: string): string | undefined {
  const mentions = pinged.map((user) => `<@${user}>`);
  if (mentions.every((mention) => markdown.includes(mention))) return undefined;
  return mentions.slice(0, LONGEST_LINE / 25).join(" ");
}
