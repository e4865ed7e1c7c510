import { foldSigned } from "../../core/names.js";
import { steadily } from "../../effects/bearer.js";
import { isRecharging } from "../attack/swing.js";
import type { Combatant, Item, Known, Part } from "../combatant.js";
import type { Ability } from "../entries/ability.js";
import { abilitySchema } from "../entries/ability.js";
import { isUnidentified } from "../gear/nature.js";
import { mapped } from "../mapped.js";
import type { Play } from "../play.js";

/** An ability within somebody's means: known, or an item's. */
export interface Power {
  /** The ability's name, or the item's. */
  name: string;
  ability: Ability;
  known?: Known;
  item?: Item;
}

/** What an unidentified item seems to do, whatever it does. */
export const UNTRIED = abilitySchema.parse({
  kind: "ability",
  name: "Untried",
  text: "Nobody knows what it does.",
  type: "item",
  target: "self",
});

export function powersOf({ library }: Pick<Play, "library">, who: Combatant): Power[] {
  const powers: Power[] = mapped(who.abilities, (known) => ({
    name: known.ability.name,
    ability: known.ability,
    known,
    item: undefined,
  }));
  for (const item of who.side === "character" ? who.sheet.items : []) {
    const { ability: name, type } = item.gear;
    const untried = type === "item" && isUnidentified(item) ? UNTRIED : undefined;
    const ability = name === undefined ? untried : library.find("ability", name);
    if (ability) powers.push({ name: item.gear.name, ability, known: undefined, item });
  }
  return powers;
}

/** Of several wands of one kind, one that still has a charge. */
export function powerNamed(
  play: Pick<Play, "library">,
  who: Combatant,
  name: string,
  item: boolean,
): Power | undefined {
  const powers = powersOf(play, who).filter((power) => (power.item !== undefined) === item);
  const exact = powers.filter((power) => power.name === name);
  const named =
    exact.length > 0 ? exact : powers.filter((power) => foldSigned(power.name) === foldSigned(name));
  return named.find((power) => usesLeft(power) !== 0) ?? named[0];
}

/** Its powers, one of each name. */
export function repertoireOf(play: Pick<Play, "library">, who: Combatant): Power[] {
  const named = new Map<string, Power>();
  for (const power of powersOf(play, who)) {
    const key = `${power.item !== undefined} ${power.name}`;
    const earlier = named.get(key);
    if (!earlier || usesLeft(earlier) === 0) named.set(key, power);
  }
  return [...named.values()];
}

export function isSpell({ ability, item }: Power): boolean {
  return ability.type === "spell" && !item;
}

export function usesLeft({ ability, known, item }: Power): number | undefined {
  if (item) return item.gear.charges === undefined ? item.count : item.gear.charges - (item.spent ?? 0);
  return ability.uses === undefined ? undefined : Math.max(ability.uses - (known?.used ?? 0), 0);
}

export function aimOf({ aim, target, heal, restore, cures, revive }: Ability): "foe" | "friend" {
  const kind = target === "self" || heal !== undefined || restore !== undefined || cures.length > 0 || revive;
  return aim ?? (kind ? "friend" : "foe");
}

const REACH = { spell: 3, item: 1, skill: 0 } as const;

export function reachOf({ reach, type }: Ability): number {
  return reach ?? REACH[type];
}

/** It cannot be paid for just now. */
export function isSpent(who: Combatant, part: Part, power: Power): boolean {
  return (
    (!power.item && part.mp < power.ability.mp) || usesLeft(power) === 0 || isRecharging(who, power.name)
  );
}

/** Why it is banned or cannot be paid for just now, if so. The bans spare items. */
export function obstacleToPower(who: Combatant, part: Part, power: Power): string | undefined {
  const { name, ability, item } = power;
  const spell = isSpell(power);
  const ban = !item && steadily(part, spell ? "disable-spells" : "disable-skills");
  if (ban) return `${who.name} cannot ${spell ? "cast spells" : "use skills"} just now: ${ban.effect.name}.`;
  if (!isSpent(who, part, power)) return undefined;
  if (!item && part.mp < ability.mp) return `${name} costs ${ability.mp} mp, and ${who.name} has ${part.mp}.`;
  if (usesLeft(power) === 0)
    return item ? `${name} has no charges left.` : `${who.name} has no use of ${name} left until a rest.`;
  return `${name} is still recharging.`;
}

/** It can be used outside a fight without naming a target. */
export function needsNoFoe({ ability }: Power): boolean {
  return aimOf(ability) !== "foe";
}
