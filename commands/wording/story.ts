import type { SeenEvent } from "../../engine/view/events.js";
import { bold, italic, lines, quote } from "../frame/markup.js";
import type { Attachment, CardSection, Message } from "../frame/message.js";
import { carded, joined } from "../frame/message.js";
import { chapterOf } from "./adventure.js";
import { narrate, passagesOf } from "./narrate.js";
import { roundWords } from "./round.js";
import { endingOf, OUTCOME_ACCENTS } from "./summary.js";
/** What a story needs beyond its events. */
export interface Telling {
  /** Every roll is shown under its blow. */
  inline: boolean;
  /** Their names. */
  characters: ReadonlySet<string>;
  /** What is shown of a creature that the table sees for the first time, or of a speaker. */
  faceOf(event: SeenEvent): { text?: string; portrait?: Attachment } | undefined;
}

const OPENERS: ReadonlySet<string> = new Set([
  "begun",
  "round",
  "ended",
  "setting-out",
  "room",
  "homecoming",
]);

/** Events as sections. One that brings a face has a section to itself. */
function sectionsOf(events: readonly SeenEvent[], { faceOf }: Telling): CardSection[] {
  const sections: CardSection[] = [];
  for (const { event, words } of passagesOf(events)) {
    const [face, last] = [faceOf(event), sections.at(-1)];
    const text = lines(words, face?.text && quote(italic(face.text)));
    if (last && !last.portrait && !face?.portrait) last.text = lines(last.text, text);
    else sections.push({ text, portrait: face?.portrait });
  }
  return sections;
}

function chapter(events: readonly SeenEvent[], telling: Telling): Message | string {
  const [first, ...rest] = events as [SeenEvent, ...SeenEvent[]];
  if (first.type === "round") {
    const text = telling.inline ? narrate(rest) : roundWords(rest, telling.characters);
    const met = rest.flatMap((event) => {
      const { text, portrait } = telling.faceOf(event) ?? {};
      // These stand under the whole round, and so must say whom they describe.
      return text && "who" in event
        ? { text: quote(`${bold(`${event.who}`)}: ${italic(text)}`), portrait }
        : [];
    });
    return carded({
      title: `Round ${first.number}`,
      accent: "fight",
      sections: [...(text ? [{ text }] : []), ...met],
    });
  }
  if (first.type === "ended") {
    const { title, text } = endingOf(first);
    return carded({
      title,
      accent: OUTCOME_ACCENTS[first.outcome],
      sections: [...(text ? [{ text }] : []), ...sectionsOf(rest, telling)],
    });
  }
  if (first.type === "room" || first.type === "setting-out" || first.type === "homecoming") {
    const { title, text } = chapterOf(first);
    return carded({
      title,
      accent: first.type === "room" ? "place" : "gold",
      sections: [...(text ? [{ text }] : []), ...sectionsOf(rest, telling)],
    });
  }
  if (first.type === "begun")
    return carded({ title: "⚔️ To arms!", accent: "fight", sections: sectionsOf(rest, telling) });
  const sections = sectionsOf(events, telling);
  return events.some((event) => telling.faceOf(event)) ? carded({ sections }) : narrate(events);
}

/** Events for the channel. A fight's beginning, each round and its ending are cards, and so is a room. */
export function story(events: readonly SeenEvent[], telling: Telling): Message | undefined {
  const chapters: SeenEvent[][] = [];
  for (const event of events) {
    const last = chapters.at(-1);
    if (last && !OPENERS.has(event.type)) last.push(event);
    else chapters.push([event]);
  }
  return joined(...chapters.map((some) => chapter(some, telling)));
}
