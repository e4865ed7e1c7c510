import type { Battle } from "../../../engine/battle/battle.js";
import { unitOf } from "../../../engine/battle/battle.js";
import {
  afflictUnit,
  bearsOnUnits,
  relieveUnit,
  SECONDS_A_ROUND,
  type UnitAffliction,
} from "../../../engine/battle/effects.js";
import type { Unit } from "../../../engine/battle/unit.js";
import type { Amount } from "../../../engine/core/amount.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Source } from "../../../engine/effects/bearer.js";
import { CURE_GROUPS, type Effect } from "../../../engine/effects/effect.js";
import { cured, type Lifting, overruled } from "../../../engine/effects/expiry.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { amount, choice } from "../../options/basic.js";
import { durationWords } from "../../options/duration.js";
import { entry } from "../../options/entry.js";
import { rolledWithin } from "../../options/rolled.js";
import { STARTED } from "../access/examples.js";
import { runningBattle } from "../access/find-battle.js";
import { rework } from "../access/rework.js";
import { asUmpire, pictureFrom } from "../access/viewpoint.js";
import { unitsIn } from "../order/give.js";
import { unitNames } from "../order/options.js";

const units = required(unitNames, "Names with commas between, or Archers* for all so named");
const known = entry("effect");

/** In an experiment, anybody may use an effect of the GM's whose whole name they were told. */
const effectName: typeof known = {
  ...known,
  read(text, look, option) {
    asUmpire(look, "change the effects on units");
    return look.library.find("effect", text) ?? known.read(text, look, option);
  },
};

const POISONED = "/unit effect units:Red Levy effect:poison rounds:3";

/** Does something to each unit named, and answers the names of those that it changed. */
function treat(call: Call, text: string, deed: (battle: Battle, unit: Unit) => boolean): string[] {
  const record = runningBattle(call);
  const named = unitsIn(text, pictureFrom(asUmpire(call, "change the effects on units")).units);
  const living = named.filter(({ presence }) => presence !== "destroyed");
  if (living.length === 0)
    refuse(
      `${some(
        named.map(({ name }) => name),
        5,
      )} is destroyed.`,
    );
  return rework(call, record, (battle) =>
    living.flatMap(({ id, name }) => (deed(battle, unitOf(battle, id) as Unit) ? name : [])),
  );
}

/** An effect, then all that it brings, each with its duration rolled. */
function withBrought(
  call: Call,
  effect: Effect,
  source: Source,
  rounds?: Amount,
  above: readonly string[] = [],
): UnitAffliction[] {
  const duration = rounds ?? effect.duration;
  const lasts = duration === undefined ? undefined : rolledWithin(call, "rounds", duration, 1, 1_000_000);
  const line = [...above, effect.name];
  const brought = effect.brings
    .map((name) => call.library.use("effect", name))
    .filter(({ name }) => !line.includes(name));
  return [
    { effect, source, rounds: lasts },
    ...brought.flatMap((child) =>
      withBrought(call, child, { kind: "effect", name: effect.name }, undefined, line),
    ),
  ];
}

export const effect = command({
  name: "unit effect",
  summary: "Put an effect on units, with no save. A round is ten seconds",
  who: "anybody",
  writes: true,
  options: {
    units,
    effect: required(effectName, "Which effect"),
    rounds: optional(amount, "For how many rounds, in place of its own duration; dice work"),
  },
  examples: [STARTED, POISONED],
  run(call, { units, effect: { name }, rounds }) {
    call.secret = true;
    const effect = call.library.use("effect", name);
    const afflictions = withBrought(call, effect, { kind: "own" }, rounds);
    const lasts = afflictions[0]?.rounds;
    const names = treat(call, units, (battle, unit) => {
      if (!afflictions.some((one) => bearsOnUnits(one.effect)))
        refuse(`${effect.name} changes nothing that a unit has. /help heroes lists what does.`);
      afflictUnit(battle, unit, afflictions);
      return true;
    });
    const time = lasts === undefined ? "" : ` for ${durationWords(lasts * SECONDS_A_ROUND)}`;
    return {
      private: `${bold(some(names, 10))}: ${effect.name}${time}.`,
      data: { units: names, rounds: lasts },
    };
  },
});

export const cure = command({
  name: "unit cure",
  summary: "Take effects off units: one effect, a cure group, or all",
  who: "anybody",
  writes: true,
  options: {
    units,
    effect: optional(effectName, "Only this effect"),
    group: optional(choice(CURE_GROUPS), "Only what this cure lifts"),
  },
  examples: [STARTED, POISONED, "/unit cure units:Red Levy group:blood"],
  run(call, { units, effect, group }) {
    if (effect && group) refuse("Give an effect or a group, not both.");
    const all: Lifting = { why: "ruling", lifts: () => true };
    const lifting = effect ? overruled(effect.name) : group ? cured([group]) : all;
    const lifted = new Set<string>();
    const names = treat(call, units, (battle, unit) => {
      const ended = relieveUnit(battle, unit, lifting);
      for (const { active } of ended) lifted.add(active.effect.name);
      return ended.length > 0;
    });
    if (names.length === 0)
      refuse("None of those units has such an effect. /unit show lists a unit’s effects.");
    return {
      private: `${bold(some(names, 10))}: no longer under ${listed([...lifted])}.`,
      data: { units: names },
    };
  },
});
