import type { PlayedRound } from "../../../engine/campaign/log.js";
import type { Field } from "../../../engine/encounter/play.js";
import { playRound } from "../../../engine/encounter/round.js";
import type { Call } from "../../frame/call.js";
import { playOf } from "./find-fight.js";

/** Plays the round on its own dice, and notes where it begins in the row, so that it can be amended. */
export function resolveRound(
  call: Call,
  field: Field,
  again?: Pick<PlayedRound, "epoch" | "amendments">,
): void {
  const { number, round } = field.encounter;
  const scope = `encounter ${number}`;
  const { epoch = call.cup.epoch(scope), amendments = [] } = again ?? {};
  call.row.round = { from: call.mark(), encounter: number, number: round, epoch, amendments };
  playRound({ ...playOf(call, field), dice: call.cup.at(scope, round, epoch) }, field, amendments);
}
