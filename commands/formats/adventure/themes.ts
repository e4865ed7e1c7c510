import { parse } from "yaml";
import type { Adventure } from "../../../engine/adventure/adventure.js";
import { type DungeonWish, generateDungeon } from "../../../engine/adventure/generate/generate.js";
import { type Theme, themeSchema } from "../../../engine/adventure/generate/theme.js";

export function readThemes(texts: readonly string[]): Theme[] {
  return texts.map((text) => themeSchema.parse(parse(text)));
}

/** Themes cross to the worker as text, so that the main thread never parses them. */
export interface DungeonOrder extends DungeonWish {
  themes: string[];
}

export function makeDungeon({ themes, ...wish }: DungeonOrder): Adventure {
  return generateDungeon(readThemes(themes), wish);
}
