import type { Action } from "../../engine/encounter/encounter.js";
import type { Slot } from "../../engine/encounter/entries/kit.js";
import type { SeenEffect, SeenOrder } from "../../engine/view/combatant.js";
import { counted } from "./phrases.js";

export function gearWords(item: string, to: Slot | "pile"): string {
  if (to === "right" || to === "left") return `readies ${item}${to === "left" ? " in the left hand" : ""}`;
  return `${{ worn: "puts on", packed: "stows", pile: "drops" }[to]} ${item}`;
}

/** Follows a name: "attacks Orc". The action's target is a name. */
function actionWords(action: Action, spell: boolean): string {
  switch (action.kind) {
    case "attack":
      return `attacks${action.target ? ` ${action.target}` : ""}${action.weapon ? ` with ${action.weapon}` : ""}`;
    case "ability":
      return `${spell ? "casts" : "uses"} ${action.name}${action.target ? ` on ${action.target}` : ""}`;
    case "slap":
      return `slaps ${action.target ?? "somebody"}`;
    case "guard":
      return `guards ${action.target ?? "a friend"}`;
    case "swap":
      return `swaps with ${action.target ?? "a friend"}`;
    case "gear":
      return gearWords(action.item, action.to);
    case "deed":
      return `tries a deed: “${action.text}”`;
    default:
      return { defend: "defends", flee: "flees", pass: "lets the round go by" }[action.kind];
  }
}

export function orderWords({ action, spell, stands, paused }: SeenOrder, searching = false): string {
  const words = searching && action.kind === "attack" ? "searches" : actionWords(action, spell);
  return `${words}${paused ? " (paused while bloodied)" : stands ? " every round" : ""}`;
}

/** "sleep (3 of them, 2 rounds)". */
export function effectTag({ name, rounds, members, secret }: SeenEffect): string {
  const notes = [
    members && `${members} of them`,
    rounds !== undefined && counted(rounds, "round"),
    secret && "secret",
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}
