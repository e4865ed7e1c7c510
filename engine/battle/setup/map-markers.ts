import { fold } from "../../core/names.js";
import type { Marker } from "../../map/map.js";
import type { MarkerPlan, Scenario } from "./scenario.js";
/** A scenario as it stands on the campaign's maps, whose markers come with them. */
export function withMapMarkers(scenario: Scenario, markers: readonly Marker[]): Scenario {
  return { ...carried(scenario, markers), markers: [...scenario.markers, ...mapMarkers(markers, scenario)] };
}

/** The markers of the campaign's maps stand in the battle too, unless the scenario has one of the same name. */
function mapMarkers(markers: readonly Marker[], scenario: Scenario): MarkerPlan[] {
  const among = (things: readonly { name: string }[], name = ""): boolean =>
    things.some((one) => fold(one.name) === fold(name));
  const taken = new Set(scenario.markers.map(({ name }) => fold(name)));
  return markers
    .filter(({ name }) => !taken.has(fold(name)) && taken.add(fold(name)))
    .map(
      ({
        name,
        label,
        note,
        icon,
        colour,
        seenBy,
        place: { x, y, plane, interstice },
        carries: { unit, item },
      }) => ({
        ...{ name, label, note, icon, colour, item },
        at: { x, y, plane, interstice },
        seenBy: typeof seenBy === "string" ? seenBy : seenBy.filter((force) => among(scenario.forces, force)),
        unit: among(scenario.units, unit) ? unit : undefined,
      }),
    );
}

/** A unit, a depot or a force's objective that a map's marker carries by name is wherever that marker is. */
function carried(scenario: Scenario, markers: readonly Marker[]): Scenario {
  const on = <Plan>(what: "unit" | "depot" | "objective", name: string, plan: Plan): Plan => {
    const bearer = bearers.get(`${what} ${fold(name)}`);
    return plan && bearer ? { ...plan, at: bearer } : plan;
  };
  const bearers = new Map(
    markers.flatMap(({ name, carries }) =>
      Object.entries(carries).map(([what, one = ""]) => [`${what} ${fold(one)}`, name]),
    ),
  );
  return {
    ...scenario,
    units: scenario.units.map((unit) => on("unit", unit.name, unit)),
    depots: scenario.depots.map((depot) => on("depot", depot.name, depot)),
    forces: scenario.forces.map((force) => ({
      ...force,
      objective: on("objective", force.name, force.objective),
    })),
  };
}
