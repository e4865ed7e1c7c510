import type { Turn } from "../../../engine/battle/history.js";

/** The share of a replay that goes by the clock. The rest goes by the losses. */
const BY_THE_CLOCK = 0.6;

/**
 * The seconds that a replay's frames show, the first and the last among them. It slows where members fall, so that
 * five minutes of fighting are not lost in an hour's march. Only the forces given count, lest the pace betray another.
 */
export function paceOf(
  strengths: Turn["strengths"],
  forces: readonly number[],
  [from, to]: readonly [number, number],
  frames: number,
): number[] {
  const marks = [{ second: from, lost: 0 }];
  let lost = 0;
  for (const [at, { second, numbers }] of strengths.entries()) {
    const before = strengths[at - 1];
    if (!before || second <= from || before.second >= to) continue;
    for (const force of forces) lost += Math.max(0, (before.numbers[force] ?? 0) - (numbers[force] ?? 0));
    marks.push({ second: Math.min(second, to), lost });
  }
  const done = marks.map((mark) => {
    const time = (mark.second - from) / (to - from);
    return lost > 0 ? BY_THE_CLOCK * time + ((1 - BY_THE_CLOCK) * mark.lost) / lost : time;
  });
  let next = 1;
  return Array.from({ length: frames }, (_, frame) => {
    const wanted = frame / (frames - 1);
    while (next < marks.length - 1 && (done[next] as number) < wanted) next++;
    const [early = 0, late = 1] = done.slice(next - 1, next + 1);
    const [start, end] = [marks[next - 1]?.second ?? from, marks[next]?.second ?? to];
    return frame === frames - 1 ? to : start + ((wanted - early) / (late - early)) * (end - start);
  });
}
