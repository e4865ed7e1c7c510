import { refuse } from "../../../engine/core/refusal.js";
import { defenderOdds } from "../../../engine/encounter/attack/defender.js";
import { type Combatant, isWithParty } from "../../../engine/encounter/combatant.js";
import { canBeTargeted, lookUp, present } from "../../../engine/encounter/play.js";
import { knownField } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { several } from "../../options/combatant.js";
import { dotted, percent } from "../../wording/phrases.js";
import { runningField } from "../encounter/find-fight.js";

export const ORDERING = {
  names: optional(several, "Names with commas between, front first; the rest follow as they stood"),
  place: optional(integer(1, 1000), "The place of the first one named; the front if left out"),
};

/** Those named stand together from a place, counted among those in sight. */
export function reordered(
  look: Look,
  order: readonly string[],
  movers: readonly Combatant[],
  place = 1,
): string[] {
  const moved = movers.map(({ id }) => id).filter((id) => order.includes(id));
  const rest = lookUp(look.state, order).filter(({ id }) => !moved.includes(id));
  const next = rest.filter(canBeTargeted)[place - 1];
  const at = place === 1 ? 0 : next ? rest.indexOf(next) : rest.length;
  return rest.map(({ id }) => id).toSpliced(at, 0, ...moved);
}

export function orderText({ state }: Look, title: string, line: readonly Combatant[]): string {
  const standing = line.filter(canBeTargeted);
  const odds = defenderOdds(
    standing.filter(({ side }) => side !== "neutral"),
    state.settings,
  );
  const places = standing.map((who, at) =>
    dotted(`${at + 1}) ${bold(who.name)}`, odds.has(who) && `🎯 ${percent(odds.get(who) ?? 0)}`),
  );
  return lines(
    bold(title),
    places,
    small(
      places.length > 0 ? "🎯 is each one’s share of the blows that nobody aims." : "Nobody is standing.",
    ),
  );
}

export const order = command({
  name: "party order",
  summary: "Show or change the marching order, with each place's share of the blows",
  who: "anybody",
  writes: true,
  options: ORDERING,
  examples: ["@friend /character create name:Mira", "@player /party order names:Mira, Brenna"],
  run(call, { names, place }) {
    const { state } = call;
    const stranger = names?.find((who) => !isWithParty(who));
    if (stranger) refuse(`${stranger.name} is not of the party. The GM orders foes with /encounter order.`);
    if (place !== undefined && !names) refuse("Say with names: who is to stand there.");
    const encounter = runningField(call)?.encounter;
    if (names) state.party.order = reordered(call, state.party.order, names, place);
    if (names && encounter) encounter.party = reordered(call, encounter.party, names, place);
    const text = orderText(
      call,
      "Marching order",
      encounter ? knownField(state, TABLE, encounter).party : present(state),
    );
    return names ? { public: text } : { private: text };
  },
});
