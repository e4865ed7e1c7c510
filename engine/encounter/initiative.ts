import { type Combatant, isCharacter, isStanding, isUnseen } from "./combatant.js";
import type { LairEvent } from "./encounter.js";
import { d100, type RoundPlay } from "./play.js";
import { statsOf } from "./stats.js";

/** Characters in marching order, then the others in theirs; or as rolled, with ties in that order. */
function combatantsInOrder(play: RoundPlay): Combatant[] {
  const { party, foes } = play.field;
  const order = [...party.filter(isCharacter), ...party.filter((who) => !isCharacter(who)), ...foes];
  if (play.state.settings.initiative === "order") return order;
  const score = (who: Combatant): number =>
    isStanding(who) ? d100(play, who, "initiative") + statsOf(who, play.state.settings).initiative : 0;
  const scored = order.map((who) => ({ who, score: score(who) }));
  return scored.sort((a, b) => b.score - a.score).map(({ who }) => who);
}

/** The turns of a round. The unseen take up no place, so an event's place betrays nothing. */
export function turnsOf(play: RoundPlay): (Combatant | LairEvent)[] {
  const order = combatantsInOrder(play);
  const { events } = play.field.encounter;
  if (events.length === 0) return order;
  let place = 0;
  const turns = order.flatMap((who) => {
    if (isUnseen(who)) return [who];
    place++;
    return [...events.filter((event) => event.place === place), who];
  });
  return [...turns, ...events.filter((event) => event.place > place)];
}
