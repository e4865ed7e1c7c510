import type { Combatant } from "../../../engine/encounter/combatant.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import type { Look } from "../../frame/call.js";
import type { Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import { portraitFile, portraitOf } from "../../wording/portraits.js";
import { sheetCard } from "../../wording/sheet.js";
import { GEAR_BUTTON, PLAY } from "../encounter/buttons.js";
/** A sheet as a card. On the speaker's own, each thing that it names can be looked up. */
export function sheetMessage(look: Look, who: Combatant, own: boolean): Message {
  const seen = seeCombatant(look.state, look.viewer, who);
  const card = sheetCard(seen, portraitFile(look, portraitOf(look.state, who), who.name));
  const whole = seen.inside?.whole;
  const things = [
    ...(whole?.abilities.map(({ ability }) => ability) ?? []),
    ...seen.effects.map(({ effect }) => effect),
    ...(whole?.side === "character" ? whole.sheet.items.map(({ gear }) => gear) : []),
  ];
  const choices = things.map(({ name, text }) => ({ label: name, value: name, hint: text }));
  const edit = { label: "Name and portrait", command: "character edit", ask: ["name", "portrait"] };
  return carded(card, {
    picker:
      choices.length > 0
        ? { command: "library show", option: "name", prompt: "Look up…", choices }
        : undefined,
    buttons: own ? [[{ ...PLAY, tone: "primary" }, GEAR_BUTTON, edit]] : undefined,
  });
}
