import type { Table } from "../../../engine/core/json.js";
import { shorten } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Attack, type Monster, monsterSchema } from "../../../engine/encounter/entries/monster.js";
import { signed } from "../../wording/phrases.js";
import { isRecord } from "../data.js";
import { weaponTypeOf } from "../library/weapon-type.js";
import { within } from "../limits.js";
import type { OldAttack } from "./actions.js";
import { routineOf } from "./actions.js";
import { along, fitted, type Polyline } from "./fit.js";
import type { D20Stat } from "./stat-block.js";
import { figureIn, meanIn, type StatBlock, wordsIn } from "./stat-block.js";

/** How a file counts armour class: upwards from 10, or downwards from 9 as the oldest editions do. */
export type AcDirection = "rising" | "falling";

export interface Conversion {
  /** The fields of the new entry. */
  values: Table<unknown>;
  /** Its old figures beside the new. */
  told: string;
}

export const SIZES = new Map(
  Object.entries({ tiny: 0, small: 0, medium: 0, large: -2, huge: -5, gargantuan: -8, colossal: -10 }),
);

/** The challenge that so many hit points usually have, in the fifth edition. */
const CHALLENGES: Polyline = [
  [3, 0],
  [6, 0.2],
  [12, 0.3],
  [20, 0.5],
  [32, 1],
  [60, 2],
  [100, 5],
  [180, 12],
  [550, 26],
];
/** The oldest editions give the same monster far fewer hit points, and less damage. */
const OLD_SCHOOL = { hp: 2.7, damage: 1.5 };

const ATTACK_TYPES: [RegExp, string][] = [
  [/bite|beak|jaw|fang|maw|mandible/, "bite"],
  [/claw|talon|rake|pincer/, "claw"],
  [/sting/, "sting"],
  [/gore|horn|tusk|\bram\b/, "gore"],
  [/stomp|hoo[fv]|trample/, "stomp"],
  [/constrict|crush|smother/, "constrict"],
  [/touch|drain/, "touch"],
  [/fist|unarmed|punch/, "unarmed"],
  [/slam|tail|tentacle|pseudopod/, "blunt"],
];

const DAMAGE_TYPES: Table<string[]> = {
  slashing: ["edged"],
  bludgeoning: ["blunt"],
  piercing: ["thrust", "thrown", "projected"],
  fire: ["fire"],
  cold: ["cold"],
  lightning: ["lightning"],
  electric: ["lightning"],
};

const IMMUNITIES: Table<string[]> = {
  poison: ["blood"],
  charm: ["charm"],
  frighten: ["fear", "panic"],
  paraly: ["paralysis"],
  petrif: ["petrified"],
  blind: ["blind"],
  stun: ["stun"],
  unconscious: ["sleep"],
  sleep: ["sleep"],
};

function namedIn(words: string, table: Table<string[]>): string[] {
  return [...new Set(Object.entries(table).flatMap(([word, ours]) => (words.includes(word) ? ours : [])))];
}

/** Counted upwards. `7 [12]` gives both ways. */
export function armourClassOf(block: StatBlock, direction: AcDirection): number | undefined {
  const both = /^-?\d+ ?\[(\d+)\]/.exec(block.words("ac"))?.[1];
  const stated = block.figure("ac");
  if (both || stated === undefined) return both ? Number(both) : undefined;
  return direction === "falling" ? 19 - stated : stated;
}

