import { fold } from "../../core/names.js";
import { type Battle, d100, diceOf, type Section } from "../battle.js";
import { advantageOver } from "../ground/advantage.js";
import type { RangeBand } from "../modules/weapon.js";
import { shootersOf } from "../ranks/front.js";
import type { Arm, Unit } from "../unit.js";
import { bandAt, usersOf } from "../values.js";
import { batter, nearestOn, wallOf } from "../walls.js";
import { burst, impactOn, scattered } from "./blast.js";
import { defenceAgainst, wallBonus } from "./defence.js";
import { release, type Volley } from "./volley.js";
import { effectOf, magicDamage, takeFire, wound } from "./wounds.js";

/** How many can get at one section of wall with their hands. */
const AT_A_WALL = 30;

/** So many members each roll each shot. A positive margin is the percentage of the range's damage that is dealt. */
export function shoot(
  battle: Battle,
  unit: Unit,
  arm: Arm,
  target: Unit,
  range: number,
  users: number,
  { shots, magic }: Volley,
  bonus = 1,
): number {
  const { armament } = arm;
  const band = bandAt(armament, range) as RangeBand;
  const chance =
    band.chance +
    unit.hitBonus +
    (armament.melee ? wallBonus(battle, unit, target) : 0) +
    advantageOver(battle, unit, target, armament.melee);
  const edge = chance - defenceAgainst(battle, target, unit, arm);
  const perPoint = (band.damage * effectOf(unit, arm) * bonus) / 100;
  const dice = diceOf(battle, unit);
  const aim = armament.blast && impactOn(unit, target, target.altitude, target.jump === "between");
  let fallen = 0;
  takeFire(battle, target, unit);
  if (edge <= 1 && !aim) return 0;
  for (let shot = 0; shot < shots; shot++) {
    for (let user = 0; user < users; user++) {
      const roll = d100(dice);
      if (roll < edge) {
        const before = target.falling;
        wound(target, (edge - roll) * perPoint + (shot < magic ? magicDamage(dice, arm, target) : 0));
        fallen += target.falling - before;
      }
      if (aim) fallen += burst(battle, unit, arm, scattered(battle, unit, aim, roll - chance, range), false);
    }
  }
  return fallen;
}

export function fireAt(battle: Battle, unit: Unit, arm: Arm, target: Unit, range: number): void {
  const users = shootersOf(battle, unit, arm.armament);
  const share = users / usersOf(arm.armament, unit.number);
  release(
    battle,
    unit,
    arm,
    target,
    (volley) => shoot(battle, unit, arm, target, range, users, volley),
    share,
  );
}

/** The hit chance less what the wall has against the weapon. */
export function wallEdge(battle: Battle, { armament }: Arm, section: Section, band: RangeBand): number {
  const { weakTo, armour } = wallOf(battle, section);
  return band.chance - (weakTo.some((type) => fold(type) === armament.type) ? 0 : armour);
}

export function fireAtWall(battle: Battle, unit: Unit, arm: Arm, section: Section, range: number): void {
  const { armament } = arm;
  const band = bandAt(armament, range) as RangeBand;
  const edge = wallEdge(battle, arm, section, band) + unit.hitBonus;
  const users = Math.min(usersOf(armament, unit.number), armament.melee ? AT_A_WALL : Infinity);
  const aim = impactOn(unit, { ...nearestOn(section, unit), realm: unit.realm }, 0);
  const dice = diceOf(battle, unit);
  release(battle, unit, arm, aim, ({ shots }) => {
    let [margins, fallen] = [0, 0];
    for (let shot = 0; shot < shots * users; shot++) {
      const roll = d100(dice);
      margins += Math.max(0, edge - roll);
      if (armament.blast)
        fallen += burst(battle, unit, arm, scattered(battle, unit, aim, roll - band.chance, range), false);
    }
    batter(battle, section, (margins * band.damage * effectOf(unit, arm)) / 100);
    return fallen;
  });
}
