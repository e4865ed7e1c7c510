import type { ScriptCall } from "../battle/modules/fields.js";
import type { Rules } from "../battle/setup/scenario.js";
import type { Table } from "../core/json.js";
import { BATTLE_HOOKS, type BattleHook } from "./script.js";

/** Any entry of a library. Only battle modules have these fields. */
interface Scriptable {
  kind: string;
  script?: ScriptCall;
  meritScript?: ScriptCall;
}

export type HookCall = ScriptCall & { hook: BattleHook };

/** The scripts that a module names. Its `script` runs the hook that is named after its kind. */
export function callsOf({ kind, script, meritScript }: Scriptable): HookCall[] {
  const hook = BATTLE_HOOKS.find((one) => one === kind);
  return [
    ...(script && hook ? [{ ...script, hook }] : []),
    ...(meritScript ? [{ ...meritScript, hook: "merit" as const }] : []),
  ];
}

export function callsIn({
  modules,
  rules,
}: {
  modules: Table<Scriptable> | readonly Scriptable[];
  rules: Pick<Rules, "mapScript">;
}): HookCall[] {
  const { mapScript } = rules;
  return [
    ...Object.values<Scriptable>(modules).flatMap(callsOf),
    ...(mapScript ? [{ ...mapScript, hook: "mapChange" as const }] : []),
  ];
}
