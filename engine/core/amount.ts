import { LRUCache } from "lru-cache";
import { z } from "zod";
import { tidy } from "./names.js";
import { DICE_LIMIT, type Faces, type Operator, type Pool, parseNotation, type Term } from "./notation.js";
import { Refusal, refuse } from "./refusal.js";

/** Rolls one die: 1 to `sides`. */
export type Die = (sides: number) => number;

/** A roll with its working, in order: signs and numbers as text, dice as their faces. */
export interface Rolled {
  total: number;
  working: (string | Face[])[];
}

export interface Face {
  value: number;
  dropped?: boolean;
  exploded?: boolean;
}

/** Takes one die from the limit, and answers whether more may follow it. */
type Spend = () => boolean;

/** Rolls a term once for each repeat. Explosions count toward the limit on dice. */
export function rollTerm(term: Term, die: Die, repeats = 1): Rolled[] {
  let left = DICE_LIMIT;
  const spend: Spend = () =>
    left-- > 0 || refuse("Those dice kept exploding: at most 1,000 can be rolled at once.");
  return Array.from({ length: repeats }, () => evaluate(term, die, spend));
}

function evaluate(term: Term, die: Die, spend: Spend): Rolled {
  const rolled = bare();
  if (!Number.isSafeInteger(rolled.total)) refuse("That total is too large to count.");
  if (term.label) rolled.working.push(` [${term.label}]`);
  return rolled;

  function bare(): Rolled {
    if (term.kind === "number") return { total: term.value, working: [`${term.value}`] };
    if (term.kind === "dice") {
      const faces = rollPool(term.pool, die, spend);
      return {
        total: faces.reduce((sum, face) => sum + (face.dropped ? 0 : face.value), 0),
        working: [faces],
      };
    }
    if (term.kind === "sum") {
      const [left, right] = [evaluate(term.left, die, spend), evaluate(term.right, die, spend)];
      const total = combine(term.operator, left.total, right.total) || 0;
      return { total, working: [...left.working, ` ${SIGNS[term.operator]} `, ...right.working] };
    }
    const { total, working } = evaluate(term.inner, die, spend);
    if (term.kind === "negative") return { total: -total || 0, working: ["−", ...working] };
    return { total, working: ["(", ...working, ")"] };
  }
}

const SIGNS: Record<Operator, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

function combine(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "*") return left * right;
  return right === 0 ? refuse("That roll divides by zero.") : Math.floor(left / right);
}

function counted({ least = -Infinity, most = Infinity }: Pool, face: number): number {
  return Math.min(Math.max(face, least), most);
}

function rollPool(pool: Pool, die: Die, spend: Spend): Face[] {
  const throwOne = (): number => pool.faces.low - 1 + die(pool.faces.high - pool.faces.low + 1);
  const among = (value: number, faces?: Faces): boolean =>
    !!faces && value >= faces.low && value <= faces.high;
  const faces: Face[] = [];
  for (let left = pool.count; left > 0; left--) {
    const mayExplode = spend();
    let value = throwOne();
    if (among(value, pool.reroll)) {
      faces.push({ value, dropped: true });
      value = throwOne();
    }
    const exploded = mayExplode && among(value, pool.explode);
    if (exploded) left++;
    faces.push({ value: counted(pool, value), exploded });
  }
  if (pool.keep) {
    const sign = pool.keep.highest ? -1 : 1;
    const ranked = faces.filter((face) => !face.dropped).sort((a, b) => sign * (a.value - b.value));
    for (const face of ranked.slice(pool.keep.count)) face.dropped = true;
  }
  return faces;
}

/** A whole number, or dice such as `2d6+1`. */
export type Amount = number | string;

const AMOUNT_LIMIT = 1_000_000;

/** A forecast rolls the same few amounts a great many times. */
const terms = new LRUCache<string, Term>({ max: 500, memoMethod: (text) => parseNotation(text).term });

/** Never refuses what `readAmount` took, since that would stop a round: at the limit, dice just stop exploding. */
export function rollAmount(amount: Amount, die: Die): number {
  if (typeof amount === "number") return amount;
  let left = DICE_LIMIT;
  return evaluate(terms.memo(amount), die, () => --left > 0).total;
}

/** Text as an amount: a number if it holds no dice. */
export function readAmount(text: string): Amount {
  const { term, repeats } = parseNotation(tidy(text));
  if (repeats > 1) refuse("An amount is one roll: leave out the repeats.");
  const { low, high } = rangeOf(term);
  if (!(low >= -AMOUNT_LIMIT && high <= AMOUNT_LIMIT)) refuse("An amount can come to at most 1,000,000.");
  return hasDice(term) ? tidy(text) : low || 0;
}

/** The least and the most that a term can come to, explosions aside. Refuses one that might divide by zero. */
function rangeOf(term: Term): Faces {
  if (term.kind === "number") return { low: term.value, high: term.value };
  if (term.kind === "dice") {
    const { pool } = term;
    const kept = pool.keep?.count ?? pool.count;
    return { low: kept * counted(pool, pool.faces.low), high: kept * counted(pool, pool.faces.high) };
  }
  if (term.kind !== "sum") {
    const { low, high } = rangeOf(term.inner);
    return term.kind === "negative" ? { low: -high, high: -low } : { low, high };
  }
  const [left, right] = [rangeOf(term.left), rangeOf(term.right)];
  if (term.operator === "/" && right.low <= 0 && right.high >= 0) refuse("That amount could divide by zero.");
  const corners = [left.low, left.high].flatMap((a) =>
    [right.low, right.high].map((b) => combine(term.operator, a, b)),
  );
  return { low: Math.min(...corners), high: Math.max(...corners) };
}

function hasDice(term: Term): boolean {
  if (term.kind === "sum") return hasDice(term.left) || hasDice(term.right);
  return term.kind === "dice" || (term.kind !== "number" && hasDice(term.inner));
}

export const amountSchema = z
  .union([z.int().min(-AMOUNT_LIMIT).max(AMOUNT_LIMIT), z.string()], "expected a whole number or dice")
  .transform((amount, context): Amount => {
    try {
      return typeof amount === "number" ? amount : readAmount(amount);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
