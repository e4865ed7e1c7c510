import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { block, bold, bullet, code, heading, italic, quote, struck } from "../frame/markup.js";

/** With its escapes and its footer, a part still fits one message, and a few screens of a phone. */
const PART_LENGTH = 1600;

export interface PagePart {
  text: string;
  /** The headings that it holds, or else the one that it goes on from. */
  headings: string[];
  /** The pages that it links to, as file names. */
  links: string[];
}

/** Lines that are kept in one part. */
interface Passage {
  text: string;
  heading?: string;
  /** It follows the one before with no blank line. */
  close?: boolean;
  links: string[];
}

/** A page of Markdown in the referee's own markup, in parts. A phone cannot show a table, so each row becomes a line. */
export function partsOf(markdown: string): PagePart[] {
  const passages = passagesOf(Lexer.lex(markdown));
  const parts: PagePart[] = [];
  let section = "";
  for (const [at, passage] of passages.entries()) {
    const last = parts.at(-1);
    // A heading stays with what follows it, and begins a new part rather than end a full one.
    const needs =
      passage.text.length +
      (passage.heading ? Math.max(passages[at + 1]?.text.length ?? 0, PART_LENGTH / 4) : 0);
    const follows = passages[at - 1]?.heading !== undefined;
    section = passage.heading ?? section;
    if (last && (follows || last.text.length + needs <= PART_LENGTH)) {
      last.text += `${passage.close || follows ? "\n" : "\n\n"}${passage.text}`;
      last.links.push(...passage.links);
      if (passage.heading) last.headings.push(passage.heading);
    } else
      parts.push({
        text: passage.text,
        headings: [passage.heading ?? `${section}, continued`],
        links: [...passage.links],
      });
  }
  return parts;
}

function passagesOf(tokens: readonly Token[]): Passage[] {
  return (tokens as MarkedToken[]).flatMap((token): Passage[] => {
    const links: string[] = [];
    const words = (inner: readonly Token[]): string => inline(inner, links);
    const rows = <Row>(given: Row[], line: (row: Row, at: number) => string): Passage[] =>
      given.map((row, at) => ({ text: line(row, at), close: at > 0, links: links.splice(0) }));
    switch (token.type) {
      case "heading":
        return [
          {
            text: (token.depth > 2 ? bold : heading)(words(token.tokens)),
            heading: token.text.replaceAll("`", ""),
            links,
          },
        ];
      case "paragraph":
      case "text":
        return [{ text: words(token.tokens ?? [token]), links }].filter(({ text }) => text.trim() !== "");
      case "code":
        return rows(token.text.match(/[\s\S]{1,1200}(?:\n|$)|[\s\S]{1,1200}/g) ?? [], (text) =>
          block(text.trimEnd()),
        );
      case "blockquote":
        return passagesOf(token.tokens).map((inner) => ({
          ...inner,
          text: inner.text.replace(/^[^\n]+$/gm, (line) => (inner.text.includes("\n") ? line : quote(line))),
        }));
      case "table":
        return rows(token.rows, (row) => bullet(rowWords(row, token.header, words)));
      case "list":
        return token.items.flatMap((item, at) =>
          passagesOf(item.tokens).map((inner, depth) => {
            const marked = token.ordered ? `${Number(token.start) + at}. ${inner.text}` : bullet(inner.text);
            return { ...inner, text: depth === 0 ? marked : inner.text, close: at + depth > 0 };
          }),
        );
      default:
        return [];
    }
  });
}

function rowWords(
  row: Tokens.TableCell[],
  header: Tokens.TableCell[],
  words: (tokens: Token[]) => string,
): string {
  const [first = "", ...cells] = row.map(({ tokens }) => words(tokens));
  const titles = header.map(({ tokens }) => words(tokens));
  const rest = cells.flatMap((cell, at) => {
    if (cell === "") return [];
    return cells.length > 1 && titles[at + 1] ? `${italic(titles[at + 1] ?? "")} ${cell}` : cell;
  });
  // A bare figure means nothing without its column's title.
  const lead = /^[−+-]?\d/.test(first) && titles[0] ? `${titles[0]} ${first}` : first;
  return [lead && (row[0]?.text.includes("**") ? lead : bold(lead)), rest.join(" · ")]
    .filter(Boolean)
    .join(": ");
}

function inline(tokens: readonly Token[], links: string[]): string {
  const pieces = (tokens as MarkedToken[]).map((token) => {
    switch (token.type) {
      case "strong":
        return bold(inline(token.tokens, links));
      case "em":
        return italic(inline(token.tokens, links));
      case "del":
        return struck(inline(token.tokens, links));
      case "codespan":
        return code(token.text);
      case "link": {
        const words = inline(token.tokens, links);
        links.push(...(/(?<=^(?:\.\.\/)?(?:\w+\/)?)[\w-]+\.md/.exec(token.href) ?? []));
        return /^https?:/.test(token.href) && token.text !== token.href ? `${words} (${token.href})` : words;
      }
      case "br":
        return " ";
      case "text":
      case "escape":
        return token.text.replaceAll("\n", " ");
      default:
        return "";
    }
  });
  return pieces.join("");
}
