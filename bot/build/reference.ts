import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAMILIES } from "../../commands/catalogue.js";
import { adventureJsonSchema } from "../../commands/formats/adventure/ours.js";
import { libraryJsonSchema } from "../../commands/formats/library/json-schema.js";
import { reference } from "../../commands/help/usage.js";
import { ROOT } from "../bundle.js";

const GENERATED = {
  "docs/commands.md": reference(FAMILIES),
  "data/library.schema.json": `${JSON.stringify(libraryJsonSchema(), null, 2)}\n`,
  "data/adventure.schema.json": `${JSON.stringify(adventureJsonSchema(), null, 2)}\n`,
};

for (const [file, fresh] of Object.entries(GENERATED)) {
  const path = join(ROOT, file);
  if (!process.argv.includes("--check")) writeFileSync(path, fresh);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== fresh) {
    console.error(`${file} is stale. Write it again with: npm run reference`);
    process.exitCode = 1;
  }
}
