import type { Settings } from "../campaign/settings.js";
import type { Combatant } from "../encounter/combatant.js";
import { isWithParty, type Side } from "../encounter/combatant.js";
import type { Health } from "../encounter/events.js";
import { healthOf, healthOfRest } from "../encounter/roster/groups.js";
import { isNearDeath } from "../encounter/stats.js";
import type { Viewer } from "./viewer.js";

export type Band = "unhurt" | "hurt" | "bloodied" | "near death" | "down";

/** Figures, a band, or only the count. */
export interface SeenHealth {
  count: number;
  band?: Band;
  hp?: number;
  maxHp?: number;
  /** The best off of a group's other members, once none is unhurt. */
  rest?: SeenHealth;
}

function bandOf({ hp, maxHp }: Health): Band {
  if (hp <= 0) return "down";
  if (isNearDeath(hp, maxHp)) return "near death";
  return hp * 2 <= maxHp ? "bloodied" : hp < maxHp ? "hurt" : "unhurt";
}

export function knowsFigures(viewer: Viewer, who: { side: Side }, settings: Settings): boolean {
  return viewer.gm || isWithParty(who) || settings["foe-health"] === "exact";
}

export function seeHealth(
  health: Health,
  who: { side: Side },
  viewer: Viewer,
  settings: Settings,
): SeenHealth {
  const { hp, maxHp, count } = health;
  if (knowsFigures(viewer, who, settings)) return { count, band: bandOf(health), hp, maxHp };
  return settings["foe-health"] === "bands" ? { count, band: bandOf(health) } : { count };
}

/** A combatant's health as it stands, with that of the rest of a group. */
export function seeHealthOf(who: Combatant, viewer: Viewer, settings: Settings): SeenHealth {
  const seen = seeHealth(healthOf(who, settings), who, viewer, settings);
  const rest = seen.band && healthOfRest(who, settings);
  return rest ? { ...seen, rest: seeHealth(rest, who, viewer, settings) } : seen;
}
