import type { Settings } from "../campaign/settings.js";
import { type StatChanges, statChanges, UNCHANGED } from "../effects/bearer.js";
import type { Attribute, Skill } from "../effects/effect.js";
import type { Character, Combatant, Part, Sheet } from "./combatant.js";
import { countOf, mustered } from "./combatant.js";
import { WEAPON_TYPES } from "./entries/gear.js";
import type { Monster } from "./entries/monster.js";
import { encumbranceOf } from "./gear/encumbrance.js";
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

type Rules = Pick<Settings, "hardiness" | "armour-expertise">;

/** A monster's offence is that of an attack type: its first, unless another is given. */
export function statsOf(who: Combatant, rules: Rules, part: Part = who.parts[0], attackType?: string): Stats {
  const maxHp = maxHpOf(who, rules, part);
  if (who.side !== "character") return monsterStats(who.monster, statChanges(part), maxHp, attackType);
  return characterStats(who.sheet, statChanges(part, who.sheet.adjustments), rules, maxHp);
}

/** The stat that is asked for most, without the work of all the others. */
export function maxHpOf(who: Combatant, rules: Rules, { effects }: Part = who.parts[0]): number {
  let maxHp = 0;
  let hardiness = 0;
  for (const { effect } of effects) {
    maxHp += effect.stats.maxHp ?? 0;
    hardiness += effect.stats.hardiness ?? 0;
  }
  if (who.side !== "character") return Math.max(who.monster.hp + maxHp + hardiness, 1);
  const { sheet } = who;
  return Math.max(frameOf(sheet.hardiness + hardiness, rules) + (sheet.adjustments.maxHp ?? 0) + maxHp, 1);
}

/** The weapon skill that a monster's attack goes by. Teeth, claws and the like count as bare hands do. */
function skillFor(attackType: string | undefined): Skill {
  return WEAPON_TYPES.find((type) => type === attackType) ?? "blunt";
}

/** A monster has no attributes or skills, so a change to one goes to the figures that it would feed. */
function monsterStats(
  monster: Monster,
  change: StatChanges,
  maxHp: number,
  attackType = monster.attacks[0]?.type,
): Stats {
  const { hardiness, agility, charisma } = change;
  const skill = change === UNCHANGED ? 0 : change[skillFor(attackType)] + agility;
  const parry = monster.parry + change.parry + (monster.parry > 0 ? skill : 0);
  const block = monster.block + change.block + (monster.block > 0 ? change.shield + agility : 0);
  const guard =
    monster.parry > 0 ? "parry" : monster.block > 0 || block > 0 ? "block" : parry > 0 ? "parry" : undefined;
  const natural = monster.natural + change.natural + agility;
  return {
    maxHp,
    maxMp: Math.max(monster.mp + change.maxMp + charisma, 0),
    armour: Math.max(monster.armour + change.armour, 0),
    size: Math.max(monster.size + change.size, -10),
    natural,
    guard,
    defence: guard ? Math.max((guard === "parry" ? parry : block) + change.defence, 0) : 0,
    offence: monster.offence + change.offence + skill,
    damage: monster.damage + change.damage + Math.trunc(hardiness / 4),
    courage: monster.courage + change.courage,
    friendliness: monster.friendliness + change.friendliness,
    physical: monster.physical + change.physical + 5 * Math.trunc(hardiness / 2),
    mental: monster.mental + change.mental + 5 * Math.trunc(charisma / 2),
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
    encumbrance: encumbranceOf(sheet, capacity, rules["armour-expertise"] === "on" ? sheet.expertise : 0),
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
  for (const part of who.parts) clampPart(who, rules, part);
}

export function clampPart(who: Combatant, rules: Rules, part: Part): void {
  part.hp = Math.min(part.hp, maxHpOf(who, rules, part));
  if (part.mp > 0) part.mp = Math.min(part.mp, statsOf(who, rules, part).maxMp);
}

export function isBloodied(who: Combatant, rules: Rules): boolean {
  return who.parts[0].hp * 2 <= maxHpOf(who, rules);
}

/** Bloodied, or for a group, down to half of those who came into this fight. */
export function isAtHalf(who: Combatant, rules: Rules): boolean {
  return who.side !== "character" && mustered(who) > 1
    ? countOf(who) * 2 <= mustered(who)
    : isBloodied(who, rules);
}

export function isNearDeath(hp: number, maxHp: number): boolean {
  return hp * 100 <= maxHp * 15;
}
