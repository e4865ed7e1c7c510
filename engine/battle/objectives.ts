import { type Battle, record, spotOf, unitOf, unitsAround } from "./battle.js";
import { allied, type Force, isEnemy, type Objective } from "./force.js";
import { keepsTheField } from "./nerve/break-point.js";
import { onPoints, takeMarkers } from "./points.js";
import { holdsGround, isOutOfBattle } from "./unit.js";

/** A defended place is lost once enemies have had it to themselves for this long. */
const LOST_AFTER = 60;
const INTERVAL = 5;

/** Whether the force has won its objective, after `elapsed` more seconds. */
function won(battle: Battle, force: Force, objective: Objective, elapsed: number): boolean {
  const bearer = unitOf(battle, objective.site.unit);
  const depot = battle.depots.find(({ name }) => name === objective.depot);
  const destroyed = depot ? depot.destroyed : bearer !== undefined && isOutOfBattle(bearer.presence);
  if (objective.goal === "destroy") return destroyed;
  if (elapsed > 0 && bearer?.presence !== "waiting") {
    const spot = spotOf(battle, objective.site);
    const there = unitsAround(battle, spot, objective.radius);
    const ours = there.filter((unit) => allied(force, unit.force) && unit.jump !== "between");
    if (objective.goal === "reach")
      return ours.some((unit) => unit.force === force && !unit.retreating && unit !== bearer);
    // Only an enemy in sight contests a place, or the count would betray one in hiding.
    const taken =
      objective.goal === "occupy"
        ? ours.some((unit) => unit.force === force && holdsGround(unit)) &&
          !force.enemies.within(spot, objective.radius).some((enemy) => enemy.seen && holdsGround(enemy.unit))
        : !ours.some(holdsGround) &&
          there.some((unit) => isEnemy(unit.force, force.number) && holdsGround(unit));
    objective.held = taken ? objective.held + elapsed : 0;
  }
  if (objective.goal !== "defend") return objective.goal === "occupy" && objective.held >= objective.seconds;
  if (destroyed || objective.held >= LOST_AFTER) {
    objective.failed = true;
    record(battle, { type: "objective-lost", force: force.number, name: objective.name });
  }
  return !objective.failed && battle.second >= objective.seconds;
}

function inTheField(force: Force): boolean {
  return (
    force.number > 0 && force.units.some(({ presence }) => presence === "present" || presence === "waiting")
  );
}

/** The time limit or, under the full rules, the hour until which a place that has been lost was to be defended. */
function lastSecond({ full, forces, rules }: Battle): number {
  let last = rules.timeLimit;
  for (const { objective } of full ? forces : [])
    if (objective?.failed) last = Math.min(last, objective.seconds);
  return last;
}

/** Ends the battle when an objective is won, when no enemies remain, or when its time is up. */
export function judgeBattle(battle: Battle, unitsLost: boolean): void {
  const { second, forces } = battle;
  const elapsed = second % INTERVAL === 0 ? INTERVAL : 0;
  if (battle.full && elapsed > 0) takeMarkers(battle);
  const winners: number[] = [];
  for (const force of forces) {
    const { objective } = force;
    if (
      objective &&
      !objective.failed &&
      !force.givenUp &&
      won(battle, force, objective, elapsed) &&
      inTheField(force)
    )
      winners.push(force.number);
  }
  if (winners.length > 0) battle.outcome = { second, why: "objective", winners };
  else if (unitsLost) {
    const left = forces.filter(inTheField);
    const atWar = (among: Force[]): boolean =>
      among.some((one) => among.some((other) => isEnemy(one, other.number)));
    if (!atWar(left) && atWar(forces.filter(({ number, units }) => number > 0 && units.length > 0))) {
      const fought = left.filter((force) =>
        forces.some((other) => isEnemy(force, other.number) || isEnemy(other, force.number)),
      );
      // The last of two broken armies to leave the field has not won it.
      const victors = fought.filter(keepsTheField);
      const why = forces.find(({ givenUp }) => givenUp)?.givenUp ?? "no-enemies";
      battle.outcome = { second, why, winners: victors.map(({ number }) => number) };
    }
  }
  if (!battle.outcome && second >= lastSecond(battle))
    battle.outcome = battle.full
      ? onPoints(battle, "time-limit")
      : { second, why: "time-limit", winners: [] };
}
