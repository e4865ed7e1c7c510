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
  stepsInTurn: 200_000_000,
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
