import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Combatant, isUnseen } from "../../../engine/encounter/combatant.js";
import { asKnown } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { small } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { flag, text } from "../../options/basic.js";

export const WHOM = "Whom: a name, several with commas between, party or foes";

export const RULING = {
  reason: optional(text(200), "Why; shown with the ruling"),
  secret: optional(flag, "Tell nobody; the history still has it"),
};

/** Opens a ruling. One that concerns only the unseen is secret by itself. */
export function rule(call: Call, reason: string | undefined, ...concerned: Combatant[]): void {
  if (concerned.length > 0 && concerned.every(isUnseen)) call.secret = true;
  call.emit({ type: "ruling", reason });
}

export function checkAlive(who: Combatant): void {
  if (who.status === "dead") refuse(`${who.name} is dead. /rule revive brings them back.`);
}

export function checkUpright(who: Combatant): void {
  checkAlive(who);
  if (who.status !== "standing")
    refuse(`${who.name} ${who.status === "fled" ? "has fled" : "is down already"}.`);
}

/** For the GM, where a secret has left a group in parts: the tracker hides that, but a round may not. */
export function warnOfSplit(call: Call, concerned: readonly Combatant[]): Reply {
  const split = concerned.filter(
    (who) => !isUnseen(who) && asKnown(who, TABLE).parts.length < who.parts.length,
  );
  if (!call.secret || split.length === 0) return {};
  const names = listed(split.map(({ name }) => name));
  return {
    private: small(
      `Only some of ${names} have it, so what strikes them all at once may be told in two parts.`,
    ),
  };
}
