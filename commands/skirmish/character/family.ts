import type { Family } from "../../frame/command.js";
import { advance } from "./advance.js";
import { approve, reject } from "./approval.js";
import { create, reroll } from "./create.js";
import { remove } from "./delete.js";
import { edit } from "./edit.js";
import { exportCharacter } from "./export.js";
import { importCharacter } from "./import.js";
import { outfit } from "./outfit.js";
import { give, list, retire, switchTo } from "./roll-call.js";

export const CHARACTER: Family = {
  name: "character",
  summary: "Make, change and hand on characters",
  commands: [
    create,
    reroll,
    advance,
    importCharacter,
    exportCharacter,
    outfit,
    list,
    switchTo,
    edit,
    give,
    retire,
    remove,
    approve,
    reject,
  ],
};
