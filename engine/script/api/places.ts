import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { spotOf as siteOf } from "../../battle/battle.js";
import { realmOf, type Spot } from "../../battle/field.js";
import { onTheField, readWhere } from "../../battle/setup/places.js";
import { isObject } from "../../core/json.js";
import { refuse } from "../../core/refusal.js";
import { read } from "../members.js";
import type { Stage } from "../stage.js";

export const coordinate = z.number().min(-1e9).max(1e9);
const whereSchema = z.object({
  x: coordinate,
  y: coordinate,
  plane: z.int().optional(),
  interstice: z.int().optional(),
});

export function placeOf({ battle }: Stage, spot: Spot): Api.Place {
  const { plane, interstice } = realmOf(battle.field, spot.realm);
  return { x: spot.x, y: spot.y, plane, interstice };
}

/** The two members that say which realm a thing is in. */
export function realmMembers<Subject>(
  { battle }: Stage,
  spotOf: (subject: Subject) => Pick<Spot, "realm">,
): Record<"plane" | "interstice", { get(subject: Subject): number }> {
  return {
    plane: { get: (subject) => realmOf(battle.field, spotOf(subject).realm).plane },
    interstice: { get: (subject) => realmOf(battle.field, spotOf(subject).realm).interstice },
  };
}

/** A script's place: plain figures, or a thing that stands somewhere. `home` is the realm if it names none. */
export function spotIn(stage: Stage, value: unknown, home = stage.visit.unit?.realm ?? 0): Spot {
  const { battle } = stage;
  if (isObject(value) && Object.getPrototypeOf(value) !== Object.prototype && "realm" in value) {
    const { x, y, realm } = value as unknown as Spot;
    return { x, y, realm };
  }
  const sited = [...battle.markers, ...battle.depots].find((one) => one === (value as unknown));
  if (sited) return siteOf(battle, sited.site);
  const spot = readWhere(battle.field, read(whereSchema, value, "The place"), home);
  return typeof spot === "string" ? refuse(`That is nowhere: ${spot}.`) : spot;
}

export function onField({ battle }: Stage, spot: Spot): Spot {
  return onTheField(battle.field, spot)
    ? spot
    : refuse(`${Math.round(spot.x)}, ${Math.round(spot.y)} is off the field.`);
}
