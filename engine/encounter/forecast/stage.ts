import type { Campaign } from "../../campaign/campaign.js";
import { type Table, tableOf } from "../../core/json.js";
import type { Combatant, Part } from "../combatant.js";
import type { Encounter } from "../encounter.js";
import { lookUp } from "../play.js";

/**
 * A copy of a campaign with just one of its fights, which can be played out and thrown away. It shares the library
 * entries that no rule edits, and so takes a small part of the time that a full copy would.
 */
export function stage(state: Campaign, encounter: Encounter): Campaign {
  const combatants: Table<Combatant> = tableOf();
  for (const who of lookUp(state, [...encounter.party, ...encounter.foes]))
    combatants[who.id] = understudy(who);
  const { party, foes, last } = encounter;
  const encounters: Table<Encounter> = tableOf();
  encounters[encounter.key] = {
    ...encounter,
    party: [...party],
    foes: [...foes],
    last: { ...last },
    spent: [],
    score: {},
  };
  return {
    ...state,
    combatants,
    encounters,
    declarations: tableOf(state.declarations),
    party: { ...state.party, order: [...state.party.order], pile: [] },
  };
}

function understudy(who: Combatant): Combatant {
  const twin = { ...who };
  twin.parts = who.parts.map(copyOfPart) as Combatant["parts"];
  twin.abilities = who.abilities.map((known) => ({ ...known }));
  twin.recharging = who.recharging.map((spent) => ({ ...spent }));
  if (twin.side === "character") {
    const { items, practised } = twin.sheet;
    twin.sheet = { ...twin.sheet, items: items.map((item) => ({ ...item })), practised: [...practised] };
  }
  return twin;
}

function copyOfPart(part: Part): Part {
  return { ...part, effects: part.effects.map((active) => ({ ...active, sources: [...active.sources] })) };
}
