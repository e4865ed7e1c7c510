import type { Battle } from "./battle.js";
import type { Rules } from "./setup/scenario.js";
import { rulesSchema } from "./setup/scenario.js";

const USUAL_TURN = rulesSchema.shape.turn.parse(undefined);
const USUAL_LONGEST = 600;
/** Under the full rules, news stops a turn no sooner than this after it last did, nor than a share of the battle so far. */
const BREATHER = { seconds: 150, share: 1 / 8 };

/** A turn whose length has been chosen is that long, and so is any under Energion's rules alone. */
export function longestTurnOf({
  full,
  rules: { turn, longestTurn },
}: Pick<Battle, "full"> & { rules: Pick<Rules, "turn" | "longestTurn"> }): number {
  return Math.max(turn, longestTurn ?? (full && turn === USUAL_TURN ? USUAL_LONGEST : turn));
}

/** The commanders whose orders are being carried out, or are on their way. */
function busySeats({ present, couriers }: Battle): Set<string> {
  const busy = new Set(couriers.flatMap(({ carries }) => ("given" in carries ? carries.given.seat.id : [])));
  for (const { commander, task, delegated, chasing } of present)
    if (commander && (task !== "none" || delegated || chasing)) busy.add(commander.id);
  return busy;
}

/** Returns a test of whether a turn may run on: somebody had orders as it began, and nobody has since run out of them. */
export function watchOrders(battle: Battle): () => boolean {
  const atFirst = [...busySeats(battle)];
  return () => {
    if (battle.forces.some(({ givenUp }) => givenUp)) return true;
    const busy = busySeats(battle);
    return atFirst.length > 0 && atFirst.every((seat) => busy.has(seat));
  };
}

/** Whether news may stop a turn that has run so many seconds. */
export function mayCall({ full, rules, second, calledAt = -Infinity }: Battle, run: number): boolean {
  return (
    run >= rules.shortestTurn &&
    (!full || second - calledAt >= Math.max(BREATHER.seconds, calledAt * BREATHER.share))
  );
}
