import type { Entry } from "../../engine/campaign/entries.js";
import { shorten } from "../../engine/core/names.js";
import { countOf } from "../../engine/encounter/combatant.js";
import { lookUp } from "../../engine/encounter/play.js";
import { knownDrafts } from "../../engine/view/roster.js";
import type { Sort } from "../formats/library/kinds.js";
import { sortOf } from "../formats/library/kinds.js";
import type { Look } from "../frame/call.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Button, CardSection, Message, Picker } from "../frame/message.js";
import { buttonRows, carded } from "../frame/message.js";
import { summaryOf } from "../library/card.js";
import { newEntryButton } from "../library/pages.js";
import { times } from "../wording/phrases.js";

export const PAGES = ["foes", "drafts", "effects", "library"] as const;
type Page = (typeof PAGES)[number];

/** Each has a button, and a card holds only so many. */
const DRAFTS_SHOWN = 8;

const BACK: Button = { label: "◀ Screen", command: "gm" };

export function opener(label: string, page: Page): Button {
  return { label, command: "gm", options: { page } };
}

export function screen(title: string, sections: CardSection[], rest: Omit<Message, "text">): Message {
  return carded({ title, accent: "gm", sections }, { ...rest, replaces: true });
}

/** The campaign's own first, since a list holds only a hundred. */
function choicesOf({ library }: Look, entries: readonly Entry[]): Picker["choices"] {
  const ordered = [
    ...entries.filter((one) => library.owns(one)),
    ...entries.filter((one) => !library.owns(one)),
  ];
  return ordered
    .slice(0, 100)
    .map((one) => ({ label: one.name, value: one.name, hint: one.text ?? summaryOf(one) }));
}

function makers(...sorts: string[]): Button[] {
  return sorts.map((name) => newEntryButton(`New ${name}`, sortOf(name) as Sort));
}

const SCREENS: Record<Page, (look: Look) => Message> = {
  foes: (look) =>
    screen("Add foes", [{ text: "Choose a monster, and see how the party would fare against it." }], {
      picker: {
        command: "gm",
        option: "monster",
        prompt: "Monsters",
        choices: choicesOf(look, look.library.all("monster")),
      },
      buttons: [[BACK, { label: "By name", command: "gm", ask: ["monster"] }]],
    }),
  drafts({ state, viewer }) {
    const drafts = knownDrafts(state, viewer);
    const sections = drafts.slice(0, DRAFTS_SHOWN).map(
      ({ name, foes }): CardSection => ({
        text: lines(
          bold(name),
          small(
            shorten(
              lookUp(state, foes)
                .map((who) => times(who.name, countOf(who)))
                .join(", "),
              200,
            ),
          ),
        ),
        button: { label: "Start", command: "encounter start", options: { draft: name }, tone: "primary" },
      }),
    );
    const choices = drafts.map(({ name }) => ({ label: name, value: name }));
    return screen("Drafts", sections.length > 0 ? sections : [{ text: "There is none." }], {
      picker:
        drafts.length > DRAFTS_SHOWN
          ? { command: "encounter start", option: "draft", prompt: "Start…", choices }
          : undefined,
      buttons: buttonRows([
        BACK,
        drafts.length > 0 && {
          label: "Forecast",
          command: "encounter forecast",
          ask: ["draft", "rested", "ambush"],
        },
      ]),
    });
  },
  effects: (look) =>
    screen("Lay an effect", [{ text: "Choose the effect, and then who gets it." }], {
      picker: {
        command: "effect apply",
        option: "effect",
        prompt: "Effects",
        choices: choicesOf(look, look.library.all("effect")),
        ask: ["target", "rounds", "secret", "reason"],
      },
      buttons: [[BACK]],
    }),
  library(look) {
    const choices = choicesOf(look, look.library.own());
    return screen("The library", [{ text: "Make something new, or open an entry to change it." }], {
      picker:
        choices.length > 0
          ? { command: "library show", option: "name", prompt: "This campaign’s own", choices }
          : undefined,
      buttons: [
        makers("monster", "gear"),
        makers("effect", "spell"),
        [BACK, { label: "Open by name", command: "library show", ask: ["name"] }],
      ],
    });
  },
};

export function pageOf(look: Look, page: Page): Message {
  return SCREENS[page](look);
}
