import { type Entry, keyOf } from "../../engine/campaign/entries.js";
import type { Library } from "../../engine/campaign/library.js";
import type { Table } from "../../engine/core/json.js";
import { listed } from "../../engine/core/names.js";

const FIGURES = ["type", "armour", "damage", "offence", "hands", "weight", "coverage", "ammunition"];

/** What some new entries would do to the gear that new characters start with: a line for each piece. */
export function changedKits(entries: readonly Entry[], library: Library): string[] {
  const kits = new Map<string, string[]>();
  for (const kit of library.all("kit")) {
    for (const key of new Set(kit.gear.map(({ name }) => keyOf({ kind: "gear", name }))))
      kits.set(key, [...(kits.get(key) ?? []).slice(0, 9), kit.name]);
  }
  return entries.flatMap((entry) => {
    const users = kits.get(keyOf(entry));
    if (!users) return [];
    const [old, now] = [library.find("gear", entry.name), entry] as [Table<unknown>, Table<unknown>];
    const changes = FIGURES.filter((key) => old[key] !== now[key]).map(
      (key) => `${key} ${old[key] ?? "none"} → ${now[key] ?? "none"}`,
    );
    return `${entry.name}, of ${listed(users)}: ${changes.join(", ") || "its other fields change"}`;
  });
}
