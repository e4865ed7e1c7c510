import type * as Api from "../../../data/scripts/referee.js";
import { rangeTo } from "../../battle/combat/attacks.js";
import { blastDefence, defenceAgainst } from "../../battle/combat/defence.js";
import { apart, type Spot } from "../../battle/field.js";
import type { Force } from "../../battle/force.js";
import type { Strategy } from "../../battle/modules/strategy.js";
import { paceOf } from "../../battle/movement/endurance.js";
import { type Arm, Unit } from "../../battle/unit.js";
import { fixed, type Members } from "../members.js";
import { Constant } from "../sandbox.js";
import type { BattleHook } from "../script.js";
import type { Stage } from "../stage.js";
import { heldBy } from "./attack.js";
import { placeOf } from "./places.js";

/** What the referee knows of each hook's occasion. A script reads it through the members below. */
export interface Occasions {
  attack: { unit: Unit; arm: Arm; at: Unit | Spot; defence?: number };
  movement: { unit: Unit };
  tactics: { unit: Unit };
  defence: { unit: Unit; attacker: Unit; arm: Arm; defence: number };
  merit: { force: Force; strategy: Strategy; merit: number };
  strategy: { force: Force; strategy: Strategy };
  mapChange: { unit: Unit; from: string | undefined; to: string | undefined };
}

type Faces = { [Hook in BattleHook]: Parameters<HookTypes[Hook]>[0] };

interface HookTypes {
  attack: Api.AttackHook;
  movement: Api.MovementHook;
  tactics: Api.TacticsHook;
  defence: Api.DefenceHook;
  merit: Api.MeritHook;
  strategy: Api.StrategyHook;
  mapChange: Api.MapChangeHook;
}

export function defenceOf({ battle }: Stage, target: Unit, unit: Unit, arm: Arm): number {
  return (arm.armament.indirect ? blastDefence : defenceAgainst)(battle, target, unit, arm);
}

/** Short of a target by the distance that it means to keep. */
export function goalOf({ moving, x, y, goalX, goalY, goalRealm, realm, keep }: Unit): Spot | undefined {
  const away = Math.hypot(goalX - x, goalY - y);
  if (!moving || (goalRealm === realm && away <= keep + 0.01)) return undefined;
  const share = goalRealm === realm ? 1 - keep / away : 1;
  return { x: x + (goalX - x) * share, y: y + (goalY - y) * share, realm: goalRealm };
}

export function callMembers(stage: Stage): { [Hook in BattleHook]: Members<Faces[Hook], Occasions[Hook]> } {
  const always = { battle: { get: () => stage.battle }, args: { get: () => new Constant(stage.visit.args) } };
  const unit = fixed("unit");
  const ofForce = {
    ...always,
    force: fixed("force"),
    strategy: { get: ({ strategy }: { strategy: Strategy }) => new Constant(strategy) },
  };
  return {
    attack: {
      ...always,
      unit,
      attack: { get: ({ unit, arm }) => heldBy(unit, arm) },
      target: { get: ({ at }) => (at instanceof Unit ? at : undefined) },
      place: { get: ({ at }) => placeOf(stage, at) },
      distance: {
        get: ({ unit, arm, at }) =>
          at instanceof Unit ? rangeTo(unit, at, arm.armament.melee) : apart(unit, at),
      },
      defence: {
        get: ({ unit, arm, at, defence }) =>
          defence ?? (at instanceof Unit ? defenceOf(stage, at, unit, arm) : 0),
      },
    },
    movement: {
      ...always,
      unit,
      goal: {
        get({ unit }) {
          const goal = goalOf(unit);
          return goal && placeOf(stage, goal);
        },
      },
      stride: { get: ({ unit }) => ((unit.kit.movement?.speed ?? 0) * paceOf(unit, unit.haste)) / 100 },
    },
    tactics: { ...always, unit },
    defence: {
      ...always,
      unit,
      attacker: fixed("attacker"),
      attack: { get: ({ attacker, arm }) => heldBy(attacker, arm) },
      defence: fixed("defence"),
    },
    merit: { ...ofForce, merit: fixed("merit") },
    strategy: ofForce,
    mapChange: { ...always, unit, from: fixed("from"), to: fixed("to") },
  };
}
