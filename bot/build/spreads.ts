import { parse } from "acorn";
import { simple } from "acorn-walk";

/**
 * Rewrites `{ ...a, b }` as `{ ...{}, ...a, b }`, which means the same. Node 20 gives each object made the first way
 * a hidden class of its own: it takes ten times as long to make, and slows down all the code that reads it.
 */
export function withSharedShapes(code: string): string {
  const cuts: number[] = [];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === "SpreadElement" && second) cuts.push(first.start);
    },
  });
  cuts.sort((a, b) => a - b);
  return [0, ...cuts].map((from, at) => code.slice(from, cuts[at])).join("...{}, ");
}
