import type { Settings } from "../campaign/settings.js";
import { type StatChanges, statChanges } from "../effects/bearer.js";
import type { Attribute, Skill } from "../effects/effect.js";
import type { Character, Combatant, Part, Sheet } from "./combatant.js";
import type { Monster } from "./entries/monster.js";
import { burdenOf, encumbrance } from "./gear/encumbrance.js";
import { asShield, gripOf, inHand } from "./gear/hands.js";

/** Always derived, never stored, so that an ended effect leaves no trace. */
export interface Stats {
  maxHp: number;
  maxMp: number;
  armour: number;
  size: number;
  natural: number;
  /** Which combat defence it has, if either, and how much. */
  guard: "parry" | "block" | undefined;
  defence: number;
  offence: number;
  damage: number;
  courage: number;
  friendliness: number;
  physical: number;
  mental: number;
  initiative: number;
  capacity: number;
  encumbrance: number;
}

type Rules = Pick<Settings, "hardiness">;

export function statsOf(who: Combatant, rules: Rules, part: Part = who.parts[0]): Stats {
  const maxHp = maxHpOf(who, rules, part);
  if (who.side !== "character") return monsterStats(who.monster, statChanges(part), maxHp);
  return characterStats(who.sheet, statChanges(part, who.sheet.adjustments), rules, maxHp);
}

/** The stat that is asked for most, without the work of all the others. */
export function maxHpOf(who: Combatant, rules: Rules, { effects }: Part = who.parts[0]): number {
  let [maxHp, hardiness] = [0, 0];
  for (const { effect } of effects) {
    maxHp += effect.stats.maxHp ?? 0;
    hardiness += effect.stats.hardiness ?? 0;
  }
  if (who.side !== "character") return Math.max(who.monster.hp + maxHp, 1);
  const { sheet } = who;
  return Math.max(frameOf(sheet.hardiness + hardiness, rules) + (sheet.adjustments.maxHp ?? 0) + maxHp, 1);
}

function monsterStats(monster: Monster, change: StatChanges, maxHp: number): Stats {
  const [parry, block] = [monster.parry + change.parry, monster.block + change.block];
  const guard =
    monster.parry > 0 ? "parry" : monster.block > 0 || block > 0 ? "block" : parry > 0 ? "parry" : undefined;
  const natural = monster.natural + change.natural;
  return {
    maxHp,
    maxMp: Math.max(monster.mp + change.maxMp, 0),
    armour: Math.max(monster.armour + change.armour, 0),
    size: Math.max(monster.size + change.size, -10),
    natural,
    guard,
    defence: guard ? Math.max((guard === "parry" ? parry : block) + change.defence, 0) : 0,
    offence: monster.offence + change.offence,
    damage: monster.damage + change.damage,
    courage: monster.courage + change.courage,
    friendliness: monster.friendliness + change.friendliness,
    physical: monster.physical + change.physical,
    mental: monster.mental + change.mental,
    initiative: Math.max(natural, 0),
    capacity: 0,
    encumbrance: 0,
  };
}

/** ACE's three bands of an attribute: up to 18, 19 to 22, and beyond. */
function bandOf(attribute: number): number {
  return attribute >= 23 ? 2 : attribute >= 19 ? 1 : 0;
}

/** Hit points, and a tenth of the carrying capacity. */
function frameOf(hardiness: number, rules: Rules): number {
  return Math.max(rules.hardiness === "full" ? hardiness : Math.min(hardiness, 18), 1) + bandOf(hardiness);
}

export function agilityBonus(agility: number): number {
  return 5 * bandOf(agility);
}

function saveFrom(attribute: number): number {
  return 40 + 5 * Math.floor((attribute - 10) / 2);
}

function characterStats(sheet: Sheet, change: StatChanges, rules: Rules, maxHp: number): Stats {
  const hardiness = Math.max(sheet.hardiness + change.hardiness, 1);
  const charisma = Math.max(sheet.charisma + change.charisma, 0);
  const strength = bandOf(hardiness);
  const agility = agilityBonus(sheet.agility + change.agility);
  const frame = frameOf(hardiness, rules);
  const capacity = Math.max(10 * frame + change.capacity, 1);

  const grip = gripOf(sheet);
  const offence = sheet.skills[grip.skill] + change[grip.skill] + grip.offence + agility + change.offence;
  const shield = asShield(inHand(sheet, "left"));
  const defence = shield
    ? sheet.skills.shield + change.shield + shield.coverage + agility + change.block
    : offence + change.parry;
  const guard = shield ? "block" : grip.parries ? "parry" : undefined;
  let armour = change.armour;
  for (const { gear, place } of sheet.items) if (place === "worn") armour += gear.armour ?? 0;

  return {
    maxHp,
    maxMp: Math.max(charisma + change.maxMp, 0),
    armour: Math.max(armour, 0),
    size: Math.max(change.size, -10),
    natural: agility + change.natural,
    guard,
    defence: guard ? Math.max(defence + change.defence, 0) : 0,
    offence,
    damage: strength + grip.damage + change.damage,
    courage: 100 + change.courage,
    friendliness: 100,
    physical: saveFrom(hardiness) + change.physical,
    mental: saveFrom(charisma) + change.mental,
    initiative: agility,
    capacity,
    encumbrance: encumbrance(burdenOf(sheet), capacity),
  };
}

/** A skill or an attribute as effects leave it. */
export function traitOf({ sheet, parts }: Character, trait: Skill | Attribute): number {
  const base =
    trait === "hardiness" || trait === "agility" || trait === "charisma" ? sheet[trait] : sheet.skills[trait];
  return base + statChanges(parts[0])[trait];
}

/** A lower maximum clamps hp and mp; a higher one does not raise them. */
export function clamp(who: Combatant, rules: Rules): void {
  for (const part of who.parts) {
    const { maxHp, maxMp } = statsOf(who, rules, part);
    part.hp = Math.min(part.hp, maxHp);
    part.mp = Math.min(part.mp, maxMp);
  }
}

export function isBloodied(who: Combatant, rules: Rules): boolean {
  return who.parts[0].hp * 2 <= maxHpOf(who, rules);
}
