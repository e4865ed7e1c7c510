import { z } from "zod";
import type * as Api from "../../../data/scripts/referee.js";
import { record } from "../../battle/battle.js";
import type { Contact } from "../../battle/contact.js";
import { apart, near } from "../../battle/field.js";
import type { Force } from "../../battle/force.js";
import { metresSchema, secondsSchema } from "../../battle/modules/fields.js";
import { named } from "../../battle/modules/module.js";
import { rejudge } from "../../battle/orders/force-orders.js";
import { Faults, stock } from "../../battle/setup/references.js";
import { forceSchema, RELATIONS, STANCES } from "../../battle/setup/scenario.js";
import { refuse } from "../../core/refusal.js";
import { fixed, type Members, plain, read, taking } from "../members.js";
import { Constant, shown } from "../sandbox.js";
import type { Stage } from "../stage.js";
import { constant, moduleIn } from "./modules.js";
import { objectiveMembers } from "./objective.js";
import { placeOf, realmMembers, spotIn } from "./places.js";

export function forceMembers(stage: Stage): Members<Api.Force, Force> {
  const { battle } = stage;
  const forceIn = (value: unknown): Force =>
    battle.forces.find((force) => force === value) ?? refuse(`That must be a force, not ${shown(value)}.`);
  const some = <Thing>(things: readonly Thing[], fits: (thing: Thing) => boolean): Thing[] => {
    stage.charge(things.length / 10);
    return things.filter(fits);
  };
  const landmark = (name: "home" | "goal"): Members<Api.Force, Force>["home"] => ({
    get: (force) => placeOf(stage, force[name]),
    take: (value) => placeOf(stage, spotIn(stage, value)),
    put(force, where) {
      force[name] = spotIn(stage, where);
    },
  });
  return {
    number: fixed("number"),
    name: { get: ({ plan }) => plan.name },
    units: { get: ({ units }) => some(units, ({ live }) => live) },
    contacts: { get: ({ contacts }) => some(contacts, ({ gone }) => !gone) },
    enemies: { get: ({ contacts }) => some(contacts, ({ live }) => live) },
    stance: {
      get: ({ plan }) => plan.stance,
      take: taking(z.enum(STANCES)),
      put(force, stance) {
        if (stance !== force.plan.stance) stage.afterSecond(() => Object.assign(force, { reviewCounter: 0 }));
        force.plan = { ...force.plan, stance };
      },
    },
    strategy: {
      get: ({ strategy }) => constant(strategy),
      take: (value) => new Constant(moduleIn(stage, "strategy", value)),
      put: (force, module) =>
        stage.afterSecond(() => {
          stock(battle, stage.shelf, named("strategy", module?.value.name), force.plan.name, new Faults());
          force.opening = module?.value.name;
        }),
    },
    home: landmark("home"),
    goal: landmark("goal"),
    ...objectiveMembers(stage),
    triggered: plain("triggered", z.boolean()),
    reviewBase: {
      get: ({ plan }) => plan.review,
      take: taking(forceSchema.shape.review.unwrap()),
      put(force, review) {
        force.plan = { ...force.plan, review };
      },
    },
    reviewInterval: plain("reviewInterval", secondsSchema.min(1), (force: Force) => {
      force.reviewCounter = force.reviewInterval;
    }),
    reviewCounter: plain("reviewCounter", secondsSchema),
    enemiesNear: {
      call({ contacts }, [where, given]) {
        const [spot, metres] = [spotIn(stage, where), read(metresSchema, given, "The distance")];
        return some(contacts, (one) => one.live && near(spot, one, metres)).sort(
          (a, b) => apart(spot, a) - apart(spot, b),
        );
      },
    },
    relationTo: { call: ({ relations }, [other]) => relations[forceIn(other).number] ?? "neutral" },
    setRelation: {
      call(force, args) {
        const [other, relation] = [forceIn(args[0]), read(z.enum(RELATIONS), args[1], "The relation")];
        if (other === force || other.number * force.number === 0)
          refuse("A relation is between two different forces.");
        return stage.deed(force, "setRelation", args, () =>
          stage.afterSecond(() => {
            if (force.relations[other.number] === relation) return;
            force.relations[other.number] = relation;
            record(battle, { type: "relation", force: force.number, name: other.plan.name, text: relation });
            rejudge(battle, force);
          }),
        );
      },
    },
  };
}

export function contactMembers(stage: Stage): Members<Api.Contact, Contact> {
  const { battle } = stage;
  return {
    id: fixed("id"),
    force: { get: ({ force }) => battle.forces[force] as Force },
    x: fixed("x"),
    y: fixed("y"),
    altitude: fixed("altitude"),
    ...realmMembers(stage, (contact: Contact) => contact),
    number: fixed("number"),
    strength: fixed("strength"),
    template: { get: ({ kit }) => kit?.outfit.template },
    headquarters: fixed("headquarters"),
    retreating: fixed("retreating"),
    seen: fixed("seen"),
    age: { get: ({ at }) => battle.second - at },
    unit: fixed("unit"),
  };
}
