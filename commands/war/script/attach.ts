import type { Module } from "../../../engine/battle/modules/module.js";
import type { Edit } from "../../../engine/battle/setup/edits.js";
import { findByName, fold, listed, matches } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { callsOf } from "../../../engine/script/calls.js";
import type { Hook, Script } from "../../../engine/script/script.js";
import type { Look } from "../../frame/call.js";
import type { Command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { choice, newName } from "../../options/basic.js";
import { suggestions } from "../../options/named.js";
import { type Bench, editing } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { asUmpire, type Viewpoint } from "../access/viewpoint.js";
import { modulesAt } from "../battle/module.js";
import { argsOption, argsWords, installed } from "./options.js";
import { relyOnScript } from "./project.js";

const KINDS = ["attack", "movement", "tactics", "defence", "strategy"] as const;
type Kind = (typeof KINDS)[number];

const LIGHTNING = [
  STARTED,
  "/script install example:lightning",
  "/script attach lightning module:Bow args:dice=4",
];

function kindsFor(hooks: readonly Hook[]): Kind[] {
  return KINDS.filter((kind) => hooks.includes(kind) || (kind === "strategy" && hooks.includes("merit")));
}

function candidates(look: Look, viewpoint: Viewpoint, { hooks }: Script, kind?: Kind): Module[] {
  return kindsFor(hooks).flatMap((one) => (one === (kind ?? one) ? modulesAt(look, viewpoint, one) : []));
}

const moduleName: OptionKind<string> = {
  ...newName,
  suggest(typed, look) {
    const script = installed.read(look.request.options.script ?? "", look, "script");
    return suggestions(typed, candidates(look, asUmpire(look, "attach scripts"), script), ({ kind }) => kind);
  },
};

const script = required(installed, "The script");
const kind = optional(choice(KINDS), "The module's kind, where several share its name");

function moduleCalled(name: string, all: readonly Module[], what: string): Module {
  const found = matches(name, all);
  const kinds = new Set(found.map((one) => `kind:${one.kind}`));
  if (kinds.size > 1 && found.every((one) => fold(one.name) === fold(name)))
    refuse(`${name} is the name of more than one module. Add ${listed([...kinds], "or")}.`);
  return findByName(name, all, what);
}

function usersOf({ battle }: Bench, { kind, name }: Module): string[] {
  const has = ({ kit }: (typeof battle.units)[number]): boolean =>
    [kit.movement, kit.defence, kit.tactics, ...kit.armaments.map(({ attack }) => attack)].some(
      (one) => one?.kind === kind && one.name === name,
    );
  return battle.units
    .filter((unit) => (unit.live || unit.presence === "waiting") && has(unit))
    .map((unit) => unit.name);
}

const forGm = (command: Command): Command => ({ ...command, who: "gm" });

export const attach = forGm(
  editing({
    name: "script attach",
    summary: "Let a script take the place of a module's rule, in the battle here or in a scenario",
    options: {
      script,
      module: optional(moduleName, "The module; none for a script that runs at a change of map"),
      args: argsOption,
      kind,
    },
    examples: LIGHTNING,
    change(bench, { script, module: name, args = {}, kind }) {
      const { hooks } = script;
      const call = { name: script.name, args };
      const said = `${bold(script.name)}${Object.keys(args).length > 0 ? ` (${argsWords(args)})` : ""}`;
      const besides = (given: Parameters<typeof relyOnScript>[0]): undefined =>
        void relyOnScript(given, script.name);
      if (!name && hooks.includes("mapChange")) {
        const told = (): string => `${said} now runs whenever a unit passes from one map to another.`;
        return { edits: [{ do: "rules", patch: { mapScript: call } }], told, besides };
      }
      const kinds = listed(kindsFor(hooks), "or");
      if (!kinds)
        refuse(
          `${script.name} has no hook for a module. ${hooks.includes("mapChange") ? "Leave module out." : "Use /script project."}`,
        );
      if (!name) refuse(`Say which ${kinds} module, with module.`);
      const old = moduleCalled(name, candidates(bench.look, bench, script, kind), `${kinds} module`);
      const module = {
        ...old,
        ...(hooks.some((hook) => hook === old.kind) && { script: call }),
        ...(old.kind === "strategy" && hooks.includes("merit") && { meritScript: call }),
      };
      const told = (after: Bench): string => {
        const users = usersOf(after, module);
        const reach = users.length > 0 ? `That is for ${some(users, 6)}.` : "No unit has it yet.";
        return lines(
          `The ${old.kind} ${bold(old.name)} now runs ${said}.`,
          old.kind !== "strategy" && small(reach),
        );
      };
      return { edits: [{ do: "module", module }], told, besides };
    },
  }),
);

export const detach = forGm(
  editing({
    name: "script detach",
    summary: "Give a script's work back to the built-in rules, in the battle here or in a scenario",
    options: { script, module: optional(moduleName, "Only this module"), kind },
    examples: [...LIGHTNING, "/script detach lightning"],
    change({ battle, record }, { script, module: name, kind }) {
      const isIt = (call?: { name: string }): boolean => fold(call?.name ?? "") === fold(script.name);
      const using = Object.values(battle.modules).filter(
        (one) => one.kind === (kind ?? one.kind) && callsOf(one).some(isIt),
      );
      const modules = name ? [moduleCalled(name, using, `module that runs ${script.name}`)] : using;
      const atMaps = !name && !kind && isIt(battle.rules.mapScript);
      const freed = [
        ...modules.map((one) => `the ${one.kind} ${one.name}`),
        ...(atMaps ? ["changes of map"] : []),
      ];
      if (freed.length === 0) refuse(`Nothing in ${record.name} runs ${script.name}.`);
      const without = (module: Module): Module =>
        Object.fromEntries(
          Object.entries(module).filter(([field, value]) => !/script$/i.test(field) || !isIt(value)),
        ) as Module;
      const edits = modules.map((module): Edit => ({ do: "module", module: without(module) }));
      if (atMaps) edits.push({ do: "rules", patch: { mapScript: undefined } });
      return { edits, told: () => `${bold(script.name)} no longer runs for ${some(freed, 10)}.` };
    },
  }),
);
