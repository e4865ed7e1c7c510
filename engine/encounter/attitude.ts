import { type Creature, isCharacter, isStanding } from "./combatant.js";
import type { Monster } from "./entries/monster.js";
import { type Play, present } from "./play.js";
import { traitOf } from "./stats.js";

/** Rolls a newcomer's side from its friendliness and the lead's charisma: two passes make an ally, one a neutral. */
export function rollAttitude(
  play: Play,
  { friendliness }: Pick<Monster, "friendliness">,
  roller: string,
): Creature["side"] {
  const lead = (play.field?.party ?? present(play.state)).filter(isCharacter).find(isStanding);
  const chance = friendliness + (lead ? 2 * (traitOf(lead, "charisma") - 10) : 0);
  const passes = (): boolean => play.dice.roll(100, roller, 0, "attitude") <= chance;
  return passes() ? (passes() ? "ally" : "neutral") : "foe";
}
