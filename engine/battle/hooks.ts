import type { GameMap } from "../map/map.js";
import type { Battle } from "./battle.js";
import type { Spot } from "./field.js";
import type { Force } from "./force.js";
import type { ScriptCall } from "./modules/fields.js";
import type { Strategy } from "./modules/strategy.js";
import type { Arm, Unit } from "./unit.js";

/**
 * Where scripts, effects and encounters reach into a battle. A hook that takes a `script` is asked only for a
 * module that names one. Where it returns `true`, or a number, the built-in rule does not run.
 */
export interface Hooks {
  /** One volley, at a unit or a bare place. Its timer and ammunition are kept for it; `hurt` deals damage. */
  attack?(battle: Battle, script: ScriptCall, unit: Unit, arm: Arm, at: Unit | Spot): boolean;
  /** One second's movement; `place` puts a unit somewhere. */
  move?(battle: Battle, script: ScriptCall, unit: Unit): boolean;
  /** One review; `aimAt` and `headFor` set a target and a destination. */
  tactics?(battle: Battle, script: ScriptCall, unit: Unit): boolean;
  /** The defence against one volley: points off a direct hit's margin, or a percentage off a blast. */
  defence?(
    battle: Battle,
    script: ScriptCall,
    unit: Unit,
    attacker: Unit,
    arm: Arm,
    builtIn: number,
  ): number | undefined;
  merit?(
    battle: Battle,
    script: ScriptCall,
    force: Force,
    strategy: Strategy,
    builtIn: number,
  ): number | undefined;
  /** At each review of a force that follows it; `sendTo` gives a unit destinations. */
  strategy?(battle: Battle, script: ScriptCall, force: Force, strategy: Strategy): boolean;
  /** A unit has passed from one map to another, or off them all. */
  changeMap?(battle: Battle, script: ScriptCall, unit: Unit, from?: GameMap, to?: GameMap): void;
  /** Before each second: the time for effects to set a unit's bonuses and conditions, or to `hurt` it. */
  second?(battle: Battle): void;
  /** After it: the time for changes that no rule may be running under, such as a unit's modules. */
  afterSecond?(battle: Battle): void;
  /** A unit took fire this second, hit or miss. */
  struck?(battle: Battle, unit: Unit, attacker: Unit): void;
  /** Two units are about to come to blows. With `true` none is struck, and the turn stops after this second. */
  melee?(battle: Battle, attacker: Unit, defender: Unit): boolean;
}

/** Several sets of hooks as one. Those that only listen all hear, in order; of the others, the last one given rules. */
export function together(...sets: readonly Hooks[]): Hooks {
  return {
    ...Object.assign({}, ...sets),
    second(battle) {
      for (const hooks of sets) hooks.second?.(battle);
    },
    afterSecond(battle) {
      for (const hooks of sets) hooks.afterSecond?.(battle);
    },
    struck(battle, unit, attacker) {
      for (const hooks of sets) hooks.struck?.(battle, unit, attacker);
    },
  };
}
