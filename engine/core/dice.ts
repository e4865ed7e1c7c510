import { createHmac } from "node:crypto";
import seedrandom from "seedrandom";
import { PRICE, spend } from "./budget.js";

export interface Dice {
  /** 1 to `sides`. The rest says who rolls and why; rolls at one address follow each other. */
  roll(sides: number, actor: string, member: number, purpose: string): number;
}

/** A number from 0 up to 1, as `Math.random` gives. */
export type Stream = () => number;

/** The stream at an address. Without the secret, no roll tells anything about another. */
export function streamAt(secret: string, address: string): Stream {
  spend(PRICE.stream);
  return seedrandom.alea(createHmac("sha256", secret).update(address).digest("base64").slice(0, 16));
}

/** Dice on which no roll moves another: a hidden or amended roll leaves everybody else's alone. */
export function addressedDice(secret: string, moment: string): Dice {
  const streams = new Map<string, Stream>();
  // A handful of dice share an address, and making its key is most of a roll's work.
  let last: { actor: string; member: number; purpose: string; stream: Stream } | undefined;
  return {
    roll(sides, actor, member, purpose) {
      spend(PRICE.roll);
      if (last?.purpose !== purpose || last.actor !== actor || last.member !== member) {
        spend(PRICE.address);
        const address = `${moment}|${actor}|${member}|${purpose}`;
        const stream = streams.get(address) ?? streamAt(secret, address);
        streams.set(address, stream);
        last = { actor, member, purpose, stream };
      }
      return 1 + Math.floor(last.stream() * sides);
    },
  };
}

/** Dice from one stream, for forecasts and benchmarks, where seeding each roll would be most of the work. */
export function throwawayDice(seed: string): Dice {
  const stream = seedrandom.alea(seed);
  return { roll: (sides) => 1 + Math.floor(stream() * sides) };
}
