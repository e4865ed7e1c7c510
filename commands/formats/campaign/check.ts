import { z } from "zod";
import { adventureSchema } from "../../../engine/adventure/adventure.js";
import { blobsOfDeployment, deploymentsOf } from "../../../engine/campaign/battles.js";
import { type Campaign, newCampaign, revived } from "../../../engine/campaign/campaign.js";
import { keyOf } from "../../../engine/campaign/entries.js";
import { unsignedKey } from "../../../engine/campaign/library.js";
import type { LogRow } from "../../../engine/campaign/log.js";
import { apply, reversed } from "../../../engine/core/changes.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { copy, type Table } from "../../../engine/core/json.js";
import { blobsOf } from "../../../engine/map/map.js";
import { isRecord } from "../data.js";
import { damaged } from "./archive.js";
import { tally, words } from "./fighters.js";
import { TABLES, type TableSchema } from "./state.js";

type Tables = Table<Table<unknown>>;

const changes = z.array(z.looseObject({ path: z.array(z.string()).min(2) }));

const rowSchema = z.looseObject({
  number: tally,
  at: z.number().min(0).max(8e15),
  channel: words,
  speaker: z.looseObject({ id: words, name: words }),
  command: words,
  line: z.string(),
  status: z.enum(["live", "undone", "redoable", "fixed", "upgrade"]),
  of: tally.optional(),
  open: z.boolean(),
  kept: changes,
  changes,
  touched: z.array(z.string()),
  scopes: z.array(words),
  events: z.array(z.looseObject({ type: words })),
  round: z
    .looseObject({
      from: tally,
      encounter: tally,
      number: tally,
      amendments: z.array(z.looseObject({ blow: words })),
    })
    .optional(),
});

function checkRecord(state: Tables, table: string, key: string, where = ""): void {
  const known = (TABLES as Table<TableSchema | undefined>)[table];
  const record = state[table]?.[key];
  if (!known || (known instanceof z.ZodType && record === undefined)) return;
  const schema = known instanceof z.ZodType ? known : Object.hasOwn(known, key) ? known[key] : undefined;
  const error = schema?.safeParse(record).error;
  if (error) damaged(`${where}${table}, ${key}: ${faultsOf(error)[0]}`);
  if (!isRecord(record)) return;
  const own =
    table === "library"
      ? keyOf(record.entry as never)
      : table === "encounters"
        ? record.key
        : table === "combatants"
          ? record.id
          : key;
  const older = table === "library" && unsignedKey(record.entry as never) === key;
  if (own !== key && !older) damaged(`${where}${table}, ${key}: it is filed under another's key`);
}

/** Refuses a state that rules could stumble over. */
export function checkState(given: object, blobs: ReadonlyMap<string, Uint8Array>): Campaign {
  const fresh = newCampaign() as unknown as Tables;
  const state = { ...fresh, ...given } as Tables;
  for (const table of Object.keys(state)) {
    if (!Object.hasOwn(fresh, table)) damaged(`it has an unknown table, ${table}`);
    if (!isRecord(state[table])) damaged(`it has no table of ${table}`);
    for (const key of Object.keys({ ...fresh[table], ...state[table] })) checkRecord(state, table, key);
  }
  const campaign = revived(state as unknown as Campaign);
  const lacking = Object.values(campaign.maps).find((map) => blobsOf(map).some((hash) => !blobs.has(hash)));
  if (lacking) damaged(`the picture of the map ${lacking.name} is missing`);
  for (const [what, deployment] of deploymentsOf(campaign))
    if (blobsOfDeployment(deployment).some((hash) => !blobs.has(hash)))
      damaged(`a part of ${what} is missing`);
  if (Object.values(campaign.portraits).some((hash) => !blobs.has(hash))) damaged("a portrait is missing");
  for (const record of [...Object.values(campaign.adventures), campaign.expedition.current])
    if (record && !isAdventure(blobs.get(record.blob)))
      damaged(`the adventure ${record.name} cannot be read`);
  return campaign;
}

function isAdventure(bytes: Uint8Array | undefined): boolean {
  try {
    return adventureSchema.safeParse(JSON.parse(new TextDecoder().decode(bytes))).success;
  } catch {
    return false;
  }
}

export function checkRows(history: readonly unknown[]): asserts history is LogRow[] {
  for (const [at, row] of history.entries()) {
    const { data, error } = rowSchema.safeParse(row);
    if (error) damaged(`step ${at + 1} of its history: ${faultsOf(error)[0]}`);
    if (data.number !== at + 1 || (data.of ?? 0) > at)
      damaged(`step ${at + 1} of its history is out of order`);
  }
}

/** Plays the history backwards as far as an undo can go, so that no undo can bring in what was not judged. */
export function checkRewind(state: Campaign, history: readonly LogRow[]): void {
  const past = revived(copy(state)) as unknown as Tables;
  for (const { number, status, kept, changes } of history.toReversed()) {
    if (status === "upgrade") return;
    const back = reversed([...kept, ...changes]);
    if (!back.every((change) => apply(past, change)))
      damaged(`step ${number} of its history does not lead to what follows`);
    const records = new Map(
      back.map(({ path: [table = "", key = ""] }) => [`${table}/${key}`, [table, key] as const]),
    );
    for (const [table, key] of records.values()) checkRecord(past, table, key, `before step ${number}, `);
  }
}
