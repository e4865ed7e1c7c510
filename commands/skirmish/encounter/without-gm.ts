import { runningExpedition } from "../../../engine/adventure/expedition.js";
import { hasGm } from "../../../engine/campaign/gms.js";
import { first } from "../../../engine/campaign/undo.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Field } from "../../../engine/encounter/play.js";
import { seeWait } from "../../../engine/view/encounter.js";
import { TABLE } from "../../../engine/view/viewer.js";
import { isGm, requireGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { time } from "../../frame/markup.js";
import { waitWords } from "../../wording/tracker.js";

/** How long a round waits for an absent friend, where there is no GM to say. */
export const PATIENCE_MINUTES = 2;
/** The opening of a round is looked for among this many rows. */
const ROWS = 200;

/** When anybody may play this round without those who have yet to declare, in milliseconds since 1970. */
export function patienceEnds({ campaign, channel }: Look): number {
  let left = ROWS;
  const opening = first(
    campaign.log.rows({ channel, status: "live" }),
    ({ round, events }) => left-- === 0 || round !== undefined || events.some(({ type }) => type === "begun"),
  );
  return (opening?.at ?? 0) + PATIENCE_MINUTES * 60_000;
}

/** Refuses unless the speaker may play the round while somebody has yet to declare. */
export function checkMayPlayOn(look: Look, field: Field): void {
  const waiting = waitWords(seeWait(look.state, TABLE, field.encounter));
  if (hasGm(look.state)) {
    requireGm(look, `play the round now. ${waiting.slice(0, -1)}`);
    return;
  }
  const from = patienceEnds(look);
  if (look.host.now() < from)
    refuse(
      `${waiting} After ${PATIENCE_MINUTES} minutes anybody can play the round without them: ${time(from)}.`,
    );
}

/** In an adventure, only the GM can let the party rest just anywhere. */
export function checkMayRest(look: Look): void {
  if (runningExpedition(look.state)?.restful === false && !isGm(look))
    refuse("This is no place to rest. Find a safe one, where the room has a Rest button.");
}
