import { imposed, steadily } from "../../effects/bearer.js";
import { type ConditionName, STEADY } from "../../effects/conditions.js";
import type { Combatant, Part } from "../combatant.js";
import type { Cause } from "../events.js";
import { d100, type Play } from "../play.js";

/** One member of a combatant, about to do or suffer something. */
export interface Actor {
  who: Combatant;
  part: Part;
  /** Counts from 0 among those of a group who act. */
  member: number;
}

export function actorOf(who: Combatant, part: Part = who.parts[0]): Actor {
  return { who, part, member: 0 };
}

/** The effect through which a condition holds just now. An irregular one is rolled once a round. */
export function hindrance(
  play: Play,
  { who, part, member }: Actor,
  condition: ConditionName,
): Cause | undefined {
  const found = part.effects.length > 0 ? imposed(part, condition) : undefined;
  if (!found) return undefined;
  if (found.chance < STEADY) {
    const key = `${who.seat} ${member} ${condition}`;
    const roll = play.round?.irregular.get(key) ?? d100(play, who, condition, member);
    play.round?.irregular.set(key, roll);
    if (roll > found.chance) return undefined;
  }
  return { name: found.by.effect.name, secret: found.by.secret };
}

/** Neither inactive, nor known to be unable to act. */
export function isActive(part: Part): boolean {
  return part.inactive === 0 && !steadily(part, "disable-action");
}

export function activeMembers({ parts }: Combatant): number {
  let members = 0;
  for (const part of parts) if (isActive(part)) members += part.count;
  return members;
}
