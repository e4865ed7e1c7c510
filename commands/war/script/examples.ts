import type { Look } from "../../frame/call.js";
import { named } from "../../options/named.js";

const FOLDER = "data/scripts";
export const API_FILE = "referee.d.ts";

export interface Example {
  name: string;
  source: string;
}

export function examplesOf({ host: { bundle } }: Look): Example[] {
  const files = bundle.list(FOLDER).filter((file) => file.endsWith(".js"));
  return files.map((file) => ({
    name: file.slice(0, -".js".length),
    source: bundle.text(`${FOLDER}/${file}`),
  }));
}

export function apiOf({ host }: Look): Uint8Array {
  return host.bundle.bytes(`${FOLDER}/${API_FILE}`);
}

/** A script's first line, if that is a comment. */
export function blurbOf({ source }: Example): string | undefined {
  return /^\s*\/\/ *(?!@ts-)(\S.*)/.exec(source)?.[1];
}

export const example = named("example", examplesOf, blurbOf);
