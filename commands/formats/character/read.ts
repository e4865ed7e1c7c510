import { faultsOf } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { listed, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { CHARACTER_LIMIT } from "../../../engine/encounter/roster/character.js";
import type { Skipped } from "../account.js";
import { isRecord, readData } from "../data.js";
import { isAdventure } from "../eamon/adventure.js";
import { readClassic } from "../eamon/classic.js";
import type { OldCharacter } from "../eamon/old-character.js";
import { isRemasteredCharacter, Remastered, readRemasteredCharacter } from "../eamon/remastered.js";
import { fieldFinder, readField } from "../fields/field.js";
import { shown } from "../fields/form.js";
import { isBlank } from "../fields/phrases.js";
import { fieldsOf } from "../fields/schema.js";
import { refuseForeign } from "../foreign.js";
import { checkLimit } from "../limits.js";
import { isOurs } from "../ours.js";
import { decode } from "../text.js";
import { type Saved, savedSchema } from "./saved.js";

export interface Company {
  /** Ours, or Eamon's and still to be converted. */
  characters: ({ saved: Saved } | { old: OldCharacter })[];
  skipped: Skipped[];
  left: string[];
  changed: string[];
}

const UNKNOWN =
  "That is no character file that the referee knows. It reads its own export, Eamon Remastered's JSON, " +
  "and classic Eamon's CHARACTERS and FRESH MEAT.";

function refuseUnknown(bytes: Uint8Array): never {
  refuseForeign(bytes);
  return refuse(UNKNOWN);
}

/** The characters of a file, whose form is told from its content. */
export async function readCharacters(bytes: Uint8Array): Promise<Company> {
  const text = decode(bytes);
  if (text.trim() === "") refuse("That file is empty.");
  if (!/^\s*(```|\/\/|[[{])/.test(text)) {
    const { characters, skipped } = readClassic(bytes) ?? refuseUnknown(bytes);
    checkLimit(characters.length, CHARACTER_LIMIT, "characters");
    return { characters: characters.map((old) => ({ old })), skipped, left: [], changed: [] };
  }
  const data = await readData(text);
  if (isAdventure(data)) refuse("That file holds an Eamon adventure. Use /library import.");
  const ours = isOurs(data, "characters");
  const given = ours ? (data as Table<unknown>).characters : data;
  const records = Array.isArray(given) ? given : [given];
  if (!ours && !records.some(isRemasteredCharacter)) refuse(UNKNOWN);
  checkLimit(records.length, CHARACTER_LIMIT, "characters");
  const company: Company = { characters: [], skipped: [], left: [], changed: [] };
  for (const [at, record] of records.entries()) {
    try {
      if (!isRecord(record)) refuse("it is not a character");
      company.characters.push(
        ours ? { saved: savedIn(record, company) } : { old: readRemasteredCharacter(record) },
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const name = (isRecord(record) && new Remastered(record).name) || `Character ${at + 1}`;
      company.skipped.push({ name, reason: `character ${at + 1}: ${error.message}` });
    }
  }
  return company;
}

const find = fieldFinder(fieldsOf(savedSchema));

/** What we wrote is taken to the letter; what was edited since is read as forgivingly as a spreadsheet. */
function savedIn(record: Table<unknown>, company: Company): Saved {
  const changed: string[] = [];
  const loosely = (): Table<unknown> => {
    const values = Object.entries(record).flatMap(([label, value]) => {
      const field = find(label);
      if (!field || isBlank(value)) return [];
      return [
        [
          field.key,
          readField(field.form, value, field.key, (must, taken) =>
            changed.push(`${must}: taken as ${taken}`),
          ),
        ],
      ];
    });
    return Object.fromEntries(values);
  };
  const known = Object.keys(record).every((key) => !find(key) || Object.hasOwn(savedSchema.shape, key));
  const exact = known ? savedSchema.safeParse(record).data : undefined;
  const { data, error } = savedSchema.safeParse(exact ?? loosely());
  if (error) refuse(shorten(tidy(faultsOf(error).slice(0, 3).join("; ")), 300));
  const unknown = Object.keys(record).filter((key) => !find(key));
  if (unknown.length > 0)
    company.left.push(`${data.name}: the unknown ${listed(unknown.slice(0, 20).map(shown))}`);
  company.changed.push(...changed.map((change) => `${data.name}: ${change}`));
  return data;
}
