import type { Look } from "../../frame/call.js";

const FOLDER = "data/dungeons";

export function themeNames({ host }: Look): { name: string }[] {
  return host.bundle.list(FOLDER).map((file) => ({ name: file.replace(".yaml", "") }));
}

/** As a worker takes them, to stock a dungeon. */
export function themeTexts({ host }: Look): string[] {
  return host.bundle.list(FOLDER).map((file) => host.bundle.text(`${FOLDER}/${file}`));
}
