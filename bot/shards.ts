import { refuse } from "../engine/core/refusal.js";

const MOST_SHARDS = 16_384;

/** Some of the shards into which Discord divides a bot's servers. */
export interface Shards {
  ids: number[];
  count: number;
}

/** Reads `0/2`, `4-7/16` or `0,2/4`. `name` is the setting that it came from. */
export function readShards(text: string, name: string): Shards {
  const wrong = (): never =>
    refuse(`${name} must be shards and their count, such as 0/2 or 4-7/16 (the first is 0), not “${text}”.`);
  const [, list = "", total] = /^([\d,-]+)\/(\d+)$/.exec(text.replaceAll(" ", "")) ?? wrong();
  const count = Number(total);
  const ids = list.split(",").flatMap((range) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? wrong();
    const [first, last] = [Number(from), Number(to)];
    if (first > last || last >= count || count > MOST_SHARDS) wrong();
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
  return { ids: [...new Set(ids)], count };
}

/** Whether a server is Discord's, not the terminal table's, and on one of the shards if any are given. */
export function onShards(server: string, shards?: Shards): boolean {
  if (!/^\d{17,20}$/.test(server)) return false;
  return !shards || shards.ids.includes(Number((BigInt(server) >> 22n) % BigInt(shards.count)));
}
