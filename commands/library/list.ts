import { fold } from "../../engine/core/names.js";
import { KINDS, kindPlural } from "../formats/library/kinds.js";
import type { Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, bullet, lines, small } from "../frame/markup.js";
import type { Button, Reply } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { flag, integer, text } from "../options/basic.js";
import { figure } from "../wording/phrases.js";
import { originOf, summaryOf } from "./card.js";
import { isOfSort, sort } from "./options.js";

const PAGE = 15;

export const list = command({
  name: "library list",
  summary: "List the monsters, gear, effects and all else that the campaign can use",
  who: "gm",
  options: {
    kind: optional(sort, "Only this kind"),
    // Short enough to ride in the buttons that turn the pages.
    search: optional(text(24), "Only names that hold this"),
    own: optional(flag, "Only what this campaign made or imported"),
    page: optional(integer(1, 10_000), "Which page"),
  },
  examples: ["/library list", "/library list kind:monster search:goblin"],
  run(call, { kind, search, own, page = 1 }) {
    if (!kind && !search && !own) return overview(call);
    const { library } = call;
    const entries = (kind ? [kind.kind] : KINDS)
      .flatMap((one) => library.all(one))
      .filter((entry) => (!kind || isOfSort(entry, kind)) && (!own || library.owns(entry)))
      .filter((entry) => !search || fold(entry.name).includes(fold(search)));
    const pages = Math.max(Math.ceil(entries.length / PAGE), 1);
    const at = Math.min(page, pages);
    const shown = entries.slice((at - 1) * PAGE, at * PAGE);
    const turn = (label: string, to: number): Button[] =>
      to < 1 || to > pages
        ? []
        : [{ label, command: "library list", options: { ...call.request.options, page: `${to}` } }];
    const buttons = [...turn("Back", at - 1), ...turn("Next", at + 1)];
    const what = `${own ? "own " : ""}${kind ? kindPlural(kind.name) : "entries"}${search ? ` with “${search}”` : ""}`;
    const text = lines(
      entries.length === 0
        ? `The library has no ${what}.`
        : bold(`The library's ${what}: ${figure(entries.length)}`),
      shown.map((entry) =>
        bullet(
          `${bold(entry.name)}${library.owns(entry) ? " ★" : ""}${kind ? "" : ` (${entry.kind})`} · ${summaryOf(entry)}`,
        ),
      ),
      shown.length > 0 &&
        small(`Page ${at} of ${pages} · ★ is this campaign's own · /library show gives one in full`),
    );
    return {
      private: { text, buttons: buttons.length > 0 ? [buttons] : undefined, replaces: true },
      data: {
        total: entries.length,
        entries: shown.map((entry) => ({
          kind: entry.kind,
          name: entry.name,
          origin: originOf(entry, library),
        })),
      },
    };
  },
});

function overview({ library }: Look): Reply {
  const own = library.own();
  const counts = KINDS.map((kind) => ({
    kind,
    total: library.all(kind).length,
    own: own.filter((entry) => entry.kind === kind).length,
  }));
  const text = lines(
    bold("The library"),
    counts.map(({ kind, total, own }) =>
      bullet(
        `${kindPlural(kind)}: ${figure(total)}${own > 0 ? `, ${figure(own)} of them this campaign's own` : ""}`,
      ),
    ),
    small("Add your own with /library define or /library import."),
  );
  const choices = KINDS.map((kind) => ({ label: kindPlural(kind), value: kind }));
  return {
    private: { text, picker: { command: "library list", option: "kind", prompt: "List one kind", choices } },
    data: { kinds: counts },
  };
}
