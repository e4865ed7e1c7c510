import { keyOf, type Reference } from "../../../engine/campaign/entries.js";
import { NAME_LIMIT, shorten } from "../../../engine/core/names.js";

/** Numbers the repeats among a file's names. One that the file itself uses further down is left for it. */
export function numberer(all: readonly Reference[]): (reference: Reference) => string {
  const reserved = new Set(all.map(keyOf));
  const last = new Map<string, number>();
  return (reference) => {
    const key = keyOf(reference);
    let number = last.get(key) ?? 0;
    let { name } = reference;
    if (++number > 1) {
      const withNumber = (): string =>
        `${shorten(reference.name, NAME_LIMIT - 1 - `${number}`.length)} ${number}`;
      while (reserved.has(keyOf({ ...reference, name: withNumber() }))) number++;
      name = withNumber();
      reserved.add(keyOf({ ...reference, name }));
    }
    last.set(key, number);
    return name;
  };
}
