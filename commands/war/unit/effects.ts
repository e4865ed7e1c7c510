import { bearsOnUnits, SECONDS_A_ROUND, type UnitAffliction } from "../../../engine/battle/effects.js";
import { unwrapBlob } from "../../../engine/battle/storage/amendments.js";
import { isOutOfBattle, type Unit } from "../../../engine/battle/unit.js";
import type { Amount } from "../../../engine/core/amount.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Source } from "../../../engine/effects/bearer.js";
import { withBrought } from "../../../engine/effects/brought.js";
import { CURE_GROUPS, type Effect } from "../../../engine/effects/effect.js";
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
import { keepAmendment } from "../access/load-battle.js";
import { asUmpire } from "../access/viewpoint.js";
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

/** Between two turns. Each is made again whenever the battle is unpacked. */
const MOST_CHANGES = 200;

/** The units named that are still in the battle. */
function patients(call: Call, text: string): Unit[] {
  const { blob } = runningBattle(call);
  if (unwrapBlob(call.campaign.blob(blob)).amendments.length >= MOST_CHANGES)
    refuse(`Effects can be changed ${MOST_CHANGES} times between two turns. Name several units at once.`);
  const { battle } = asUmpire(call, "change the effects on units");
  const named = unitsIn(
    text,
    battle.units.filter(({ presence }) => presence !== "removed"),
  );
  const living = named.filter(({ presence }) => !isOutOfBattle(presence));
  const gone = (): string =>
    some(
      named.map(({ name }) => name),
      5,
    );
  return living.length > 0 ? living : refuse(`${gone()} is destroyed, or has left the field.`);
}

/** An effect, then all that it brings, each with its duration rolled. */
function afflictionsOf(call: Call, first: Effect, stated?: Amount): UnitAffliction[] {
  return withBrought(first, (name) => call.library.use("effect", name)).flatMap(({ effect, by }) => {
    const duration = (by.length === 0 ? stated : undefined) ?? effect.duration;
    const rounds = duration === undefined ? undefined : rolledWithin(call, "rounds", duration, 1, 1_000_000);
    const sources: Source[] =
      by.length === 0 ? [{ kind: "own" }] : by.map((name) => ({ kind: "effect", name }));
    return sources.map((source) => ({ effect, source, rounds }));
  });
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
    const afflictions = afflictionsOf(call, effect, rounds);
    const lasts = afflictions[0]?.rounds;
    const living = patients(call, units);
    if (!afflictions.some((one) => bearsOnUnits(one.effect)))
      refuse(`${effect.name} changes nothing that a unit has. /help heroes lists what does.`);
    keepAmendment(call, runningBattle(call), {
      do: "afflict",
      units: living.map(({ id }) => id),
      afflictions,
    });
    const names = living.map((unit) => unit.name);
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
    const ids = patients(call, units).map(({ id }) => id);
    const ended = keepAmendment(call, runningBattle(call), {
      do: "relieve",
      units: ids,
      effect: effect?.name,
      group,
    });
    const names = [...ended.keys()].map(({ name }) => name);
    const lifted = new Set([...ended.values()].flat().map(({ active }) => active.effect.name));
    if (names.length === 0)
      refuse("None of those units has such an effect. /unit show lists a unit’s effects.");
    return {
      private: `${bold(some(names, 10))}: no longer under ${listed([...lifted])}.`,
      data: { units: names },
    };
  },
});
