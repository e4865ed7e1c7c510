import { createHmac } from "node:crypto";
import { addressedDice, type Dice } from "../core/dice.js";
import { nextNumber } from "../core/ids.js";
import type { Table } from "../core/json.js";

/** Hands out a campaign's dice, and remembers which scopes were rolled in. The secret never leaves it. */
export class DiceCup {
  readonly rolled = new Set<string>();
  readonly #secret: string;
  readonly #counters: Table<number>;

  constructor(secret: string, counters: Table<number>) {
    this.#secret = secret;
    this.#counters = counters;
  }

  /** The dice of a fixed moment, such as a round of an encounter: the same until an undo raises the epoch. */
  at(scope: string, moment: number, epoch = this.epoch(scope)): Dice {
    return addressedDice(this.#secret, this.#address(scope, moment, epoch));
  }

  /** A secret for one moment alone, from which a worker makes its streams. It tells nothing of any other. */
  keyAt(scope: string, moment: number): string {
    const address = this.#address(scope, moment, this.epoch(scope));
    return createHmac("sha256", this.#secret).update(`key|${address}`).digest("hex");
  }

  /**
   * Dice never used before. Each actor has a counter of its own in each series, so rolls for a hidden
   * actor, or in a secret series, move nobody else's.
   */
  fresh(series: string): Dice {
    const byActor = new Map<string, Dice>();
    return {
      roll: (sides, actor, member, purpose) => {
        const counter = `dice:${series}:${actor}`;
        const dice =
          byActor.get(actor) ??
          addressedDice(this.#secret, `${counter}#${nextNumber(this.#counters, counter)}`);
        byActor.set(actor, dice);
        return dice.roll(sides, actor, member, purpose);
      },
    };
  }

  epoch(scope: string): number {
    return this.#counters[`epoch:${scope}`] ?? 0;
  }

  /** After an undo of rolls that players saw, so that nobody plays on with known dice. */
  raiseEpoch(scope: string): void {
    nextNumber(this.#counters, `epoch:${scope}`);
  }

  #address(scope: string, moment: number, epoch: number): string {
    this.rolled.add(scope);
    return `${scope}|${epoch}|${moment}`;
  }
}
