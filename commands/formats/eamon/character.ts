import type { Library } from "../../../engine/campaign/library.js";
import { STAT_LIMIT } from "../../../engine/core/fields.js";
import type { Skill } from "../../../engine/effects/effect.js";
import type { Item, Known } from "../../../engine/encounter/combatant.js";
import type { Gear } from "../../../engine/encounter/entries/gear.js";
import { ITEM_LIMIT } from "../../../engine/encounter/gear/pack.js";
import { figure } from "../../wording/phrases.js";
import type { Account } from "../account.js";
import { GOLD_LIMIT, type Saved, savedSchema } from "../character/saved.js";
import { type Clamp, clampFor, convertWeapon, type EamonWeaponType } from "./figures.js";
import { ARROW, gearOf, weaponGear, wearGear } from "./gear.js";
import { type OldCharacter, SPELLS } from "./old-character.js";

const ARROWS = 20;
const MIDDLING = 10;

/** The library's gear that lends its weight to Eamon's, where the file has none. */
const LIKE: Record<EamonWeaponType, string> = {
  axe: "Battle axe",
  bow: "Short bow",
  club: "Club",
  spear: "Spear",
  sword: "Sword",
};

/** An Eamon character under ACE. `account` hears of each old value beside its new one. */
export function convertCharacter(old: OldCharacter, library: Library, account: Account): Saved {
  const clamp = clampFor(old.name, account.changed);
  const attribute = (key: "hardiness" | "agility" | "charisma"): number => {
    if (old[key] === undefined)
      account.changed.push(`${old.name}: it has no ${key}, which is taken as ${MIDDLING}`);
    return clamp(key, old[key] ?? MIDDLING, 1, STAT_LIMIT);
  };
  const attributes = {
    hardiness: attribute("hardiness"),
    agility: attribute("agility"),
    charisma: attribute("charisma"),
  };
  const skills = skillsOf(old, clamp);
  const listOf = (values: object): string =>
    Object.entries(values)
      .map(([key, value]) => `${key} ${value}`)
      .join(", ");
  account.converted.push(`${listOf(old.abilities)} → ${listOf(skills)}`);
  const items = itemsOf(old, library, account, clamp);
  const abilities = spellsOf(old, library, account, clamp);
  const gold = clamp("gold", old.gold + old.bank, 0, GOLD_LIMIT);
  account.converted.push(
    `gold ${figure(old.gold)}${old.bank ? ` and ${figure(old.bank)} in the bank` : ""} → ${figure(gold)}`,
  );
  const expertise = clamp("armour expertise", old.expertise, 0, 100) || undefined;
  if (expertise)
    account.converted.push(
      `armour expertise ${expertise} → ${expertise}, under the setting armour-expertise`,
    );
  account.left.push(...old.left.map((what) => `${old.name}: ${what}`));
  return savedSchema.parse({ name: old.name, ...attributes, skills, items, abilities, gold, expertise });
}

function skillsOf(
  { abilities: { axe, bow, club, spear, sword } }: OldCharacter,
  clamp: Clamp,
): Record<Skill, number> {
  const skill = (name: Skill, value: number): number => clamp(`${name} skill`, value, -20, 75);
  const [edged, blunt, thrust] = [
    skill("edged", (axe + sword) / 2),
    skill("blunt", club),
    skill("thrust", spear),
  ];
  const [thrown, projected] = [skill("thrown", (spear + bow) / 2), skill("projected", bow)];
  return { edged, blunt, thrust, thrown, projected, shield: Math.floor((edged + blunt + thrust) / 6) + 10 };
}

function spellsOf({ spells }: OldCharacter, library: Library, account: Account, clamp: Clamp): Known[] {
  const known = SPELLS.flatMap((spell) => {
    const ability = spells[spell] >= 1 ? library.find("ability", spell) : undefined;
    if (!ability) return [];
    const chance = clamp(`the chance of ${spell}`, spells[spell], 1, 100);
    // The library's description speaks of the library's chance.
    return { spell, ability: { ...ability, chance, text: `Eamon's ${spell} spell.` } };
  });
  const told = known.map(({ spell, ability }) => `${spell} ${spells[spell]} → ${ability.chance}%`);
  if (told.length > 0) account.converted.push(told.join(", "));
  return known.map(({ ability }) => ({ ability, used: 0 }));
}

function itemsOf(old: OldCharacter, library: Library, account: Account, clamp: Clamp): Item[] {
  const weightOf = (name: string, like: string): number | undefined =>
    (library.find("gear", name) ?? library.find("gear", like))?.weight;
  const weapons = old.weapons.map((weapon) => {
    const converted = convertWeapon(weapon, clamp);
    account.converted.push(converted.told);
    return weaponGear(weapon, converted, clamp, weightOf(weapon.name, LIKE[converted.arm]));
  });
  const wear = old.wear.map((piece) => {
    const { name, armour } = piece;
    const like =
      armour === undefined
        ? "Shield"
        : armour < 3
          ? "Light leather"
          : armour < 5
            ? "Chain mail"
            : "Plate armour";
    const gear = wearGear(piece, clamp, weightOf(name, like));
    account.converted.push(
      `${name} → ${armour === undefined ? "wooden, coverage 10, strength 10" : `armour ${gear.armour}`}`,
    );
    return gear;
  });
  const trinkets = old.trinkets.map((thing) => gearOf(thing, {}, clamp));
  if (trinkets.length > 0)
    account.converted.push(`${trinkets.map(({ name }) => name).join(", ")} → carried, with no effect`);

  const shield = wear.find(({ type }) => type === "shield");
  const [suit] = wear
    .filter(({ type }) => type === "armour")
    .sort((a, b) => (b.armour ?? 0) - (a.armour ?? 0));
  // Fights begin at close quarters, so the first weapon that suits them is the one in hand.
  const melee = weapons.filter(({ type }) => type !== "projected");
  const ready = melee.find(({ hands }) => !shield || hands < 2) ?? melee[0] ?? weapons[0];
  const placeOf = (gear: Gear): Item["place"] =>
    gear === ready
      ? "right"
      : gear === suit
        ? "worn"
        : gear === shield && ready?.hands !== 2
          ? "left"
          : "packed";
  const items = [...wear, ...weapons, ...trinkets].map(
    (gear): Item => ({ gear, count: 1, place: placeOf(gear) }),
  );
  for (const { gear } of items.splice(ITEM_LIMIT - 1))
    account.left.push(`${old.name}: ${gear.name}, as the pack is full`);
  const arrow = library.find("gear", ARROW);
  if (arrow && melee.length < weapons.length) {
    items.push({ gear: arrow, count: ARROWS, place: "packed" });
    account.converted.push(`a bow → ${ARROWS} arrows`);
  }
  return items;
}
