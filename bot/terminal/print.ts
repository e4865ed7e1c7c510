import { stripVTControlCharacters, styleText } from "node:util";
import { channelMention, heading, lines, plainText, type Style, small } from "../../commands/frame/markup.js";
import type { Card } from "../../commands/frame/message.js";
import { type Key, lineFor } from "./keypad.js";
import type { Heard, Said } from "./table.js";

type Format = Parameters<typeof styleText>[0];

const FORMATS: Partial<Record<Style, Format>> = {
  bold: "bold",
  italic: "italic",
  struck: "strikethrough",
  code: "cyan",
  heading: ["bold", "yellow"],
  small: "gray",
  quote: "italic",
  user: "blue",
  role: "blue",
  channel: "blue",
};

const MARGIN = 2;
const RULE = "─".repeat(24);

const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** A time as a distance from now, so that two runs of one script print the same. */
function fromNow(at: number): string {
  const gap = at - Date.now();
  const [unit, length] = SPANS.find(([, length]) => Math.abs(gap) > length * 1.5) ?? SPANS[2];
  const count = Math.round(gap / length);
  if (count === 0) return gap > 0 ? "in under a minute" : "just now";
  return new Intl.RelativeTimeFormat("en").format(count, unit);
}

export function paint(format: Format | undefined, text: string, styled: boolean): string {
  return styled && format ? styleText(format, text, { validateStream: false }) : text;
}

function render(text: string, styled: boolean): string {
  return plainText(text, (style, plain, inner) => {
    if (style === "time") return fromNow(Number(inner));
    // A dropped die must not read as one that counts.
    return style === "struck" && !styled ? `~${plain}~` : paint(FORMATS[style], plain, styled);
  });
}

function wordsOf({ as, channel, thread, message }: Heard, styled: boolean, text = message.text): string {
  const where =
    as === "post" && `In ${thread ? `the private thread “${thread.name}”` : channelMention(channel)}:`;
  return render(lines(where, text || undefined), styled);
}

/** One line, for another program. */
export function asJson({ ok, heard, events, data, files, keys, form }: Said): string {
  const text = lines(heard.filter(({ as }) => as !== "typed").map((one) => wordsOf(one, false)));
  const buttons = keys.length > 0 ? keys.map(({ label, line }) => ({ label, line })) : undefined;
  return JSON.stringify({
    ok,
    text,
    events,
    data,
    files,
    buttons,
    form: form && { title: render(form.title, false), inputs: form.inputs },
  });
}

/** Joins pieces into lines that fit. One that is too wide by itself is left for the terminal to break. */
function flow(pieces: readonly string[], gap: string, columns: number): string[] {
  const rows: string[] = [];
  let used = 0;
  for (const piece of pieces) {
    const width = stripVTControlCharacters(piece).length;
    const fits = rows.length > 0 && used + gap.length + width < columns;
    rows.push(fits ? `${rows.pop()}${gap}${piece}` : piece);
    used = fits ? used + gap.length + width : width;
  }
  return rows;
}

function wrap(text: string, columns = Infinity): string[] {
  return text.split("\n").flatMap((line) => flow(line.split(" "), " ", columns));
}

/** For a person. A bar in the margin sets apart what only the speaker would see, and the tracker. */
export function asText({ ok, heard, files, keys }: Said, styled: boolean, columns = Infinity): string {
  const margins: Record<Heard["as"], string> = {
    public: "",
    post: "",
    typed: paint("gray", "> ", styled),
    private: ok ? paint("magenta", "┆ ", styled) : paint("red", "! ", styled),
    tracker: paint("yellow", "┃ ", styled),
  };
  const unplaced = new Set(keys);
  const shown = (key: Key): string =>
    `${paint("cyan", `[${keys.indexOf(key) + 1}]`, styled)} ${render(key.label, false)}`;
  const cardText = ({ title, sections, footnote }: Card, channel: string): string => {
    const parts = sections.map(({ text, button, ruled }) => {
      const line = button && lineFor(button);
      const key = keys.find((key) => key.line === line && key.channel === channel);
      if (key) unplaced.delete(key);
      return lines(ruled && RULE, key ? text.replace(/$/m, () => `  ${shown(key)}`) : text);
    });
    return lines(title && heading(title), parts, footnote && small(footnote));
  };
  const blocks = heard.flatMap((one) => [
    ...(one.as === "tracker" ? [""] : []),
    ...wrap(
      wordsOf(one, styled, one.message.card && cardText(one.message.card, one.channel)),
      columns - MARGIN,
    ).map((line) => `${margins[one.as]}${line}`),
  ]);
  const most = Math.max(...keys.map(({ picker }) => picker?.most ?? 1));
  return lines(
    blocks,
    files.map((path) => `Saved ${path}`),
    flow([...unplaced].map(shown), "  ", columns),
    most > 1 && paint("gray", "To pick several, type their numbers on one line.", styled),
  );
}
