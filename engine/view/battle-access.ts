import type { Battle } from "../battle/battle.js";
import type { BattleRecord, Commander } from "../campaign/battles.js";
import { commandersOf, seatOf } from "../campaign/battles.js";
import type { Onlooker } from "./battle.js";
import { UMPIRE } from "./battle-staff.js";
import type { Viewer } from "./viewer.js";

/** The command that a viewer holds, in person or by a role. */
export function commanderFor({ user, roles }: Viewer, record: BattleRecord): Commander | undefined {
  const all = commandersOf(record);
  return (
    all.find(({ users }) => user !== undefined && users.includes(user)) ??
    all.find(({ role }) => role !== undefined && roles.includes(role))
  );
}

/** An umpire may see, edit and order anything: the GM, or anybody in an experiment. */
export function isUmpire(viewer: Viewer, { rules }: Battle): boolean {
  return viewer.gm || rules.mode === "experiment";
}

/** Whose eyes name the units that a viewer hands out. */
export function assigningEyes(viewer: Viewer, record: BattleRecord): Onlooker {
  const own = commanderFor(viewer, record);
  return own && !viewer.gm ? seatOf(own) : UMPIRE;
}

/** The name of a detachment's leader is its own force's secret. */
export function knownSeat(
  viewer: Viewer,
  record: BattleRecord,
  seat: Commander,
): Pick<Commander, "force" | "unit"> {
  const own = commanderFor(viewer, record);
  return (own ? own.force === seat.force : viewer.gm) ? seat : { force: seat.force };
}

/** What a viewer learns of a turn beyond their own report. A GM who commands a force is not shown its enemy. */
export function turnSight(
  viewer: Viewer,
  record: BattleRecord,
): { whole: boolean; scripts: boolean; strengths: boolean } {
  return {
    whole: viewer.gm && !commanderFor(viewer, record),
    scripts: viewer.gm,
    strengths: viewer.gm || record.over,
  };
}
