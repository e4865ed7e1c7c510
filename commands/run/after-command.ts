import { waitOf } from "../../engine/encounter/declare.js";
import { outcomeOf } from "../../engine/encounter/ending.js";
import { lootTheFallen } from "../../engine/encounter/gear/spoils.js";
import { present } from "../../engine/encounter/play.js";
import type { Call } from "../frame/call.js";
import { windClocks } from "../skirmish/encounter/clocks.js";
import { playOf, runningField } from "../skirmish/encounter/find-fight.js";
import { resolveRound, settle } from "../skirmish/encounter/resolve.js";
import { windBattleClocks } from "../war/battle/clock.js";
import { endFight } from "./end-fight.js";

/** What follows by itself from any change: a round that nobody holds up is played, and a decided fight ends. */
export function afterCommand(call: Call): void {
  if (call.mark() === 0) return;
  // An undo or a redo restores a state that had already come to rest.
  if (call.row.of === undefined) {
    settle(call);
    const field = runningField(call);
    if (field && !call.row.round && !outcomeOf(field) && waitOf(call.state, field) === "nothing")
      resolveRound(call, field);
    const outcome = field && outcomeOf(field);
    if (field && outcome) {
      endFight(call, field, outcome);
      // A pursuit opens a new fight.
      settle(call);
    } else if (!field) lootTheFallen(playOf(call), present(call.state));
  }
  windClocks(call);
  windBattleClocks(call);
}
