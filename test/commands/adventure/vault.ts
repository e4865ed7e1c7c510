import { readFileSync } from "node:fs";
import { Table } from "../../support/table.js";

/** Brenna (of @ann) and Mira (of @bo) on the porch of the Vault, with no GM unless a line makes one. */
export async function vault(...lines: string[]) {
  const table = new Table();
  table.files.set("vault.yaml", readFileSync("test/fixtures/examples/vault.yaml"));
  await table.say(
    "@ann /character create name:Brenna hardiness:16 agility:20 charisma:10 kit:fighter",
    "@bo /character create name:Mira hardiness:12 agility:10 charisma:18 kit:mage",
    "@ann /adventure import file:vault.yaml",
    "@ann /adventure start name:Vault",
    ...lines,
  );
  return table;
}

export const OPEN_GATE = ["@ann /do open mat", "@ann /do take key", "@ann /go n"] as const;
export const TO_THE_DEN = [...OPEN_GATE, "@ann /do search", "@ann /go n"] as const;
