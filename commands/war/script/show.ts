import { fold, listed, shorten, tidy } from "../../../engine/core/names.js";
import type { Script } from "../../../engine/script/script.js";
import { encode, fileName } from "../../formats/text.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { block, bold, bullet, code, heading, lines, small } from "../../frame/markup.js";
import { required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { named } from "../../options/named.js";
import { counted } from "../../wording/phrases.js";
import { API_FILE, apiOf, blurbOf, type Example, examplesOf } from "./examples.js";
import { scriptsOf } from "./options.js";
import { usersOf, usesIn } from "./uses.js";

/** Of a longer script only the start is shown. */
const SHOWN_CHARACTERS = 1400;

function spareExamples(look: Look): Example[] {
  return examplesOf(look).filter(({ name }) => !(fold(name) in look.state.scripts));
}

export const list = command({
  name: "script list",
  summary: "The campaign's scripts and what uses them, and the examples",
  who: "gm",
  options: {},
  examples: ["/script install example:lightning", "/script list"],
  run(call) {
    const uses = usesIn(call);
    const scripts = scriptsOf(call).map(({ name, hooks }) => ({ name, hooks, usedBy: usersOf(name, uses) }));
    const examples = spareExamples(call);
    const rows = scripts.map(({ name, hooks, usedBy }) =>
      bullet(
        `${bold(name)} (${hooks.join(", ")}): ${usedBy.length > 0 ? `used by ${some(usedBy, 3)}` : "not in use"}`,
      ),
    );
    return {
      private: lines(
        heading("Scripts"),
        rows.length > 0 ? rows : "None is installed.",
        examples.length > 0 && [
          heading("Examples"),
          ...examples.map((example) => bullet(`${bold(example.name)}: ${blurbOf(example)}`)),
          small("Read one with /script show, and take it with /script install example:NAME."),
        ],
      ),
      data: { scripts, examples: examples.map(({ name }) => name) },
    };
  },
});

/** With the numbers that a fault's report refers to. */
function listing(source: string): string {
  const all = source.trimEnd().split("\n");
  const numbered = all.map((line, at) => {
    const indent = " ".repeat(Math.min(16, line.search(/\S|$/)));
    return `${`${at + 1}`.padStart(2)} ${indent}${shorten(tidy(line), 120)}`.trimEnd();
  });
  const text = numbered.join("\n");
  const shown = `${text}\n`.slice(0, SHOWN_CHARACTERS).split("\n").slice(0, -1);
  return lines(
    block(shown.join("\n")),
    shown.length < all.length && small(`The file has all ${counted(all.length, "line")}.`),
  );
}

const readable = named<Script | Example>("script", (look) => [...scriptsOf(look), ...spareExamples(look)]);

export const show = command({
  name: "script show",
  summary: "A script's source, with the file that types its API",
  who: "gm",
  options: { script: required(readable, "An installed script, or an example") },
  examples: ["/script show lightning"],
  run(call, { script }) {
    const { name, source } = script;
    const [hooks, usedBy] = ["hooks" in script ? script.hooks : undefined, usersOf(name, usesIn(call))];
    const use = usedBy.length > 0 ? `Used by ${some(usedBy, 10)}.` : "Nothing uses it.";
    return {
      private: {
        text: lines(
          heading(name),
          hooks ? `Exports ${listed(hooks.map(code))}. ${use}` : "An example, not installed.",
          listing(source),
          small(`Keep ${API_FILE} beside a script, and your editor knows every field.`),
        ),
        files: [
          { name: fileName(name, "js"), bytes: encode(source) },
          { name: API_FILE, bytes: apiOf(call) },
        ],
      },
      data: { name, hooks, usedBy, source },
    };
  },
});
