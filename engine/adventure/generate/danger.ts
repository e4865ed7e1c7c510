/**
 * What each danger allows a rested party that plays well: the share of ordinary fights in which a character falls,
 * the share of fights with the boss that are lost, and a trap's wound.
 */
export const DANGERS = {
  easy: { fall: 0.01, loss: 0.05, wound: "1d3" },
  usual: { fall: 0.04, loss: 0.3, wound: "1d4" },
  hard: { fall: 0.1, loss: 0.5, wound: "1d6" },
  deadly: { fall: 0.2, loss: 0.75, wound: "2d4" },
} as const;
export type Danger = keyof typeof DANGERS;

export const DANGER_NAMES = Object.keys(DANGERS) as Danger[];
