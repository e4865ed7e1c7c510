import type { SeenEvent } from "../../engine/view/events.js";

export function narrate(events: readonly SeenEvent[]): string {
  return events.map(({ type }) => type).join("\n");
}
