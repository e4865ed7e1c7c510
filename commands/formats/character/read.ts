import { faultsOf } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { listed, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { CHARACTER_LIMIT } from "../../../engine/encounter/character.js";
import type { Skipped } from "../account.js";
import { isRecord, readData } from "../data.js";
import { isAdventure } from "../eamon/adventure.js";
import { readClassic } from "../eamon/classic.js";
import type { OldCharacter } from "../eamon/old-character.js";
import { isRemasteredCharacter, Remastered, readRemasteredCharacter } from "../eamon/remastered.js";
import { shown } from "../fields/form.js";
import { checkLimit } from "../limits.js";
import { isOurs } from "../ours.js";
import { decode } from "../text.js";
import { type Saved, savedSchema } from "./saved.js";

export interface Company {
  /** Ours, or Eamon's and still to be converted. */
  characters: ({ saved: Saved } | { old: OldCharacter })[];
  skipped: Skipped[];
  left: string[];
}

const UNKNOWN =
  "That is no character file that the referee knows. It reads its own export, Eamon Remastered's JSON, " +
  "and classic Eamon's CHARACTERS and FRESH MEAT.";

/** The characters of a file, whose form is told from its content. */
export async function readCharacters(bytes: Uint8Array): Promise<Company> {
  const text = decode(bytes);
  if (text.trim() === "") refuse("That file is empty.");
  if (!/^\s*(```|\/\/|[[{])/.test(text)) {
    const { characters, skipped } = readClassic(bytes) ?? refuse(UNKNOWN);
    checkLimit(characters.length, CHARACTER_LIMIT, "characters");
    return { characters: characters.map((old) => ({ old })), skipped, left: [] };
  }
  const data = await readData(text);
  if (isAdventure(data)) refuse("That file holds an Eamon adventure. Use /library import.");
  const ours = isOurs(data, "characters");
  const given = ours ? (data as Table<unknown>).characters : data;
  const records = Array.isArray(given) ? given : [given];
  if (!ours && !records.some(isRemasteredCharacter)) refuse(UNKNOWN);
  checkLimit(records.length, CHARACTER_LIMIT, "characters");
  const company: Company = { characters: [], skipped: [], left: [] };
  for (const [at, record] of records.entries()) {
    try {
      if (!isRecord(record)) refuse("it is not a character");
      company.characters.push(
        ours ? { saved: savedIn(record, company.left) } : { old: readRemasteredCharacter(record) },
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const name = (isRecord(record) && new Remastered(record).name) || `Character ${at + 1}`;
      company.skipped.push({ name, reason: `character ${at + 1}: ${error.message}` });
    }
  }
  return company;
}

function savedIn(record: Table<unknown>, left: string[]): Saved {
  const { data, error } = savedSchema.safeParse(record);
  if (error) refuse(shorten(tidy(faultsOf(error).slice(0, 3).join("; ")), 300));
  const unknown = Object.keys(record).filter((key) => !Object.hasOwn(savedSchema.shape, key));
  if (unknown.length > 0) left.push(`${data.name}: the unknown ${listed(unknown.slice(0, 20).map(shown))}`);
  return data;
}
