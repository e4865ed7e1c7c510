import { budgeted } from "../../engine/core/budget.js";
import { tidy } from "../../engine/core/names.js";
import { admit } from "../frame/access.js";
import type { Host, Stored } from "../frame/call.js";
import type { Command } from "../frame/command.js";
import type { Suggestion } from "../frame/option.js";
import { SUGGESTION_LIMIT } from "../frame/option.js";
import type { Request } from "../frame/request.js";
import { budgetOf } from "./perform.js";

/** Completions for one option. A refusal is thrown if the speaker may not use the command. */
export function suggest(
  command: Command,
  request: Request,
  option: string,
  stored: Stored,
  host: Host,
): Suggestion[] {
  const kind = Object.hasOwn(command.options, option) ? command.options[option]?.kind : undefined;
  const text = tidy(request.options[option] ?? "");
  const words = kind?.type === "boolean" ? ["true", "false"] : (kind?.choices ?? []);
  const fixed = words.filter((word) => word.startsWith(text.toLowerCase())).map((value) => ({ value }));
  return budgeted(() => {
    const look = admit(command, request, stored, host, false);
    return (kind?.suggest?.(text, look) ?? fixed).slice(0, SUGGESTION_LIMIT);
  }, budgetOf(host));
}
