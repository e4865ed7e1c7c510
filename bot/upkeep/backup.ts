import { existsSync, renameSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { refuse } from "../../engine/core/refusal.js";
import { copyDatabase, stamp } from "./copy.js";
import { inspect } from "./inspect.js";

/** `to` is a new file, or a folder in which to make one. Returns what to tell the operator. */
export function backUp(path: string, to = dirname(path)): string {
  const folder = /[\\/]$/.test(to) || statSync(to, { throwIfNoEntry: false })?.isDirectory();
  const file = folder ? join(to, `${basename(path, extname(path))}-${stamp()}.db`) : to;
  if (existsSync(file))
    refuse(`${file} is there already. A backup never writes over a file: choose another name.`);
  // The other campaigns in a damaged copy are still worth having, but it must not pass for a sound one.
  const unchecked = `${file}.unsound`;
  copyDatabase(path, unchecked);
  const { damage, doubts } = inspect(unchecked);
  if (damage.length > 0)
    refuse([`${path} is damaged. Its copy is kept as ${unchecked}.`, ...damage].join("\n"));
  renameSync(unchecked, file);
  return [...doubts, `Backed up ${path} to ${file}.`].join("\n");
}
