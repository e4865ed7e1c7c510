import type { Campaign } from "../campaign/campaign.js";
import { only } from "../core/json.js";
import type { Character, Creature, Item } from "../encounter/combatant.js";
import { type Combatant, isUnseen, knownPart } from "../encounter/combatant.js";
import { type Encounter, isRunning } from "../encounter/encounter.js";
import { isUnidentified } from "../encounter/gear/nature.js";
import { stack } from "../encounter/gear/pack.js";
import { type Field, fieldWith, lookUp } from "../encounter/play.js";
import { regroup } from "../encounter/roster/groups.js";
import type { Viewer } from "./viewer.js";

export function mayKnowOf(viewer: Viewer, who: Combatant): boolean {
  return viewer.gm || !isUnseen(who);
}

const OF_ANYBODY = [
  "id",
  "seat",
  "name",
  "side",
  "started",
  "status",
  "abilities",
  "recharging",
  "verbs",
  "surprise",
  "hidden",
  "away",
  "encounter",
  "windUp",
] as const;
const OF_A_CHARACTER = [...OF_ANYBODY, "owner", "sheet", "retired"] as const;
const OF_A_PART = ["count", "hp", "mp", "temporaryHp", "inactive", "lostTurn", "scars", "effects"] as const;
const OF_A_CREATURE = [...OF_ANYBODY, "monster", "lostBefore"] as const;

/** Items as they seem. Those that seem alike share a stack, whatever they are. */
export function knownItems(items: Item[]): Item[] {
  if (!items.some(({ nature }) => nature)) return items;
  const known: Item[] = [];
  for (const { nature, ...item } of items) {
    if (nature && item.place === "packed") stack(known, item);
    else known.push(item);
  }
  return known;
}

/** A combatant with only the fields listed here, no secret effect, and its items as they seem. Only for reading. */
export function asKnown<Who extends Combatant>(who: Who, viewer: Viewer): Who {
  if (viewer.gm) return who;
  const fields =
    who.side === "character" ? only(who as Character, OF_A_CHARACTER) : only(who as Creature, OF_A_CREATURE);
  const known = { ...fields, parts: who.parts.map((part) => only(knownPart(part), OF_A_PART)) } as Who;
  if (known.side === "character" && known.sheet.items.some(isUnidentified))
    known.sheet = { ...known.sheet, items: knownItems(known.sheet.items) };
  if (who.parts.some(({ effects }) => effects.some(({ secret }) => secret))) regroup(known);
  return known;
}

/** A channel's encounter, running or just ended, if the viewer knows of it. */
export function knownEncounter(state: Campaign, viewer: Viewer, key: string): Encounter | undefined {
  const encounter = state.encounters[key];
  return encounter && (viewer.gm || encounter.round > 0) ? encounter : undefined;
}

/** An encounter's two lines as the viewer knows them. */
export function knownField(state: Campaign, viewer: Viewer, encounter: Encounter): Field {
  const line = (ids: string[]): Combatant[] =>
    lookUp(state, ids).flatMap((who) => (mayKnowOf(viewer, who) ? [asKnown(who, viewer)] : []));
  return fieldWith(state, encounter, line(encounter.party), line(encounter.foes));
}

/** Everybody whom the viewer can name in a channel: those of its fight, foes first, then the rest of the party. */
export function knownCombatants(state: Campaign, viewer: Viewer, key: string): Combatant[] {
  const encounter = knownEncounter(state, viewer, key);
  const fighting = encounter ? [...encounter.foes, ...encounter.party] : [];
  const ids = isRunning(encounter)
    ? [...fighting, ...state.party.order]
    : [...state.party.order, ...fighting];
  const known = lookUp(state, [...new Set(ids)]).filter((who) => mayKnowOf(viewer, who));
  // One who has since been given the name of a foe of the last fight has the better claim to it.
  const names = new Set<string>();
  return known.filter(({ name }) => !names.has(name) && names.add(name));
}

export function knownDrafts(state: Campaign, viewer: Viewer): (Encounter & { name: string })[] {
  if (!viewer.gm) return [];
  const keys = Object.keys(state.encounters).filter((key) => key.startsWith("draft:"));
  return keys.sort().flatMap((key) => {
    const draft = state.encounters[key];
    return draft?.draft === undefined ? [] : [{ ...draft, name: draft.draft }];
  });
}
