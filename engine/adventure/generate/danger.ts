/**
 * What each danger allows a rested party that plays well: the share of ordinary fights in which a character falls,
 * the share of fights with the boss that are lost, and a trap's wound.
 * The party that meets the boss does better than that: it has found potions, friends and a rank on the way.
 */
export const DANGERS = {
  easy: { fall: 0.01, loss: 0.1, wound: "1d3" },
  usual: { fall: 0.04, loss: 0.48, wound: "1d4" },
  hard: { fall: 0.1, loss: 0.68, wound: "1d6" },
  deadly: { fall: 0.2, loss: 0.85, wound: "2d4" },
} as const;
export type Danger = keyof typeof DANGERS;
