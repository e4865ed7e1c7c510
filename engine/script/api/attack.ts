import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { moduleOf } from "../../battle/kit.js";
import type { Arm, Unit } from "../../battle/unit.js";
import { appraise, usersOf } from "../../battle/values.js";
import { type Members, plain, taking } from "../members.js";
import { Constant } from "../sandbox.js";
import type { Stage } from "../stage.js";
import { constant } from "./modules.js";

const rounds = z.int().min(0).max(1_000_000);
const owners = new WeakMap<Arm, Unit>();

/** An arm does not know its unit, so that is noted as it is handed to a script. */
export function heldBy(unit: Unit, arm: Arm): Arm {
  if (!owners.has(arm)) owners.set(arm, unit);
  return arm;
}

export function attackMembers({ battle }: Stage): Members<Api.Attack, Arm> {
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
  };
}
