export type EncounterEvent = { type: "round"; number: number };
