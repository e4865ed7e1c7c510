import { type Amount, rollAmount } from "../../engine/core/amount.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Call } from "../frame/call.js";
import { figure } from "../wording/phrases.js";

/**
 * Rolls an option's amount. A number out of bounds is refused; dice that fall under the least count as the
 * least, since `1d4-2` is no mistake. `seat` is whom it is for, so that rolls for the hidden move no others.
 */
export function rolledWithin(
  call: Call,
  option: string,
  amount: Amount,
  least: number,
  most: number,
  seat = "gm",
): number {
  const rolled = rollAmount(amount, (sides) => call.dice.roll(sides, seat, 0, option));
  if (rolled <= most && (rolled >= least || typeof amount === "string")) return Math.max(rolled, least);
  return refuse(`${option} must come to ${figure(least)} to ${figure(most)}, not ${rolled}.`);
}
