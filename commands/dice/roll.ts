import { type Face, type Rolled, rollTerm } from "../../engine/core/amount.js";
import { type Notation, parseRoll } from "../../engine/core/notation.js";
import { command } from "../frame/command.js";
import { bold, bullet, lines, small, struck, userMention } from "../frame/markup.js";
import { type OptionKind, optional, required } from "../frame/option.js";
import { flag } from "../options/basic.js";
import { figure } from "../wording/phrases.js";

/** Shared among the repeats of a roll. */
const FACES_SHOWN = 120;

const dice: OptionKind<Notation> = { type: "text", read: parseRoll };

function faceWords({ value, dropped, exploded }: Face): string {
  const face = `${value}${exploded ? "!" : ""}`.replace("-", "−");
  return dropped ? struck(face) : face;
}

function workingWords({ working }: Rolled, room: number): string {
  const pools = working.filter((piece) => typeof piece !== "string");
  const shown = pools.flat().length > room ? Math.ceil(room / pools.length) : room;
  const pieces = working.map((piece) => {
    if (typeof piece === "string") return piece;
    const more = piece.length > shown ? [`and ${piece.length - shown} more`] : [];
    return `[${[...piece.slice(0, shown).map(faceWords), ...more].join(", ")}]`;
  });
  return pieces.join("");
}

export const roll = command({
  name: "roll",
  summary: "Roll dice: d20+5, 4d6k3, d20 adv, 6x 3d6",
  who: "anybody",
  writes: true,
  options: {
    dice: required(dice, "The dice, with a comment after them if you like"),
    secret: optional(flag, "Show the result only to you; the GM can find it in the history"),
  },
  examples: [
    "@player /roll d20+5 # climbing",
    "@player /roll 6x 4d6k3",
    "/roll dice:2d6[fire] + 1 secret:true",
  ],
  run(call, { dice: { term, repeats, written, comment } }) {
    const { id } = call.request.speaker;
    const own = call.cup.fresh(call.secret ? "secret-roll" : "roll");
    const rolls = rollTerm(term, (sides) => own.roll(sides, id, 0, "roll"), repeats);
    const totals = rolls.map(({ total }) => total);
    const total = totals.reduce((sum, one) => sum + one);
    const room = Math.floor(FACES_SHOWN / repeats);
    const head = `🎲 ${call.secret ? "In secret, you roll" : `${userMention(id)} rolls`} ${written}${comment ? ` (${comment})` : ""}:`;
    const text =
      repeats === 1
        ? lines(
            `${head} ${bold(figure(total))}`,
            rolls.map((rolled) => small(workingWords(rolled, room))),
          )
        : lines(
            head,
            rolls.map((rolled) => bullet(`${bold(figure(rolled.total))} from ${workingWords(rolled, room)}`)),
            small(`${figure(total)} in all`),
          );
    call.row.line = `/roll ${written}${comment ? ` # ${comment}` : ""} → ${totals.join(", ")}${call.secret ? " (secret)" : ""}`;
    call.row.open = !call.secret;
    return { [call.secret ? "private" : "public"]: text, data: { total, totals } };
  },
});
