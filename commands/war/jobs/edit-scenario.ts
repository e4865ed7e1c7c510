import { moduleKey } from "../../../engine/battle/modules/module.js";
import type { Edit } from "../../../engine/battle/setup/edits.js";
import { patched } from "../../../engine/battle/setup/edits.js";
import type { Scenario } from "../../../engine/battle/setup/scenario.js";
import { copy } from "../../../engine/core/json.js";
import { fold, type Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { checkedScenario } from "../../formats/battle/scenario-file.js";
import { some } from "../../library/account.js";

/** Whatever an edit leaves dangling is found when the scenario is drawn up. */
export function editScenario(scenario: Scenario, edits: readonly Edit[]): Scenario {
  if (edits.length === 0) return scenario;
  let draft = scenario;
  for (const edit of edits) draft = { ...draft, ...changed(draft, edit) };
  return checkedScenario(copy(draft));
}

function changed(scenario: Scenario, edit: Edit): Partial<Scenario> {
  if (edit.do === "rules") return edit.patch;
  if (edit.do === "add-units") return { units: [...scenario.units, ...edit.units] };
  if (edit.do === "module") {
    const others = scenario.modules.filter((one) => moduleKey(one) !== moduleKey(edit.module));
    return { modules: [...others, edit.module] };
  }
  const names = new Set(edit.names.map(fold));
  const plans: readonly Named[] = scenario[edit.things];
  const meant = ({ name }: Named): boolean => names.has(fold(name));
  if (edit.do === "set") {
    const known = new Set(plans.map(({ name }) => fold(name)));
    const made = edit.names.filter((name) => !known.has(fold(name))).map((name) => ({ name }));
    return {
      [edit.things]: [...plans, ...made].map((plan) => (meant(plan) ? patched(plan, edit.patch) : plan)),
    };
  }
  if (!plans.some(meant))
    refuse(`${edit.names[0]} belongs to the map, and not to the scenario. Use /marker remove.`);
  const left = { [edit.things]: plans.filter((plan) => !meant(plan)) };
  const users = usersOf(
    { ...scenario, ...left },
    edit.things,
    (name) => typeof name === "string" && names.has(fold(name)),
  );
  if (users.length > 0)
    refuse(
      `${some(edit.names, 5)} cannot go while ${some(users, 10)} ${users.length > 1 ? "need" : "needs"} it.`,
    );
  return left;
}

function usersOf(
  { forces, units, depots, walls, markers }: Scenario,
  things: string,
  is: (name: unknown) => boolean,
): string[] {
  const users: Named[] =
    things === "forces"
      ? [
          ...[...units, ...depots].filter(({ force }) => is(force)),
          ...walls.filter(({ owner }) => is(owner)),
          ...forces.filter(({ relations }) => Object.keys(relations).some(is)),
        ]
      : [
          ...units.filter(({ at, superior, mountedOn, supports, destinations }) =>
            [at, superior, mountedOn, ...supports, ...destinations].some(is),
          ),
          ...forces.filter(({ objective }) => is(objective?.at)),
          ...depots.filter(({ at }) => is(at)),
          ...markers.filter(({ unit }) => is(unit)),
        ];
  return users.map(({ name }) => name);
}
