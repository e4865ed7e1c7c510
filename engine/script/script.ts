import { Refusal } from "../core/refusal.js";

/** The functions that a script can export, each in the place of one of the referee's rules. */
export const BATTLE_HOOKS = [
  "attack",
  "movement",
  "tactics",
  "defence",
  "merit",
  "strategy",
  "mapChange",
] as const;
export const HOOKS = [...BATTLE_HOOKS, "toPlace", "toPixel"] as const;

export type BattleHook = (typeof BATTLE_HOOKS)[number];
export type Hook = (typeof HOOKS)[number];

export const SCRIPT_LIMITS = {
  characters: 65_536,
  installed: 100,
  inBattle: 16,
  megabytes: 32,
  /** A step is a call or a branch, as QuickJS counts them. Unlike time, they come out the same on every machine. */
  stepsInCall: 1_000_000,
  /** Of the battle's clock. */
  stepsInMinute: 200_000_000,
  /** Steps miss the time inside built-in functions, so a call has a deadline too. */
  secondsInCall: 10,
  /** Lines of `console.log`, and different faults, that one script reports in a turn. */
  notes: 20,
  faults: 5,
};

export interface Script {
  name: string;
  source: string;
  hooks: Hook[];
}

export type Args = Record<string, number | boolean | string>;

/** One call outlasted its deadline, and its worker was ended. */
export class ScriptHung extends Refusal {}

/** Why a script was stopped. The message completes "The script …". */
export class ScriptFault extends Error {
  override readonly name = "ScriptFault";
  readonly line: number;
  /** It ran out of something, and its sandbox can serve no further call. */
  readonly fatal: boolean;

  constructor(message: string, line: number, fatal = false) {
    super(message);
    this.line = line;
    this.fatal = fatal;
  }

  about({ name }: Pick<Script, "name">): string {
    return `The script ${name}, at line ${this.line}, ${this.message}`;
  }
}
