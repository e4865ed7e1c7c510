import type { Stream } from "../../core/dice.js";
import type { Spot } from "../field.js";

/** What a tree holds. `id` breaks ties, so that no result depends on the order in which things are held. */
export interface Leaf extends Spot {
  readonly id: number;
  /** One that is not live stays in the tree, and is never found. */
  readonly live: boolean;
  readonly strength: number;
}

const BUCKET = 8;
/** Realms lie side by side in a tree, too far apart for any range to span. */
const REALM_GAP = 1e10;
/** The edges of an empty box, which lies inside out. */
const FAR = 1e100;
const MOST_FOUND = 32;

/**
 * The spatial index: a k-d tree in flat arrays. It is planted now and then; in between only its boxes are
 * refitted to where things have moved. Its results are exact as of the last fitting.
 */
export class KdTree<T extends Leaf> {
  /** The result of the last search. */
  readonly found: T[] = [];
  #items: T[] = [];
  #xs = new Float64Array(0);
  #ys = new Float64Array(0);
  #strengths = new Float64Array(0);
  /** For each node, from 1: its box (left, top, right, bottom), and the strength in it. */
  #boxes = new Float64Array(8);
  #sums = new Float64Array(2);
  /** The first node that has no children. */
  #firstBucket = 1;
  readonly #stack = new Int32Array(128);
  /** For each node on the stack, the square of the least distance to it. */
  readonly #bounds = new Float64Array(128);
  /** The nearest so far, by their indexes, and the squares of their distances. */
  readonly #best = new Int32Array(MOST_FOUND);
  readonly #gaps = new Float64Array(MOST_FOUND);
  readonly #spans: number[] = [];

  get size(): number {
    return this.#items.length;
  }

