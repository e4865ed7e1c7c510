import type { Character } from "../../engine/encounter/combatant.js";
import type { Field } from "../../engine/encounter/play.js";
import type { Look } from "../frame/call.js";
import type { Message } from "../frame/message.js";
import { roundButtons } from "../skirmish/encounter/buttons.js";
export function hand(_look: Look, who: Character, field: Field): Message {
  return { text: who.name, buttons: roundButtons(field.encounter) };
}
