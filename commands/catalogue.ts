import type { Command, Family } from "./frame/command.js";

/** Every command, under its first word. A command of one word is a family of one. */
export const FAMILIES: readonly Family[] = [];

export const COMMANDS: readonly Command[] = FAMILIES.flatMap(({ commands }) => commands);
