import { findByName, fold, type Named } from "../../engine/core/names.js";
import type { Look } from "../frame/call.js";
import type { OptionKind, Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";

/** One of some named things. `candidates` gives only those that the viewer may know of. */
export function named<Thing extends Named>(
  what: string,
  candidates: (look: Look) => readonly Thing[],
  hint?: (thing: Thing, look: Look) => string | undefined,
): OptionKind<Thing> {
  return {
    type: "text",
    read: (text, look) => findByName(text, candidates(look), what),
    suggest: (text, look) => suggestions(text, candidates(look), (thing) => hint?.(thing, look)),
  };
}

/** Names that start with the text, then those that hold it. */
export function suggestions<Thing extends Named>(
  text: string,
  things: readonly Thing[],
  hint?: (thing: Thing) => string | undefined,
): Suggestion[] {
  const wanted = fold(text);
  const [starting, holding]: [Thing[], Thing[]] = [[], []];
  for (const thing of things) {
    const at = fold(thing.name).indexOf(wanted);
    if (at >= 0) (at === 0 ? starting : holding).push(thing);
    if (starting.length === SUGGESTION_LIMIT) break;
  }
  return [...starting, ...holding].slice(0, SUGGESTION_LIMIT).map((thing) => {
    const more = hint?.(thing);
    return { value: thing.name, label: more ? `${thing.name} · ${more}` : undefined };
  });
}
