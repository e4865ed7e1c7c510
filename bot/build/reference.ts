import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAMILIES } from "../../commands/catalogue.js";
import { reference } from "../../commands/help/usage.js";
import { ROOT } from "../bundle.js";

const [path, fresh] = [join(ROOT, "docs/commands.md"), reference(FAMILIES)];

if (!process.argv.includes("--check")) writeFileSync(path, fresh);
else if (!existsSync(path) || readFileSync(path, "utf8") !== fresh) {
  console.error("docs/commands.md is stale. Write it again with: npm run reference");
  process.exitCode = 1;
}
