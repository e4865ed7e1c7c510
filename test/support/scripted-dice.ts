import type { Dice } from "../../engine/core/dice.js";

/** Faces in the order of their rolling, by the first word of their purpose. A `blow` is 0 to 99, as in the rules. */
export type Script = Record<string, number | number[]>;

/** Once their script runs out, blows roll 0 and the defender choice takes the front. */
const LOWEST_WILL_DO = ["blow", "target"];

/** Dice that fail a test on any other roll that is not in the script, and on any scripted roll left over. */
export class ScriptedDice implements Dice {
  readonly #left: Map<string, number[]>;

  constructor(script: Script) {
    this.#left = new Map(Object.entries(script).map(([purpose, faces]) => [purpose, [faces].flat()]));
  }

  roll(sides: number, _actor: string, _member: number, purpose: string) {
    const [word = ""] = purpose.split(" ");
    const next = this.#left.get(word)?.shift();
    if (next === undefined && LOWEST_WILL_DO.includes(word)) return 1;
    if (next === undefined) throw new Error(`A d${sides} for “${purpose}” is not in the script.`);
    const face = word === "blow" ? next + 1 : next;
    if (face < 1 || face > sides) throw new Error(`The d${sides} for “${purpose}” cannot show ${next}.`);
    return face;
  }

  checkUsedUp() {
    for (const [purpose, faces] of this.#left)
      if (faces.length > 0) throw new Error(`Never rolled: ${purpose} ${faces.join(", ")}.`);
  }
}

/** The chance of each result, found by trying every face of every die that `roll` asks for. */
export function everyRoll<Result>(roll: (dice: Dice) => Result) {
  const chances = new Map<Result, number>();
  const path: { face: number; sides: number }[] = [];
  let [depth, chance] = [0, 1];
  const dice = {
    roll(sides: number) {
      path[depth] ??= { face: 1, sides };
      chance /= sides;
      return path[depth++].face;
    },
  };
  do {
    [depth, chance] = [0, 1];
    const result = roll(dice);
    chances.set(result, (chances.get(result) ?? 0) + chance);
    while (path.length > 0 && ++path.at(-1).face > path.at(-1).sides) path.pop();
  } while (path.length > 0);
  return chances;
}
