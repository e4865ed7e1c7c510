import { parse } from "discord-markdown-parser";

export interface Node {
  type: string;
  content?: string | Node[];
  id?: string;
  timestamp?: string;
  format?: string;
  name?: string;
  fullName?: string;
}

const WHOLE_LINES = ["heading", "subtext"];

/** Read by a parser that is not ours. */
export function nodesOf(markdown: string): Node[] {
  return parse(markdown, "extended") as Node[];
}

/** Markdown as Discord shows it, without its styles. */
export function shownText(markdown: string, names = new Map<string, string>()) {
  const shown = ({ type, content = "", id = "", timestamp, name, fullName }: Node): string => {
    const inner = typeof content === "string" ? content : content.map(shown).join("");
    if (WHOLE_LINES.includes(type)) return `${inner}\n`;
    if (type === "br" || type === "newline") return "\n";
    if (type === "user" || type === "role") return `@${names.get(id) ?? id}`;
    if (type === "channel") return `#${names.get(id) ?? id}`;
    if (type === "slashCommand") return `/${fullName}`;
    if (type === "everyone" || type === "here") return `@${type}`;
    if (type === "timestamp") return new Date(Number(timestamp) * 1000).toISOString();
    return type === "twemoji" ? `${name}` : inner;
  };
  return nodesOf(markdown).map(shown).join("").replaceAll("\u200b", "").trim();
}

/** Every style, link and mention that Discord would find in it. */
export function stylesIn(markdown: string) {
  const types = ({ type, content }: Node): string[] => [
    type,
    ...(Array.isArray(content) ? content.flatMap(types) : []),
  ];
  const found = nodesOf(markdown).flatMap(types);
  // That parser knows nothing of lists.
  if (/^\s*([-*]|\d+\.) /m.test(markdown.replace(/```.*?```/gs, ""))) found.push("list");
  return [...new Set(found)].filter((type) => !["text", "br", "newline", "twemoji"].includes(type)).sort();
}
