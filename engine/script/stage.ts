import type { Battle } from "../battle/battle.js";
import type { Force } from "../battle/force.js";
import { type Module, type ModuleKind, moduleKey, type Shelf } from "../battle/modules/module.js";
import type { Unit } from "../battle/unit.js";
import type { Stream } from "../core/dice.js";
import type { Table } from "../core/json.js";
import { refuse } from "../core/refusal.js";
import type { MapItem } from "../map/map.js";
import type { Sandbox } from "./sandbox.js";
import type { Args } from "./script.js";

/** A field that was set, or a method that changes something. */
export interface Write {
  subject: object;
  member: string;
  /** The field's new value, or the method's arguments. */
  value: unknown;
  called: boolean;
  apply(): void;
}

/** One call of a hook. Nothing that it writes touches the battle until it has returned well. */
export interface Visit {
  sandbox: Sandbox;
  args: Args;
  /** Whose dice it rolls. */
  actor: Unit | Force;
  /** The unit that the hook is about, if any. */
  unit: Unit | undefined;
  /** Whom the damage that it deals comes from. */
  attacker: Unit | undefined;
  /** That unit is taking its step. */
  walking: boolean;
  writes: Write[];
  logged: string[];
}

/** A battle as scripts meet it, for one turn. */
export class Stage {
  readonly battle: Battle;
  /** By folded name. */
  readonly items: Table<MapItem>;
  visit!: Visit;
  /** Modules that scripts have defined in this second. */
  readonly defined = new Map<string, Module>();
  readonly shelf: Shelf;
  readonly #streams = new Map<object, Stream>();
  #postponed: (() => void)[] = [];

  constructor(battle: Battle, modules: readonly Module[], items: Table<MapItem>) {
    this.battle = battle;
    this.items = items;
    const library = new Map(modules.map((module) => [moduleKey(module), module]));
    this.shelf = { find: (kind, name) => library.get(moduleKey({ kind, name })), all: () => [] };
  }

  /** Apart from the built-in rules' dice, so that a script which fails leaves no trace on them. */
  get dice(): Stream {
    const { actor } = this.visit ?? refuse("There are dice only inside a battle's hooks.");
    const known = this.#streams.get(actor);
    if (known) return known;
    const stream = this.battle.turn.dice(
      `script for ${"plan" in actor ? `force ${actor.number}` : `unit ${actor.name}`}`,
    );
    this.#streams.set(actor, stream);
    return stream;
  }

  charge(steps: number): void {
    this.visit.sandbox.charge(steps);
  }

  /** The running call's last write to a field. */
  written(subject: object, member: string): Write | undefined {
    const { writes } = this.visit;
    if (writes.length === 0) return undefined;
    this.charge(writes.length / 10);
    return writes.findLast((write) => write.subject === subject && write.member === member);
  }

  deed(subject: object, member: string, args: readonly unknown[], apply: () => void): undefined {
    this.visit.writes.push({ subject, member, value: args, called: true, apply });
  }

  /** The running call's own, or one just defined, or the battle's, or the library's. */
  module(kind: ModuleKind, name: string): Module | undefined {
    const key = moduleKey({ kind, name });
    const own = this.visit.writes.findLast(
      ({ member, subject }) => member === "define" && moduleKey(subject as Module) === key,
    );
    return (
      (own?.subject as Module) ??
      this.defined.get(key) ??
      this.battle.modules[key] ??
      this.shelf.find(kind, name)
    );
  }

  /** For a change that would pull the ground from under a rule that is still running. */
  afterSecond(change: () => void): void {
    this.#postponed.push(change);
  }

  endSecond(): void {
    if (this.#postponed.length === 0) return;
    for (const change of this.#postponed.splice(0)) change();
    this.defined.clear();
  }
}
