import type { Skill } from "../../effects/effect.js";
import type { Character, Combatant, Creature } from "../combatant.js";
import type { Ability } from "../entries/ability.js";
import type { AttackType } from "../entries/attack-type.js";
import type { Attack } from "../entries/monster.js";
import { gripOf, inHand } from "../gear/hands.js";
import type { Play } from "../play.js";
import { ammunitionFor } from "./range.js";

/** One way of striking. Its offence and damage are added to the attacker's own. */
export interface Swing {
  type: AttackType;
  name?: string;
  offence: number;
  damage: number;
  effects: readonly string[];
  on: Attack["on"];
  drain?: boolean;
  /** A spell's blow is magical whatever its type. */
  magical?: boolean;
  /** The skill that a hit practises. */
  skill?: Skill;
  /** It was wound up, and so can be braced for. */
  great?: boolean;
}

type Stocked = Pick<Play, "library">;

export function weaponSwing({ library }: Stocked, { sheet }: Character): Swing {
  const grip = gripOf(sheet);
  const weapon = inHand(sheet, "right")?.gear;
  const shot = ammunitionFor(sheet, weapon)?.gear;
  return {
    type: library.use("attack-type", grip.type),
    offence: shot?.offence ?? 0,
    damage: shot?.damage ?? 0,
    effects: shot ? [...(weapon?.inflicts ?? []), ...shot.inflicts] : (weapon?.inflicts ?? []),
    on: "wound",
    skill: grip.skill,
  };
}

export function attackSwing(
  { library }: Stocked,
  { type, name, offence, damage, effects, on, drain, windUp }: Attack,
): Swing {
  return { type: library.use("attack-type", type), name, offence, damage, effects, on, drain, great: windUp };
}

export function isRecharging({ recharging }: Combatant, name: string): boolean {
  return recharging.length > 0 && recharging.some((spent) => spent.name === name);
}

/**
 * The attacks that one member makes in a turn at this distance. Only a group's first makes those that recharge or
 * wind up, and the silenced make no magical one.
 */
export function readyAttacks(
  { library }: Stocked,
  who: Creature,
  distance: number,
  member = 0,
  silenced = false,
): Attack[] {
  const ready = who.monster.attacks.filter(
    ({ name, type, recharge, windUp }) =>
      !(member > 0 && (recharge || windUp)) &&
      !(recharge && isRecharging(who, name ?? type)) &&
      !(silenced && library.use("attack-type", type).magical) &&
      (distance === 0 || library.use("attack-type", type).reach >= distance),
  );
  const begun =
    who.windUp && ready.find(({ name, type, windUp }) => windUp && (name ?? type) === who.windUp?.name);
  const alone = begun || ready.find((attack) => attack.alone || attack.windUp);
  return alone ? [alone] : ready;
}

/** What a single blow of anybody's is made with: the ready weapon, or the first attack that needs no recharge. */
export function plainSwing(play: Stocked, who: Combatant): Swing {
  if (who.side === "character") return weaponSwing(play, who);
  const { attacks } = who.monster;
  return attackSwing(
    play,
    attacks.find(({ recharge, windUp }) => !recharge && !windUp) ?? (attacks[0] as Attack),
  );
}

/** The blow that an ability strikes: the user's plain one with bonuses, or one of its own attack type. */
export function abilitySwing({ library }: Stocked, ability: Ability, plain: Swing): Swing {
  const { type, offence = 0, damage = 0 } = ability.blow ?? {};
  const base: Swing = type
    ? { type: library.use("attack-type", type), offence: 0, damage: 0, effects: [], on: "wound" }
    : plain;
  return {
    ...base,
    offence: base.offence + offence,
    damage: base.damage + damage,
    effects: [...base.effects, ...ability.effects],
    magical: ability.type === "spell" || base.type.magical,
    great: ability.windUp,
  };
}
