import { waitOf } from "../../engine/encounter/declare.js";
import { outcomeOf } from "../../engine/encounter/ending.js";
import { present } from "../../engine/encounter/play.js";
import { lootTheFallen } from "../../engine/encounter/spoils.js";
import { windBattleClocks } from "../battle/clock.js";
import { endFight } from "../battle/heroes/close.js";
import type { Call } from "../frame/call.js";
import { windClocks } from "./clocks.js";
import { resolveRound } from "./resolve.js";
import { playOf, runningField } from "./stage.js";

/** What follows by itself from any change: a round that nobody holds up is played, and a decided fight ends. */
export function carryOn(call: Call): void {
  if (call.mark() === 0) return;
  // An undo or a redo restores a state that had already come to rest.
  if (call.row.of === undefined) {
    const field = runningField(call);
    if (field && !call.row.round && !outcomeOf(field) && waitOf(call.state, field) === "nothing")
      resolveRound(call, field);
    const outcome = field && outcomeOf(field);
    if (field && outcome) endFight(call, field, outcome);
    else if (!field) lootTheFallen(playOf(call), present(call.state));
  }
  windClocks(call);
  windBattleClocks(call);
}
