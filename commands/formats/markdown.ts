import { plainText, type Span, type Style, spansOf, time } from "../frame/markup.js";

/** Users' text stays text: no emphasis, link, HTML, heading or list can come of it. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&$]|^ *[-+=]|(?<=^ *\d+)[.)]|:(?=\/\/)/gm, (mark) =>
    mark.replace(/\S/, "\\$&"),
  );
}

/** Wording as the Markdown of a document. `nameOf` knows users by their ids. */
export function markdownOf(text: string, nameOf: (user: string) => string): string {
  const styles: Record<Style, (inner: string, raw: string) => string> = {
    bold: (inner) => `**${inner}**`,
    italic: (inner) => `*${inner}*`,
    struck: (inner) => `~~${inner}~~`,
    code: (inner) => inner,
    block: (inner) => inner,
    heading: (inner) => `### ${inner}`,
    small: (inner) => `<sub>${inner}</sub>`,
    quote: (inner) => `> ${inner}`,
    bullet: (inner) => `• ${inner}`,
    user: (_, id) => escaped(nameOf(id)),
    role: () => "a role",
    channel: () => "a channel",
    command: (inner) => `/${inner}`,
    time: (_, at) => plainText(time(Number(at))),
  };
  const render = (span: Span): string =>
    typeof span === "string"
      ? escaped(span)
      : styles[span.style](span.spans.map(render).join(""), span.spans.join(""));
  // Lines run together in Markdown, unless each is a paragraph.
  return spansOf(text).map(render).join("").split(/\n+/).join("\n\n");
}
