import { fold, NAME_LIMIT, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import type { Skipped } from "../account.js";
import { shown } from "../fields/form.js";
import { checkLimit } from "../limits.js";
import { decode } from "../text.js";
import type { OldWeapon } from "./figures.js";
import type { OldCharacter, OldWear } from "./old-character.js";

const RECORD_LIMIT = 1000;
const [APPLE, PORT] = [150, 256];
const LABELS = (
  "name,hardiness,agility,charisma,blast,heal,speed,power,axe ability,bow ability,club ability,spear ability," +
  "sword ability,armour expertise,sex,gold,gold in the bank,armour code"
).split(",");
const WEAPON_VALUES = 5;
const VALUES = LABELS.length + 4 * WEAPON_VALUES;

export interface Roster {
  characters: OldCharacter[];
  skipped: Skipped[];
}

/** `CHARACTERS`, `FRESH MEAT` or a bare record; nothing if the file is none of them. */
export function readClassic(bytes: Uint8Array): Roster | undefined {
  const text = decode(isApple(bytes) ? bytes.map((byte) => byte & 0x7f) : bytes);
  const figures = text.slice(0, 4096).match(/[\r\n] *-?\d+ *(?=[\r\n,])/g) ?? [];
  if (figures.length < 5) return undefined;
  // An editor's CRLF moves every record out of place, unless the file was laid out with it.
  const readings = [
    text.replace(/\r\n?|\n/g, "\r"),
    ...(text.includes("\r\n") && recordSize(text) ? [text] : []),
  ].map((one) => rosterOf(recordsIn(one)));
  const [best] = readings.sort((a, b) => b.characters.length - a.characters.length);
  return best;
}

/** Straight off an Apple disk, every character has its high bit set. */
function isApple(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 1024).filter((byte) => byte !== 0);
  return start.includes(0x8d) && start.filter((byte) => byte > 0x7f).length > start.length / 2;
}

/** The count of records is padded to their size. */
function recordSize(text: string): number | undefined {
  const size = /^ *\d+(?: *\r\n?)?[\0 ]*/.exec(text)?.[0].length;
  return size === APPLE || size === PORT ? size : undefined;
}

/** Each record's whole values. */
function recordsIn(text: string): string[][] {
  const size = recordSize(text);
  if (size) {
    const count = Math.ceil(text.replace(/\r$/, "").length / size) - 1;
    checkLimit(count, RECORD_LIMIT, "records");
    const records = Array.from({ length: count }, (_, at) => text.slice((at + 1) * size, (at + 2) * size));
    return records
      .filter((record, at) => at < count - 1 || /[^\s\0]/.test(record))
      .map((record) =>
        valuesIn(record, record.length < size).slice(size === PORT && record[0] !== "\r" ? 1 : 0),
      );
  }
  checkLimit(text.length / PORT, RECORD_LIMIT, "records");
  const values = valuesIn(text.replaceAll("\0", "").trim(), true);
  const records: string[][] = [];
  while (values.length > 0) {
    // The record number of FRESH MEAT, or the port's extra value.
    while (values.length > 0 && !/\p{L}/u.test(values[0] ?? "")) values.shift();
    if (values.length > 0) records.push(values.splice(0, VALUES));
  }
  return records;
}

/** A value without its line end was cut off, unless the file ends there. */
function valuesIn(record: string, last: boolean): string[] {
  const values = record
    .split(/\r\n?|(?<=\d) ?,|,(?= ?-?\d)/)
    .map((value) => tidy(value).replace(/^"(.*)"$/, "$1"));
  if (!last || values.at(-1) === "") values.pop();
  return values;
}

function rosterOf(records: readonly string[][]): Roster {
  const roster: Roster = { characters: [], skipped: [] };
  for (const [at, values] of records.entries()) {
    const name = shorten(values[0] ?? "", NAME_LIMIT);
    try {
      if (fold(name) === "") refuse("it was deleted");
      roster.characters.push(characterOf(name, values));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      roster.skipped.push({ name: name || `Record ${at + 1}`, reason: `record ${at + 1}: ${error.message}` });
    }
  }
  return roster;
}

function numberOf(value: string, label: string): number {
  const number = Number(value.replace("−", "-").replace(/%$/, ""));
  return Math.abs(number) < 1e12
    ? Math.floor(number)
    : refuse(`its ${label} must be a number, not ${shown(value)}`);
}

function characterOf(name: string, values: readonly string[]): OldCharacter {
  const at = (place: number): number =>
    numberOf(values[place] ?? refuse(`it is cut off before its ${LABELS[place]}`), LABELS[place] ?? "");
  const left: string[] = [];
  return {
    name,
    hardiness: at(1),
    agility: at(2),
    charisma: at(3),
    spells: { blast: at(4), heal: at(5), speed: at(6), power: at(7) },
    abilities: { axe: at(8), bow: at(9), club: at(10), spear: at(11), sword: at(12) },
    expertise: at(13),
    gold: at(15),
    bank: at(16),
    wear: wearOf(at(17), left),
    weapons: weaponsIn(values.slice(LABELS.length, VALUES), left),
    trinkets: [],
    left,
  };
}

const ARMOURS = [
  undefined,
  { name: "Leather armour", armour: 1 },
  { name: "Chain mail", armour: 3 },
  { name: "Plate armour", armour: 5 },
];

function wearOf(code: number, left: string[]): OldWear[] {
  if (code < 0 || code > 7)
    left.push(`armour code ${code}, which Eamon does not have, is read as ${code < 0 ? "none" : "plate"}`);
  const armour = ARMOURS[Math.min(Math.floor(code / 2), 3)];
  return [...(armour ? [armour] : []), ...(code % 2 === 1 ? [{ name: "Shield" }] : [])];
}

function weaponsIn(values: readonly string[], left: string[]): OldWeapon[] {
  const weapons: OldWeapon[] = [];
  for (let at = 0; at < VALUES - LABELS.length; at += WEAPON_VALUES) {
    const [given, ...figures] = values.slice(at, at + WEAPON_VALUES);
    if (given === undefined) left.push("any further weapons, as the record is cut off");
    if (given === undefined || /^(none)?$/.test(fold(given))) break;
    const name = shorten(given, NAME_LIMIT);
    const [type = 0, odds = 0, dice = 0, sides] = figures.map((value) =>
      numberOf(value, `weapon ${name}'s figure`),
    );
    if (sides === undefined) {
      left.push(`the weapon ${name}, as the record is cut off`);
      break;
    }
    weapons.push({ name, type, odds, dice, sides });
  }
  return weapons;
}
