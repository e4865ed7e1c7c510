/** The text with the full-width digits, signs and letters of East Asian keyboards as their ASCII twins. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** A pattern for a number with no sign: `1,500.25`, `.5`, or `1,5` with a decimal comma. */
export const DECIMAL = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+`;

/** The value of what `DECIMAL` matched. A comma before exactly three digits parts thousands. */
export function decimalOf(text: string): number {
  return Number(
    /^[1-9]\d{0,2}(,\d{3})+(?!\d)/.test(text) ? text.replaceAll(",", "") : text.replace(",", "."),
  );
}
