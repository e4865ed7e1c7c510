import { fold, listed, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { SCRIPT_LIMITS, type Script } from "../../../engine/script/script.js";
import { checkLimit, MEGABYTE } from "../../formats/limits.js";
import { command } from "../../frame/command.js";
import { bold, code, lines, small } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { loadCharts } from "../../map/visible-map.js";
import { file, newName } from "../../options/basic.js";
import { example } from "./examples.js";
import { installed } from "./options.js";
import { adopt, projected } from "./project.js";
import { readText } from "./source.js";
import { mapsProjectedBy, usersOf, usesIn, usesOf } from "./uses.js";

function nameFrom(fileName: string): string {
  const name = shorten(tidy(fileName.replace(/^.*[\\/]|(\.([cm]?js|txt))+$/gi, "")), NAME_LIMIT);
  return fold(name) === "" ? refuse("Say what to call it, with name.") : name;
}

function advice({ name, hooks }: Script): string {
  return hooks.every((hook) => hook === "toPlace" || hook === "toPixel")
    ? `Give it to a map with /script project script:${name}.`
    : `See it at work with /script try script:${name}. Put it to work with /script attach.`;
}

export const install = command({
  name: "script install",
  summary: "Install a script from a file, or one of the examples; one of the same name is replaced",
  who: "gm",
  options: {
    file: optional(file, "A JavaScript file"),
    example: optional(example, "Or an example that comes with the referee"),
    name: optional(newName, "What to call it, if not by its file's name"),
  },
  examples: ["/script install example:lightning", "/script install file:ward.js name:Dawn ward"],
  async prepare(look, { file, example, name: asked }) {
    if (file && example) refuse("Give a file or an example, not both.");
    if (/\.[cm]?ts$/i.test(file?.name ?? ""))
      refuse("That is TypeScript. Compile it, and attach the JavaScript.");
    const given =
      example ??
      (file && { name: asked ?? nameFrom(file.name), source: await readText(file, MEGABYTE) }) ??
      refuse("Attach a JavaScript file, or pick an example. /script list shows the examples.");
    const [name, { source }] = [asked ?? given.name, given];
    checkLimit(source.length, SCRIPT_LIMITS.characters, "characters");
    const script = { name, source, hooks: await look.host.jobs.run("check-script", { name, source }) };
    const maps = [];
    for (const { map, args } of mapsProjectedBy(name, look))
      maps.push({ old: map, onto: await projected(look, map, script, args), charts: await loadCharts() });
    return { script, maps };
  },
  run(call, _, { script, maps }) {
    const { scripts } = call.state;
    const { name, hooks } = script;
    const replaces = fold(name) in scripts;
    if (!replaces && Object.keys(scripts).length >= SCRIPT_LIMITS.installed)
      refuse(`A campaign has at most ${SCRIPT_LIMITS.installed} scripts. Remove one first.`);
    const bereft = usesOf(name, usesIn(call)).find(({ hook }) => !hooks.includes(hook));
    if (bereft) refuse(`${name} must export ${bereft.hook}, because ${bereft.user} names it for that.`);
    scripts[fold(name)] = script;
    const redrawn = maps.map(({ old, onto, charts }) => adopt(call, old, onto, charts).name);
    return {
      private: lines(
        `${replaces ? "Replaced" : "Installed"} the script ${bold(name)}, with ${listed(hooks.map(code))}.`,
        redrawn.length > 0 && `It has projected ${some(redrawn, 10)} afresh.`,
        small(replaces ? "Whatever names it uses the new one from now on." : advice(script)),
      ),
      data: { name, hooks },
    };
  },
});

export const remove = command({
  name: "script remove",
  summary: "Remove a script that nothing uses",
  who: "gm",
  options: { script: required(installed, "The script") },
  examples: ["/script install example:lightning", "/script remove lightning"],
  run(call, { script: { name } }) {
    const users = usersOf(name, usesIn(call));
    if (users.length > 0)
      refuse(
        `${name} is still in use by ${some(users, 10)}. Free it first: /script detach does that for a battle or a scenario.`,
      );
    delete call.state.scripts[fold(name)];
    return { private: `Removed the script ${bold(name)}. /undo brings it back.`, data: { removed: name } };
  },
});
