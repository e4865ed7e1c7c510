import { stripVTControlCharacters, styleText } from "node:util";
import { channelMention, lines, plainText, type Style } from "../../commands/frame/markup.js";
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

function wordsOf({ as, channel, thread, message }: Heard, styled: boolean): string {
  const where =
    as === "post" && `In ${thread ? `the private thread “${thread.name}”` : channelMention(channel)}:`;
  return render(lines(where, message.text || undefined), styled);
}

/** One line, for another program. */
export function asJson({ ok, heard, events, data, files, keys }: Said): string {
  const text = lines(heard.filter(({ as }) => as !== "typed").map((one) => wordsOf(one, false)));
  const buttons = keys.length > 0 ? keys.map(({ label, line }) => ({ label, line })) : undefined;
  return JSON.stringify({ ok, text, events, data, files, buttons });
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
  const blocks = heard.flatMap((one) => [
    ...(one.as === "tracker" ? [""] : []),
    ...wrap(wordsOf(one, styled), columns - MARGIN).map((line) => `${margins[one.as]}${line}`),
  ]);
  const buttons = keys.map(
    ({ label }, at) => `${paint("cyan", `[${at + 1}]`, styled)} ${render(label, false)}`,
  );
  return lines(
    blocks,
    files.map((path) => `Saved ${path}`),
    flow(buttons, "  ", columns),
  );
}
