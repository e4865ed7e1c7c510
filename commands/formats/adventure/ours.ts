import { type Adventure, adventureSchema } from "../../../engine/adventure/adventure.js";
import { faultsOf } from "../../../engine/core/fields.js";
import type { Table } from "../../../engine/core/json.js";
import { refuseWhole } from "../battle/faults.js";
import { loosened } from "../fields/loosen.js";

export function readOurs(data: Table<unknown>): Adventure {
  const { format: _, version: __, $schema: ___, ...fields } = data;
  const exact = adventureSchema.safeParse(fields).data;
  if (exact) return exact;
  const given = loosened(adventureSchema, fields);
  const { data: adventure, error } = adventureSchema.safeParse(given);
  return adventure ?? refuseWhole("That adventure", faultsOf(error));
}
