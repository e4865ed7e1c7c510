import { capital } from "../../engine/core/names.js";
import { ATTRIBUTES, SKILLS } from "../../engine/effects/effect.js";
import { type Power, usesLeft } from "../../engine/encounter/abilities/powers.js";
import { isRecharging } from "../../engine/encounter/attack/swing.js";
import type { Character, Creature, Item } from "../../engine/encounter/combatant.js";
import { burdenOf, weightOf } from "../../engine/encounter/gear/encumbrance.js";
import { asShield, isWeapon } from "../../engine/encounter/gear/hands.js";
import { type Stats, traitOf } from "../../engine/encounter/stats.js";
import type { SeenCombatant, SeenEffect } from "../../engine/view/combatant.js";
import { bold, bullet, lines, small } from "../frame/markup.js";
import type { Attachment, Card } from "../frame/message.js";
import { effectWords } from "./effects.js";
import { conditionWords, healthBar } from "./health.js";
import { effectTag, orderWords } from "./orders.js";
import { counted, dotted, figure, signed, times } from "./phrases.js";

/** An item with the figures that matter for its kind. */
export function itemWords(item: Item): string {
  const { gear, count, spent = 0 } = item;
  const shield = gear.type === "shield" || item.place === "left" ? asShield(item) : undefined;
  const notes = [
    (isWeapon(gear) || (gear.type === "ammunition" && (gear.offence || gear.damage))) &&
      `${signed(gear.offence)}/${signed(gear.damage)}`,
    gear.hands === 2 && "two hands",
    shield && !isWeapon(gear) && `strength ${shield.strength}`,
    gear.armour && `armour ${gear.armour}`,
    gear.charges !== undefined && counted(gear.charges - spent, "charge"),
  ].filter(Boolean);
  return `${times(gear.name, count)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

const PLACE_TITLES = { right: "Right hand", left: "Left hand", worn: "Worn", packed: "Pack" } as const;

export function gearLines({ sheet }: Character, { capacity, encumbrance }: Stats): string[] {
  const places = Object.entries(PLACE_TITLES).flatMap(([place, title]) => {
    const items = sheet.items.filter((item) => item.place === place);
    return items.length > 0 ? [`${bold(title)} ${items.map(itemWords).join(", ")}`] : [];
  });
  const load = dotted(
    `${sheet.gold} gold`,
    `weight ${weightOf(sheet)} of ${capacity}`,
    `burden ${burdenOf(sheet)}`,
    encumbrance > 0 ? `encumbrance −${encumbrance}` : "unencumbered",
  );
  return [...places, small(load)];
}

export function powerCost(power: Power): string {
  const { ability, item } = power;
  const left = usesLeft(power);
  return dotted(
    !item && ability.mp > 0 && `${ability.mp} mp`,
    left !== undefined && `${left} left`,
    ability.chance < 100 && `${ability.chance}%`,
  );
}

export function effectLine(seen: SeenEffect): string {
  const from = seen.from.length > 0 && `from ${seen.from.join(" and ")}`;
  return bullet(`${bold(effectTag(seen))} ${dotted(effectWords(seen.effect, seen.lasting), from)}`.trim());
}

function defenceWords({ armour, size, natural, guard, defence }: SeenCombatant["defences"]): string {
  return dotted(
    `armour ${armour}`,
    guard && `${guard} ${defence}`,
    natural !== 0 && `natural ${figure(natural)}`,
    size < 0 && `size ${figure(size)}`,
  );
}

function characterLines(who: Character, stats: Stats): string[] {
  const traits = (names: readonly (typeof SKILLS | typeof ATTRIBUTES)[number][]): string =>
    small(dotted(names.map((name) => `${name} ${figure(traitOf(who, name))}`)));
  return [traits(ATTRIBUTES), traits(SKILLS), ...gearLines(who, stats)];
}

function creatureLines({ monster }: Creature, { courage }: Stats): string[] {
  const attacks = monster.attacks.map(({ name, type }) => name ?? type).join(", ");
  return [
    small(
      dotted(
        `attacks: ${attacks}`,
        `courage ${courage}`,
        monster.immune.length > 0 && `immune to ${monster.immune.join(", ")}`,
      ),
    ),
  ];
}

/** All that the viewer may know of one combatant. */
export function sheetCard(seen: SeenCombatant, portrait?: Attachment): Card {
  const { name, side, health, inside, inactive, order } = seen;
  const who = inside?.whole;
  const abilities = (who?.abilities ?? []).map((known) => {
    const { name } = known.ability;
    const cost = dotted(
      powerCost({ name, ability: known.ability, known }),
      who && isRecharging(who, name) && "recharging",
    );
    return cost ? `${name} (${cost})` : name;
  });
  const figures = lines(
    dotted(
      `${seen.group ? "" : healthBar(health)} ${conditionWords(seen)}`.trim(),
      !!inside?.temporaryHp && `+${inside.temporaryHp} temporary`,
      !!inside?.stats.maxMp && `${inside.mp}/${inside.stats.maxMp} mp`,
      inactive > 0 && `inactive (${counted(inactive, "round")})`,
    ) || false,
    inside &&
      `⚔️ ${dotted(`offence ${figure(inside.stats.offence)}`, `damage ${signed(inside.stats.damage)}`)}`,
    `🛡️ ${defenceWords(seen.defences)}`,
    inside &&
      small(`saves: physical ${figure(inside.stats.physical)} · mental ${figure(inside.stats.mental)}`),
  );
  const more = [
    lines(
      inside &&
        who &&
        (who.side === "character" ? characterLines(who, inside.stats) : creatureLines(who, inside.stats)),
    ),
    lines(
      abilities.length > 0 && `${bold("Abilities")} ${abilities.join(", ")}`,
      seen.effects.map(effectLine),
      order && `${bold("Declared")} ${capital(orderWords(order))}`,
    ),
  ];
  return {
    title: dotted(
      name,
      who?.side === "character" ? who.sheet.kit : side,
      who?.side === "character" && !!who.sheet.rank && `rank ${who.sheet.rank}`,
      seen.away && "away",
      seen.hidden && "unseen",
    ),
    accent: side === "foe" ? "fight" : "place",
    sections: [{ text: figures, portrait }, ...more.filter(Boolean).map((text) => ({ text, ruled: true }))],
  };
}
