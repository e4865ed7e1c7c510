import { hasGm } from "../../../engine/campaign/gms.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Combatant, isCharacter, isStanding } from "../../../engine/encounter/combatant.js";
import { type Encounter, isRunning, stampOf } from "../../../engine/encounter/encounter.js";
import { type Field, fieldOf, type Play, present } from "../../../engine/encounter/play.js";
import type { Call, Look } from "../../frame/call.js";
import { commandMention } from "../../frame/markup.js";

/** The channel's fight, if one is on. */
export function runningField({ state, channel }: Look): Field | undefined {
  const encounter = state.encounters[channel];
  return isRunning(encounter) ? fieldOf(state, encounter) : undefined;
}

/** The rules' view of a command: in the channel's fight, unless given another field. */
export function playOf(call: Call, field: Field | undefined = runningField(call)): Play {
  const { state, library, dice, emit } = call;
  return { state, library, dice, emit, field };
}

/** The same, wherever a combatant is: the fight, a draft, a fight that the players do not know of yet, or none. */
export function playAround(call: Call, who: Combatant): Play {
  const encounter = who.encounter === undefined ? undefined : call.state.encounters[who.encounter];
  return {
    ...playOf(call),
    field: encounter && !encounter.outcome ? fieldOf(call.state, encounter) : undefined,
  };
}

/** The channel's fight, for a command that needs one. A button from another round does nothing. */
export function fightOf(look: Look): Field {
  const field = runningField(look);
  const stamp = look.request.pressed?.stamp;
  if (stamp !== undefined && stamp !== (field && stampOf(field.encounter))) {
    const now = field
      ? `It is round ${field.encounter.round} now: use the newest buttons.`
      : (wipeWords(look) ?? "That fight is over.");
    refuse(`That button is from an earlier round, so it did nothing. ${now}`);
  }
  return (
    field ??
    refuse(
      wipeWords(look) ??
        `There is no fight here just now. ${hasGm(look.state) ? "The GM starts one with /encounter add" : `${commandMention("play")} offers one`}.`,
    )
  );
}

/** The way on for a party that has nobody standing. */
function wipeWords({ state }: Look): string | undefined {
  const characters = present(state).filter(isCharacter);
  if (characters.length === 0 || characters.some(isStanding)) return undefined;
  return characters.some(({ status }) => status === "downed")
    ? "The party is down, and its fate is the GM’s: /rule heal or /party rest raises it."
    : "The party has fallen. Start anew with Join or /character create, or ask the GM for /rule revive or /undo.";
}

/** What a GM is arranging: a draft, in secret, or this channel's encounter, begun or not. */
export function stagedField(call: Call, draft?: Encounter): Field {
  const encounter = call.state.encounters[draft?.key ?? call.channel];
  if (!encounter || encounter.outcome) refuse("There is no encounter here. Start one with /encounter add.");
  if (encounter.round === 0) call.secret = true;
  return fieldOf(call.state, encounter);
}
