import type { PlayedRound } from "../../../engine/campaign/log.js";
import type { Dice } from "../../../engine/core/dice.js";
import type { Encounter } from "../../../engine/encounter/encounter.js";
import { outcomeOf } from "../../../engine/encounter/ending.js";
import { formIntents } from "../../../engine/encounter/intents.js";
import type { Field } from "../../../engine/encounter/play.js";
import { playRound } from "../../../engine/encounter/round.js";
import { react } from "../../../engine/encounter/triggers/react.js";
import type { Call } from "../../frame/call.js";
import { keepToMap } from "../../map/binding.js";
import { playOf, runningField } from "./find-fight.js";

/** Brings the channel's fight, or the party, up to date: triggers that are due fire, and the foes take aim. */
export function settle(call: Call, field = runningField(call), intents?: Encounter["intents"]): void {
  const play = playOf(call, field);
  react(play);
  if (field?.encounter.binding) keepToMap(call, field);
  if (!field || field.encounter.outcome || outcomeOf(field)) return;
  const { number, round } = field.encounter;
  // Taken only if needed, since undoing a command that took a round's dice changes them.
  let taken: Dice | undefined;
  const roll: Dice["roll"] = (...address) => {
    taken ??= call.cup.at(`encounter ${number}`, round);
    return taken.roll(...address);
  };
  formIntents({ ...play, field, dice: { roll } }, intents);
}

/** Plays the round on its own dice, and notes where it begins in the row, so that it can be amended. */
export function resolveRound(
  call: Call,
  field: Field,
  again?: Pick<PlayedRound, "epoch" | "amendments"> & Pick<Encounter, "intents">,
): void {
  if (!again) settle(call, field);
  const { number, round } = field.encounter;
  const scope = `encounter ${number}`;
  const { epoch = call.cup.epoch(scope), amendments = [] } = again ?? {};
  call.row.round = { from: call.mark(), encounter: number, number: round, epoch, amendments };
  playRound({ ...playOf(call, field), dice: call.cup.at(scope, round, epoch) }, field, amendments);
  settle(call, field, again?.intents);
}
