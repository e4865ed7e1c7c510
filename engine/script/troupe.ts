import { type Battle, record } from "../battle/battle.js";
import { Contact } from "../battle/contact.js";
import { GM_ALONE } from "../battle/events.js";
import type { Force } from "../battle/force.js";
import type { ScriptCall } from "../battle/modules/fields.js";
import type { Module } from "../battle/modules/module.js";
import { Arm, Unit } from "../battle/unit.js";
import { TEXT_LIMIT } from "../core/fields.js";
import { type Table, tableOf } from "../core/json.js";
import { byName, fold, shorten, tidy } from "../core/names.js";
import type { MapItem } from "../map/map.js";
import { attackMembers } from "./api/attack.js";
import { battleMembers, depotMembers, markerMembers, wallMembers } from "./api/battle.js";
import { callMembers, type Occasions } from "./api/calls.js";
import { contactMembers, forceMembers } from "./api/force.js";
import { ItemSlot, itemMembers } from "./api/item.js";
import { unitMembers } from "./api/unit.js";
import { callsIn } from "./calls.js";
import { staged } from "./members.js";
import { nonsense, type OpenSandbox, type Sandbox, type World } from "./sandbox.js";
import { BATTLE_HOOKS, type BattleHook, SCRIPT_LIMITS, type Script, ScriptFault } from "./script.js";
import { Stage, type Visit } from "./stage.js";

/** What a campaign lends to the scripts of one of its battles, as plain data. */
export interface Props {
  scripts: Script[];
  /** The library's. */
  modules: Module[];
  items: Table<MapItem>;
}

/** How a call ended: with the work done, with a figure, or with the built-in rule to run. */
export type Result = "done" | "built-in" | number;

const FIGURES: Partial<Record<BattleHook, [number, number]>> = { defence: [-1000, 1000], merit: [0, 1000] };

interface Player {
  name: string;
  /** Or why it cannot run. */
  sandbox: Sandbox | string;
  notes: number;
  faults: Set<number>;
}

/** The scripts of one turn of one battle. */
export class Troupe {
  readonly stage: Stage;
  /** What the GM is to be told of failures. They are in the history too. */
  readonly faults: string[] = [];
  readonly #players = new Map<string, Player>();
  readonly #cast = new WeakMap<ScriptCall, Player>();
  /** Each hook is handed the same thing every time, whose fields tell of the latest occasion. */
  readonly #occasions = Object.fromEntries(BATTLE_HOOKS.map((hook) => [hook, {}])) as Record<
    BattleHook,
    object
  >;

  /** The scripts that the battle names come first. The others are there for modules that a script brings in. */
  static async gather(
    battle: Battle,
    { scripts, modules, items }: Props,
    open: OpenSandbox,
  ): Promise<Troupe> {
    const troupe = new Troupe(new Stage(battle, modules, tableOf(items)));
    const named = new Set(callsIn(battle).map(({ name }) => fold(name)));
    const wanted = scripts
      .filter(({ hooks }) => BATTLE_HOOKS.some((hook) => hooks.includes(hook)))
      .sort((a, b) => Number(named.has(fold(b.name))) - Number(named.has(fold(a.name))) || byName(a, b));
    const world = troupe.#world();
    for (const [index, script] of wanted.entries()) {
      const { name } = script;
      const crowded = `The script ${name} is one too many: a battle runs ${SCRIPT_LIMITS.inBattle}.`;
      const failed = (error: unknown): string =>
        error instanceof ScriptFault ? error.about(script) : rethrow(error);
      const sandbox = index < SCRIPT_LIMITS.inBattle ? await open(script, world).catch(failed) : crowded;
      troupe.#players.set(fold(name), { name, sandbox, notes: 0, faults: new Set() });
    }
    return troupe;
  }

  private constructor(stage: Stage) {
    this.stage = stage;
  }

