import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { moduleOf } from "../../battle/kit.js";
import { bombardWith } from "../../battle/orders/obey.js";
import { finishTask } from "../../battle/orders/tasks.js";
import type { Arm, Unit } from "../../battle/unit.js";
import { appraise, usersOf } from "../../battle/values.js";
import { refuse } from "../../core/refusal.js";
import { type Members, plain, taking } from "../members.js";
import { Constant } from "../sandbox.js";
import type { Stage } from "../stage.js";
import { constant } from "./modules.js";
import { onField, placeOf, spotIn } from "./places.js";

const rounds = z.int().min(0).max(1_000_000);
const owners = new WeakMap<Arm, Unit>();

/** An arm does not know its unit, so that is noted as it is handed to a script. */
export function heldBy(unit: Unit, arm: Arm): Arm {
  if (!owners.has(arm)) owners.set(arm, unit);
  return arm;
}

export function attackMembers(stage: Stage): Members<Api.Attack, Arm> {
  const { battle } = stage;
  const ownerOf = (arm: Arm): Unit => owners.get(arm) as Unit;
  const revalue = (arm: Arm): void => appraise(ownerOf(arm));
  return {
    name: { get: ({ armament }) => armament.attack.name },
    module: { get: ({ armament }) => new Constant(armament.attack) },
    weapon: { get: ({ armament }) => constant(moduleOf(battle, "direct-weapon", armament.attack.weapon)) },
    indirectWeapon: { get: ({ armament }) => constant(armament.blast) },
    users: { get: (arm) => usersOf(arm.armament, ownerOf(arm).number) },
    ammunition: plain(
      "ammunition",
      z.union([rounds, z.custom<number>((value) => value === Infinity)]),
      revalue,
    ),
    magicAmmunition: {
      get: ({ magic }) => magic,
      take: taking(rounds),
      put(arm, magic) {
        arm.magic = magic;
        revalue(arm);
      },
    },
    readyAt: plain("readyAt", z.int().min(0).max(1e9)),
    charging: plain("charging", z.boolean()),
    meetingCharge: {
      get: ({ meeting }) => meeting,
      take: taking(z.boolean()),
      put(arm, meeting) {
        arm.meeting = meeting;
      },
    },
    targetPlace: {
      get(arm) {
        const { aim, arms, current } = ownerOf(arm);
        return aim && arms[current] === arm ? placeOf(stage, aim) : undefined;
      },
      take(value, arm) {
        const { arms, kit, realm } = ownerOf(arm);
        if (!arm.armament.indirect || arms.indexOf(arm) >= kit.choices)
          refuse(
            `${arm.armament.attack.name} cannot be aimed at a place: only a unit's own indirect attack can.`,
          );
        return value === undefined ? value : placeOf(stage, onField(stage, spotIn(stage, value, realm)));
      },
      put(arm, place) {
        const unit = ownerOf(arm);
        if (place) bombardWith(unit, arm, spotIn(stage, place));
        else if (unit.task === "bombard") finishTask(unit);
      },
    },
  };
}
