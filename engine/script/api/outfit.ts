import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { chooseAttack } from "../../battle/combat/attacks.js";
import { aimAt, aimLinked } from "../../battle/combat/target.js";
import { Contact } from "../../battle/contact.js";
import { kitOf, type Loadout } from "../../battle/kit.js";
import { dismount, mount, mountObjection } from "../../battle/movement/transport.js";
import { support } from "../../battle/orders/obey.js";
import { chase } from "../../battle/orders/tasks.js";
import { Arm, type Unit } from "../../battle/unit.js";
import { same } from "../../core/json.js";
import { fold } from "../../core/names.js";
import { refuse } from "../../core/refusal.js";
import { fixed, type Members, type Property, read } from "../members.js";
import { Constant, shown } from "../sandbox.js";
import type { Stage } from "../stage.js";
import { heldBy } from "./attack.js";
import { constant, moduleIn, refit } from "./modules.js";
import { unitIn } from "./whereabouts.js";

type Outfit = Pick<
  Members<Api.Unit, Unit>,
  | (
      | "movement"
      | "defence"
      | "tactics"
      | "attacks"
      | "setAttacks"
      | "currentAttack"
      | "target"
      | "secondTarget"
      | "engage"
    )
  | ("superior" | "subordinates" | "supports" | "carrier")
>;

const list = z.array(z.unknown()).max(50);

function contactIn(value: unknown, { force }: Unit, name: string): Contact {
  const other = value instanceof Contact ? value.unit : unitIn(value, name);
  return (
    force.known[other.id] ??
    refuse(`${force.plan.name} does not know of ${other.name}, so it cannot be a target.`)
  );
}

function comradeIn(value: unknown, unit: Unit, name: string): Unit {
  const other = unitIn(value, name);
  return other.force === unit.force
    ? other
    : refuse(`${other.name} is not of the same force as ${unit.name}.`);
}

function objectionTo(unit: Unit, carrier: Unit): string | undefined {
  if (!unit.live || !carrier.live) return `and ${carrier.name} must both be on the field`;
  if (unit.realm !== carrier.realm) return `is on another plane than ${carrier.name}`;
  return mountObjection(unit, carrier);
}

function isUnder(unit: Unit | undefined, above: Unit): boolean {
  return unit !== undefined && (unit === above || isUnder(unit.superior, above));
}

/** A unit's modules, whom it fights, and whom it answers to. */
export function outfitMembers(stage: Stage): Outfit {
  const { battle } = stage;
  const aim = (unit: Unit, target: Contact | undefined): void => {
    if (!unit.live) return;
    aimAt(unit, target);
    if (target) chooseAttack(battle, unit, target);
    aimLinked(battle, unit);
  };
  // A unit without a defence or tactics has a bare one, which a script can hand back.
  const bare = kitOf(battle, {});
  const worn = <Kind extends "defence" | "tactics">(kind: Kind): Property<Unit, Constant<Loadout[Kind]>> => ({
    get: ({ kit }) => new Constant(kit[kind]),
    take: (value) =>
      new Constant(
        value === undefined || same(value, bare[kind])
          ? bare[kind]
          : (moduleIn(stage, kind, value) as Loadout[Kind]),
      ),
    put: (unit, { value }) => refit(stage, unit, { [kind]: value === bare[kind] ? undefined : value.name }),
  });
  return {
    movement: {
      get: ({ kit }) => constant(kit.movement),
      take: (value) => (value === undefined ? undefined : new Constant(moduleIn(stage, "movement", value))),
      put: (unit, module) => refit(stage, unit, { movement: module?.value.name }),
    },
    defence: worn("defence"),
    tactics: worn("tactics"),
    attacks: { get: (unit) => unit.arms.slice(0, unit.kit.choices).map((arm) => heldBy(unit, arm)) },
    setAttacks: {
      call(unit, args) {
        const attacks = read(list.max(16), args[0], "The attacks").map(
          (given) =>
            moduleIn(stage, "attack", given instanceof Arm ? given.armament.attack.name : given).name,
        );
        return stage.deed(unit, "setAttacks", args, () => refit(stage, unit, { attacks }));
      },
    },
    currentAttack: {
      get: (unit) => unit.arms[unit.current] && heldBy(unit, unit.arms[unit.current] as Arm),
      take(value, unit) {
        const name = value instanceof Arm ? value.armament.attack.name : value;
        const own = unit.arms.slice(0, unit.kit.choices);
        const arm = own.find(
          ({ armament }) => typeof name === "string" && fold(armament.attack.name) === fold(name),
        );
        if (value === undefined) return undefined;
        return heldBy(unit, arm ?? refuse(`${unit.name} has no attack called ${shown(name)}.`));
      },
      put(unit, arm) {
        unit.orderedAttack = arm ? unit.arms.indexOf(arm) : -1;
        if (arm) unit.current = unit.orderedAttack;
      },
    },
    target: {
      get: ({ target }) => target,
      take: (value, unit, name) => (value === undefined ? value : contactIn(value, unit, name)),
      put: aim,
    },
    secondTarget: {
      get: ({ second }) => second,
      take: (value, unit, name) => (value === undefined ? value : contactIn(value, unit, name)),
      put(unit, second) {
        unit.second = second;
      },
    },
    engage: {
      call(unit, args) {
        const target = contactIn(args[0], unit, "The target");
        return stage.deed(unit, "engage", args, () => {
          aim(unit, target);
          if (unit.live) chase(battle, unit, target);
        });
      },
    },
    superior: {
      get: ({ superior }) => superior,
      take(value, unit, name) {
        const superior = value === undefined ? value : comradeIn(value, unit, name);
        return isUnder(superior, unit)
          ? refuse("That chain of command would go round in a circle.")
          : superior;
      },
      put(unit, superior) {
        // Two writes of one call could close a circle between them.
        if (isUnder(superior, unit)) return;
        if (unit.superior)
          unit.superior.subordinates = unit.superior.subordinates.filter((one) => one !== unit);
        unit.superior = superior;
        if (superior) superior.subordinates = [...superior.subordinates, unit].sort((a, b) => a.id - b.id);
      },
    },
    subordinates: fixed("subordinates"),
    supports: {
      get: ({ supports }) => supports,
      take: (value, unit, name) => read(list, value, name).map((other) => comradeIn(other, unit, "Each")),
      put: (unit, supported) => support(unit, [...supported]),
    },
    carrier: {
      get: ({ carrier }) => carrier,
      take(value, unit, name) {
        const carrier = value === undefined ? value : comradeIn(value, unit, name);
        const objection = carrier && objectionTo(unit, carrier);
        return objection ? refuse(`${unit.name} ${objection}.`) : carrier;
      },
      put: (unit, carrier) =>
        stage.afterSecond(() => {
          if (!carrier) dismount(battle, unit);
          // Others may have taken the room, or one of the two fallen, since it was set.
          else if (carrier !== unit.carrier && !objectionTo(unit, carrier)) mount(battle, unit, carrier);
        }),
    },
  };
}
