/**
 * Wording is plain text in which styles are marked by Unicode noncharacters, which `tidy` strips from all
 * that users type. A front end escapes every word and renders only the marks, so users' text cannot become
 * formatting or a mention, even where the wording forgot to think of it.
 */

const STYLES = [
  "bold",
  "italic",
  "struck",
  "code",
  "block",
  "heading",
  "small",
  "quote",
  "bullet",
  "user",
  "role",
  "channel",
  "time",
  "command",
] as const;

export type Style = (typeof STYLES)[number];
export type Span = string | { style: Style; spans: Span[] };

const FIRST_MARK = 0xfdd0;
const END = "\ufdef";

function styled(style: Style): (text: string) => string {
  const mark = String.fromCharCode(FIRST_MARK + STYLES.indexOf(style));
  return (text) => `${mark}${text}${END}`;
}

export const bold = styled("bold");
export const italic = styled("italic");
export const struck = styled("struck");
export const code = styled("code");
/** Lines in a fixed-width font. It is the only style that can span lines. */
export const block = styled("block");
/** These four each take a whole line. */
export const heading = styled("heading");
export const small = styled("small");
export const quote = styled("quote");
export const bullet = styled("bullet");
/** These three take an id. They name without pinging, unless the message lists the user under `ping`. */
export const userMention = styled("user");
export const roleMention = styled("role");
export const channelMention = styled("channel");
/** Takes a command's name, such as `encounter add`. Where it can be, it is clicked to start typing the command. */
export const commandMention = styled("command");

/** A moment in milliseconds since 1970, shown in the reader's own time. */
export function time(at: number): string {
  return styled("time")(`${at}`);
}

/** Users' text with its `**bold**`, `*italics*` and `_italics_` made styles. Nothing else in it is formatting. */
export function emphasised(text: string): string {
  return text
    .replace(/\*\*(?=\S)([^\n]*?\S)\*\*(?!\*)/g, (_, inner: string) => bold(inner))
    .replace(
      /\*(?=\S)([^*\n\ufdd0-\ufdef]*?\S)\*|(?<![\p{L}\p{N}])_(?=\S)([^_\n\ufdd0-\ufdef]*?\S)_(?![\p{L}\p{N}])/gu,
      (_, a?: string, b?: string) => italic(a ?? b ?? ""),
    );
}

/** Joins the lines that are there. */
export function lines(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts
    .flat()
    .filter((line) => typeof line === "string")
    .join("\n");
}

export function spansOf(text: string): Span[] {
  const whole: Span[] = [];
  const open: Span[][] = [];
  for (const piece of text.split(/([\ufdd0-\ufdef])/)) {
    const spans = open.at(-1) ?? whole;
    const style = STYLES[piece.charCodeAt(0) - FIRST_MARK];
    if (style) {
      const inner: Span[] = [];
      spans.push({ style, spans: inner });
      open.push(inner);
    } else if (piece === END) open.pop();
    else if (piece !== "") spans.push(piece);
  }
  return whole;
}

const PLAIN: Partial<Record<Style, (inner: string) => string>> = {
  small: (inner) => `  ${inner}`,
  quote: (inner) => `> ${inner}`,
  bullet: (inner) => `• ${inner}`,
  user: (id) => `@${id}`,
  role: (id) => `@${id}`,
  channel: (id) => `#${id}`,
  command: (name) => `/${name}`,
  time: (at) => `${new Date(Number(at)).toISOString().slice(0, 16).replace("T", " ")} UTC`,
};

/** Renders a span, given its text as it reads plainly and what it holds. */
export type Dress = (style: Style, plain: string, inner: string) => string;

/** The text as it reads without styles, or with those that `dress` puts on it. */
export function plainText(text: string, dress: Dress = (_, plain) => plain): string {
  const plain = (span: Span): string => {
    if (typeof span === "string") return span;
    const inner = span.spans.map(plain).join("");
    return dress(span.style, PLAIN[span.style]?.(inner) ?? inner, inner);
  };
  return spansOf(text).map(plain).join("");
}
