import type { UnitAffliction } from "../battle/effects.js";
import type { Aftermath } from "../battle/heroes.js";
import type { Unit } from "../battle/unit.js";
import { COUNT_LIMIT, HP_LIMIT } from "../core/fields.js";
import { fold, NAME_LIMIT, shorten } from "../core/names.js";
import type { ActiveEffect } from "../effects/bearer.js";
import { borne } from "../effects/bearer.js";
import { timeLeft } from "../effects/stacking.js";
import { afflict } from "../encounter/abilities/afflict.js";
import { type Character, type Combatant, type Creature, countOf } from "../encounter/combatant.js";
import { type Monster, monsterSchema } from "../encounter/entries/monster.js";
import type { Field, Play } from "../encounter/play.js";
import { charactersOf } from "../encounter/roster/character.js";
import { healthOf } from "../encounter/roster/groups.js";
import { summon } from "../encounter/roster/muster.js";
import { dismiss } from "../encounter/roster/split-merge.js";
import type { Campaign } from "./campaign.js";
import type { Library } from "./library.js";
import type { Settings } from "./settings.js";

/** The bridge between a battle and an encounter, which know nothing of each other. */

/** How many of the larger unit fight in the encounter, unless the GM says. */
export const MELEE_MEMBERS = 8;

/** The attack type of an encounter, by the weapon type of a battle. */
const BLOWS = new Map(
  Object.entries({
    thrust: "thrust",
    lance: "thrust",
    blunt: "blunt",
    ram: "blunt",
    claw: "claw",
    bite: "bite",
    fire: "fire",
    frost: "cold",
    lightning: "lightning",
  }),
);

const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(Math.round(value), least), most);

/** What a unit's members are in an encounter: the monster that it names, or one made from its figures. */
function monsterOf(library: Library, { kit, damagePoints, arms }: Unit): Monster {
  if (kit.outfit.monster !== undefined) return library.use("monster", kit.outfit.monster);
  const weapon = arms.find(({ armament }) => armament.melee)?.armament;
  const blow = weapon?.bands[0];
  return monsterSchema.parse({
    kind: "monster",
    name: kit.outfit.template ?? "Soldier",
    hp: within(damagePoints, 1, HP_LIMIT),
    armour: within(kit.meanArmour / 10, 0, 100),
    block: within(kit.defence.shield, 0, 100),
    offence: blow ? within(blow.chance - 50, -20, 80) : 0,
    damage: blow ? within((blow.damage - 10) / 3, -4, 5) : -4,
    courage: within(kit.tactics.morale ?? 100, 0, 100),
    attacks: [{ type: weapon ? (BLOWS.get(weapon.type) ?? "edged") : "unarmed" }],
  });
}

/** The members who take part, keeping the odds between the two units. */
export function detachment(unit: Unit, other: Unit, most: number): number {
  const share = Math.min(most / Math.max(unit.number, other.number), 1);
  return within(unit.number * share, 1, COUNT_LIMIT);
}

/** The characters with a unit who can fight, and why the others cannot. */
export function heroesOf(state: Campaign, { characters }: Unit): { heroes: Character[]; absent: string[] } {
  const all = charactersOf(state);
  const heroes: Character[] = [];
  const absent: string[] = [];
  for (const name of characters) {
    const who = all.find((one) => fold(one.name) === fold(name));
    if (!who || who.retired) absent.push(`${name} is no character of this campaign`);
    else if (who.status === "dead") absent.push(`${name} is dead`);
    else if (who.encounter !== undefined) absent.push(`${name} is in another fight`);
    else if (who.away) absent.push(`${name} is away`);
    else heroes.push(who);
  }
  return { heroes, absent };
}

interface Detachment {
  side: "ally" | "foe";
  count: number;
  effects: readonly ActiveEffect[];
}

/** Makes a group of a unit's members, with its wound and its effects. The unit's own name is its force's secret. */
export function drawUp(play: Play, field: Field, unit: Unit, { side, count, effects }: Detachment): void {
  const monster = monsterOf(play.library, unit);
  const name = shorten(`${unit.force.plan.name} ${unit.kit.outfit.template ?? monster.name}`, NAME_LIMIT);
  const who = summon(play, field, { monster: { ...monster, name }, side, count });
  who.unit = unit.id;
  const [part] = who.parts;
  part.hp = Math.ceil(part.hp * (1 - unit.wound / unit.damagePoints));
  // What an effect brings comes along with it.
  for (const active of effects.filter(({ sources }) => sources.some(({ kind }) => kind === "own")))
    afflict(play, who, part, count, { effect: active.effect, rounds: timeLeft(active), certain: true });
}

/** After the fight, those who were drawn from a unit go back to it, and not on with the party. */
export function sendBack(play: Play, { party }: Field): void {
  // Their effects are the unit's, and do not end with the fight: nothing is told.
  const quiet = { ...play, emit: () => {} };
  for (const who of party) if (who.side !== "character" && who.unit !== undefined) dismiss(quiet, who);
}

function isDrawnFrom(unit: number): (who: Combatant) => who is Creature {
  return (who): who is Creature => who.side !== "character" && who.unit === unit;
}

/** The effects that more than half of the survivors bear, but for those that hang on their nature, a caster or the place. */
function gainedBy(groups: readonly Creature[]): UnitAffliction[] {
  const parts = groups.flatMap((who) => (countOf(who) > 0 ? who.parts : []));
  const members = (some: typeof parts): number => some.reduce((sum, { count }) => sum + count, 0);
  const borneBy = new Map(
    parts.flatMap(({ effects }) => effects.map((active) => [active.effect.name, active])),
  );
  return [...borneBy].flatMap(([name, active]) =>
    2 * members(parts.filter((part) => borne(part, name))) > members(parts)
      ? active.sources.flatMap((source) =>
          source.kind === "own" ||
          (source.kind === "effect" && borneBy.get(source.name)?.sources.some(({ kind }) => kind === "own"))
            ? { effect: active.effect, source, rounds: timeLeft(active) }
            : [],
        )
      : [],
  );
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
  const dead = groups.reduce((sum, who) => sum + who.started - countOf(who), 0);
  return {
    unit,
    dead,
    fallen: dead / (groups.reduce((sum, { started }) => sum + started, 0) || 1),
    gained: gainedBy(groups),
    wound: wounds.length > 0 ? Math.max(...wounds) : undefined,
    fled: left.length > 0 && left.every(({ status }) => status === "fled"),
    lost: characters.filter(({ status }) => status === "dead").map(({ name }) => name),
  };
}
