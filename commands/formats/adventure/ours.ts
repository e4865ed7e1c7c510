import { z } from "zod";
import { type Adventure, adventureSchema } from "../../../engine/adventure/adventure.js";
import { directionIn } from "../../../engine/adventure/directions.js";
import type { Table } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import { isRecord } from "../data.js";
import { checkedWhole, refuseWhole } from "../fields/faults.js";
import { loosened } from "../fields/loosen.js";
import { labelKey } from "../fields/phrases.js";
import { readLibrary } from "../library/read.js";
import { compactEntry } from "../library/write.js";
import { FILE_LIMIT, MEGABYTE, YAML_LIMIT } from "../limits.js";
import { headingOf, writeOurs } from "../ours.js";
import { encode } from "../text.js";
import type { AdventureReading } from "./reading.js";

/** Other words for a field, by their `labelKey`. */
const OTHER_WORDS = new Map(
  Object.entries({
    description: "text",
    desc: "text",
    title: "name",
    item: "things",
    content: "holds",
    enemy: "foes",
  }),
);

/** The lists, by their `labelKey`, with the field that a member gives if it is only a word or stands under a key. */
const LISTS = new Map(
  Object.entries({
    room: "id",
    thing: "name",
    hold: "name",
    carry: "name",
    foe: "monster",
    table: "monster",
    trap: "name",
    trigger: "when",
  }),
);

/** Our own format, as it is written by hand as well as by `/adventure export`. */
export async function readOurs(data: Table<unknown>): Promise<AdventureReading> {
  const fields = Object.entries(data).filter(
    ([key]) => !["format", "version", "schema"].includes(labelKey(key)),
  );
  const exact = adventureSchema.safeParse(Object.fromEntries(fields)).data;
  if (exact) return { adventure: exact, skipped: [] };
  const rest = Object.fromEntries(fields.filter(([key]) => labelKey(key) !== "library"));
  const labelled = (key: string): unknown => fields.find(([label]) => labelKey(label) === key)?.[1];
  const ids = isRecord(labelled("room")) ? Object.keys(labelled("room") as object) : [];
  // Keys that are numbers are sorted as they are read, so which of them came first is lost.
  if (!labelled("start") && ids[0] !== "1" && ids.some((id) => /^\d+$/.test(id)))
    refuse(
      "That adventure's rooms stand under numbers, so it must say which is the first. Add start: and its id.",
    );
  const adventure = checkedWhole(adventureSchema, loosened(adventureSchema, respelt(rest, "")), "adventure");
  const entries = labelled("library");
  if (!entries) return { adventure, skipped: [] };
  const { found, skipped, changed, left } = await readLibrary({ bytes: encode(JSON.stringify(entries)) });
  if (skipped.length > 0)
    refuseWhole(
      "That adventure",
      skipped.map(({ name, reason }) => `library, ${name}, ${reason}`),
    );
  const library = checkedWhole(
    adventureSchema.shape.library,
    found.map(({ entry }) => entry),
    "adventure's library",
  );
  return {
    adventure: { ...adventure, library },
    skipped: [...changed, ...left.map((what) => `Left out of its library: ${what}`)],
  };
}

/** A record in the schema's own words and shapes. `within` is the `labelKey` of what holds it. */
function respelt(record: Table<unknown>, within: string): Table<unknown> {
  const spelt: Table<unknown> = Object.create(null);
  for (const [label, value] of Object.entries(record)) {
    const other = within === "exit" ? directionIn(label) : OTHER_WORDS.get(labelKey(label));
    // A word that is there in both spellings is left for the schema to report.
    const key = other && !Object.hasOwn(record, other) && !(other in spelt) ? other : label;
    spelt[key] =
      within === "exit"
        ? isRecord(value)
          ? respelt(value, "way")
          : value
        : member(labelKey(key), value, within);
  }
  const given = (key: string): unknown =>
    Object.entries(spelt).find(([label]) => labelKey(label) === key)?.[1];
  if (within === "room" && given("id") === undefined) spelt.id = given("name");
  if (within === "room" && given("name") === undefined) spelt.name = given("id");
  return { ...spelt };
}

function member(key: string, value: unknown, within: string): unknown {
  const inTrigger = within === "trigger" || within === "trap";
  if (inTrigger) return key === "exit" && typeof value === "string" ? (directionIn(value) ?? value) : value;
  const head = within === "map" ? undefined : LISTS.get(key);
  if (!head || value === null) return isRecord(value) ? respelt(value, key) : value;
  const underKeys = isRecord(value) && Object.values(value).every(isRecord);
  const members = underKeys
    ? Object.entries(value).map(([word, fields]) => ({ [head]: word, ...(fields as object) }))
    : [value].flat();
  return members
    .filter((one) => one !== null)
    .map((one) =>
      isRecord(one) ? respelt(one, key) : typeof one === "string" ? respelt({ [head]: one }, key) : one,
    );
}

export interface AdventureExport {
  adventure: Adventure;
  format: "yaml" | "json";
}

/** Refuses to write what could not be read back. */
export async function writeAdventure({ adventure, format }: AdventureExport): Promise<Uint8Array> {
  const rooms = adventure.rooms.map((room) => ({
    ...room,
    exits: Object.fromEntries(
      Object.entries(room.exits).map(([way, exit]) => {
        const plain = Object.entries(exit).every(([key, value]) => key === "to" || value === undefined);
        return [way, (plain && exit.to) || exit];
      }),
    ),
  }));
  const library = adventure.library?.map(compactEntry);
  const bytes = await writeOurs({ ...headingOf("adventure"), ...adventure, rooms, library }, format);
  const limit = format === "yaml" ? YAML_LIMIT : FILE_LIMIT;
  if (bytes.length > limit)
    refuse(
      `That would make a file of over ${limit / MEGABYTE} MB, which no import takes.${format === "yaml" ? " Use JSON." : ""}`,
    );
  return bytes;
}

/** The JSON Schema of an adventure's file, for editors. The reader forgives more than it allows. */
export function adventureJsonSchema(): Table<unknown> {
  const { format, version } = headingOf("adventure");
  const heading = { $schema: z.string(), format: z.literal(format), version: z.literal(version) };
  const schema = z.toJSONSchema(
    adventureSchema.omit({ library: true }).extend(z.object(heading).partial().shape),
    { io: "input", target: "draft-7", reused: "ref" },
  );
  return {
    ...schema,
    title: "An ace-referee adventure",
    properties: { ...schema.properties, library: { $ref: "library.schema.json#/definitions/entries" } },
  };
}
