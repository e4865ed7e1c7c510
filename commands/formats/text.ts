import { isUtf8 } from "node:buffer";

/** A file's text, from UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && third && second === 0 && fourth === 0)) {
    return "utf-16le";
  }
  if ((first === 0xfe && second === 0xff) || (second && fourth && first === 0 && third === 0)) {
    return "utf-16be";
  }
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

export function encode(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((letter, at) => bytes[at] === letter.charCodeAt(0));
}

/** A name that is safe in any file system. */
export function fileName(title: string, extension: string): string {
  const stem = title.normalize("NFKD").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["export"];
  const plain = stem.join("-").replace(/[\u0300-\u036f]/g, "");
  return `${plain.toLowerCase()}.${extension}`;
}
