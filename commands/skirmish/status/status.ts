import { refuse } from "../../../engine/core/refusal.js";
import { isStanding } from "../../../engine/encounter/combatant.js";
import { type SeenCombatant, seeCombatant } from "../../../engine/view/combatant.js";
import { command } from "../../frame/command.js";
import { optional } from "../../frame/option.js";
import { combatant } from "../../options/combatant.js";
import { ownCharacter } from "../actions/actor.js";
import { offerKits } from "../character/joining.js";
import { sheetMessage } from "../character/sheet.js";

/** A figure that the speaker may not know is left out. */
function dataOf({
  name,
  side,
  status,
  health,
  effects,
  defences,
  inside,
}: SeenCombatant): Record<string, unknown> {
  const { hp, maxHp, count, band } = health;
  const { armour, natural, guard, defence } = defences;
  const { offence, damage, maxMp, capacity, encumbrance } = inside?.stats ?? {};
  const sheet = inside?.whole.side === "character" ? inside.whole.sheet : undefined;
  return {
    name,
    hp,
    maxHp,
    count,
    effects: effects.map(({ name, rounds }) => ({ name, rounds })),
    side,
    status,
    band,
    mp: inside?.mp,
    maxMp,
    offence,
    damage,
    natural,
    armour,
    ...(guard ? { [guard]: defence } : {}),
    ...(sheet ? { capacity, encumbrance, gold: sheet.gold } : {}),
  };
}

export const status = command({
  name: "status",
  summary: "A sheet, in private: health, gear, encumbrance, effects and the declared action",
  who: "anybody",
  options: { who: optional(combatant(undefined, { anywhere: true }), "Whose; yours if left out") },
  examples: ["@player /status", "@player /status who:orc"],
  run(call, { who: named }) {
    const who = named ?? ownCharacter(call);
    if (!who && call.request.pressed) return offerKits(call);
    if (!who)
      refuse("You have no character yet. Make one with /character create, or name somebody with who:.");
    const seen = seeCombatant(call.state, call.viewer, who);
    const own = who === ownCharacter(call) && isStanding(who);
    return {
      private: sheetMessage(call, who, own),
      data: dataOf(seen),
    };
  },
});
