/** Each opening quote of people's keyboards, with those that close it. */
export const CLOSERS: Record<string, string> = {
  '"': '"',
  "“": "”",
  "„": '“”"',
  "”": "”",
  "«": "»",
  "»": "«",
  "「": "」",
};

export function closingQuote(text: string, opening: number): number {
  const closers = CLOSERS[text.charAt(opening)] ?? "";
  for (let at = opening + 1; at < text.length; at++) if (closers.includes(text.charAt(at))) return at;
  return -1;
}

export function unquoted(text: string): string {
  if (text.length < 2 || !CLOSERS[text.charAt(0)]?.includes(text.slice(-1))) return text;
  return text.startsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text.slice(1, -1).trim();
}

/** The names of a list that somebody types. One with a comma of its own stands in quotes. */
export function namesIn(text: string): string[] {
  const names: string[] = [];
  for (let rest = text.trim(); rest !== ""; ) {
    const closing = closingQuote(rest, 0);
    const from = closing > 0 && /^\s*(?:[,;，、]|$)/.test(rest.slice(closing + 1)) ? closing : 0;
    const end = from + rest.slice(from).search(/[,;，、]|$/);
    const name = rest.slice(0, end).trim();
    if (name !== "") names.push(from > 0 ? unquoted(name) : name);
    rest = rest.slice(end + 1).trim();
  }
  return names;
}
