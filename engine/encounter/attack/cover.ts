import { actorOf, hindrance } from "../abilities/hindrance.js";
import type { Combatant } from "../combatant.js";
import { isWithParty } from "../combatant.js";
import type { Field, Play } from "../play.js";
import { canBeTargeted } from "../play.js";
import { distanceBetween } from "./range.js";
/** Why one combatant cannot guard another, or trade places with it, if it cannot. */
export function obstacleToCover(who: Combatant, friend: Combatant): string | undefined {
  if (friend === who) return `${who.name} needs somebody else for that.`;
  if (!canBeTargeted(friend) || friend.encounter !== who.encounter)
    return `${friend.name} is not standing in this fight.`;
  const together = isWithParty(who) ? isWithParty(friend) : who.side === friend.side;
  return together ? undefined : `${friend.name} is not on ${who.name}’s side.`;
}

/** Whoever takes what an enemy means for `target`: its first guard who can still act, or else itself. */
export function interposed(play: Play, attacker: Combatant, target: Combatant): Combatant {
  if (!play.round?.guards.size || isWithParty(attacker) === isWithParty(target)) return target;
  for (const [guard, friend] of play.round.guards) {
    if (friend !== target || !canBeTargeted(guard) || obstacleToCover(guard, friend)) continue;
    if (distanceBetween(play.field, guard, friend) > 0) continue;
    if (!hindrance(play, actorOf(guard), "disable-action")) return guard;
  }
  return target;
}

/** Two of one side trade places in its marching order. The foes' intents stay with the places. */
export function tradePlaces(field: Field, one: Combatant, other: Combatant): void {
  const side = isWithParty(one) ? "party" : "foes";
  field[side] = field[side].map((who) => (who === one ? other : who === other ? one : who));
  field.encounter[side] = field[side].map(({ id }) => id);
  field.board?.trade(one, other);
  for (const { marks } of Object.values(field.encounter.intents ?? {}).flat()) {
    for (const mark of marks)
      mark.defender =
        mark.defender === one.id ? other.id : mark.defender === other.id ? one.id : mark.defender;
  }
}
