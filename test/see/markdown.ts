import { type Node, nodesOf } from "../support/discord/screen.js";

const TAGS = {
  strong: "b",
  em: "i",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  heading: "h3",
  subtext: "small",
  blockQuote: "blockquote",
};

export function escaped(text = "") {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Discord's markdown as HTML. */
export function markdownHtml(markdown: string, names: Map<string, string>) {
  const html = ({ type, content = "", id = "", timestamp, format, name, fullName }: Node): string => {
    const inner = typeof content === "string" ? escaped(content) : content.map(html).join("");
    const mention = (text: string) => `<span class="mention">${escaped(text)}</span>`;
    if (type in TAGS) return `<${TAGS[type]}>${inner}</${TAGS[type]}>`;
    if (type === "br" || type === "newline") return "\n";
    if (type === "user" || type === "role") return mention(`@${names.get(id) ?? id}`);
    if (type === "channel") return mention(`#${names.get(id) ?? id}`);
    if (type === "slashCommand") return mention(`/${fullName}`);
    if (type === "timestamp") return `<time>${timeText(Number(timestamp) * 1000, format)}</time>`;
    return type === "twemoji" ? `${name}` : inner;
  };
  const drawn = (text: string) => nodesOf(text).map(html).join("");
  // The parser knows nothing of lists. A block is matched too, so that no list is found in one.
  return markdown
    .split(/(^```[\s\S]*?^```$|^- .*$)\n?/m)
    .map((part) =>
      part.startsWith("- ") ? `<ul><li>${drawn(part.slice(2))}</li></ul>` : drawn(part.replace(/\n$/, "")),
    )
    .join("");
}

function timeText(at: number, format?: string) {
  if (format !== "R") return new Date(at).toLocaleString("en", { dateStyle: "long", timeStyle: "short" });
  const minutes = Math.round((at - Date.now()) / 60_000);
  const relative = new Intl.RelativeTimeFormat("en");
  return Math.abs(minutes) < 90
    ? relative.format(minutes, "minute")
    : relative.format(Math.round(minutes / 60), "hour");
}
