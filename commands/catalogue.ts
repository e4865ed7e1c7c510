import { ROLL } from "./dice/roll.js";
import type { Command, Family } from "./frame/command.js";
import { HELP } from "./help/help.js";
import { LIBRARY } from "./library/family.js";

/** Every command, under its first word. A command of one word is a family of one. */
export const FAMILIES: readonly Family[] = [LIBRARY, ROLL, HELP];

export const COMMANDS: readonly Command[] = FAMILIES.flatMap(({ commands }) => commands);
