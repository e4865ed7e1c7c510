import { COUNT_LIMIT } from "../../../engine/core/fields.js";
import { fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { borne, type Source } from "../../../engine/effects/bearer.js";
import { afflict } from "../../../engine/encounter/abilities/afflict.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import { lookUp } from "../../../engine/encounter/play.js";
import { regroup } from "../../../engine/encounter/roster/groups.js";
import { seeCombatant } from "../../../engine/view/combatant.js";
import { knownCombatants } from "../../../engine/view/roster.js";
import { command, type Family } from "../../frame/command.js";
import { bold, lines } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { amount, flag, integer } from "../../options/basic.js";
import { combatant, several, standing } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { rolledWithin } from "../../options/rolled.js";
import { effectLine } from "../../wording/sheet.js";
import { playAround } from "../encounter/find-fight.js";
import { checkAlive, checkUpright, RULING, rule, warnOfSplit } from "../rule/ruling.js";
import { cure, inForce, remove } from "./lift.js";

const AREA_LIMIT = 20;

const apply = command({
  name: "effect apply",
  summary: "Put an effect on somebody, with no save",
  who: "gm",
  options: {
    effect: required(entry("effect"), "Which effect"),
    target: required(several, "On whom: a name, several with commas between, party or foes"),
    rounds: optional(amount, "For how many rounds and steps, in place of its own duration; dice work"),
    members: optional(integer(1, COUNT_LIMIT), "How many of a group; all if left out"),
    caster: optional(standing, "It ends when this one falls or leaves"),
    parent: optional(inForce, "It ends with this other effect on the bearer"),
    ...RULING,
  },
  examples: [
    "/effect apply effect:sleep target:orc members:2",
    "/effect apply effect:stun target:Brenna rounds:1",
  ],
  form: ({ request }) => ({ title: `Lay ${request.options.effect ?? "an effect"}` }),
  run(call, { effect: { name }, target, rounds, members, caster, parent, reason, secret }) {
    if (caster && parent) refuse("An effect hangs on a caster or on another effect. Give one of the two.");
    if (parent && fold(parent.name) === fold(name)) refuse("An effect cannot hang on itself.");
    if (caster) checkUpright(caster);
    const effect = call.library.use("effect", name);
    if (!effect.outlastsDeath) for (const who of target) checkAlive(who);
    rule(call, reason, ...target);
    const source: Source | undefined = caster
      ? { kind: "caster", id: caster.id }
      : parent && { kind: "effect", name: parent.name };
    const duration = rounds ?? effect.duration;
    const lasts = duration === undefined ? undefined : rolledWithin(call, "rounds", duration, 1, 1_000_000);
    for (const who of target) {
      const parts = who.parts.filter((part) => !parent || borne(part, parent.name));
      if (parent && parts.length === 0) refuse(`${who.name} has no ${parent.name} for it to hang on.`);
      // Those who do not have it yet come first.
      let left = members ?? COUNT_LIMIT;
      for (const part of parts.sort((a, b) => Number(!!borne(a, name)) - Number(!!borne(b, name)))) {
        const some = Math.min(left, Math.max(part.count, 1));
        if (some > 0)
          afflict(playAround(call, who), who, part, some, {
            effect,
            source,
            rounds: lasts,
            certain: true,
            secret,
          });
        left -= some;
      }
      regroup(who);
    }
    return warnOfSplit(call, target);
  },
});

const list = command({
  name: "effect list",
  summary: "The effects in force, secret ones too, with what each does",
  who: "gm",
  options: {
    target: optional(combatant(undefined, { anywhere: true }), "On whom; everybody here if left out"),
  },
  examples: ["/effect apply effect:poison target:Brenna", "/effect list"],
  run({ state, viewer, channel }, { target }) {
    const everybody = (target ? [target] : knownCombatants(state, viewer, channel)).map((who) =>
      seeCombatant(state, viewer, who),
    );
    const bearers = everybody.filter(({ effects }) => effects.length > 0);
    const area = state.party.area.map(({ effect }) => effect);
    const text = lines(
      bearers.flatMap(({ name, effects }) => [bold(name), ...effects.map(effectLine)]),
      area.length > 0 && `${bold("The area")} ${area.join(", ")}`,
    );
    return { private: text || "No effect is in force. /library list shows those that there are." };
  },
});

const area = command({
  name: "effect area",
  summary: "Give the place an effect, which the party bears for as long as it is there",
  who: "gm",
  options: {
    effect: required(entry("effect"), "Which effect"),
    remove: optional(flag, "The party leaves it behind"),
    ...RULING,
  },
  examples: ["/effect area effect:darkness", "/effect area effect:darkness remove:true"],
  run(call, { effect: { name }, remove, reason, secret }) {
    const { party } = call.state;
    const current = party.area.find(({ effect }) => fold(effect) === fold(name));
    if (remove ? !current : current) refuse(`The area has ${current ? `${name} already` : `no ${name}`}.`);
    if (!remove && party.area.length >= AREA_LIMIT) refuse(`An area has at most ${AREA_LIMIT} effects.`);
    call.secret ||= current?.secret === true;
    rule(call, reason);
    call.emit({
      type: "note",
      text: remove ? `The party is clear of the area’s ${name}.` : `The area has an effect: ${name}.`,
    });
    party.area = remove
      ? party.area.filter((other) => other !== current)
      : [...party.area, { effect: call.library.use("effect", name).name, secret }];
    for (const who of lookUp(call.state, party.order)) followSources(playAround(call, who), who);
  },
});

export const EFFECT: Family = {
  name: "effect",
  summary: "Ailments and boons",
  commands: [apply, remove, cure, list, area],
};
