import { fold } from "../../core/names.js";
import type { Effect } from "../../effects/effect.js";
import type { Actor } from "../abilities/hindrance.js";
import type { Monster } from "../entries/monster.js";
import type { Ladder } from "./blow.js";
export type Softening = Pick<Ladder, "resisted" | "weak" | "braced">;

function isAmong(names: readonly string[] | undefined, type: string): boolean {
  return names?.some((name) => fold(name) === fold(type)) === true;
}

/** Whether an attack type is on a list of its nature's, or of an effect's. */
function lists(
  { who, part }: Actor,
  list: (entry: Monster | Effect) => string[] | undefined,
  type: string,
): true | undefined {
  if (who.side !== "character" && isAmong(list(who.monster), type)) return true;
  for (const { effect } of part.effects) if (isAmong(list(effect), type)) return true;
  return undefined;
}

export function resists(victim: Actor, type: string): true | undefined {
  return lists(victim, ({ resists }) => resists, type);
}

export function isWeakTo(victim: Actor, type: string): true | undefined {
  return lists(victim, ({ weak }) => weak, type);
}

/** A weakness doubles a wound. A resistance halves it, and so does bracing. */
export function softened(wound: number, { resisted, weak, braced }: Softening): number {
  return Math.floor((weak ? 2 * wound : wound) / (resisted ? 2 : 1) / (braced ? 2 : 1));
}
