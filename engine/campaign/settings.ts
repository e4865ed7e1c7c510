import type { Campaign } from "./campaign.js";

/** The settings that are a choice of words. The first word is the default. */
export const CHOICES = {
  hardiness: ["capped", "full"],
  growth: ["on", "off"],
  death: ["lethal", "downed"],
  targeting: ["lead", "shared"],
  initiative: ["order", "rolled"],
  resolve: ["auto", "gm"],
  absent: ["repeat", "defend", "pass"],
  "foe-health": ["bands", "exact", "none"],
  sheets: ["open", "approved"],
  "own-dice": ["off", "on"],
  intents: ["shown", "hidden"],
  "armour-expertise": ["off", "on"],
  moves: ["anybody", "leader"],
  arithmetic: ["folded", "inline"],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  "group-attacks": number;
  /** Seconds that a round waits; 0 is for ever. */
  deadline: number;
};

export const PACE = ["resolve", "deadline", "absent"] as const;

/** The settings that a channel can have for itself. */
export type Pace = Pick<Settings, (typeof PACE)[number]>;

/** A campaign stores every setting, so that a new default never changes a running game. */
export function defaultSettings(): Settings {
  const words = Object.entries(CHOICES).map(([name, [first]]) => [name, first]);
  return { ...Object.fromEntries(words), "group-attacks": 5, deadline: 0 };
}

/** A channel's own pace, else its parent's, else the campaign's. */
export function paceIn({ settings, paces }: Campaign, channel: string, parent?: string): Pace {
  const { resolve, deadline, absent } = settings;
  return { resolve, deadline, absent, ...(parent ? paces[parent] : undefined), ...paces[channel] };
}