  /** Runs a hook and applies its writes. If it fails the GM is told, nothing is written, and the built-in rule is to run. */
  perform<Hook extends BattleHook>(hook: Hook, script: ScriptCall, occasion: Occasions[Hook]): Result {
    const player = this.#cast.get(script) ?? this.#find(script);
    const { sandbox } = player;
    if (typeof sandbox === "string") return this.#report(player, 0, sandbox);
    const { unit, force } = occasion as Partial<Occasions["movement"] & Occasions["strategy"]>;
    const attacker = hook === "attack" || hook === "defence" ? unit : undefined;
    const visit: Visit = {
      sandbox,
      args: script.args,
      actor: unit ?? (force as Force),
      unit,
      attacker,
      walking: hook === "movement",
      writes: [],
      logged: [],
    };
    this.stage.visit = visit;
    try {
      const result = resultOf(
        sandbox,
        hook,
        sandbox.call(hook, Object.assign(this.#occasions[hook], occasion)),
      );
      for (const write of visit.writes) write.apply();
      return result;
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      visit.writes = [];
      const text = `${error.about(player)} That was for ${unit?.name ?? force?.plan.name}.`;
      if (!error.fatal) return this.#report(player, error.line, text);
      player.sandbox = text;
      player.faults.clear();
      return this.#report(player, 0, `${text} It was set aside for the rest of the turn.`);
    } finally {
      for (const text of visit.logged) this.#log(player, text);
    }
  }

  #find(script: ScriptCall): Player {
    const { name } = script;
    const missing = `No script called ${name} is installed for battles. /script install adds it.`;
    const player = this.#players.get(fold(name)) ?? { name, sandbox: missing, notes: 0, faults: new Set() };
    this.#players.set(fold(name), player);
    this.#cast.set(script, player);
    return player;
  }

  /** Each line is reported once in a turn. */
  #report({ faults }: Player, line: number, text: string): Result {
    if (faults.has(line) || faults.size >= SCRIPT_LIMITS.faults) return "built-in";
    faults.add(line);
    this.faults.push(text);
    this.#tell(`${text} The built-in rule ran in its place.`);
    return "built-in";
  }

  #log(player: Player, text: string): void {
    const count = ++player.notes;
    if (count <= SCRIPT_LIMITS.notes) this.#tell(`${player.name}: ${text}`);
    else if (count === SCRIPT_LIMITS.notes + 1) this.#tell(`${player.name} logged more than is shown.`);
  }

  #tell(text: string): void {
    record(this.stage.battle, { type: "note", force: GM_ALONE, text });
  }

  #world(): World {
    const { stage } = this;
    const { battle } = stage;
    const calls = Object.entries(callMembers(stage)).map(([hook, members]) => [
      `${hook} hook's call`,
      members,
    ]);
    const tables = {
      battle: battleMembers(stage),
      unit: unitMembers(stage),
      attack: attackMembers(stage),
      force: forceMembers(stage),
      contact: contactMembers(stage),
      item: itemMembers(stage),
      marker: markerMembers(stage),
      depot: depotMembers(stage),
      wall: wallMembers(stage),
      ...Object.fromEntries(calls),
    };
    const kindsOf = (kind: string, things: readonly object[]): [object, string][] =>
      things.map((thing) => [thing, kind]);
    const plainThings = new Map([
      ...kindsOf("battle", [battle]),
      ...kindsOf("force", battle.forces),
      ...kindsOf("marker", battle.markers),
      ...kindsOf("depot", battle.depots),
      ...kindsOf("wall", battle.walls),
      ...BATTLE_HOOKS.flatMap((hook) => kindsOf(`${hook} hook's call`, [this.#occasions[hook]])),
    ]);
    const classes = new Map<unknown, string>([
      [Unit, "unit"],
      [Arm, "attack"],
      [Contact, "contact"],
      [ItemSlot, "item"],
    ]);
    return {
      kinds: Object.fromEntries(
        Object.entries<object>(tables).map(([kind, members]) => [kind, staged(stage, members)]),
      ),
      kindOf: (value) => classes.get(value.constructor) ?? plainThings.get(value),
      random: () => stage.dice(),
      log: (text) => {
        if (stage.visit?.logged.length <= SCRIPT_LIMITS.notes)
          stage.visit.logged.push(shorten(tidy(text), TEXT_LIMIT / 4));
      },
    };
  }
}

function resultOf(sandbox: Sandbox, hook: BattleHook, value: unknown): Result {
  if (value === "built-in") return value;
  const range = FIGURES[hook];
  if (!range && value === undefined) return "done";
  if (range && typeof value === "number" && value >= range[0] && value <= range[1]) return value;
  throw nonsense(
    sandbox,
    hook,
    value,
    `${range ? `a number from ${range[0]} to ${range[1]}` : "nothing"}, or "built-in"`,
  );
}

function rethrow(error: unknown): never {
  throw error;
}
