import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { apart, type Spot } from "../../battle/field.js";
import { metresSchema, SPEED_LIMIT, speedSchema } from "../../battle/modules/fields.js";
import { halt, headFor } from "../../battle/movement/course.js";
import { place } from "../../battle/movement/movement.js";
import { dismount } from "../../battle/movement/transport.js";
import { sendTo } from "../../battle/orders/obey.js";
import { finishTask } from "../../battle/orders/tasks.js";
import { facingSchema } from "../../battle/setup/scenario.js";
import { lineBetween } from "../../battle/sight/lines.js";
import { vanish } from "../../battle/sight/sighting.js";
import { face, Unit } from "../../battle/unit.js";
import { refuse } from "../../core/refusal.js";
import { fixed, type Members, plain, read } from "../members.js";
import { shown } from "../sandbox.js";
import type { Stage } from "../stage.js";
import { coordinate, onField, placeOf, realmMembers, spotIn } from "./places.js";

/** What finding a route, or tracing a line of sight, costs in steps. */
const [ROUTE, SIGHT] = [500, 100];

type Whereabouts = Pick<
  Members<Api.Unit, Unit>,
  | ("x" | "y" | "altitude" | "plane" | "interstice" | "facing" | "radius" | "pace" | "destinations")
  | ("distanceTo" | "sightOf" | "moveTo" | "headFor" | "halt")
>;

export function unitIn(value: unknown, name: string): Unit {
  return value instanceof Unit ? value : refuse(`${name} must be a unit, not ${shown(value)}.`);
}

/** Moves a unit without making it forget where it was going. In its own movement hook, that is its step. */
function shift({ battle, visit }: Stage, unit: Unit, to: Spot): void {
  const { moving, chasing, realm } = unit;
  if (unit.presence !== "present" && unit.presence !== "waiting") return;
  if (unit.carrier) dismount(battle, unit);
  if (to.realm !== realm) vanish(battle, unit);
  else if (visit.walking && visit.unit === unit) {
    const pace = (100 * apart(unit, to)) / (unit.kit.movement?.speed || 1);
    unit.pace = Math.min(SPEED_LIMIT, Math.hypot(unit.pace, pace));
    face(unit, to.x, to.y);
  }
  place(battle, unit, to);
  if (to.realm === realm) Object.assign(unit, { moving, chasing });
}

export function whereaboutsMembers(stage: Stage): Whereabouts {
  const { battle } = stage;
  const axis = (name: "x" | "y"): Whereabouts["x"] => ({
    get: (unit) => unit[name],
    take: (value, { x, y, realm }) =>
      onField(stage, { x, y, realm, [name]: read(coordinate, value, name) })[name],
    put: (unit, value) => shift(stage, unit, { x: unit.x, y: unit.y, realm: unit.realm, [name]: value }),
  });
  return {
    x: axis("x"),
    y: axis("y"),
    altitude: plain("altitude", metresSchema),
    ...realmMembers(stage, (unit: Unit) => unit),
    facing: plain("facing", facingSchema),
    radius: fixed("radius"),
    pace: fixed("pace"),
    destinations: {
      get: ({ destinations }) => destinations.map((spot) => placeOf(stage, spot)),
      take: (value, { realm }, name) =>
        read(z.array(z.unknown()).max(50), value, name).map((where) =>
          placeOf(stage, spotIn(stage, where, realm)),
        ),
      put(unit, places) {
        if (places.length > 0)
          sendTo(
            unit,
            places.map((where) => spotIn(stage, where)),
          );
        else if (unit.task === "move") finishTask(unit);
      },
    },
    distanceTo: { call: (unit, [where]) => apart(unit, spotIn(stage, where, unit.realm)) },
    sightOf: {
      call(unit, [given]) {
        const other = unitIn(given, "What it looks at");
        stage.charge(SIGHT);
        return other.live && other.realm === unit.realm ? lineBetween(battle, unit, other) : 0;
      },
    },
    moveTo: {
      call(unit, args) {
        const to = onField(stage, spotIn(stage, args[0], unit.realm));
        return stage.deed(unit, "moveTo", args, () => shift(stage, unit, to));
      },
    },
    headFor: {
      call(unit, args) {
        const [to, speed] = [
          spotIn(stage, args[0], unit.realm),
          read(speedSchema.optional(), args[1], "The speed"),
        ];
        stage.charge(ROUTE);
        return stage.deed(unit, "headFor", args, () => unit.live && headFor(battle, unit, to, speed));
      },
    },
    halt: { call: (unit) => stage.deed(unit, "halt", [], () => halt(unit)) },
  };
}
