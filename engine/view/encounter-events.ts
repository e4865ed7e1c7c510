import type { EncounterEvent } from "../encounter/events.js";
import type { Sight } from "./sight.js";

export type SeenEncounterEvent = EncounterEvent;

export const ENCOUNTER_SIGHT: Sight<EncounterEvent, SeenEncounterEvent> = {
  round: ({ type, number }) => ({ type, number }),
};
