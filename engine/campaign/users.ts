import { type Combatant, type Item, isCharacter, isWithParty } from "../encounter/combatant.js";
import { mapUsersOf } from "./atlas.js";
import { deploymentsOf } from "./battles.js";
import type { Campaign } from "./campaign.js";
import { type Entry, keyOf, namedByTriggers, type Reference, referencesOf } from "./entries.js";

/** The names of all that would miss an entry: other entries, and whoever is it, carries it, knows it or bears it. */
export function usersOf(reference: Reference, state: Campaign): string[] {
  const key = keyOf(reference);
  const is = (other: Reference): boolean => keyOf(other) === key;
  const needs = (entry: Entry): boolean => is(entry) || referencesOf(entry).some(is);
  const entries = Object.values(state.library).flatMap(({ entry }) =>
    !is(entry) && needs(entry) ? `the ${entry.kind.replace("-", " ")} ${entry.name}` : [],
  );
  const proposed = Object.values(state.proposals).flatMap((proposal) =>
    "character" in proposal ? proposal.character : [],
  );
  const combatants = [...Object.values(state.combatants), ...proposed]
    .filter((who) => isInPlay(who, state) && entriesOn(who).some(needs))
    .map(({ name }) => name);
  const party = [
    ...(gearOf(state.party.pile).some(needs) ? ["the party's pile"] : []),
    ...(state.party.area.some(({ effect }) => is({ kind: "effect", name: effect }))
      ? ["the party's area"]
      : []),
  ];
  const lairs = Object.values(state.encounters)
    .flatMap(({ events, outcome }) => (outcome ? [] : events))
    .flatMap(({ name, triggers }) => (namedByTriggers(triggers).some(is) ? `the event ${name}` : []));
  const armies = deploymentsOf(state).flatMap(([words, { needs }]) => (needs.some(is) ? words : []));
  return [...new Set([...combatants, ...party, ...lairs, ...mapUsersOf(is, state), ...armies, ...entries])];
}

/** The foes of a fight that is over stay only to be looked at. */
function isInPlay(who: Combatant, { encounters }: Campaign): boolean {
  return isWithParty(who) || encounters[who.encounter ?? ""]?.outcome === undefined;
}

function entriesOn(who: Combatant): Entry[] {
  return [
    ...(isCharacter(who) ? gearOf(who.sheet.items) : [who.monster]),
    ...who.abilities.map(({ ability }) => ability),
    ...who.parts.flatMap(({ effects }) => effects.map(({ effect }) => effect)),
  ];
}

function gearOf(items: readonly Item[]): Entry[] {
  return items.map(({ gear, nature }) => nature ?? gear);
}
