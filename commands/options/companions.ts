import { refuse } from "../../engine/core/refusal.js";
import { type Combatant, isWithParty } from "../../engine/encounter/combatant.js";
import type { Look } from "../frame/call.js";
import type { OptionKind } from "../frame/option.js";
import { several } from "./combatant.js";

/** Names are otherwise looked for in the draft that a command names, where the party is not. */
function outsideDrafts(look: Look): Look {
  return { ...look, request: { ...look.request, options: { ...look.request.options, draft: "" } } };
}

/** Living members of the party, with commas between. */
export const companions: OptionKind<Combatant[]> = {
  type: "text",
  read(text, look, option) {
    const named = several.read(text, outsideDrafts(look), option);
    const unfit = named.find((who) => !isWithParty(who) || who.status === "dead");
    return unfit ? refuse(`${unfit.name} is not a living member of the party.`) : named;
  },
  suggest: (text, look) => several.suggest?.(text, outsideDrafts(look)) ?? [],
};
