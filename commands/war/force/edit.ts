import type { Patch } from "../../../engine/battle/setup/edits.js";
import {
  FORCE_LIMIT,
  RELATIONS,
  SECTORS,
  STANCES,
  type Where,
} from "../../../engine/battle/setup/scenario.js";
import { findByName, fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { requireGm } from "../../frame/access.js";
import { bold } from "../../frame/markup.js";
import { optional, required, type ValuesOf } from "../../frame/option.js";
import { colour, length, lengthOf } from "../../map/options.js";
import { choice, integer, newName, text } from "../../options/basic.js";
import { duration } from "../../options/duration.js";
import { type Bench, type EditPlan, editing, patchOf, whereIn } from "../access/editing.js";
import { COPIED, STARTED } from "../access/examples.js";
import { forceName, oneOf, place } from "../access/options.js";
import { sealed } from "../access/passwords.js";
import { forceIn } from "../battle/seats.js";
import { strategiesOf } from "../order/staff.js";
import { cardOf } from "./show.js";

const WEEK = 604_800;

const FIELDS = {
  briefing: optional(text(1024), "What its commanders are told"),
  colour: optional(colour, "Of its tokens"),
  password: optional(text(100), "Asked once, to join it; or none"),
  objective: optional(choice(["reach", "occupy", "defend", "destroy", "none"]), "How it wins"),
  at: optional(place, "The objective's marker, place, unit or depot"),
  time: optional(duration(1, WEEK), "How long it must occupy, or until when it must defend"),
  radius: optional(length, "How near counts"),
  relations: optional(text(2000), "Such as: Blue friend, Green fanatical"),
  stance: optional(choice(STANCES), "Which strategies the computer may choose"),
  strategy: optional(
    oneOf((_, viewpoint) => strategiesOf(viewpoint)),
    "It holds until the next review",
  ),
  review: optional(duration(1, WEEK), "Time between choices of strategy"),
  home: optional(choice(SECTORS), "Its home sector"),
  "break-point": optional(integer(1, 100), "The percentage lost or routed at which it gives up; 60 at first"),
};

function relationsIn(bench: Bench, text: string): Record<string, string> {
  const pairs = text
    .split(/ ?[,;] ?/)
    .filter(Boolean)
    .map((part) => {
      const [, force, word = ""] = /^(.+?):? (\S+)$/.exec(part) ?? [];
      const relation = RELATIONS.find((one) => one.startsWith(fold(word)));
      if (!force || !relation)
        refuse(`relations are forces, each followed by ${listed(RELATIONS, "or")}, as in: Blue friend.`);
      return [forceIn(bench, force).plan.name, relation];
    });
  return Object.fromEntries(pairs);
}

function objectiveIn(
  bench: Bench,
  name: string,
  { objective, at, time, radius }: ValuesOf<typeof FIELDS>,
): Patch {
  if ([objective, at, time, radius].every((one) => one === undefined)) return {};
  if (objective === "none") return { objective: undefined };
  const old: Patch | undefined = bench.battle.forces.find(({ plan }) => plan.name === name)?.plan.objective;
  const goal =
    objective ?? old?.goal ?? refuse("Say what the objective is: reach, occupy, defend or destroy.");
  const where = at
    ? whereIn(bench, at, { follows: true })
    : ((old?.at as Where) ?? refuse("The objective needs at: a marker, a place, a unit or a depot."));
  if (goal === "destroy")
    return {
      objective: {
        goal,
        at:
          typeof where === "string"
            ? where
            : refuse("What is to be destroyed is a unit or a depot: name it."),
      },
    };
  const near = radius ? lengthOf(radius, bench.measures, "radius", 1, 1e6) : old?.radius;
  if (goal === "reach") return { objective: { goal, at: where, radius: near } };
  return {
    objective: {
      goal,
      at: where,
      radius: near,
      seconds: time ?? old?.seconds ?? refuse(`To ${goal} needs a time, such as time:5m.`),
    },
  };
}

function setForce(bench: Bench, name: string, given: ValuesOf<typeof FIELDS>): EditPlan {
  const { briefing, colour, password, stance, review, home, relations, strategy } = given;
  if (password) requireGm(bench.look, "set a password");
  const patch: Patch = {
    ...patchOf({
      briefing,
      colour,
      password,
      stance,
      review,
      home,
      strategy,
      breakPoint: given["break-point"],
    }),
    ...objectiveIn(bench, name, given),
    ...(relations && { relations: relationsIn(bench, relations) }),
  };
  if (patch.password) patch.password = sealed(`${patch.password}`);
  if (patch.strategy)
    patch.strategy = findByName(
      `${patch.strategy}`,
      [
        ...strategiesOf(bench),
        ...bench.look.library
          .all("strategy")
          .filter(({ name }) => !strategiesOf(bench).some((one) => fold(one.name) === fold(name))),
      ],
      "strategy",
    ).name;
  return {
    edits: [{ do: "set", things: "forces", names: [name], patch }],
    told: (after) => cardOf(after, after.picture, forceIn(after, name).number),
    data: { name },
  };
}

export const add = editing({
  name: "force add",
  summary: "Add a force. It is the enemy of all others, unless stated",
  options: { name: required(newName, "What it is called"), ...FIELDS },
  examples: [
    COPIED,
    "/force add name:Raiders stance:berserk objective:reach at:Bridge scenario:Second Crossing",
  ],
  change(bench, { name, ...given }) {
    const { forces } = bench.battle;
    if (forces.slice(1).some(({ plan }) => fold(plan.name) === fold(name)))
      refuse(`There is a force called ${name} already. /force edit changes it.`);
    if (fold(name) === "gm") refuse("as:GM means the whole field, so no force can have that name.");
    if (forces.length > FORCE_LIMIT) refuse(`A battle has at most ${FORCE_LIMIT} forces.`);
    return setForce(bench, name, given);
  },
});

export const edit = editing({
  name: "force edit",
  summary: "Change a force's objective, relations, stance, password or briefing",
  options: { force: required(forceName, "Which"), ...FIELDS },
  examples: [STARTED, "/force edit force:Blue password:heron stance:cautious relations:Red fanatical"],
  change(bench, { force, ...given }) {
    if (Object.keys(given).length === 0) refuse("Give something to change. /force show has how it stands.");
    return setForce(bench, forceIn(bench, force).plan.name, given);
  },
});

export const remove = editing({
  name: "force remove",
  summary: "Remove a force that nothing needs from a scenario",
  options: { force: required(forceName, "Which") },
  examples: [
    COPIED,
    "/force add name:Raiders scenario:Second Crossing",
    "/force remove force:Raiders scenario:Second Crossing",
  ],
  change(bench, { force }) {
    const { name } = forceIn(bench, force).plan;
    if ("turn" in bench.record)
      refuse(
        `A force stays in the history of a battle that has begun. /unit remove takes its units off the field.`,
      );
    return {
      edits: [{ do: "remove", things: "forces", names: [name] }],
      told: () => `Removed the force ${bold(name)}.`,
    };
  },
});
