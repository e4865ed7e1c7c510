import { followSources, takeNature } from "../abilities/sources.js";
import { type Combatant, countOf } from "../combatant.js";
import { whoIs } from "../events.js";
import { obstacleTo, place, stack, takeOut } from "../gear/pack.js";
import type { Play } from "../play.js";
import { statsOf } from "../stats.js";
import { healthOf } from "./groups.js";

export function hasFallen(who: Combatant): boolean {
  return who.status === "dead" || who.status === "downed" || countOf(who) < who.started;
}

/** Brings back the dead or the downed with so many hp, or members of a group that still stands. */
export function revive(play: Play, who: Combatant, hp: number, members = 1): void {
  const { state, field } = play;
  const [part] = who.parts;
  const wasStanding = who.status === "standing";
  if (who.status !== "downed") part.count += Math.min(members, who.started - countOf(who));
  who.status = "standing";
  if (who.side !== "character" && who.lostBefore) {
    const searched = Math.max(who.lostBefore - (who.started - countOf(who)), 0);
    who.stripped = (who.stripped ?? 0) + searched || undefined;
    who.lostBefore = who.lostBefore - searched || undefined;
  }
  if (who.side === "character") {
    for (const item of state.party.pile.filter(({ relic }) => relic?.owner === who.id)) {
      const to = item.relic?.place ?? "packed";
      stack(who.sheet.items, { ...takeOut(state.party.pile, item), relic: undefined });
      const back = who.sheet.items.find(
        (other) => other.place === "packed" && other.gear.name === item.gear.name,
      );
      if (back && !obstacleTo(who, back, to)) place(who.sheet, back, to);
    }
  }
  if (field && who.encounter === undefined && !who.away && state.party.order.includes(who.id)) {
    if (who.side !== "character") who.lostBefore = who.started - countOf(who) || undefined;
    who.encounter = field.encounter.key;
    field.encounter.party.push(who.id);
    field.party.push(who);
  }
  takeNature(play, who);
  if (!wasStanding) part.hp = Math.min(Math.max(hp, 1), statsOf(who, state.settings, part).maxHp);
  play.emit({ type: "rise", who: whoIs(who), health: healthOf(who, state.settings) });
  followSources(play, who);
}
