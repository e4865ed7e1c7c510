import fc from "fast-check";
import { Refusal } from "../../engine/core/refusal.js";
import type { Table } from "./table.js";

const one = fc.constantFrom;
const number = (min: number, max: number) => fc.integer({ min, max });

/** A line with a hole for each arbitrary. */
export function line(parts: TemplateStringsArray, ...holes: fc.Arbitrary<unknown>[]) {
  return fc.tuple(...holes).map((values) => String.raw(parts, ...values));
}

export const hero = one("Brenna", "Mira", "Odo");
const foe = one("Orc", "Goblin", "Viper", "Troll", "Wraith", "Villager", "Hireling", "Orc 2", "Goblin 2");
const anybody = fc.oneof(hero, foe);
const player = one("@ann", "@bo", "@cy");
export const effect = one(
  "poison",
  "sleep",
  "stun",
  "blind",
  "paralysis",
  "rage",
  "ward",
  "curse",
  "charm",
  "held",
);
const item = one(
  "Dagger",
  "Javelin",
  "Wicker shield",
  "Healing potion",
  "Ring of protection",
  "Sword",
  "Shield",
  "gold",
);

/** Three characters, with a fight on. */
export const OPENING = [
  "/campaign settings growth:on",
  "@ann /character create name:Brenna kit:fighter",
  "@bo /character create name:Mira kit:mage",
  "@cy /character create name:Odo kit:archer",
  "/rule grant target:Mira ability:Sleep",
  "/rule grant target:Mira ability:Heal",
  "/encounter add monster:orc count:3",
  "/encounter add monster:goblin count:6",
] as const;

const declaration = fc.oneof(
  line`${player} /attack repeat:${fc.boolean()}`,
  line`${player} /attack target:${anybody}`,
  line`${player} /attack weapon:${item}`,
  line`${player} /${one("defend", "pass", "repeat", "repeat", "flee")}`,
  line`@bo /cast spell:${one("bolt", "sleep", "heal")} target:${anybody}`,
  line`@bo /cast spell:${one("bolt", "sleep", "heal")}`,
  line`${player} /use ability:${one("healing potion", "aimed shot")}`,
  line`${player} /slap target:${anybody}`,
  line`${player} /gear ${one("ready", "wear", "stow", "drop", "take")} item:${item}`,
  line`${player} /gear give item:${item} to:${hero}`,
);

const look = fc.oneof(
  line`${player} /${one("status", "odds", "why", "tracker", "gear list", "character list", "party order")}`,
  line`${player} /${one("status who", "odds target")}:${anybody}`,
  line`${player} /roll 2d6`,
);

const ruling = fc.oneof(
  line`/rule ${one("damage", "heal")} target:${anybody} amount:${one("1", "1d6", "2d8", "30")}`,
  line`/rule damage target:${foe} amount:1d6 all:true`,
  line`/rule heal target:${anybody} amount:1d6 kind:${one("mp", "temporary")}`,
  line`/rule set target:${anybody} stat:${one("hp", "max hp", "armour", "offence", "count", "inactive", "hardiness")} value:${number(0, 9)}`,
  line`/rule set target:${foe} stat:side value:${one("foe", "ally", "neutral")}`,
  line`/rule strike attacker:${anybody} defender:${anybody}`,
  line`/rule amend blow:${number(1, 4)} ${one("", "roll:99", "outcome:miss", "target:Mira")}`,
  line`/rule revive target:${anybody}`,
  line`/rule grant target:${hero} item:${item}`,
  line`/check who:${fc.oneof(anybody, one("party", "foes"))} damage:1d4 effect:${effect} half:true`,
  line`/effect apply effect:${effect} target:${anybody} ${one("", "rounds:2", "members:2", "caster:Mira")}`,
  line`/effect remove effect:${effect} target:${anybody}`,
  line`/effect cure group:${one("blood", "neural", "soul")} target:${anybody}`,
  line`/effect area effect:${one("darkness", "foul air")} remove:${fc.boolean()}`,
);

const staging = fc.oneof(
  line`/encounter add monster:${one("orc", "goblin", "viper", "troll", "wraith", "villager", "hireling")} count:${number(1, 5)}`,
  line`/encounter ${one("remove", "split")} target:${anybody}`,
  line`/encounter merge target:${foe} into:${foe}`,
  line`/encounter order names:${anybody}`,
  line`/encounter ${one("hold", "end", "distance distance:2", "event name:Quake", "start ambush:foes")}`,
  line`${player} /party ${one("away", "join", "join", "order names:Odo")}`,
  line`/party ${one("rest", "exit", "travel steps:7")}`,
  line`/character ${one("retire who:Odo", "give to:cy who:Odo", "edit agility:23 as:Mira")}`,
  line`/campaign settings ${one("death:downed", "initiative:rolled", "hardiness:full", "hardiness:capped", "foe-health:none", "deadline:1h")}`,
);

/** Anything that a table might say in the open. Much of it will be refused. */
export const openLine = fc.oneof(
  { arbitrary: declaration, weight: 4 },
  { arbitrary: one("/encounter resolve"), weight: 3 },
  { arbitrary: ruling, weight: 4 },
  { arbitrary: staging, weight: 2 },
  { arbitrary: look, weight: 1 },
);

/** Says a line, and takes a refusal in its stride. A fault still throws. */
export async function attempt(table: Table, text: string) {
  return table.try(text).catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}
