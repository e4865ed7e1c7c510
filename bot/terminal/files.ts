import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, parse, resolve } from "node:path";
import type { Upload } from "../../commands/frame/request.js";
import { figure } from "../../commands/wording/phrases.js";
import { Refusal, refuse } from "../../engine/core/refusal.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "part of that path is not a folder",
  EEXIST: "part of that path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Turns the system's errors into a refusal. `deed` completes "Cannot …". */
export function trying<Result>(deed: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    return refuse(`Cannot ${deed}: ${CAUSES[code] ?? message}.`);
  }
}

export function fromHome(path: string): string {
  return path.replace(/^~(?=[\\/])/, homedir);
}

/** The file at a path, which is looked for in the working folder and then beside the script. */
export function uploadOf(path: string, scriptFolder = "."): Upload {
  const found = existsSync(fromHome(path)) ? fromHome(path) : resolve(scriptFolder, path);
  return {
    name: basename(path),
    read: async (byteLimit) =>
      trying(`read ${path}`, () => {
        const stats = statSync(found);
        if (!stats.isFile()) refuse(`Cannot read ${path}: it is not a file.`);
        if (stats.size > byteLimit) {
          const [size, limit] = [stats.size, byteLimit].map(figure);
          refuse(`${path} is too large: it has ${size} bytes, and the limit is ${limit}.`);
        }
        return readFileSync(found);
      }),
  };
}

/** Writes an attachment and answers its path. A different file of that name is kept, and this one numbered. */
export function save(folder: string, name: string, bytes: Uint8Array): string {
  const { name: stem, ext } = parse(name);
  return trying(`write ${name} to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}${ext}`);
      const old = statSync(path, { throwIfNoEntry: false });
      if (!old) writeFileSync(path, bytes);
      if (!old || (old.size === bytes.length && readFileSync(path).equals(bytes))) return path;
    }
  });
}
