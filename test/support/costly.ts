import fc from "fast-check";
import { ADVENTURE_LIMITS } from "../../engine/adventure/adventure.js";
import { COUNT_LIMIT, HP_LIMIT, STAT_LIMIT, TEXT_LIMIT } from "../../engine/core/fields.js";
import { DICE_LIMIT } from "../../engine/core/notation.js";
import { effectSchema } from "../../engine/effects/effect.js";
import { abilitySchema } from "../../engine/encounter/entries/ability.js";
import { attackSchema, monsterSchema } from "../../engine/encounter/entries/monster.js";
import { MOMENTS, triggersSchema } from "../../engine/encounter/entries/trigger.js";
import { STEP_LIMIT } from "../../engine/encounter/travel.js";

/** The greatest size that a schema accepts, found by asking it. */
function most(accepts: (size: number) => { success: boolean }) {
  let size = 1;
  while (size < 1000 && accepts(size + 1).success) size++;
  return size;
}

const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const LIST = most((size) => effectSchema.shape.brings.safeParse(times(size, (at) => `e${at}`)));
const TARGETS = most((targets) => attackSchema.safeParse({ type: "bite", targets }));
const ATTACKS = most((size) => monsterSchema.shape.attacks.safeParse(times(size, () => ({ type: "bite" }))));
const BLOWS = most((count) => abilitySchema.shape.blow.safeParse({ times: count }));

/** Mostly the limit itself. The smaller sizes get past the first refusal, to what lies behind it. */
const upTo = (limit: number, ...lesser: number[]) => fc.constantFrom(limit, limit, ...lesser);

const BRINGS = {
  nothing: () => [],
  chain: (at: number) => [at + 1],
  ladder: (at: number) => [at + 1, at + 2],
  web: (at: number, count: number) => times(Math.min(LIST, count), (step) => (at + step + 1) % count),
};

export const costlyPlan = fc.record({
  effects: upTo(LIST, 3, 12, 5000),
  brings: fc.constantFrom(...(Object.keys(BRINGS) as (keyof typeof BRINGS)[])),
  carried: upTo(LIST, 0, 1, 12),
  saved: fc.boolean(),
  amount: fc.constantFrom(undefined, 1, "1d2", `${DICE_LIMIT}d2`),
  wordy: fc.boolean(),
  innate: fc.boolean(),
  attacks: upTo(ATTACKS, 1),
  targets: upTo(TARGETS, 1),
  members: upTo(COUNT_LIMIT, 1, 30),
  groups: fc.constantFrom(1, 4, 20),
  heroes: fc.constantFrom(1, 20),
});

export type CostlyPlan = typeof costlyPlan extends fc.Arbitrary<infer Plan> ? Plan : never;

export function costlyLibrary(plan: CostlyPlan) {
  const { effects: count, amount } = plan;
  const text = plan.wordy ? "x".repeat(TEXT_LIMIT) : undefined;
  const carried = times(Math.min(plan.carried, count), (at) => `hex ${at}`);
  const effects = times(count, (at) => ({
    kind: "effect",
    name: `hex ${at}`,
    text,
    expiry: "permanent",
    hp: amount,
    stats: { offence: 1 },
    conditions: [{ name: "reduce-magic", chance: 50 }],
    save: plan.saved ? "mental" : undefined,
    brings: BRINGS[plan.brings](at, count)
      .filter((other) => other < count && other !== at)
      .map((other) => `hex ${other}`),
  }));
  const attack = { type: "bite", targets: plan.targets, effects: carried, on: "touch" };
  return [
    ...effects,
    {
      kind: "ability",
      name: "doom",
      target: "side",
      aim: "foe",
      effects: carried,
      damage: amount,
      save: "mental",
    },
    {
      kind: "ability",
      name: "flurry",
      type: "skill",
      target: "side",
      blow: { times: BLOWS },
      effects: carried,
    },
    {
      kind: "monster",
      name: "horror",
      text,
      hp: HP_LIMIT,
      size: -10,
      offence: STAT_LIMIT,
      mental: 50,
      attacks: times(plan.attacks, () => attack),
      effects: plan.innate ? carried : [],
      gold: amount,
    },
  ];
}

const TRIGGERS = most((size) => triggersSchema.safeParse(times(size, () => ({ say: "Ha." }))));

/** What every trigger of a plan does. Each can set off more of them. */
const OUTCOMES = {
  summons: { summon: "horror", count: 1 },
  "summons a host": { summon: "horror", count: COUNT_LIMIT },
  wounds: { wound: `${DICE_LIMIT}d2` },
  "wounds a little": { wound: 1 },
  afflicts: { effect: "hex" },
};

export const COSTLY_OUTCOMES = Object.entries(OUTCOMES);

/** A monster with as many triggers as it may have, spread over the moments of a fight, and its effect. */
export function triggerLibrary(outcome: object) {
  const moments = MOMENTS.filter((when) => when !== "equipped");
  const triggers = times(TRIGGERS, (at) => ({
    when: moments[at % moments.length],
    whom: at < moments.length ? "enemies" : "friends",
    ...outcome,
  }));
  return [
    { kind: "effect", name: "hex", expiry: "permanent", hp: "1d2" },
    { kind: "monster", name: "horror", hp: 4, triggers },
  ];
}

/** Two rooms that are as full as rooms may be. With `loop`, entering either puts the party in the other. */
export function costlyAdventure(outcome: object, loop: boolean) {
  const { triggers, together, foes, prose } = ADVENTURE_LIMITS;
  const say = "x".repeat(prose);
  const all = (when: string, more = {}) =>
    times(triggers, () => ({ when, always: true, say, whom: "party", ...outcome, ...more }));
  const room = (id: string, other: string) => ({
    id,
    name: id,
    text: say,
    exits: { north: other, up: "out" },
    things: times(together, (at) => ({
      name: `${id} box ${at}`,
      shut: false,
      holds: at === 0 ? times(together, (inner) => ({ name: `${id} coin ${inner}`, value: 1 })) : undefined,
      triggers: all("take", { say: "Ha." }),
    })),
    foes: id === "den" ? times(foes, () => ({ monster: "horror", count: COUNT_LIMIT })) : undefined,
    triggers: id === "den" || loop ? all("enter", loop ? { move: other } : {}) : undefined,
  });
  return { name: "Pit", rooms: [room("hall", "den"), room("den", "hall")], library: triggerLibrary(outcome) };
}

/** Lines that play the library of the file `library.json` as hard as they can. */
export function costlyLines({ heroes, groups, members }: CostlyPlan) {
  return [
    "/library import file:library.json",
    ...times(heroes, (at) => `@p${at} /character create name:Hero ${at}`),
    ...["doom", "flurry"].map((name) => `/rule grant target:Hero 0 ability:${name}`),
    "/effect apply effect:hex 0 target:party",
    `/party travel steps:${STEP_LIMIT}`,
    ...times(groups, () =>
      ["foe", "ally"].map((side) => `/encounter add monster:horror count:${members} side:${side}`),
    ).flat(),
    "/encounter hold",
    "@p0 /cast spell:doom",
    "/encounter resolve",
    "/why",
    "/effect apply effect:hex 1 target:foes",
    "/encounter resolve",
    "/rule amend blow:1 bonus:5",
    "/encounter show",
    "@p0 /odds",
    "@p0 /status who:horror",
    "/campaign history",
    "/undo",
    "/redo",
    "/encounter end",
    "/party rest",
  ];
}
