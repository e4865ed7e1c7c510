import type { Turn } from "../../../../engine/battle/storage/history.js";

/** The share of a replay that goes by the clock. The rest goes by the losses. */
const BY_THE_CLOCK = 0.6;
/** A force with less than this share of its members is beaten, and the chase that follows runs so much faster. */
const [BEATEN, HURRY] = [0.15, 4];

/**
 * How a replay spends its frames. It slows where members fall, so that five minutes of fighting are not lost in an
 * hour's march. Only the forces given count, lest the pace betray another.
 */
export class ReplayPace {
  /** The second at which all but the strongest of the forces are beaten; the replay's end, if there is none in it. */
  readonly decided: number;
  /** How far through the replay each second is, from 0 to 1. */
  readonly #marks: { second: number; done: number }[];

  constructor(counts: Turn["strengths"], forces: readonly number[], [from, to]: readonly [number, number]) {
    const decided = decidedAt(counts, forces);
    this.decided = decided > from ? Math.min(decided, to) : to;
    const marks = [{ second: from, lost: 0 }];
    let lost = 0;
    for (const [at, { second, numbers }] of counts.entries()) {
      const before = counts[at - 1];
      if (!before || second <= from || before.second >= to) continue;
      for (const force of forces) lost += Math.max(0, (before.numbers[force] ?? 0) - (numbers[force] ?? 0));
      marks.push({ second: Math.min(second, to), lost });
    }
    const run = (second: number): number =>
      Math.min(second, this.decided) - from + Math.max(0, second - this.decided) / HURRY;
    const weight = lost > 0 ? BY_THE_CLOCK : 1;
    this.#marks = marks.map((mark) => ({
      second: mark.second,
      done: (weight * run(mark.second)) / run(to) + ((1 - weight) * mark.lost) / (lost || 1),
    }));
  }

  /** The seconds that two frames or more show, the first and the last among them. */
  seconds(frames: number): number[] {
    return Array.from({ length: frames }, (_, frame) => {
      const wanted = frame / (frames - 1);
      const at = this.#marks.findLastIndex(({ done }) => done <= wanted + 1e-9);
      const [early = { second: 0, done: 0 }, late] = this.#marks.slice(at, at + 2);
      const share = late ? Math.max(0, wanted - early.done) / (late.done - early.done) : 0;
      return early.second + share * ((late ?? early).second - early.second);
    });
  }
}

function decidedAt(counts: Turn["strengths"], forces: readonly number[]): number {
  const most = forces.map((force) => mostOf(counts, force));
  const standing = (numbers: number[]): number =>
    forces.filter((force, at) => (numbers[force] ?? 0) >= BEATEN * (most[at] || 1)).length;
  const last = counts.findLastIndex(({ numbers }) => standing(numbers) >= Math.min(2, forces.length));
  return counts[last + 1]?.second ?? Infinity;
}

/** The most members that a force ever has. */
export function mostOf(counts: Turn["strengths"], force: number): number {
  return counts.reduce((most, { numbers }) => Math.max(most, numbers[force] ?? 0), 0);
}
