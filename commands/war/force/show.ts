import type { Force, StrategyChoice } from "../../../engine/battle/force.js";
import type { Factor } from "../../../engine/battle/modules/strategy.js";
import type { Relation } from "../../../engine/battle/setup/scenario.js";
import { commandersOf } from "../../../engine/campaign/battles.js";
import { refuse } from "../../../engine/core/refusal.js";
import { knowsPlans, type SeenBattle, type SeenForce } from "../../../engine/view/battle.js";
import { reasonsOf } from "../../../engine/view/battle-history.js";
import { forceSeen, seatName, UMPIRE } from "../../../engine/view/battle-staff.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, heading, lines, quote, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { durationWords } from "../../options/duration.js";
import { dotted, signed } from "../../wording/phrases.js";
import { JOINED, STARTED } from "../access/examples.js";
import { forceName, inScenario } from "../access/options.js";
import { eyesOf, overview, pictureFrom, type Viewpoint, viewpointOf } from "../access/viewpoint.js";
import { forceIn } from "../battle/seats.js";
import { strengthWords } from "../wording/report.js";
import { clock, objectiveWords, sitterWords } from "../wording/things.js";

const which = optional(forceName, "Which; your own, unless stated");

/** For a picture that is the force's own, or the whole one. */
export function cardOf(viewpoint: Viewpoint, picture: SeenBattle, number: number): string {
  const { battle, record } = viewpoint;
  const { name, briefing, objective, stance, strategy } = forceSeen(picture, number) as SeenForce;
  const { password, review } = (battle.forces[number] as Force).plan;
  const commanders = "turn" in record ? commandersOf(record).filter(({ force }) => force === number) : [];
  const relations = relationsOf(picture, number);
  return lines(
    heading(`${name}${password ? " 🔒" : ""}`),
    briefing && quote(briefing),
    bullet(strengthWords(picture, number) ?? "No units"),
    bullet(`It must ${objective ? objectiveWords(viewpoint, objective) : "defeat its enemies"}`),
    relations.length > 0 &&
      bullet(`Toward ${relations.map(({ name, relation }) => `${name}: ${relation}`).join("; ")}`),
    bullet(
      dotted(
        `Stance ${stance}`,
        strategy && `strategy ${strategy}`,
        `reviewed every ${durationWords(review)}`,
      ),
    ),
    commanders.map((one) => bullet(`${bold(seatName(battle, one))}: ${sitterWords(one)}`)),
  );
}

function relationsOf(picture: SeenBattle, number: number): { name: string; relation?: Relation }[] {
  const others = picture.forces.filter((other) => other.number > 0 && other.number !== number);
  return others.map((other) => ({
    name: other.name,
    relation: forceSeen(picture, number)?.relations?.[other.number],
  }));
}

/** A force that the speaker may look into, with a picture that shows it. */
function opened(look: Look, name: string | undefined): [Viewpoint, SeenBattle, number] {
  const own = viewpointOf(look);
  const number = name
    ? forceIn(own, name).number
    : own.onlooker.force === undefined
      ? undefined
      : own.onlooker.force;
  if (number === undefined)
    refuse(`Say which force, as in force:${own.battle.forces[1]?.plan.name ?? "Red"}.`);
  const mine = own.onlooker.force !== undefined && own.onlooker.force === number;
  if (!mine && eyesOf(look, own)[0]?.onlooker !== UMPIRE)
    refuse("You see into your own force, and no other.");
  const viewpoint: Viewpoint = mine ? own : { ...own, onlooker: UMPIRE };
  return [viewpoint, pictureFrom(viewpoint), number];
}

export const show = command({
  name: "force show",
  summary: "A force's briefing, strength, objective, relations and commanders",
  who: "anybody",
  options: { force: which, scenario: inScenario },
  examples: [STARTED, JOINED, "@player /force show", "/force show force:Blue"],
  run(call, { force }) {
    const [viewpoint, picture, number] = opened(call, force);
    const data = { ...forceSeen(picture, number), relations: relationsOf(picture, number) };
    return { private: cardOf(viewpoint, picture, number), data };
  },
});

export const list = command({
  name: "force list",
  summary: "The forces of the battle, with as much of each as you may know",
  who: "anybody",
  options: { scenario: inScenario },
  examples: [STARTED, "/force list"],
  run(call) {
    const whole = overview(call);
    const picture = eyesOf(call, whole).length > 0 ? pictureFrom(viewpointOf(call)) : undefined;
    const forces = whole.battle.forces.slice(1).map(({ number, plan: { name } }) => {
      const known = picture && strengthWords(picture, number);
      return { name, line: known ?? dotted(name, picture && forceSeen(picture, number)?.relation) };
    });
    return {
      private: lines(
        bold(whole.record.name),
        forces.map(({ line }) => bullet(line)),
        forces.length === 0 && "It has no forces yet: /force add.",
      ),
      data: { forces: forces.map(({ name }) => name) },
    };
  },
});

const FACTOR_WORDS: Record<Factor | "current", string> = {
  current: "for keeping to its plan",
  odds: "the odds",
  mobility: "its speed",
  missiles: "its missiles",
  artillery: "its artillery",
  cover: "its cover",
  height: "the high ground",
  enemyRight: "where the enemy masses",
  enemyNarrow: "the enemy's front",
  enemyAdvancing: "the enemy's advance",
  prey: "depots and headquarters in reach",
  berserkness: "its temper",
  objective: "its objective",
  lull: "the lull",
};

function meritWords({ strategy, merit, base, parts }: StrategyChoice["merits"][number]): string {
  const weighty = Object.entries(parts)
    .filter(([, part]) => Math.abs(part) >= 0.5)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const reasons = weighty.map(
    ([factor, part]) => `${signed(Math.round(part))} ${FACTOR_WORDS[factor as Factor] ?? factor}`,
  );
  return lines(
    bullet(`${bold(strategy)}: ${Math.round(merit)}`),
    small([`${base} to begin with`, ...reasons].join(", ")),
  );
}

export const why = command({
  name: "force why",
  summary: "Why the computer chose the strategy that a force follows",
  who: "anybody",
  options: { force: which, back: optional(integer(1, 100), "So many reviews ago") },
  examples: [STARTED, "/battle advance", "/force why force:Blue"],
  run(call, { force, back = 0 }) {
    const [{ battle, onlooker }, picture, number] = opened(call, force);
    if (!knowsPlans(battle, onlooker))
      refuse(
        "Reports come by courier in this battle, and the computer's reasons would tell you more than they have.",
      );
    const [{ name, stance }, choices] = [
      forceSeen(picture, number) as SeenForce,
      reasonsOf(battle, number, onlooker),
    ];
    const choice =
      choices.at(-1 - back) ??
      refuse(
        choices.length === 0
          ? `${name} has not chosen a strategy yet.`
          : `Only the last ${choices.length} reviews of ${name} are kept.`,
      );
    const reasons = {
      merit: "It had the highest merit, from what the force knew.",
      "by-hand": "It was set by hand, and holds until the next review.",
      stance: `The stance ${stance} leaves no choice.`,
    };
    const earlier = choices
      .slice(0, -1 - back)
      .slice(-5)
      .map((one) => `${clock(one.second)} ${one.strategy ?? "none"}`);
    return {
      private: lines(
        heading(`${name} chose ${choice.strategy ?? "no strategy"} at ${clock(choice.second)}`),
        reasons[choice.why],
        choice.merits.toSorted((a, b) => b.merit - a.merit).map(meritWords),
        earlier.length > 0 && small(`Before that: ${earlier.join(", ")}`),
      ),
      data: { ...choice },
    };
  },
});
