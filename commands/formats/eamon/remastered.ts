import { TEXT_LIMIT } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { readField } from "../fields/field.js";
import { flagForm, numberForm } from "../fields/form.js";
import { isBlank } from "../fields/phrases.js";
import { ARMS, type OldWeapon } from "./figures.js";
import { type OldCharacter, type OldWear, SPELLS } from "./old-character.js";

const anyNumber = numberForm(-1e12, 1e12, false, "a number");

/** An artifact's `type`. The others are treasure, or are left to an adventure's own code. */
export const ARTIFACT = {
  gold: 0,
  weapon: 2,
  magicWeapon: 3,
  container: 4,
  light: 5,
  drink: 6,
  readable: 7,
  door: 8,
  food: 9,
  bound: 10,
  wearable: 11,
  disguised: 12,
  body: 13,
} as const;

/** The codes that Eamon Remastered has for a field, and what any other is taken for. */
const CODES = {
  type: { from: 0, to: 16, otherwise: "treasure" },
  weapon_type: { from: 1, to: 5, otherwise: "a club" },
  armor_type: { from: 0, to: 4, otherwise: "clothing" },
  combat_code: { from: -2, to: 1, otherwise: "one that fights as usual" },
};

/** A record of Eamon Remastered, in which any field can be null or missing. */
export class Remastered {
  readonly #fields: Map<string, unknown>;

  constructor(fields: Table<unknown>) {
    this.#fields = new Map(Object.entries(fields).map(([key, value]) => [plain(key), value]));
  }

  get(key: string): unknown {
    return this.#fields.get(plain(key));
  }

  number(key: string): number | undefined {
    const given = this.get(key);
    return isBlank(given) ? undefined : (readField(anyNumber, given, key, () => {}) as number);
  }

  flag(key: string): boolean | undefined {
    const given = this.get(key);
    return isBlank(given) ? undefined : (readField(flagForm, given, key, () => {}) as boolean);
  }

  /** What to tell of a code that Eamon does not have. */
  unknownCode(key: keyof typeof CODES): string | undefined {
    const [code, { from, to, otherwise }] = [this.number(key), CODES[key]];
    const known = code === undefined || (Number.isInteger(code) && code >= from && code <= to);
    return known ? undefined : `Eamon has no ${key} ${code}, so it is taken for ${otherwise}`;
  }

  text(key: string, limit = TEXT_LIMIT): string | undefined {
    const given = this.get(key);
    const text =
      typeof given === "string" || typeof given === "number" ? shorten(tidy(`${given}`), limit) : "";
    return fold(text) === "" ? undefined : text;
  }

  get name(): string | undefined {
    return this.text("name", NAME_LIMIT);
  }

  /** The artifact as a weapon, if it is one. */
  weapon(): OldWeapon | undefined {
    const type = this.number("type");
    if (type !== ARTIFACT.weapon && type !== ARTIFACT.magicWeapon) return undefined;
    return {
      name: this.name ?? "Weapon",
      text: this.text("description"),
      type: this.number("weapon_type") ?? 0,
      odds: this.number("weapon_odds") ?? 0,
      dice: this.number("dice") ?? 0,
      sides: this.number("sides") ?? 0,
      hands: this.number("hands"),
      weight: this.number("weight"),
    };
  }

  /** The artifact as armour or a shield, if it is one. */
  wear(): OldWear | undefined {
    const type = this.number("type") === ARTIFACT.wearable ? this.number("armor_type") : undefined;
    if (type !== 0 && type !== 1) return undefined;
    return {
      name: this.name ?? (type === 0 ? "Armour" : "Shield"),
      text: this.text("description"),
      armour: type === 0 ? (this.number("armor_class") ?? 0) : undefined,
      weight: this.number("weight"),
    };
  }
}

function plain(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

export function isRemasteredCharacter(data: unknown): data is Table<unknown> {
  if (!isRecord(data)) return false;
  const keys = Object.keys(data).map(plain);
  return keys.includes("hardiness") && keys.some((key) => /^(charisma|inventory|wpn)/.test(key));
}

export function readRemasteredCharacter(data: Table<unknown>): OldCharacter {
  const record = new Remastered(data);
  const inventory = record.get("inventory") ?? [];
  if (!Array.isArray(inventory)) refuse("its inventory is not a list");
  const items = inventory.filter(isRecord).map((item) => new Remastered(item));
  const each = <Word extends string>(words: readonly Word[], prefix: string): Record<Word, number> =>
    Object.fromEntries(words.map((word) => [word, record.number(`${prefix}_${word}`) ?? 0])) as Record<
      Word,
      number
    >;
  return {
    name: record.name ?? "Adventurer",
    hardiness: record.number("hardiness"),
    agility: record.number("agility"),
    charisma: record.number("charisma"),
    spells: each(SPELLS, "spl"),
    abilities: each(ARMS, "wpn"),
    expertise: record.number("armor_expertise") ?? 0,
    gold: record.number("gold") ?? 0,
    bank: record.number("gold_in_bank") ?? 0,
    weapons: items.flatMap((item) => item.weapon() ?? []),
    wear: items.flatMap((item) => item.wear() ?? []),
    trinkets: items
      .filter((item) => !item.weapon() && !item.wear())
      .map((item) => ({
        name: item.name ?? "Trinket",
        text: item.text("description"),
        weight: item.number("weight"),
      })),
    left: [],
  };
}
