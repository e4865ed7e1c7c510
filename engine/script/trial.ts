import { type Battle, type BattleDice, betweenTurns } from "../battle/battle.js";
import { Contact } from "../battle/contact.js";
import { apart, mapAt } from "../battle/field.js";
import { isEnemy } from "../battle/force.js";
import type { ScriptCall } from "../battle/modules/fields.js";
import { headFor } from "../battle/movement/course.js";
import { factorsOf, meritOf } from "../battle/strategy/merit.js";
import { Arm, Unit } from "../battle/unit.js";
import { isObject } from "../core/json.js";
import { findByName, fold, shorten } from "../core/names.js";
import { refuse } from "../core/refusal.js";
import { defenceOf, type Occasions } from "./api/calls.js";
import { callsIn, callsOf } from "./calls.js";
import { Constant, type OpenSandbox } from "./sandbox.js";
import type { BattleHook } from "./script.js";
import type { Write } from "./stage.js";
import { type HookResult, type Props, TurnScripts } from "./turn-scripts.js";

export interface HookTrial {
  props: Props;
  /** Without arguments, it gets those that the battle gives it. */
  script: Pick<ScriptCall, "name"> & Partial<ScriptCall>;
  hooks: BattleHook[];
  /** By name. */
  unit?: string;
  target?: string;
}

/** What came of one call. */
export interface TriedHook {
  hook: BattleHook;
  occasion: string;
  result: HookResult;
  fault?: string;
  /** As they would be written in a script. */
  writes: string[];
  logged: string[];
}

/** Calls each hook once, in turn, on a battle that is then thrown away. */
export async function tryHooks(
  battle: Battle,
  trial: HookTrial,
  dice: BattleDice,
  open: OpenSandbox,
): Promise<TriedHook[]> {
  const { props, script, hooks } = trial;
  const { present } = battle;
  const usesIt = (module: Parameters<typeof callsOf>[0] | undefined): boolean =>
    module !== undefined && callsOf(module).some(({ name }) => fold(name) === fold(script.name));
  const user = present.find(({ kit }) =>
    [kit.movement, kit.defence, kit.tactics, ...kit.armaments.map(({ attack }) => attack)].some(usesIt),
  );
  const unit = trial.unit
    ? findByName(trial.unit, present, "unit on the field")
    : (user ??
      present.find(({ arms }) => arms.length > 0) ??
      present[0] ??
      refuse("There is no unit on the field to try it on."));
  const others = present.filter((other) => other !== unit).sort((a, b) => apart(unit, a) - apart(unit, b));
  const target = trial.target
    ? findByName(trial.target, others, "other unit on the field")
    : (others.find(({ force }) => isEnemy(unit.force, force.number)) ?? others[0] ?? unit);
  const armOf = ({ arms, current, name }: Unit): Arm =>
    arms.find(({ armament }) => usesIt(armament.attack)) ??
    arms[current] ??
    refuse(`${name} has no attack to try it with.`);
  const { force } = unit;
  const ofForce = (): Occasions["strategy"] => {
    const all = Object.values(battle.modules).filter((module) => module.kind === "strategy");
    return {
      force,
      strategy: all.find(usesIt) ?? force.strategy ?? all[0] ?? refuse("This battle has no strategy."),
    };
  };

  battle.turn = { ...betweenTurns(), dice };
  const tried: TriedHook[] = [];
  for (const hook of hooks) {
    const turnScripts = await TurnScripts.gather(battle, props, open);
    const { stage } = turnScripts;
    const occasions: { [Hook in BattleHook]: () => [Occasions[Hook], string] } = {
      attack: () => [
        { unit, arm: armOf(unit), at: target },
        `${unit.name} at ${target.name}, with ${nameOf(armOf(unit))}`,
      ],
      movement() {
        if (!unit.moving) headFor(battle, unit, target);
        return [{ unit }, unit.name];
      },
      tactics: () => [{ unit }, unit.name],
      defence() {
        const [arm, words] = [armOf(target), `${unit.name} against ${target.name}`];
        const defence = defenceOf(stage, unit, target, arm);
        return [
          { unit, attacker: target, arm, defence },
          `${words}, where the built-in figure is ${wordsOf(defence)}`,
        ];
      },
      merit() {
        const { strategy } = ofForce();
        const { merit } = meritOf(battle, force, strategy, factorsOf(battle, force));
        return [
          { force, strategy, merit },
          `${force.plan.name} weighs ${strategy.name}, where the built-in figure is ${wordsOf(merit)}`,
        ];
      },
      strategy: () => [ofForce(), `${force.plan.name} follows ${ofForce().strategy.name}`],
      mapChange() {
        const to = mapAt(battle.field, unit)?.name;
        return [{ unit, from: undefined, to }, `${unit.name} comes onto ${to ?? "no map"}`];
      },
    };
    const [given, occasion] = occasions[hook]();
    const attached = callsIn(battle).find(
      (call) => call.hook === hook && fold(call.name) === fold(script.name),
    );
    const result = turnScripts.perform(
      hook,
      { name: script.name, args: script.args ?? attached?.args ?? {} },
      given,
    );
    const { writes = [], logged = [] } = stage.visit ?? {};
    tried.push({
      hook,
      occasion,
      result,
      fault: turnScripts.notes.find(({ failed }) => failed)?.text,
      writes: writes.map(writeWords),
      logged,
    });
    stage.endSecond();
  }
  return tried;
}

function writeWords({ subject, member, value, called }: Write): string {
  if (member === "define") return `define(${nameOf(subject)})`;
  const args = called ? (value as unknown[]).filter((one) => one !== undefined).map(wordsOf) : [];
  return `${nameOf(subject)}.${member}${called ? `(${args.join(", ")})` : ` = ${wordsOf(value)}`}`;
}

function nameOf(thing: object): string | undefined {
  if (thing instanceof Arm) return thing.armament.attack.name;
  if (thing instanceof Contact) return thing.unit.name;
  if (thing instanceof Constant) return nameOf(thing.value);
  const { name, plan } = thing as { name?: string; plan?: { name: string } };
  return plan?.name ?? name;
}

function wordsOf(value: unknown): string {
  if (typeof value === "number") return `${Number(value.toFixed(2))}`;
  if (!isObject(value)) return JSON.stringify(value) ?? "undefined";
  if (Array.isArray(value)) return shorten(`[${value.map(wordsOf).join(", ")}]`, 120);
  const name = nameOf(value);
  if (value instanceof Unit || typeof name === "string") return `${name}`;
  if (typeof value.x === "number" && typeof value.y === "number")
    return `(${wordsOf(value.x)}, ${wordsOf(value.y)})`;
  return shorten(JSON.stringify(value), 120);
}
