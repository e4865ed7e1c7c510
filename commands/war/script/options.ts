import { scriptSchema } from "../../../engine/battle/modules/fields.js";
import { byName, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Args, Script } from "../../../engine/script/script.js";
import type { Look } from "../../frame/call.js";
import { type OptionKind, optional } from "../../frame/option.js";
import { named } from "../../options/named.js";

export function scriptsOf({ state }: Look): Script[] {
  return Object.values(state.scripts).sort(byName);
}

export const installed = named("installed script", scriptsOf, ({ hooks }) => hooks.join(", "));

const PAIR = /^([\w$]+) ?= ?("[^"]*"|“[^”]*”|[^,;"“]*?)(?: ?[,;] ?| (?=[\w$]+ ?=)|$)/;

function pairsIn(text: string): unknown {
  const pairs: [string, unknown][] = [];
  for (let rest = text; rest !== ""; ) {
    const [whole, name = "", value = ""] = PAIR.exec(rest) ?? [];
    if (!whole) return undefined;
    const plain = /^(true|false)$/.test(value) ? value === "true" : value;
    const number = value === "" ? Number.NaN : Number(value.replace("−", "-"));
    pairs.push([name, /^["“]/.test(value) ? value.slice(1, -1) : Number.isFinite(number) ? number : plain]);
    rest = rest.slice(whole.length);
  }
  return Object.fromEntries(pairs);
}

const args: OptionKind<Args> = {
  type: "text",
  max: 1000,
  read: (text) =>
    scriptSchema.shape.args.safeParse(pairsIn(text) ?? null).data ??
    refuse("must be names and values, such as power=3, element=fire, loud=true"),
};

export const argsOption = optional(args, "What the script is handed: power=3, element=fire");

export function argsWords(given: Args): string {
  const pairs = Object.entries(given).map(([name, value]) => tidy(`${name}=${value}`));
  return pairs.join(", ");
}
