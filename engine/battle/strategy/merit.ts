import type { Table } from "../../core/json.js";
import { coverAt } from "../../map/terrain.js";
import type { Battle } from "../battle.js";
import type { Contact } from "../contact.js";
import { apart, realmOf, type Spot } from "../field.js";
import type { Force, StrategyChoice } from "../force.js";
import { FACTORS, type Factor, type Strategy } from "../modules/strategy.js";
import { groundUnder } from "../sight/lines.js";
import type { Unit } from "../unit.js";
import { centreOf, prizeOf } from "./sectors.js";

/** What counts as 1 in each factor. */
const FULL = { cover: 30, height: 30, lull: 900, missileReach: 50, faster: 1.5 };
/** What the strategy in force is given over the others, so that a force does not dither. */
const STEADINESS = 10;
/** Of a great army, so many units speak for the ground that it stands on. */
const SAMPLED = 200;

const clamp = (figure: number): number => Math.round(Math.max(-1, Math.min(1, figure || 0)) * 100) / 100;

function mean<T extends { strength: number }>(things: readonly T[], figure: (thing: T) => number): number {
  let [sum, weight] = [0, 0];
  for (const thing of things) {
    sum += figure(thing) * thing.strength;
    weight += thing.strength;
  }
  return weight > 0 ? sum / weight : 0;
}

/** What a force makes of the terrain, of the enemy that it knows, and of itself. */
export function factorsOf(battle: Battle, force: Force): Record<Factor, number> {
  const own = force.units.filter(({ live }) => live);
  const enemies = force.contacts.filter(({ live }) => live);
  const some = own.filter((_, at) => at % Math.ceil(own.length / SAMPLED) === 0);
  const total = (things: readonly { strength: number }[]): number =>
    things.reduce((sum, one) => sum + one.strength, 0);
  const here = centreOf(own, force.home.realm) ?? force.home;
  const there = centreOf(enemies, here.realm);
  const far = (there && apart(here, there)) || 1;
  const axis = there ? { x: (there.x - here.x) / far, y: (there.y - here.y) / far } : force.axis;
  const right = ({ x, y }: Spot): number => (y - here.y) * axis.x - (x - here.x) * axis.y;
  const middle = { own: mean(own, right), enemy: mean(enemies, right) };
  const width = mean(own, (unit) => Math.abs(right(unit) - middle.own));
  const breadth = mean(enemies, (enemy) => Math.abs(right(enemy) - middle.enemy));
  const speed = ({ kit }: Unit): number => kit.movement?.speed ?? 0;
  const slowest = own.reduce(
    (least, unit) => (speed(unit) > 0 && !unit.kit.artillery ? Math.min(least, speed(unit)) : least),
    Infinity,
  );
  const toward = ({ stepX, stepY }: Contact): number => Math.sign(-(stepX * axis.x + stepY * axis.y));
  const { objective } = force;
  const prey =
    Object.values(force.depots).filter(({ destroyed }) => !destroyed).length +
    enemies.filter((one) => one.headquarters).length;
  // Seen along the force's own line of advance, and not along the line to the enemy, which always halves them.
  const offCentre = there ? (there.y - here.y) * force.axis.x - (there.x - here.x) * force.axis.y : 0;
  const factors: Record<Factor, number> = {
    odds: there ? Math.log2(total(own) / total(enemies)) : 0,
    mobility: 2 * mean(own, (unit) => Number(speed(unit) >= slowest * FULL.faster)),
    missiles: mean(own, ({ kit }) => Number(!kit.artillery && kit.reach >= FULL.missileReach)),
    artillery: (4 * own.filter(({ kit }) => kit.artillery).length) / own.length,
    cover:
      mean(some, (unit) =>
        unit.manned >= 0
          ? FULL.cover
          : coverAt(realmOf(battle.field, unit.realm).ground, unit.x, unit.y, unit.height),
      ) / FULL.cover,
    height:
      (mean(some, (unit) => groundUnder(battle, unit)) - groundUnder(battle, there ?? force.goal)) /
      FULL.height,
    enemyRight: offCentre / Math.max(100, width * 2),
    enemyNarrow: there ? Math.log2((width + 20) / (breadth + 20)) : 0,
    enemyAdvancing: mean(enemies, toward),
    prey: prey / 2,
    berserkness: mean(own, ({ kit }) =>
      kit.tactics.berserkness === 0 ? 0 : kit.tactics.berserkness / 50 - 1,
    ),
    objective: !objective
      ? Number(prizeOf(battle, force) !== undefined)
      : objective.failed
        ? 0
        : objective.goal === "defend"
          ? -1
          : 1,
    lull:
      objective?.goal === "defend" && !objective.failed
        ? 0
        : (battle.second - Math.max(0, force.foughtAt)) / FULL.lull,
  };
  for (const factor of FACTORS) factors[factor] = clamp(factors[factor]);
  return factors;
}

/** From 0 to 100, unless a script says otherwise. */
export function meritOf(
  battle: Battle,
  force: Force,
  strategy: Strategy,
  factors: Record<Factor, number>,
): StrategyChoice["merits"][number] {
  const parts: Table<number> = {};
  for (const factor of FACTORS) {
    const part = Math.round((strategy.weights[factor] ?? 0) * factors[factor]);
    if (part !== 0) parts[factor] = part;
  }
  if (force.strategy?.name === strategy.name) parts.current = STEADINESS;
  const sum = Object.values(parts).reduce((total, part) => total + part, strategy.merit);
  const builtIn = Math.max(0, Math.min(100, sum));
  const { meritScript } = strategy;
  const merit =
    (meritScript && battle.turn.hooks.merit?.(battle, meritScript, force, strategy, builtIn)) ?? builtIn;
  if (merit !== builtIn) parts.script = merit - builtIn;
  return { strategy: strategy.name, merit, base: strategy.merit, parts };
}
