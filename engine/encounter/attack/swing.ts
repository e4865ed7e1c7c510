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

/** Every swing has every field, since a blow is several times slower on swings of many shapes. */
function swingOf(type: AttackType, offence: number, damage: number, effects: readonly string[]): Swing {
  return {
    type,
    name: undefined,
    offence,
    damage,
    effects,
    on: "wound",
    drain: undefined,
    magical: undefined,
    skill: undefined,
    great: undefined,
  };
}

export function weaponSwing({ library }: Stocked, { sheet }: Character): Swing {
  const grip = gripOf(sheet);
  const weapon = inHand(sheet, "right")?.gear;
  const shot = ammunitionFor(sheet, weapon)?.gear;
  const effects = shot ? [...(weapon?.inflicts ?? []), ...shot.inflicts] : (weapon?.inflicts ?? []);
  const swing = swingOf(
    library.use("attack-type", grip.type),
    shot?.offence ?? 0,
    shot?.damage ?? 0,
    effects,
  );
  swing.skill = grip.skill;
  return swing;
}

export function attackSwing({ library }: Stocked, attack: Attack): Swing {
  const swing = swingOf(
    library.use("attack-type", attack.type),
    attack.offence,
    attack.damage,
    attack.effects,
  );
  swing.name = attack.name;
  swing.on = attack.on;
  swing.drain = attack.drain;
  swing.great = attack.windUp;
  return swing;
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
export function abilitySwing(play: Stocked, who: Combatant, { blow, effects, type, windUp }: Ability): Swing {
  const swing = blow?.type
    ? swingOf(play.library.use("attack-type", blow.type), 0, 0, [])
    : plainSwing(play, who);
  swing.offence += blow?.offence ?? 0;
  swing.damage += blow?.damage ?? 0;
  if (effects.length > 0) swing.effects = [...swing.effects, ...effects];
  swing.magical = type === "spell" || swing.type.magical;
  swing.great = windUp;
  return swing;
}

/** Its next blow: the great attack that it has wound up, or else its plain one. */
export function nextSwing(play: Stocked, who: Combatant): Swing {
  const [great] = who.side !== "character" && who.windUp ? readyAttacks(play, who, 0) : [];
  return great?.windUp ? attackSwing(play, great) : plainSwing(play, who);
}
