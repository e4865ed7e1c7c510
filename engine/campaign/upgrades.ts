import { refuse } from "../core/refusal.js";
import { type Campaign, revived } from "./campaign.js";
import type { LogRow } from "./log.js";
import type { Settings } from "./settings.js";

/** Turns the state of one format into that of the next. After one that only adds, the old rows still fit. */
export type Upgrade = ((state: object) => object) & { onlyAdds?: boolean };

function adding(tables: readonly (keyof Campaign)[], settings: Partial<Settings>): Upgrade {
  const upgrade = (state: object): object => ({
    ...Object.fromEntries(tables.map((name) => [name, {}])),
    ...state,
    settings: { ...settings, ...(state as Campaign).settings },
  });
  return Object.assign(upgrade, { onlyAdds: true });
}

/** The first turns format 1 into 2, and so on. A released one never changes. A running game keeps its rules. */
export const UPGRADES: readonly Upgrade[] = [
  adding(["adventures", "expedition", "rooms", "things", "stock", "boards", "met", "portraits"], {
    intents: "hidden",
    "armour-expertise": "off",
    arithmetic: "folded",
    moves: "anybody",
  }),
];

export const FORMAT = UPGRADES.length + 1;

export function upgraded(state: object, format: number, upgrades: readonly Upgrade[] = UPGRADES): Campaign {
  checkFormat(format, upgrades);
  return revived(upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), state) as Campaign);
}

export function checkFormat(format: number, upgrades: readonly Upgrade[] = UPGRADES): void {
  const newest = upgrades.length + 1;
  if (format <= newest) return;
  refuse(
    `This campaign was saved in format ${format} by a newer ace-referee, and this one reads up to ${newest}. ` +
      "Upgrade the bot; nothing was changed.",
  );
}

/** Whether a campaign's rows no longer fit once it is upgraded from this format. */
export function endsUndo(format: number, upgrades: readonly Upgrade[] = UPGRADES): boolean {
  return upgrades.slice(format - 1).some(({ onlyAdds }) => !onlyAdds);
}

/** Marks an upgrade in the history, so that no undo passes it. */
export function upgradeRow(from: number, to: number, at: number): Omit<LogRow, "number"> {
  return {
    at,
    channel: "",
    speaker: { id: "", name: "The referee" },
    command: "upgrade",
    line: `Upgraded from format ${from} to ${to}`,
    status: "upgrade",
    open: false,
    kept: [],
    changes: [],
    touched: [],
    scopes: [],
    events: [],
  };
}