function hitPointsOf(block: StatBlock): number {
  const [stated, dice] = [block.value("hp"), block.words("hitDice")];
  const hp = /^\d*d\d/.test(wordsIn(stated)) ? meanIn(wordsIn(stated)) : figureIn(stated);
  if (hp === 0) refuse("it has no hit points");
  if (hp !== undefined || !dice)
    return Math.max(1, hp ?? block.figure("hp") ?? refuse("it has no hit points"));
  // Old hit dice are d8s: 4+1, or 3* (13hp).
  const told = /(\d+) ?hp/.exec(dice)?.[1] ?? (/d\d/.test(dice) ? meanIn(dice) : undefined);
  const bonus = Number(/^\d+([+-]\d+)/.exec(dice.replaceAll(" ", ""))?.[1] ?? 0);
  return Math.max(1, Number(told ?? 4.5 * (block.figure("hitDice") as number) + bonus));
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug"];

/** A spreadsheet turns 1/4 into the fourth of January, or the first of April. */
function challengeOf(block: StatBlock): number | undefined {
  const words = block.words("challenge");
  const [, month, day] = /^the date \d+-(\d+)-(\d+)/.exec(words) ?? [];
  const named = MONTHS.findIndex((name) => words.includes(name)) + 1;
  const parts = named > 0 ? [named, Number(/\d+/.exec(words)?.[0])] : [Number(month), Number(day)];
  if (parts.includes(1)) return 1 / Math.max(...parts);
  const level = figureIn(block.peek("challenge") ? undefined : block.value("level"));
  return level === undefined ? block.optional("challenge") : level < 1 ? 2 ** (level - 1) : level;
}

function sizeOf(block: StatBlock): string | undefined {
  const words = block.words("size") || block.words("type");
  const sizes = [...SIZES.keys()];
  return sizes.find((size) => words.includes(size) || (block.peek("size") && words === size[0]));
}

const USUAL_PACE = 30;

/** From "30 ft., fly 60 ft." or `{ walk: 30, fly: 60 }`: the faster of the two, in feet. */
function movementOf(block: StatBlock): Pick<Monster, "pace" | "flies"> {
  const given = block.value("speed");
  const ways = isRecord(given)
    ? Object.entries(given).map(([way, speed]) => `${way} ${wordsIn(speed)}`)
    : given;
  const words = wordsIn(ways).toLowerCase();
  const unit = /\d ?m\b|met(re|er)/.test(words) ? 10 / 3 : /squares?/.test(words) ? 5 : 1;
  const [walk = 0, fly = 0] = [/(?:^|walk )(\d+)/, /fly (\d+)/].map((way) =>
    Number(way.exec(words)?.[1] ?? 0),
  );
  const pace = within(unit * Math.max(walk, fly) || USUAL_PACE, 5, 120);
  return { ...(pace !== USUAL_PACE && { pace }), ...(fly > 0 && { flies: true }) };
}

/** What a monster of its challenge usually does, for a table that lists no attacks. */
function usualAttacks(challenge: number, kind: string): OldAttack[] {
  const count = challenge < 2 ? 1 : challenge < 9 ? 2 : 3;
  const armed = kind === "" || /humanoid|giant/.test(kind);
  return Array.from({ length: count }, (_, at) => ({
    name: "",
    words: armed ? "" : at === 0 ? "bite" : "claw",
  }));
}

function typeOf({ name, words, ranged }: OldAttack): string {
  if (ranged) return /rock|boulder|javelin|spear|dart/.test(words) ? "thrown" : "projected";
  const natural = ATTACK_TYPES.find(([sign]) => sign.test(name.toLowerCase() || words))?.[1];
  const damage = /slashing|bludgeoning|piercing/.exec(words)?.[0];
  return natural ?? weaponTypeOf({ name, damage }).type;
}

function damageOf(mean: number): number {
  return within(3.3 * Math.log(Math.max(mean, 1)) - 7.3, -4, 5);
}

/** Its attacks, each with its offence and damage whole, and not yet as a difference from the monster's. */
function attacksOf(block: StatBlock, challenge: number, heft: number): Partial<Attack>[] {
  const { attacks: listed, blast } = routineOf(block);
  const old = listed.length > 0 ? listed : usualAttacks(challenge, block.words("type"));
  const thac0 = block.optional("thac0");
  const toHit = block.optional("toHit") ?? (thac0 === undefined ? 3 + challenge / 2 : 23 - thac0);
  const attacks = old.map((attack): Partial<Attack> => {
    const type = typeOf(attack);
    const name = shorten(attack.name.toLowerCase(), 30);
    return {
      type,
      name: [type, `${type}s`, ""].includes(name) ? undefined : name,
      offence: within(5 + 3 * Math.max(attack.toHit ?? toHit, challenge / 2), 0, 40),
      damage: damageOf(attack.mean ? attack.mean * heft : (4.5 + 5 * challenge) / old.length),
      effects: /poison/.test(attack.words) ? ["poison"] : [],
    };
  });
  if (!blast) return attacks;
  const element = ["fire", "cold", "lightning"].find((one) => blast.words.includes(`${one} damage`));
  const { offence, damage } = attacks[0] as Attack;
  const name = shorten(blast.name.toLowerCase().replace(/ weapons?$/, ""), 30) || undefined;
  const recharge = { chance: blast.chance };
  return [
    ...attacks,
    { type: element ?? "breath", name, offence, damage, targets: 3, recharge, alone: true, windUp: true },
  ];
}

function challengeWords(challenge: number): string {
  return challenge > 0 && challenge < 0.7 ? `1/${Math.round(1 / challenge)}` : `${Math.round(challenge)}`;
}

/** A d20 monster keeps its shape, whether armoured or nimble, one blow or many, and is then fitted to its challenge. */
export function convertMonster(block: StatBlock, direction: AcDirection): Conversion {
  const [ac, hp, stated, size] = [
    armourClassOf(block, direction),
    hitPointsOf(block),
    challengeOf(block),
    sizeOf(block),
  ];
  const oldSchool =
    direction === "falling" || block.peek("thac0") || !(block.peek("hp") ?? block.peek("challenge"));
  const scale = oldSchool ? OLD_SCHOOL : { hp: 1, damage: 1 };
  const challenge = Math.max(0, stated ?? along(CHALLENGES, hp * scale.hp));
  const bonus = (stat: D20Stat, usual: number): number => {
    const score = block.optional(stat);
    return score === undefined ? usual : Math.floor((score - 10) / 2);
  };
  const nimble = Math.min(bonus("dexterity", size === "tiny" || size === "small" ? 2 : 1), (ac ?? 12) - 10);
  const attacks = attacksOf(block, challenge, scale.damage);
  const { offence = 0, damage = 0 } = attacks[0] ?? {};
  const [immunities, morale] = [block.words("immunities"), block.optional("morale")];
  const resists = namedIn(`${block.words("resistances")} ${immunities}`, DAMAGE_TYPES);
  const weak = namedIn(block.words("weaknesses"), DAMAGE_TYPES).filter((type) => !resists.includes(type));
  const shape = monsterSchema.parse({
    kind: "monster",
    name: "Monster",
    hp: within(1.45 * (hp * scale.hp) ** 0.78, 1, 400),
    armour: within(Math.floor(((ac ?? 12) - 10 - nimble) / 2), 0, 5),
    natural: within(5 * nimble, -20, 25),
    size: SIZES.get(size ?? "") ?? 0,
    offence,
    damage,
    attacks: attacks.map((one) => ({
      ...one,
      offence: (one.offence ?? 0) - offence,
      damage: within((one.damage ?? 0) - damage, -2, 2),
    })),
    courage:
      morale === undefined
        ? undefined
        : within(morale > 20 ? morale : morale * (morale > 12 ? 5 : 100 / 12), 0, 100),
    count: within(meanIn(block.words("appearing")) ?? 1, 1, 20),
    physical: within(30 + 5 * bonus("constitution", 0) + challenge, 10, 80),
    mental: within(30 + 5 * bonus("wisdom", 0) + challenge, 10, 80),
    immune: namedIn(`${immunities} ${block.words("conditions")}`, IMMUNITIES),
    resists: resists.length > 0 ? resists : undefined,
    weak: weak.length > 0 ? weak : undefined,
    ...movementOf(block),
  });
  const { kind: _, name: __, ...values } = fitted(shape, challenge);
  const was = [
    `challenge ${stated === undefined ? "about " : ""}${challengeWords(challenge)}`,
    ac !== undefined && `AC ${block.figure("ac")}`,
    `${Math.round(hp)} hp`,
  ];
  return {
    values,
    told: `${was.filter(Boolean).join(", ")} → ${[figuresOf(values), ...block.unread].join("; ")}`,
  };
}

function figuresOf({
  hp,
  armour,
  natural,
  offence,
  damage,
  attacks,
}: Omit<Monster, "kind" | "name">): string {
  const blows = attacks.map(({ type, name = type }) => name).join(", ");
  return `${hp} hp, armour ${armour}, natural ${signed(natural)}, offence ${signed(offence)}, damage ${signed(damage)} (${blows})`;
}
