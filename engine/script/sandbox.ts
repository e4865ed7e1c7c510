import { isObject, type Table } from "../core/json.js";
import { shorten, tidy } from "../core/names.js";
import { type Hook, type Script, ScriptFault } from "./script.js";

/** A field or a method of something that scripts can reach. One that refuses throws in the script, at its line. */
export interface Member<Subject = never> {
  get?(subject: Subject): unknown;
  set?(subject: Subject, value: unknown): void;
  call?(subject: Subject, args: readonly unknown[]): unknown;
}

/** All that a script can reach. Things of its kinds cross by reference; everything else is copied, as JSON. */
export interface World {
  kinds: Table<Table<Member>>;
  kindOf(value: object): string | undefined;
  random(): number;
  log(text: string): void;
}

/** Data that never changes, so that it is copied once and shared, frozen, by every call. */
export class Constant<Value extends object = object> {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

/** One script, loaded in an interpreter of its own. */
export interface Sandbox {
  readonly hooks: readonly Hook[];
  /** Hands the hook one value, and returns its result. Throws a `ScriptFault`. */
  call(hook: Hook, given: object): unknown;
  /** The line at which the last call returned. */
  returnedAt(hook: Hook): number;
  /** Counts work that was done for the running call against its steps. */
  charge(steps: number): void;
  /** A minute of battle has passed, and its steps are forgotten. */
  renew(): void;
}

/** Rejects with a `ScriptFault` if the script does not load. */
export type OpenSandbox = (script: Omit<Script, "hooks">, world: World) => Promise<Sandbox>;

/** For a hook that returned what it must not. `wanted` completes "It must return …". */
export function nonsense(sandbox: Sandbox, hook: Hook, value: unknown, wanted: string): ScriptFault {
  return new ScriptFault(
    `returned ${shown(value)} from ${hook}. It must return ${wanted}.`,
    sandbox.returnedAt(hook),
  );
}

/** A script's value, short enough for a message. */
export function shown(value: unknown, depth = 0): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return `“${shorten(tidy(value), 40)}”`;
  if (!isObject(value)) return `${value}`;
  if (Array.isArray(value)) return "a list";
  if (depth > 0 || Object.getPrototypeOf(value) !== Object.prototype) return "an object";
  const fields = Object.entries(value).map(([name, part]) => `${tidy(name)}: ${shown(part, 1)}`);
  return fields.length > 0 ? `{ ${shorten(fields.join(", "), 80)} }` : "an empty object";
}
