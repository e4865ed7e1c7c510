import { type Battle, record } from "../battle.js";
import { EVERYBODY } from "../events.js";
import { type Force, isEnemy } from "../force.js";
import { rout } from "./rout.js";
import { breakingPoint } from "./shock.js";

/** As in Field of Glory II: 60% lost, or two thirds of that and 25 points more than the enemy. */
const BREAK_POINT = 60;
const [WHEN_LOSING, WORSE_BY] = [2 / 3, 25];
/** The computer withdraws an army that is half way to its break point, and has under a third of the enemy's strength. */
const BEATEN = { share: 0.5, odds: 3 };

interface Toll {
  lost: number;
  whole: number;
}

/** By damage points, so that a giant counts for more than a goblin. A routed unit is lost whole. */
function tollOf({ units }: Force): Toll {
  let [lost, whole] = [0, 0];
  for (const { presence, number, dead, quit, routed, damagePoints } of units) {
    if (presence === "removed") continue;
    whole += (number + dead + quit) * damagePoints;
    lost += ((routed ? number : 0) + dead + quit) * damagePoints;
  }
  return { lost, whole };
}

function percentOf(tolls: readonly Toll[]): number {
  const sum = (key: keyof Toll): number => tolls.reduce((total, toll) => total + toll[key], 0);
  return (100 * sum("lost")) / (sum("whole") || 1);
}

/** It has not given up, or has units that never break and fight on. */
export function keepsTheField({ givenUp, units }: Force): boolean {
  return !givenUp || units.some(({ live, routed }) => live && !routed);
}

export function breakPointOf({ plan }: Force): number {
  return plan.breakPoint ?? BREAK_POINT;
}

function isBeaten(force: Force): boolean {
  const { lost, plan, units, contacts } = force;
  if (lost < breakPointOf(force) * BEATEN.share || plan.breakPoint !== undefined) return false;
  if (["kill", "static", "berserk"].includes(plan.stance) || !units.every(({ automatic }) => automatic))
    return false;
  const strength = (things: readonly { strength: number; retreating: boolean }[]): number =>
    things.reduce((sum, one) => sum + (one.retreating ? 0 : one.strength), 0);
  const own = units.filter(({ live, presence }) => live || presence === "waiting");
  return strength(contacts.filter(({ live }) => live)) > BEATEN.odds * strength(own);
}

/** Every unit that can break quits the field, and its reinforcements never come. */
function giveUp(battle: Battle, force: Force, how: "broken" | "withdrawn"): void {
  const quitters = force.units.filter((unit) => breakingPoint(unit) < Infinity);
  if (quitters.length === 0) return;
  force.givenUp = how;
  record(battle, { type: "gave-up", force: EVERYBODY, name: force.plan.name, text: how });
  for (const unit of quitters) {
    if (unit.presence === "waiting") battle.turn.leaving.set(unit, "fled");
    else if (unit.live && !unit.routed) rout(battle, unit);
  }
}

/** Counts what each army has lost, and breaks those that are at their break point. */
export function judgeArmies(battle: Battle): void {
  const tolls = battle.forces.map(tollOf);
  // Once its enemies have all turned to go, the field is won, and what the pursuit costs breaks nobody.
  const fighting = battle.forces.filter(
    (force) => force.number > 0 && force.units.length > 0 && keepsTheField(force),
  );
  for (const force of fighting.filter(({ givenUp }) => !givenUp)) {
    force.lost = percentOf([tolls[force.number] as Toll]);
    const enemies = fighting.filter((other) => isEnemy(force, other.number) || isEnemy(other, force.number));
    if (enemies.length === 0) continue;
    const theirs = percentOf(enemies.map(({ number }) => tolls[number] as Toll));
    const limit = breakPointOf(force);
    const losing = limit < 100 && force.lost >= limit * WHEN_LOSING && force.lost >= theirs + WORSE_BY;
    if (force.lost >= limit || losing) giveUp(battle, force, "broken");
    else if (isBeaten(force)) giveUp(battle, force, "withdrawn");
  }
}
