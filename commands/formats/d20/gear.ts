import type { Table } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import { signed } from "../../wording/phrases.js";
import { weaponTypeOf } from "../library/weapon-type.js";
import { within } from "../limits.js";
import { type AcDirection, armourClassOf, type Conversion } from "./monster.js";
import { DICE, figureIn, meanIn, type StatBlock } from "./stat-block.js";

/** In gold. */
const COINS: Table<number> = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 10 };
const POUNDS_IN_KILO = 2.2;
/** The d20 games' armour is about twice as heavy as ours, and would pin a character down. */
const ARMOUR_WEIGHT = 0.5;

function ammunitionOf(name: string): string | undefined {
  if (/crossbow|\bbolts?\b|quarrel/.test(name)) return "quarrel";
  if (/bow\b|arrow/.test(name)) return "arrow";
  return /sling/.test(name) ? "stone" : undefined;
}

function weaponOf(block: StatBlock, name: string, sort: string): Conversion {
  const [dice, properties] = [block.words("damage"), block.words("properties")];
  const { type, why } = weaponTypeOf({
    name,
    damage: block.words("damageType") || dice,
    range: /melee/.test(sort)
      ? undefined
      : (figureIn(block.value("range")) ??
        (/ranged|ammunition/.test(`${sort} ${properties}`) ? 100 : undefined)),
  });
  const damage = within(Math.floor((meanIn(dice) ?? 0) - 4.5), -4, 5);
  const twoHanded = /two.?hand|\b2h\b/.test(`${properties} ${name}`) || /great|(long|short) ?bow/.test(name);
  const values = {
    type,
    damage,
    offence: /finesse|light/.test(properties) ? 10 : 5,
    hands: twoHanded ? 2 : /versatile/.test(properties) ? 1.5 : 1,
    ammunition: type === "projected" ? ammunitionOf(name) : undefined,
  };
  return {
    values,
    told: `${DICE.exec(dice)?.[0] ?? "no dice"} → ${type} (${why}), damage ${signed(damage)}`,
  };
}

function armourOf(block: StatBlock, direction: AcDirection): Conversion {
  const ac = armourClassOf(block, direction) ?? refuse("it is armour, but has no armour class");
  // Some editions list the bonus, and others the whole armour class.
  const bonus = ac < 10 ? ac : ac - 10;
  const armour = [1, 2, 4, 7].filter((least) => bonus >= least).length;
  return { values: { type: "armour", armour }, told: `AC ${block.figure("ac")} → armour ${armour}` };
}

function natureOf(block: StatBlock, name: string, said: string, direction: AcDirection): Conversion {
  const sort = `${said} ${block.words("category")} ${block.words("class")} ${block.words("type")}`;
  if (/shield/.test(sort) || (/shield|buckler/.test(name) && block.value("ac") !== undefined)) {
    block.value("ac");
    const coverage = /buckler/.test(name) ? 0 : /tower/.test(name) ? 25 : 10;
    return { values: { type: "shield", coverage }, told: `shield → coverage ${coverage}` };
  }
  if (block.peek("ac") || /armou?r/.test(said)) return armourOf(block, direction);
  if (block.peek("damage") || /weapon/.test(sort) || /thrown/.test(block.words("properties")))
    return weaponOf(block, name, sort);
  if (/ammunition|ammo/.test(sort) || /^(arrows?|(crossbow )?bolts?|sling bullets?)\b/.test(name))
    return { values: { type: "ammunition", ammunition: ammunitionOf(name) }, told: "ammunition" };
  return { values: { type: "item" }, told: "item" };
}

/** `said` is the sort of gear that the file or the GM says it is, if either does. */
export function convertGear(
  block: StatBlock,
  given: string,
  said: string,
  direction: AcDirection,
): Conversion {
  if (block.isBare) refuse("it has no figures, and may be a heading");
  const name = given.toLowerCase();
  const { values, told } = natureOf(block, name, said, direction);
  // Ammunition is sold by the bundle, and carried by the piece.
  const bundle =
    values.type === "ammunition" ? (block.optional("bundle") ?? Number(/\((\d+)\)/.exec(name)?.[1])) : 1;
  const [weight, cost] = [block.optional("weight"), block.optional("cost")];
  const more: string[] = [];
  if (weight !== undefined) {
    const unit = /kg|kilo/.test(`${block.words("weight")} ${block.peek("weight")?.label}`)
      ? POUNDS_IN_KILO
      : 1;
    const pounds = (weight * unit * (values.type === "armour" ? ARMOUR_WEIGHT : 1)) / (bundle || 1);
    values.weight = within(100 * pounds, 0, 1_000_000) / 100;
    if (values.weight !== weight) more.push(`weight ${weight} → ${values.weight}`);
  }
  if (cost !== undefined) {
    const coin =
      /[csegp]p\b/.exec(`${block.words("cost")} ${block.peek("cost")?.label.toLowerCase()}`)?.[0] ?? "gp";
    values.price = within(Math.ceil((cost * (COINS[coin] as number)) / (bundle || 1)), 0, 1_000_000);
    more.push(`${cost} ${coin} → ${values.price} gold`);
  }
  return { values, told: [told, ...more, ...block.unread].join("; ") };
}
