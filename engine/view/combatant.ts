import type { Campaign } from "../campaign/campaign.js";
import type { ActiveEffect } from "../effects/bearer.js";
import type { Effect } from "../effects/effect.js";
import { isLasting, timeLeft } from "../effects/stacking.js";
import { type Combatant, countOf, isUnseen, isWithParty, type Side } from "../encounter/combatant.js";
import { declarationOf } from "../encounter/declare.js";
import type { Action } from "../encounter/encounter.js";
import { type Stats, statsOf } from "../encounter/stats.js";
import { type SeenHealth, seeHealthOf } from "./health.js";
import { asKnown, mayKnowOf } from "./roster.js";
import type { Viewer } from "./viewer.js";

export interface SeenEffect {
  name: string;
  effect: Effect;
  rounds?: number;
  /** How many of a group have it, if not all. */
  members?: number;
  /** The items that hold it on, and "the area". */
  from: string[];
  /** No time or cure ends it. */
  lasting: boolean;
  secret?: boolean;
}

export interface SeenOrder {
  /** Its target is a name. */
  action: Action;
  spell: boolean;
  stands: boolean;
  /** A standing order that waits, because the character is bloodied. */
  paused: boolean;
}

export interface SeenCombatant {
  name: string;
  side: Side;
  status: Combatant["status"];
  group: boolean;
  health: SeenHealth;
  effects: SeenEffect[];
  inactive: number;
  /** Anybody can size up armour and defences. */
  defences: Pick<Stats, "armour" | "size" | "natural" | "guard" | "defence">;
  /** The rest is known of the party's own, and to the GM. */
  inside?: { stats: Stats; mp: number; temporaryHp: number; whole: Combatant };
  order?: SeenOrder;
  owner?: string;
  away?: boolean;
  surprise?: boolean;
  hidden?: boolean;
}

function effectsOf(who: Combatant): SeenEffect[] {
  const seen = new Map<string, SeenEffect & { members: number }>();
  for (const part of who.parts) {
    for (const active of part.effects) {
      const { effect, secret } = active;
      const rounds = timeLeft(active);
      const key = `${effect.name}|${rounds}`;
      const members = (seen.get(key)?.members ?? 0) + part.count;
      seen.set(key, {
        name: effect.name,
        effect,
        rounds,
        members,
        from: originsOf(active),
        lasting: active.sources.some(isLasting),
        secret,
      });
    }
  }
  const all = countOf(who);
  return [...seen.values()].map((effect) => ({
    ...effect,
    members: effect.members < all ? effect.members : undefined,
  }));
}

function originsOf({ sources }: ActiveEffect): string[] {
  return sources.flatMap((source) =>
    "name" in source ? [source.name] : source.kind === "area" ? ["the area"] : [],
  );
}

function orderOf(state: Campaign, viewer: Viewer, who: Combatant): SeenOrder | undefined {
  const declared = declarationOf(state, who) ?? state.declarations[who.id];
  if (!declared) return undefined;
  const { action } = declared;
  const target =
    "target" in action && action.target !== undefined ? state.combatants[action.target] : undefined;
  const name = target && mayKnowOf(viewer, target) ? target.name : undefined;
  return {
    action: "target" in action ? ({ ...action, target: name } as Action) : action,
    spell:
      action.kind === "ability" &&
      !action.item &&
      who.abilities.some(({ ability }) => ability.name === action.name && ability.type === "spell"),
    stands: declared.stands === true,
    paused: !declarationOf(state, who),
  };
}

/** The caller has found it through the roster, so the viewer knows that it is there. */
export function seeCombatant(state: Campaign, viewer: Viewer, actual: Combatant): SeenCombatant {
  const who = asKnown(actual, viewer);
  const { settings } = state;
  const stats = statsOf(who, settings);
  const { armour, size, natural, guard, defence } = stats;
  const [{ mp, temporaryHp }] = who.parts;
  const ours = viewer.gm || isWithParty(who);
  return {
    name: who.name,
    side: who.side,
    status: who.status,
    group: who.started > 1,
    health: seeHealthOf(who, viewer, settings),
    effects: effectsOf(who),
    inactive: Math.max(...who.parts.map(({ inactive }) => inactive)),
    defences: { armour, size, natural, guard, defence },
    inside: ours ? { stats, mp, temporaryHp, whole: who } : undefined,
    order: ours ? orderOf(state, viewer, who) : undefined,
    owner: who.side === "character" ? who.owner : undefined,
    away: who.away,
    surprise: who.surprise,
    hidden: isUnseen(who) || undefined,
  };
}
