import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { spotOf } from "../../battle/battle.js";
import type { Force, Objective } from "../../battle/force.js";
import { metresSchema, secondsSchema } from "../../battle/modules/fields.js";
import { type ObjectivePlan, objectiveSchema } from "../../battle/setup/scenario.js";
import { Unit } from "../../battle/unit.js";
import { copy, same } from "../../core/json.js";
import { refuse } from "../../core/refusal.js";
import { type Members, read } from "../members.js";
import type { Stage } from "../stage.js";
import { onField, placeOf, spotIn } from "./places.js";

const goalSchema = z.enum(["reach", "occupy", "defend", "destroy"]).optional();
const termsSchema = z
  .strictObject({ radius: metresSchema, seconds: secondsSchema, held: secondsSchema })
  .partial();

/** An objective, and the same as a scenario would state it. */
function aimIn(
  stage: Stage,
  [given, where, terms = {}]: readonly unknown[],
): { objective?: Objective; plan?: ObjectivePlan } {
  const goal = read(goalSchema, given, "The goal");
  if (!goal) return {};
  const { depots, markers } = stage.battle;
  const depot = depots.find((one) => one === where);
  const sited = depot ?? markers.find((one) => one === where);
  const spot = onField(stage, spotIn(stage, where));
  const [name, site] =
    where instanceof Unit
      ? [where.name, { ...spot, unit: where.id }]
      : [sited?.name, { ...spot, ...sited?.site }];
  if (goal === "destroy" && !depot && site.unit === undefined)
    refuse("Only a unit or a depot can be destroyed.");
  const { held = 0, ...stated } = read(termsSchema, terms, "The terms");
  const plan = read(objectiveSchema, { goal, at: name ?? placeOf(stage, spot), ...stated }, "The objective");
  const { radius, seconds } = { radius: 0, seconds: 0, ...plan };
  const objective: Objective = { goal, name, site, depot: depot?.name, radius, seconds, held, failed: false };
  return { objective, plan };
}

export function objectiveMembers(
  stage: Stage,
): Pick<Members<Api.Force, Force>, "objective" | "setObjective"> {
  return {
    objective: {
      get({ objective }) {
        if (!objective) return undefined;
        const { goal, radius, seconds, held, site } = objective;
        return { ...placeOf(stage, spotOf(stage.battle, site)), goal, radius, seconds, held };
      },
    },
    setObjective: {
      call(force, args) {
        if (force.number === 0) refuse("Units without a force have no objective.");
        const { objective, plan } = aimIn(stage, args);
        return stage.deed(force, "setObjective", args, () =>
          stage.afterSecond(() => {
            if (!same(plan, force.plan.objective)) force.reviewCounter = 0;
            force.objective = objective;
            force.plan = copy({ ...force.plan, objective: plan });
          }),
        );
      },
    },
  };
}
