import { fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { borne } from "../../../engine/effects/bearer.js";
import { CURE_GROUPS } from "../../../engine/effects/effect.js";
import { cured, overruled, wouldLift } from "../../../engine/effects/expiry.js";
import { relieveAll } from "../../../engine/encounter/abilities/afflict.js";
import { clingingTo, liftCurses } from "../../../engine/encounter/gear/nature.js";
import { regroup } from "../../../engine/encounter/roster/groups.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import { knownCombatants } from "../../../engine/view/roster.js";
import { command } from "../../frame/command.js";
import { required } from "../../frame/option.js";
import { choice } from "../../options/basic.js";
import { severalLiving } from "../../options/combatant.js";
import { named } from "../../options/named.js";
import { playAround } from "../encounter/find-fight.js";
import { RULING, rule } from "../rule/ruling.js";

/** An effect that somebody here has. */
export const inForce = named("effect in force", ({ state, viewer, channel }) => {
  const all = knownCombatants(state, viewer, channel).flatMap(
    (who) => seeCombatant(state, viewer, who).effects,
  );
  return [...new Map(all.map(({ name }) => [fold(name), { name }])).values()];
});

const TARGETS = required(severalLiving, "From whom: a name, several with commas between, party or foes");

export const remove = command({
  name: "effect remove",
  summary: "End an effect, whether or not it can be cured",
  who: "gm",
  options: { effect: required(inForce, "Which effect"), target: TARGETS, ...RULING },
  examples: ["/effect apply effect:poison target:Brenna", "/effect remove effect:poison target:Brenna"],
  form: () => ({ title: "Lift an effect" }),
  run(call, { effect: { name }, target, reason }) {
    const bearers = target.filter(({ parts }) => parts.some((part) => borne(part, name)));
    if (bearers.length === 0)
      refuse(
        `${listed(
          target.map((who) => who.name),
          "or",
        )} ${target.length > 1 ? "have" : "has"} no ${name}.`,
      );
    const actives = bearers.flatMap(({ parts }) => parts.flatMap((part) => borne(part, name) ?? []));
    for (const source of actives.flatMap(({ sources }) => sources)) {
      if (source.kind === "item")
        refuse(
          `${name} comes from ${source.name}, and would come straight back. Take that away with /gear stow.`,
        );
      if (source.kind === "area")
        refuse(
          `${name} comes from the area, and would come straight back. End it with /effect area remove:true.`,
        );
    }
    call.secret ||= actives.every(({ secret }) => secret);
    rule(call, reason, ...bearers);
    for (const who of bearers) {
      relieveAll(playAround(call, who), who, overruled(name));
      regroup(who);
    }
  },
});

export const cure = command({
  name: "effect cure",
  summary: "Lift every effect of one cure group",
  who: "gm",
  options: { group: required(choice(CURE_GROUPS), "Which group"), target: TARGETS, ...RULING },
  examples: ["/effect apply effect:poison target:Brenna", "/effect cure group:blood target:Brenna"],
  run(call, { group, target, reason }) {
    const lifting = cured([group]);
    const ailing = target.filter(
      (who) =>
        who.parts.some((part) => wouldLift(part, lifting)) ||
        (group === "soul" && clingingTo(who).length > 0),
    );
    if (ailing.length === 0) return { private: `There is nothing there that a ${group} cure would lift.` };
    rule(call, reason, ...ailing);
    for (const who of ailing) {
      relieveAll(playAround(call, who), who, lifting);
      if (group === "soul") liftCurses(playAround(call, who), who);
      regroup(who);
    }
    return {};
  },
});
