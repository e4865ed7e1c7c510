import type { Aftermath } from "../battle/heroes.js";
import type { Unit } from "../battle/unit.js";
import { COUNT_LIMIT, HP_LIMIT } from "../core/fields.js";
import { type Combatant, type Creature, countOf } from "../encounter/combatant.js";
import { type Monster, monsterSchema } from "../encounter/entries/monster.js";
import { healthOf } from "../encounter/groups.js";
import type { Field } from "../encounter/play.js";
import type { Library } from "./library.js";
import type { Settings } from "./settings.js";

/** The bridge between a battle and an encounter, which know nothing of each other. */

/** A contact that is being fought out as an encounter, while its battle waits. */
export interface OpenMelee {
  /** The encounter's channel. */
  channel: string;
  /** The party's unit, then its enemy. */
  units: [number, number];
}

/** How many of the larger unit fight in the encounter, unless the GM says. */
export const MELEE_MEMBERS = 8;

const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(Math.round(value), least), most);

/** What a unit's members are in an encounter: the monster that it names, or one made from its figures. */
export function monsterOf(library: Library, { kit, damagePoints, arms }: Unit): Monster {
  if (kit.outfit.monster !== undefined) return library.use("monster", kit.outfit.monster);
  const blow = arms.find(({ armament }) => armament.melee)?.armament.bands[0];
  return monsterSchema.parse({
    kind: "monster",
    name: kit.outfit.template ?? "Soldier",
    hp: within(damagePoints, 1, HP_LIMIT),
    armour: within(kit.meanArmour / 10, 0, 100),
    block: within(kit.defence.shield, 0, 100),
    offence: blow ? within(blow.chance - 50, -20, 80) : 0,
    damage: blow ? within((blow.damage - 10) / 3, -4, 5) : -4,
    courage: within(kit.tactics.morale ?? 100, 0, 100),
    attacks: [{ type: blow ? "edged" : "unarmed" }],
  });
}

/** The members who take part, keeping the odds between the two units. */
export function detachment(unit: Unit, other: Unit, most: number): number {
  const share = Math.min(most / Math.max(unit.number, other.number), 1);
  return within(unit.number * share, 1, COUNT_LIMIT);
}

export function isDrawnFrom(unit: number): (who: Combatant) => who is Creature {
  return (who): who is Creature => who.side !== "character" && who.unit === unit;
}

/** What the fight did to a unit. It flees if all who are left of it fled, its characters included. */
export function aftermathOf(
  { party, foes }: Field,
  settings: Settings,
  unit: number,
  withParty: boolean,
): Aftermath {
  const groups = [...party, ...foes].filter(isDrawnFrom(unit));
  const characters = withParty ? party.filter(({ side }) => side === "character") : [];
  const left = [...groups, ...characters].filter(({ status }) => status === "standing" || status === "fled");
  const wounds = groups
    .map((who) => healthOf(who, settings))
    .flatMap(({ hp, maxHp, count }) => (count > 0 ? [1 - hp / maxHp] : []));
  return {
    unit,
    dead: groups.reduce((sum, who) => sum + who.started - countOf(who), 0),
    wound: Math.max(0, ...wounds),
    fled: left.length > 0 && left.every(({ status }) => status === "fled"),
    lost: characters.filter(({ status }) => status === "dead").map(({ name }) => name),
  };
}
