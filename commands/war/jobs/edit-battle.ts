import type { z } from "zod";
import { applyEdit } from "../../../engine/battle/setup/apply-edit.js";
import { packBattle } from "../../../engine/battle/storage/pack.js";
import { faultsOf } from "../../../engine/core/fields.js";
import { refuseWhole } from "../../formats/fields/faults.js";
import type { Jobs } from "../../frame/jobs.js";
import { unpack } from "../access/load-battle.js";
import { libraryOf } from "./shelf.js";

export function editBattle({ edits, entries, ...packed }: Jobs["edit-battle"]["input"]): Uint8Array {
  const [{ battle }, shelf] = [unpack(packed), libraryOf(entries)];
  for (const edit of edits) applyEdit(battle, shelf, edit, checked);
  return packBattle(battle);
}

function checked<Schema extends z.ZodType>(schema: Schema, plan: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(plan);
  return error ? refuseWhole("That", faultsOf(error)) : data;
}
