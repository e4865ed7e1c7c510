import type { AdventureEvent } from "../adventure/events.js";
import type { EncounterEvent } from "../encounter/events.js";

/** Events about the table, as opposed to the game. */
export type TableEvent =
  | { type: "gm"; user: string; change: "claimed" | "added" | "removed" | "handed" }
  | { type: "ruling"; reason?: string }
  | { type: "note"; text: string }
  /** Without a name, it is the narrator's. The portrait is a blob. */
  | { type: "said"; name?: string; text: string; portrait?: string };

/** What happened, in full. `engine/view` decides who learns how much of it; a secret one is the GM's alone. */
export type GameEvent = (TableEvent | EncounterEvent | AdventureEvent) & { secret?: boolean };
