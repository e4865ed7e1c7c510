import { type Span, type Style, spansOf } from "../../../commands/frame/markup.js";

/** Takes no room, and keeps apart what Discord would read as one. */
const GAP = "\u200b";
const FENCE = "```";
/** No line is longer than this, so that any line fits in any part of a message. */
export const LONGEST_LINE = 1600;

/** The id that Discord gave each command's family, by the command's whole name. */
export type CommandIds = ReadonlyMap<string, string>;

/** Text that Discord shows as it is: no style, link, mention, emoji or time can come of it. */
function escaped(text: string): string {
  return text
    .replace(/[\\*_~|`[\]<]|(?<=<)[@#]|:(?=\/\/|[\w+-]+:)/g, "\\$&")
    .replace(/^(\s*)([-#>])/, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s|$)/, "$1\\.")
    .replace(/@(?=everyone|here)|discord(?=(app)?\.(gg|com|gift))/gi, `$&${GAP}`);
}

function bare(spans: readonly Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : bare(span.spans))).join("");
}

/** Discord's marks must hug their words. */
function wrapped(mark: string, inner: string): string {
  const words = inner.trim();
  // The rule for striking out knows no escapes.
  const safe = mark === MARKS.struck ? words.replaceAll("~", `~${GAP}`) : words;
  return inner.replace(words, () => `${mark}${safe}${mark}`);
}

function coded(text: string): string {
  if (!text.includes("`")) return text.trim() === "" ? text : `\`${text}\``;
  return `\`\` ${text.replaceAll("`", `\`${GAP}`)} \`\``;
}

const MARKS: Partial<Record<Style, string>> = { bold: "**", italic: "*", struck: "~~" };
const LEADS: Partial<Record<Style, string>> = { heading: "### ", small: "-# ", quote: "> ", bullet: "- " };
const MENTIONS: Partial<Record<Style, string>> = { user: "@", role: "@&", channel: "#" };

function styled(style: Style, spans: Span[], ids: CommandIds, within: readonly Style[]): string {
  const [mark, lead, sign] = [MARKS[style], LEADS[style], MENTIONS[style]];
  if (mark || lead) {
    const inner = rendered(spans, ids, [...within, style]);
    if (within.includes(style) || inner.trim() === "") return inner;
    return mark ? wrapped(mark, inner) : `${lead}${inner.trimStart()}`;
  }
  const text = bare(spans);
  // A campaign from the terminal table has names where Discord has ids.
  if (sign) return /^\d+$/.test(text) ? `<${sign}${text}>` : escaped(`${sign[0]}${text}`);
  if (style === "command") return ids.has(text) ? `</${text}:${ids.get(text)}>` : coded(`/${text}`);
  if (style === "code") return coded(text);
  if (style === "block") return `${FENCE}\n${text.replace(/`(?=`)/g, `\`${GAP}`)}\n${FENCE}`;
  const seconds = Math.floor(Number(text) / 1000);
  return `<t:${seconds}:f> (<t:${seconds}:R>)`;
}

function rendered(spans: readonly Span[], ids: CommandIds, within: readonly Style[] = []): string {
  let line = "";
  for (const span of spans) {
    const next = typeof span === "string" ? escaped(span) : styled(span.style, span.spans, ids, within);
    const clash = /^[*~`]/.test(next) && line.endsWith(next.charAt(0));
    line += clash ? `${GAP}${next}` : next;
  }
  return line;
}

/** A style that spans lines is closed and opened again at each. */
function split(spans: readonly Span[]): Span[][] {
  const lines: Span[][] = [[]];
  for (const span of spans) {
    const [first = "", ...rest]: Span[] =
      typeof span === "string"
        ? span.split("\n")
        : split(span.spans).map((inner) => ({ style: span.style, spans: inner }));
    if (first !== "") lines.at(-1)?.push(first);
    for (const piece of rest) lines.push(piece === "" ? [] : [piece]);
  }
  return lines;
}

/** Breaks a line at a space near its middle, or failing that between two letters, until each half fits. */
function fitted(line: Span[], ids: CommandIds): string[] {
  const whole = rendered(line, ids);
  if (whole.length <= LONGEST_LINE) return [whole];
  const text = bare(line);
  const middle = text.length >> 1;
  const space = text.indexOf(" ", middle);
  const lowSurrogate = /[\udc00-\udfff]/.test(text.charAt(middle));
  const at = space >= 0 && space < middle * 1.5 ? space + 1 : middle + Number(lowSurrogate);
  return [cut(line, 0, at), cut(line, at, text.length)].flatMap((half) => fitted(half, ids));
}

/** The spans between two offsets into their bare text. A mention or a time goes whole with its start. */
function cut(spans: readonly Span[], from: number, to: number): Span[] {
  let end = 0;
  return spans.flatMap((span): Span[] => {
    const start = end;
    end += bare([span]).length;
    if (end <= from || start >= to) return [];
    if (typeof span === "string") return [span.slice(Math.max(from - start, 0), to - start)];
    const atom =
      (MENTIONS[span.style] || span.style === "time" || span.style === "command") && end - start <= 32;
    if (atom) return start >= from ? [span] : [];
    return [{ style: span.style, spans: cut(span.spans, from - start, to - start) }];
  });
}

/** Wording as lines of Discord's markdown, each whole in itself, so that a message can be divided at any. */
export function markdownLines(text: string, ids: CommandIds): string[] {
  return split(spansOf(text)).flatMap((line) => fitted(line, ids));
}

/** Some lines with one more. Neighbouring lines of a block share one pair of fences. */
export function extended(lines: string, line: string): string {
  if (lines.endsWith(`\n${FENCE}`) && line.startsWith(`${FENCE}\n`)) {
    return lines.slice(0, -FENCE.length) + line.slice(FENCE.length + 1);
  }
  return lines === "" ? line : `${lines}\n${line}`;
}
