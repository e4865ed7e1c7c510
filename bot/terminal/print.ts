import { styleText } from "node:util";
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

/** For a person. A bar in the margin sets apart what only the speaker would see, and the tracker. */
export function asText({ ok, heard, files, keys }: Said, styled: boolean): string {
  const margins: Record<Heard["as"], string> = {
    public: "",
    post: "",
    typed: paint("gray", "> ", styled),
    private: ok ? paint("magenta", "┆ ", styled) : paint("red", "! ", styled),
    tracker: paint("yellow", "┃ ", styled),
  };
  const blocks = heard.map((one) => {
    const margined = wordsOf(one, styled).replace(/^/gm, margins[one.as]);
    return one.as === "tracker" ? `\n${margined}` : margined;
  });
  const buttons = keys.map(
    ({ label }, at) => `${paint("cyan", `[${at + 1}]`, styled)} ${render(label, false)}`,
  );
  return lines(
    blocks,
    files.map((path) => `Saved ${path}`),
    buttons.join("  ") || undefined,
  );
}
