import type { Jobs } from "../../../commands/frame/jobs.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { project, type Scripted } from "../../../engine/script/projection.js";
import type { Sandbox, World } from "../../../engine/script/sandbox.js";
import { HOOKS, type Hook, type Script, ScriptFault } from "../../../engine/script/script.js";
import { openSandbox } from "./sandbox.js";

const NO_BATTLE: World = {
  kinds: {},
  kindOf: () => undefined,
  random: () => refuse("There are dice only inside a battle's hooks."),
  log: () => {},
};

async function inSandbox<Result>(
  script: Omit<Script, "hooks">,
  work: (sandbox: Sandbox) => Result,
): Promise<Result> {
  try {
    return work(await openSandbox(script, NO_BATTLE));
  } catch (error) {
    if (error instanceof ScriptFault) refuse(error.about(script));
    throw error;
  }
}

export function checkScript(script: Jobs["check-script"]["input"]): Promise<Hook[]> {
  return inSandbox(script, ({ hooks }) => {
    if (hooks.length === 0) {
      const how = "Write export before a function, as in: export function attack({ unit, target }) { … }";
      refuse(`${script.name} exports no hook. The hooks are ${listed(HOOKS)}. ${how}`);
    }
    if (hooks.includes("toPlace") !== hooks.includes("toPixel"))
      refuse(`${script.name} exports only one of toPlace and toPixel. A projection needs both.`);
    return [...hooks];
  });
}

export function projectMap({ script, args, ...size }: Jobs["project-map"]["input"]): Promise<Scripted> {
  return inSandbox(script, (sandbox) => project(sandbox, script.name, args, size));
}
