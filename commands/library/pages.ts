import type { Entry, Kind } from "../../engine/campaign/entries.js";
import { keyOf } from "../../engine/campaign/entries.js";
import type { Table } from "../../engine/core/json.js";
import { same } from "../../engine/core/json.js";
import type { Sort } from "../formats/library/kinds.js";
import { layoutOf } from "../formats/library/kinds.js";
import type { Look } from "../frame/call.js";
import type { Button, FormInput, Message } from "../frame/message.js";
import { carded, FORM_LIMIT } from "../frame/message.js";
import { PORTRAIT } from "../options/portrait.js";
import { portraitFile } from "../wording/portraits.js";
import { entryCard, valueWords } from "./card.js";

/** What the first page of a new entry asks for, after its name. */
const FIRST: Partial<Record<Kind, readonly string[]>> = {
  monster: ["hp", "offence", "attacks", "text"],
  gear: ["type", "offence", "damage", "text"],
  effect: ["stats", "conditions", "duration", "text"],
  ability: ["mp", "target", "damage", "text"],
};

/** A form holds five inputs, so an entry's fields are edited in pages. */
function pagesOf(kind: Kind): string[][] {
  const keys = layoutOf(kind)
    .fields.map(({ key }) => key)
    .filter((key) => key !== "name" && key !== "picture");
  const ordered = [
    ...new Set([...(FIRST[kind] ?? []), ...(kind === "monster" ? ["portrait"] : []), ...keys]),
  ];
  return Array.from({ length: Math.ceil(ordered.length / FORM_LIMIT) }, (_, at) =>
    ordered.slice(at * FORM_LIMIT, (at + 1) * FORM_LIMIT),
  );
}

export function newEntryButton(label: string, { name, kind }: Pick<Sort, "name" | "kind">): Button {
  return {
    label,
    command: "library define",
    options: { kind: name },
    ask: ["name", ...(pagesOf(kind)[0] ?? []).slice(0, FORM_LIMIT - 1)],
  };
}

/** An entry as the GM sees it: its card, and a button for each page of its fields. */
export function editableEntry(
  look: Look,
  entry: Entry,
  portrait = look.state.portraits[keyOf(entry)],
): Message {
  const options = { kind: entry.kind, name: entry.name };
  const pages = pagesOf(entry.kind).map(
    (ask): Button => ({
      label: `✏️ ${ask.slice(0, 2).join(", ")}${ask.length > 2 ? "…" : ""}`,
      command: "library define",
      options,
      ask,
    }),
  );
  const use: Button[] =
    entry.kind === "monster"
      ? [{ label: "Add to a fight", command: "gm", options: { monster: entry.name }, tone: "primary" }]
      : entry.kind === "gear"
        ? [
            {
              label: "Hand out",
              command: "rule grant",
              options: { item: entry.name },
              ask: ["target", "count"],
              tone: "primary",
            },
          ]
        : entry.kind === "ability"
          ? [
              {
                label: "Teach",
                command: "rule grant",
                options: { ability: entry.name },
                ask: ["target"],
                tone: "primary",
              },
            ]
          : entry.kind === "effect"
            ? [
                {
                  label: "Lay on…",
                  command: "effect apply",
                  options: { effect: entry.name },
                  ask: ["target", "rounds", "secret"],
                  tone: "primary",
                },
              ]
            : [];
  return carded(entryCard(entry, look.library, portraitFile(look, portrait, entry.name)), {
    buttons: [[...use, ...pages]],
  });
}

/** Every field of an entry as an input, filled in with what is there. */
export function inputsFor({ kind }: Sort, entry: Entry | undefined): Record<string, Partial<FormInput>> {
  const values: Table<unknown> = entry ?? {};
  const inputs = layoutOf(kind).fields.map((field): [string, Partial<FormInput>] => {
    const { key, form, about, fallback, required } = field;
    const blank =
      values[key] === undefined ||
      (same(values[key], fallback) && form.sort === "several" && same(fallback, []));
    const words = form.sort === "flag" ? ["yes", "no"] : form.sort ? undefined : form.words;
    const value = blank ? undefined : valueWords(field, values);
    const listed = words && words.length <= 25 && (value === undefined || words.includes(value));
    const shape = listed
      ? ({ kind: "choice", choices: words.map((word) => ({ label: word, value: word })) } as const)
      : ({
          kind: key === "text" || form.sort === "several" ? "paragraph" : "line",
          choices: undefined,
        } as const);
    return [key, { ...shape, hint: about, required, value }];
  });
  return {
    ...Object.fromEntries(inputs),
    ...(kind === "monster" && { portrait: { kind: "file", hint: PORTRAIT.about } }),
  };
}
