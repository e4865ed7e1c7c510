import type { Battle } from "../battle/battle.js";
import { Contact } from "../battle/contact.js";
import type { ScriptNote } from "../battle/events.js";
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
export type HookResult = "done" | "built-in" | number;

const FIGURES: Partial<Record<BattleHook, [number, number]>> = { defence: [-1000, 1000], merit: [0, 1000] };

interface Player {
  name: string;
  /** Unset if it cannot run. */
  sandbox?: Sandbox;
  /** Why not, until the GM has been told. */
  excuse?: Pick<ScriptNote, "text" | "line">;
  logged: number;
  /** The lines at which it has failed. */
  faults: Set<number>;
}

/** The scripts of one turn of one battle. */
export class TurnScripts {
  readonly stage: Stage;
  readonly notes: ScriptNote[] = [];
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
  ): Promise<TurnScripts> {
    const turnScripts = new TurnScripts(new Stage(battle, modules, tableOf(items)));
    const named = new Set(callsIn(battle).map(({ name }) => fold(name)));
    const wanted = scripts
      .filter(({ hooks }) => BATTLE_HOOKS.some((hook) => hooks.includes(hook)))
      .sort((a, b) => Number(named.has(fold(b.name))) - Number(named.has(fold(a.name))) || byName(a, b));
    const world = turnScripts.#world();
    for (const [index, script] of wanted.entries()) {
      const player = turnScripts.#enlist(
        script.name,
        `The script ${script.name} is one too many: a battle runs ${SCRIPT_LIMITS.inBattle}.`,
      );
      try {
        if (index < SCRIPT_LIMITS.inBattle)
          Object.assign(player, { sandbox: await open(script, world), excuse: undefined });
      } catch (error) {
        if (!(error instanceof ScriptFault)) throw error;
        player.excuse = { text: error.about(script), line: error.line };
      }
    }
    return turnScripts;
  }

  private constructor(stage: Stage) {
    this.stage = stage;
  }

  /** Runs a hook and applies its writes. If it fails the GM is told, nothing is written, and the built-in rule is to run. */
  perform<Hook extends BattleHook>(hook: Hook, script: ScriptCall, occasion: Occasions[Hook]): HookResult {
    const player = this.#cast.get(script) ?? this.#find(script);
    const { sandbox, excuse } = player;
    if (excuse) this.#note(player, { ...excuse, failed: true });
    player.excuse = undefined;
    if (!sandbox) return "built-in";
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
      this.#fail(player, error, unit?.name ?? force?.plan.name);
      return "built-in";
    } finally {
      for (const text of visit.logged) this.#log(player, text);
    }
  }

  endSecond(): void {
    this.stage.endSecond();
    if (this.stage.battle.second % 60 === 0)
      for (const { sandbox } of this.#players.values()) sandbox?.renew();
  }

  #enlist(name: string, excuse: string): Player {
    const player = { name, excuse: { text: excuse }, logged: 0, faults: new Set<number>() };
    this.#players.set(fold(name), player);
    return player;
  }

  #find(script: ScriptCall): Player {
    const { name } = script;
    const missing = `No script called ${name} is installed for battles. /script install adds it.`;
    const player = this.#players.get(fold(name)) ?? this.#enlist(name, missing);
    this.#cast.set(script, player);
    return player;
  }

  /** Each line is reported once in a turn. */
  #fail(player: Player, fault: ScriptFault, whose: string | undefined): void {
    const { line, fatal } = fault;
    if (fatal) player.sandbox = undefined;
    else if (player.faults.has(line) || player.faults.size >= SCRIPT_LIMITS.faults) return;
    player.faults.add(line);
    const aside = fatal ? " It was set aside for the rest of the turn." : "";
    this.#note(player, { text: `${fault.about(player)} That was for ${whose}.${aside}`, line, failed: true });
  }

  #log(player: Player, text: string): void {
    const over = ++player.logged - SCRIPT_LIMITS.notes;
    if (over <= 1)
      this.#note(player, { text: over === 1 ? "(More was logged than is kept.)" : text, failed: false });
  }

  #note({ name }: Player, note: Omit<ScriptNote, "second" | "script">): void {
    this.notes.push({ second: this.stage.battle.second, script: name, ...note });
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

function resultOf(sandbox: Sandbox, hook: BattleHook, value: unknown): HookResult {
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
