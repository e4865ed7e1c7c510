import { tidy } from "./names.js";
/** Users' text with its lines, and at most one blank line between paragraphs. */
export function tidyLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(tidy)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
