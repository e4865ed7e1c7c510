import type { Battle } from "../battle/battle.js";
import { takeFire } from "../battle/combat/wounds.js";
import type { ScriptNote } from "../battle/events.js";
import type { Hooks } from "../battle/hooks.js";
import { pursue } from "../battle/movement/distance.js";
import { type Arm, Unit } from "../battle/unit.js";
import type { Table } from "../core/json.js";
import type { MapItem } from "../map/map.js";
import { defenceOf, goalOf } from "./api/calls.js";
import { callsIn } from "./calls.js";
import type { OpenSandbox } from "./sandbox.js";
import { type HookResult, type Props, TurnScripts } from "./turn-scripts.js";

/** The destinations or the target place that a script gave leave a unit to its tactics; an order does not. */
function underOrders(unit: Unit): boolean {
  return unit.task !== "none" && !(unit.engage && unit.automatic);
}

function figure(result: HookResult): number | undefined {
  return typeof result === "number" ? result : undefined;
}

/** A battle's scripts, ready for one turn. */
export interface Scripting {
  hooks: Hooks;
  /** The campaign's, as the scripts leave them. */
  items: Table<MapItem>;
  /** It fills as the turn runs. */
  notes: ScriptNote[];
}

/** A battle that names no script opens no sandbox. */
export async function scriptingOf(battle: Battle, props: Props, open: OpenSandbox): Promise<Scripting> {
  if (callsIn(battle).length === 0) return { hooks: {}, items: props.items, notes: [] };
  const turnScripts = await TurnScripts.gather(battle, props, open);
  return { hooks: hooksOf(turnScripts), items: turnScripts.stage.items, notes: turnScripts.notes };
}

function hooksOf(turnScripts: TurnScripts): Hooks {
  const { stage } = turnScripts;
  /** A defence that a script has already given for this volley. */
  let given: { target: Unit; arm: Arm; defence: number } | undefined;
  return {
    attack(battle, script, unit, arm, at) {
      const target = at instanceof Unit ? at : undefined;
      // One script cannot run inside another, so the target's is asked first.
      const defence = target?.kit.defence.script && defenceOf(stage, target, unit, arm);
      const done = turnScripts.perform("attack", script, { unit, arm, at, defence }) === "done";
      given = target && defence !== undefined && !done ? { target, arm, defence } : undefined;
      if (done && target?.live) takeFire(battle, target, unit);
      return done;
    },
    defence(_, script, unit, attacker, arm, defence) {
      const known = given?.target === unit && given.arm === arm ? given.defence : undefined;
      if (known !== undefined) given = undefined;
      return known ?? figure(turnScripts.perform("defence", script, { unit, attacker, arm, defence }));
    },
    move(battle, script, unit) {
      if (unit.chasing && unit.jump === "none" && unit.climbing === 0) pursue(battle, unit);
      if (turnScripts.perform("movement", script, { unit }) !== "done") return false;
      if (unit.moving && !unit.chasing && !goalOf(unit)) {
        unit.moving = false;
        if (!unit.retreating) unit.reviewCounter = 0;
      }
      return true;
    },
    tactics: (_, script, unit) =>
      !underOrders(unit) && turnScripts.perform("tactics", script, { unit }) === "done",
    merit: (_, script, force, strategy, merit) =>
      figure(turnScripts.perform("merit", script, { force, strategy, merit })),
    strategy: (_, script, force, strategy) =>
      turnScripts.perform("strategy", script, { force, strategy }) === "done",
    changeMap(_, script, unit, from, to) {
      turnScripts.perform("mapChange", script, { unit, from: from?.name, to: to?.name });
    },
    afterSecond() {
      given = undefined;
      turnScripts.endSecond();
    },
  };
}
