import { LRUCache } from "lru-cache";
import type { Battle } from "../../../../engine/battle/battle.js";
import { type Frame, type Turn, unpackTurn } from "../../../../engine/battle/storage/history.js";
import type { Onlooker } from "../../../../engine/view/battle.js";
import { type Moment, momentOf, type Piece } from "../../../../engine/view/battle-replay.js";

/** A battle's history as one onlooker knew it, at any second. A long one is never all unpacked at once. */
export class Reel {
  readonly strengths: Turn["strengths"] = [];
  readonly #frames: { second: number; turn: number; frame: number }[] = [];
  readonly #moments: LRUCache<number, Moment>;

  constructor(battle: Battle, blobs: readonly Uint8Array[], onlooker: Onlooker) {
    const turns = new LRUCache<number, Turn>({
      max: 2,
      memoMethod: (turn) => unpackTurn(blobs[turn] as Uint8Array),
    });
    for (const turn of blobs.keys()) {
      const { strengths, frames } = turns.memo(turn);
      this.strengths.push(...strengths);
      for (const [frame, { second }] of frames.entries()) this.#frames.push({ second, turn, frame });
    }
    this.#moments = new LRUCache({
      max: 3,
      memoMethod: (at) => {
        const { turn = 0, frame = 0 } = this.#frames[at] ?? {};
        return momentOf(battle, turns.memo(turn).frames[frame] as Frame, onlooker);
      },
    });
  }

  /** Between two frames of the history, whatever is in sight in both glides from one to the other. */
  at(second: number): Moment {
    const index = Math.max(
      0,
      this.#frames.findLastIndex((frame) => frame.second <= second),
    );
    const early = this.#moments.memo(index);
    if (early.second >= second || index === this.#frames.length - 1) return early;
    const late = this.#moments.memo(index + 1);
    const share = (second - early.second) / (late.second - early.second);
    const later = new Map<number, Piece>();
    for (const piece of late.pieces) later.set(piece.id, piece);
    return {
      ...early,
      second,
      pieces: early.pieces.map((piece) => between(piece, later.get(piece.id), share)),
    };
  }

  /** By force, at the last count that is not after a second. */
  numbersAt(second: number): number[] {
    return this.strengths.findLast((count) => count.second <= second)?.numbers ?? [];
  }
}

function between(from: Piece, to: Piece | undefined, share: number): Piece {
  if (!to || from.stale || to.stale || from.realm !== to.realm) return from;
  const turn = ((((to.facing - from.facing) % 360) + 540) % 360) - 180;
  return {
    ...from,
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    facing: from.facing + turn * share,
  };
}
