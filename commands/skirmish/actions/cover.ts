import { refuse } from "../../../engine/core/refusal.js";
import { steadily } from "../../../engine/effects/bearer.js";
import { obstacleToCover } from "../../../engine/encounter/attack/cover.js";
import type { Combatant } from "../../../engine/encounter/combatant.js";
import { isWithParty } from "../../../engine/encounter/combatant.js";
import { canBeTargeted } from "../../../engine/encounter/play.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import type { Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { combatant } from "../../options/combatant.js";
import { AS } from "./actor.js";
import type { Declaring } from "./declare.js";
import { askTarget, declare, REPEAT, SAY } from "./declare.js";

const friend = combatant((who) => canBeTargeted(who) && isWithParty(who));

function declareCover(
  call: Call,
  kind: "guard" | "swap",
  named: Combatant | undefined,
  declaring: Declaring,
): Reply {
  return declare(call, declaring, (who, field) => {
    const by = steadily(who.parts[0], "disable-target");
    if (by) refuse(`${who.name} cannot pick out a friend just now: ${by.effect.name}.`);
    const friends = [...field.party, ...field.foes].filter((other) => !obstacleToCover(who, other));
    const question = named ? undefined : askTarget(call, who, friends);
    if (question)
      return { ...question, option: "who", prompt: kind === "guard" ? "guard whom?" : "swap with whom?" };
    if (!named && friends.length > 1)
      refuse(
        `Say with who: which of ${some(
          friends.map(({ name }) => name),
          8,
        )}.`,
      );
    const other = named ?? friends[0] ?? refuse(`Nobody else is standing on ${who.name}’s side.`);
    const obstacle = obstacleToCover(who, other);
    return obstacle ? refuse(obstacle) : { kind, target: other.id };
  });
}

export const guard = command({
  name: "guard",
  summary: "Declare that you take the blows meant for a friend this round",
  who: "anybody",
  writes: true,
  options: { who: optional(friend, "Which friend"), repeat: REPEAT, say: SAY, as: AS },
  examples: ["/encounter add monster:hireling", "@player /guard who:hireling"],
  run: (call, { who, ...declaring }) => declareCover(call, "guard", who, declaring),
});

export const swap = command({
  name: "swap",
  summary: "Declare that you trade places with a friend; the foes' intents stay with the places",
  who: "anybody",
  writes: true,
  options: { who: optional(friend, "Which friend"), say: SAY, as: AS },
  examples: ["/encounter add monster:hireling", "@player /swap who:hireling"],
  run: (call, { who, ...declaring }) => declareCover(call, "swap", who, declaring),
});