  plant(items: readonly T[]): void {
    const count = items.length;
    this.#items = items.slice();
    this.#firstBucket = 2 ** Math.max(0, Math.ceil(Math.log2(count / BUCKET)));
    if (this.#xs.length < count) {
      this.#xs = new Float64Array(count * 2);
      this.#ys = new Float64Array(count * 2);
      this.#strengths = new Float64Array(count * 2);
    }
    if (this.#sums.length < this.#firstBucket * 2) {
      this.#boxes = new Float64Array(this.#firstBucket * 8);
      this.#sums = new Float64Array(this.#firstBucket * 2);
    }
    items.forEach((item, at) => {
      this.#xs[at] = item.x + item.realm * REALM_GAP;
      this.#ys[at] = item.y;
    });
    for (let node = 1; node < this.#firstBucket; node++) this.#halve(node);
    this.refit();
  }

  refit(): void {
    const [items, xs, ys, boxes, sums] = [this.#items, this.#xs, this.#ys, this.#boxes, this.#sums];
    const first = this.#firstBucket;
    for (let node = first, at = 0; node < first * 2; node++) {
      let left = FAR;
      let top = FAR;
      let right = -FAR;
      let bottom = -FAR;
      let sum = 0;
      for (const end = this.#end(node); at < end; at++) {
        const item = items[at] as T;
        if (!item.live) {
          xs[at] = Number.NaN;
          continue;
        }
        const x = item.x + item.realm * REALM_GAP;
        const { y, strength } = item;
        xs[at] = x;
        ys[at] = y;
        this.#strengths[at] = strength;
        sum += strength;
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
      }
      boxes[node * 4] = left;
      boxes[node * 4 + 1] = top;
      boxes[node * 4 + 2] = right;
      boxes[node * 4 + 3] = bottom;
      sums[node] = sum;
    }
    for (let node = first - 1; node > 0; node--) {
      for (let side = 0; side < 4; side++) {
        const a = boxes[node * 8 + side] as number;
        const b = boxes[node * 8 + 4 + side] as number;
        boxes[node * 4 + side] = a < b === side < 2 ? a : b;
      }
      sums[node] = (sums[node * 2] as number) + (sums[node * 2 + 1] as number);
    }
  }

  /** Puts up to `most` within the radius in `found`, nearest first, and returns how many. */
  nearest(from: Spot, radius: number, most: number): number {
    const items = this.#items;
    const best = this.#best;
    const xs = this.#xs;
    const ys = this.#ys;
    const stack = this.#stack;
    const bounds = this.#bounds;
    const gaps = this.#gaps;
    const x = from.x + from.realm * REALM_GAP;
    const y = from.y;
    let limit = radius * radius;
    let count = 0;
    stack[0] = 1;
    bounds[0] = this.#least(1, x, y);
    for (let height = 1; height > 0; ) {
      let node = stack[--height] as number;
      let bound = bounds[height] as number;
      // Down the nearer side, leaving the farther for later.
      while (bound <= limit && node < this.#firstBucket) {
        const left = this.#least(node * 2, x, y);
        const right = this.#least(node * 2 + 1, x, y);
        const nearer = +(left > right);
        stack[height] = node * 2 + 1 - nearer;
        bounds[height++] = Math.max(left, right);
        node = node * 2 + nearer;
        bound = Math.min(left, right);
      }
      if (bound > limit) continue;
      for (let at = this.#start(node), end = this.#end(node); at < end; at++) {
        const gap = ((xs[at] as number) - x) ** 2 + ((ys[at] as number) - y) ** 2;
        if (!(gap <= limit)) continue;
        let place = count;
        for (; place > 0; place--) {
          const other = gaps[place - 1] as number;
          const rival = best[place - 1] as number;
          if (other < gap || (other === gap && (items[rival] as T).id < (items[at] as T).id)) break;
          if (place === most) continue;
          gaps[place] = other;
          best[place] = rival;
        }
        if (place === most) continue;
        gaps[place] = gap;
        best[place] = at;
        if (count < most) count++;
        if (count === most) limit = gaps[most - 1] as number;
      }
    }
    for (let place = 0; place < count; place++) this.found[place] = items[best[place] as number] as T;
    return count;
  }

  /** All within the radius, by id. */
  within(from: Spot, radius: number): T[] {
    const [spans, all] = [this.#spans, [] as T[]];
    const count = this.#cover(from, radius, this.#firstBucket);
    for (let span = 0; span < count; span++) {
      const node = spans[span] as number;
      for (let at = this.#start(node), end = this.#end(node); at < end; at++) {
        if (this.#holds(at, from, radius)) all.push(this.#items[at] as T);
      }
    }
    return all.length > 1 ? all.sort((a, b) => a.id - b.id) : all;
  }

  strengthWithin(from: Spot, radius: number): number {
    const x = from.x + from.realm * REALM_GAP;
    let sum = 0;
    for (let span = 0, count = this.#cover(from, radius, this.#firstBucket); span < count; span++) {
      const node = this.#spans[span] as number;
      if (this.#most(node, x, from.y) <= radius * radius) sum += this.#sums[node] as number;
      else {
        for (let at = this.#start(node), end = this.#end(node); at < end; at++) {
          if (this.#holds(at, from, radius)) sum += this.#strengths[at] as number;
        }
      }
    }
    return sum;
  }

  /** Puts in `found` up to `most` of those within the radius, drawn evenly; all of them, if they are few. */
  sample(from: Spot, radius: number, most: number, dice: () => Stream): number {
    const { found } = this;
    const spans = this.#spans;
    const covering = this.#cover(
      from,
      radius,
      Math.min(this.#firstBucket, Math.max(16, this.#firstBucket / 32)),
    );
    let total = 0;
    for (let span = 0; span < covering; span++) total += this.#size(spans[span] as number);
    const stream = total > most ? dice() : undefined;
    const draws = Math.min(total, most * 8);
    // A prime stride from a random start visits none twice, and costs one roll.
    const stride = total % 7919 === 0 ? 7907 : 7919;
    let draw = stream ? Math.floor(stream() * total) : 0;
    let count = 0;
    for (let drawn = 0; drawn < draws && count < most; drawn++, draw = (draw + stride) % total) {
      let [span, left] = [0, draw];
      for (; left >= this.#size(spans[span] as number); span++) left -= this.#size(spans[span] as number);
      const at = this.#start(spans[span] as number) + left;
      if (this.#holds(at, from, radius)) found[count++] = this.#items[at] as T;
    }
    return count;
  }

  /** Lists nodes that together hold the circle: those wholly inside it, and those from `finest` on that touch it. */
  #cover(from: Spot, radius: number, finest: number): number {
    const stack = this.#stack;
    const x = from.x + from.realm * REALM_GAP;
    const limit = radius * radius;
    let count = 0;
    stack[0] = 1;
    for (let height = 1; height > 0; ) {
      const node = stack[--height] as number;
      if (this.#least(node, x, from.y) > limit) continue;
      if (node >= finest || this.#most(node, x, from.y) <= limit) this.#spans[count++] = node;
      else {
        stack[height++] = node * 2 + 1;
        stack[height++] = node * 2;
      }
    }
    return count;
  }

  #holds(at: number, { x, y, realm }: Spot, radius: number): boolean {
    const across = (this.#xs[at] as number) - (x + realm * REALM_GAP);
    return across ** 2 + ((this.#ys[at] as number) - y) ** 2 <= radius * radius;
  }

  /** The squares of the least and the greatest distance to a node's box. */
  #least(node: number, x: number, y: number): number {
    const boxes = this.#boxes;
    const left = (boxes[node * 4] as number) - x;
    const top = (boxes[node * 4 + 1] as number) - y;
    const right = x - (boxes[node * 4 + 2] as number);
    const bottom = y - (boxes[node * 4 + 3] as number);
    // The positive part of each, with no branch to mispredict.
    const across = (left + Math.abs(left) + right + Math.abs(right)) / 2;
    const down = (top + Math.abs(top) + bottom + Math.abs(bottom)) / 2;
    return across * across + down * down;
  }

  #most(node: number, x: number, y: number): number {
    const boxes = this.#boxes;
    const across = Math.max(x - (boxes[node * 4] as number), (boxes[node * 4 + 2] as number) - x);
    const down = Math.max(y - (boxes[node * 4 + 1] as number), (boxes[node * 4 + 3] as number) - y);
    return across * across + down * down;
  }

  /** The nodes of one depth share the items out evenly, in order. */
  #start(node: number, offset = 0): number {
    const depth = 31 - Math.clz32(node);
    return ((node + offset - (1 << depth)) * this.#items.length) >>> depth;
  }

  #end(node: number): number {
    return this.#start(node, 1);
  }

  #size(node: number): number {
    return this.#end(node) - this.#start(node);
  }

  /** Quickselect along the node's longer side, so that its first child's items all come before its second's. */
  #halve(node: number): void {
    const [items, xs, ys] = [this.#items, this.#xs, this.#ys];
    let low = this.#start(node);
    let high = this.#end(node) - 1;
    const keys = spread(xs, low, high) >= spread(ys, low, high) ? xs : ys;
    const middle = this.#start(node * 2 + 1);
    while (low < high) {
      const pivot = keys[middle] as number;
      let a = low;
      let b = high;
      while (a <= b) {
        while ((keys[a] as number) < pivot) a++;
        while ((keys[b] as number) > pivot) b--;
        if (a > b) break;
        swap(xs, a, b);
        swap(ys, a, b);
        const item = items[a] as T;
        items[a++] = items[b] as T;
        items[b--] = item;
      }
      if (b < middle) low = a;
      if (middle < a) high = b;
    }
  }
}

function swap(values: Float64Array, a: number, b: number): void {
  const value = values[a] as number;
  values[a] = values[b] as number;
  values[b] = value;
}

function spread(values: Float64Array, low: number, high: number): number {
  let least = Infinity;
  let most = -Infinity;
  for (let at = low; at <= high; at++) {
    const value = values[at] as number;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return most - least;
}
