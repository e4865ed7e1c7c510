import { rollAmount } from "../core/amount.js";
import type { Stream } from "../core/dice.js";
import type { Table } from "../core/json.js";
import { type ActiveEffect, type Bearer, imposed, type Source, statChanges } from "../effects/bearer.js";
import { type ConditionName, STEADY } from "../effects/conditions.js";
import type { Effect } from "../effects/effect.js";
import {
  DISTURBED,
  type Ended,
  type Lifting,
  lift,
  ROUND_ENDS,
  TIME_IS_UP,
  wouldLift,
} from "../effects/expiry.js";
import { countRound } from "../effects/recurring.js";
import { lay } from "../effects/stacking.js";
import { type Battle, d100, diceOf, note, unitOf } from "./battle.js";
import { hurt } from "./combat/wounds.js";
import type { Hooks } from "./hooks.js";
import type { Unit } from "./unit.js";

export const SECONDS_A_ROUND = 10;

/** What a point of an encounter's stat is worth to a unit. */
const PER_ARMOUR = 5;
const PER_DAMAGE = 10;
const PER_AGILITY = 5;
const NEVER_HITS = -10_000;

interface UnitBearer extends Bearer {
  /** The second with which its present round began. Each unit counts from its first effect, so none is cut short. */
  since: number;
}

function bearersOf({ annex }: Battle): Table<UnitBearer> {
  return (annex.effects ?? {}) as Table<UnitBearer>;
}

export function effectsOn(battle: Battle, unit: Unit): readonly ActiveEffect[] {
  return bearersOf(battle)[unit.id]?.effects ?? [];
}

/** Works out a unit's bonuses and conditions for a round. Without dice, only the steady conditions hold. */
function weigh(unit: Unit, bearer: Bearer, dice?: Stream): void {
  const holds = (...conditions: ConditionName[]): boolean =>
    conditions.some((condition) => {
      const chance = imposed(bearer, condition)?.chance ?? 0;
      return chance === STEADY || (chance > 0 && dice !== undefined && d100(dice) <= chance);
    });
  const change = statChanges(bearer);
  const damage = 100 + PER_DAMAGE * change.damage;
  unit.confused = holds("random-action", "random-target", "random-friend");
  unit.stunned = holds("insane", "fail-action") || (!unit.confused && holds("disable-action"));
  unit.silenced = holds("disable-spells");
  unit.helpless = holds("fail-dodge");
  unit.hitBonus = holds("fail-attack") ? NEVER_HITS : change.offence;
  unit.damageBonus = (holds("reduce-damage") ? damage / 4 : damage) - 100;
  unit.defenceBonus =
    PER_ARMOUR * change.armour + change.natural + change.parry + change.block + change.defence;
  unit.speedBonus = PER_AGILITY * change.agility;
  unit.moraleBonus = change.courage;
}

/** Whether an effect would do anything to a unit. */
export function bearsOnUnits(effect: Effect): boolean {
  const blank = {} as Unit;
  const steady = { ...effect, conditions: effect.conditions.map(({ name }) => ({ name, chance: STEADY })) };
  weigh(blank, { effects: [{ effect: steady, sources: [], age: 0 }] });
  return effect.hp !== undefined || Object.values(blank).some(Boolean);
}

export interface UnitAffliction {
  effect: Effect;
  source: Source;
  rounds?: number;
}

export function afflictUnit(battle: Battle, unit: Unit, afflictions: readonly UnitAffliction[]): void {
  const bearers = bearersOf(battle);
  const bearer = bearers[unit.id] ?? { effects: [], since: battle.second + 1 };
  // As in an encounter, a round that has begun does not count.
  const late = bearer.since <= battle.second;
  for (const { effect, source, rounds } of afflictions) lay(bearer, effect, { source, rounds, late });
  bearers[unit.id] = bearer;
  battle.annex.effects = bearers;
  weigh(unit, bearer);
}

export function relieveUnit(battle: Battle, unit: Unit, lifting: Lifting, dice?: Stream): Ended[] {
  const bearer = bearersOf(battle)[unit.id];
  if (!bearer || !wouldLift(bearer, lifting)) return [];
  const ended = lift(bearer, lifting);
  weigh(unit, bearer, dice);
  if (bearer.effects.length === 0) delete bearersOf(battle)[unit.id];
  return ended;
}

function expire(battle: Battle, unit: Unit, lifting: Lifting): void {
  for (const { active } of relieveUnit(battle, unit, lifting, diceOf(battle, unit)))
    note(battle, unit, "effect-ended", { name: active.effect.name });
}

/** A recurring wound falls on every member; healing mends the one wound that a unit carries. */
function endRound(battle: Battle, unit: Unit, bearer: UnitBearer): void {
  const dice = diceOf(battle, unit);
  for (const { effect } of countRound(bearer)) {
    const hp = rollAmount(effect.hp ?? 0, (sides) => 1 + Math.floor(dice() * sides));
    if (hp < 0) hurt(battle, unit, -hp, unit.number);
    else unit.wound = Math.max(unit.wound - hp, 0);
  }
  bearer.since = battle.second;
  expire(battle, unit, TIME_IS_UP);
  expire(battle, unit, ROUND_ENDS);
}

export const EFFECT_HOOKS = {
  second(battle) {
    if (!battle.annex.effects) return;
    for (const [id, bearer] of Object.entries(bearersOf(battle))) {
      const unit = unitOf(battle, Number(id));
      if (!unit?.live) bearer.since = battle.second + 1;
      else if (battle.second >= bearer.since + SECONDS_A_ROUND) endRound(battle, unit, bearer);
      if (unit?.live && bearer.since === battle.second) weigh(unit, bearer, diceOf(battle, unit));
    }
  },
  struck(battle, unit) {
    if (battle.annex.effects) expire(battle, unit, DISTURBED);
  },
} satisfies Hooks;
