import { LRUCache } from "lru-cache";
import { figure } from "../../../commands/wording/phrases.js";
import { listed, tidy } from "../../../engine/core/names.js";
import type { OpenSandbox, Sandbox, World } from "../../../engine/script/sandbox.js";
import { HOOKS, type Hook, SCRIPT_LIMITS, ScriptFault } from "../../../engine/script/script.js";
import { Watchdog } from "../watchdog.js";
import { Bridge } from "./bridge.js";
import { markLines } from "./lines.js";
import { type GuestValue, Machine, OutOfMemory, STEPS_IN_TICK, Thrown } from "./machine.js";

const { stepsInCall, stepsInMinute, megabytes } = SCRIPT_LIMITS;
const HOARDS = `needed more than ${megabytes} MB of memory.`;
const RECURSES = "called too many functions within each other. Does one call itself without end?";

const marked = new LRUCache<string, string>({ max: 64, memoMethod: markLines });

/** What the far end can tell of where a script was. Only an Error has a name and a stack. */
interface Trail {
  exit?: number;
  loop?: number;
  name?: string;
  message?: string;
  stack?: string;
}

class OutOfSteps extends Error {}

export const openSandbox: OpenSandbox = async ({ name, source }, world) =>
  new QuickSandbox(name, marked.memo(source), await Machine.start(), world);

class QuickSandbox implements Sandbox {
  readonly hooks: Hook[];
  readonly #machine: Machine;
  readonly #bridge: Bridge;
  /** Each hook's name as the script has it, its first line, and what it is called if it hangs. */
  readonly #exports = new Map<Hook, { name: GuestValue; line: number; label: string }>();
  #steps = 0;
  #allowed = Infinity;
  #broken: ScriptFault | undefined;

  constructor(script: string, source: string, machine: Machine, world: World) {
    this.#machine = machine;
    this.#bridge = new Bridge(machine, world, (steps) => this.charge(steps));
    machine.mustStop = () => {
      this.#steps += STEPS_IN_TICK;
      return this.#steps > this.#allowed;
    };
    this.#allowed = stepsInCall;
    Watchdog.current.enter(`The script ${script}, as it loaded,`);
    try {
      const exported = this.#bridge.askFor("adopt", machine.load(source, "script")) as [string, number][];
      for (const [name, line] of exported) {
        const hook = HOOKS.find((one) => one === name);
        const known = `The hooks are ${listed(HOOKS)}.`;
        if (!hook)
          throw new ScriptFault(`exports ${tidy(name)}, which is not a hook. ${known}`, line || 1, true);
        const label = `The script ${script}, in ${hook} from line ${line || 1},`;
        this.#exports.set(hook, { name: machine.text(hook), line: line || 1, label });
      }
    } catch (error) {
      throw this.#faultOf(error, 1);
    } finally {
      Watchdog.current.leave();
    }
    this.hooks = HOOKS.filter((hook) => this.#exports.has(hook));
  }

  call(hook: Hook, given: object): unknown {
    if (this.#broken) throw this.#broken;
    const exported = this.#exports.get(hook);
    if (!exported) throw new ScriptFault(`exports no function called ${hook}.`, 1);
    const [machine, bridge] = [this.#machine, this.#bridge];
    this.#allowed = Math.min(stepsInMinute, this.#steps + stepsInCall);
    bridge.returned = undefined;
    Watchdog.current.enter(exported.label);
    try {
      machine.free(bridge.ask("run", machine.share(exported.name), bridge.inward(given)));
      return bridge.returned;
    } catch (error) {
      const fault = this.#faultOf(error, exported.line);
      if (fault.fatal) this.#broken = fault;
      throw fault;
    } finally {
      Watchdog.current.leave();
    }
  }

  renew(): void {
    this.#steps = 0;
  }

  returnedAt(hook: Hook): number {
    return this.#trail().exit || (this.#exports.get(hook)?.line ?? 1);
  }

  charge(steps: number): void {
    this.#steps += steps;
    // This passes through the interpreter, so no `catch` of the script's can swallow it.
    if (this.#steps > this.#allowed) throw new OutOfSteps();
  }

  #faultOf(error: unknown, start: number): ScriptFault {
    if (error instanceof ScriptFault) return error;
    const spent = this.#steps > this.#allowed;
    const limit =
      this.#allowed === stepsInMinute
        ? `${figure(stepsInMinute)} steps in one minute of battle`
        : `${figure(stepsInCall)} steps`;
    // The thread's stack runs out, or WebAssembly traps, only under a built-in that recurses on nested data.
    const overflowed = error instanceof RangeError || (error as Error).name === "RuntimeError";
    if (!(error instanceof Thrown || error instanceof OutOfMemory || spent || overflowed)) throw error;
    const { exit, loop, name, message, stack } = this.#trail(
      error instanceof Thrown ? error.error : undefined,
    );
    const line = Number(/\bscript:(\d+)/.exec(stack ?? "")?.[1]);
    if (spent)
      return new ScriptFault(`took more than ${limit}. Does a loop never end?`, loop || line || start, true);
    if (overflowed || message === "stack overflow") return new ScriptFault(RECURSES, line || start, true);
    // With no memory left for an Error, QuickJS throws null.
    const hoards = name
      ? message === "out of memory"
      : message === undefined || (message === "null" && !exit);
    if (hoards || error instanceof OutOfMemory) return new ScriptFault(HOARDS, line || loop || start, true);
    return new ScriptFault(
      `threw ${tidy(name ? `${name}: ${message}` : `“${message}”.`)}`,
      line || exit || start,
    );
  }

  /** Reading an error can run more of the script, so this has a small allowance of its own. */
  #trail(error: GuestValue = this.#machine.share(this.#machine.undefined)): Trail {
    this.#allowed = this.#steps + 3 * STEPS_IN_TICK;
    try {
      const trail = this.#machine.withReserve(() => this.#bridge.askFor("trail", error)) as Trail;
      return { ...trail, exit: Number(trail.exit), loop: Number(trail.loop) };
    } catch {
      return {};
    }
  }
}
