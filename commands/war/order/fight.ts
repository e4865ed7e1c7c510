import { RANKS } from "../../../engine/battle/modules/template.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { lengthWords } from "../../../engine/map/measures.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { length, lengthOf } from "../../map/options.js";
import { choice, flag, integer } from "../../options/basic.js";
import { counted } from "../../wording/phrases.js";
import { ARMOUR, JOINED, SIEGE, STARTED } from "../access/examples.js";
import { oneOf, place, speed } from "../access/options.js";
import { ranksWords } from "../wording/things.js";
import { contactIn, give, type OrderContext, orderContextOf, placeOf, unitsIn, unitsOf } from "./give.js";
import { phrase } from "./manoeuvre.js";
import { attackName, attacksOf, contact, REACH, unitNames, units } from "./options.js";

const MOST_SUPPORTED = 50;
const using = optional(attackName, "The attack to use, if not the best");

function attackIn({ picture }: OrderContext, text: string | undefined): string | undefined {
  return (
    text && (/^auto$/i.test(text) ? "auto" : findByName(text, attacksOf(picture), "attack of yours").name)
  );
}

export const attack = command({
  name: "order attack",
  summary: "Set units on an enemy that you know of",
  who: "anybody",
  writes: true,
  options: {
    units,
    target: required(contact, "A contact, such as #3"),
    charge: optional(flag, "Close at a run"),
    with: using,
    second: optional(contact, "For those who cannot reach the first"),
    ...REACH,
  },
  examples: [
    STARTED,
    JOINED,
    "/unit add at:I4 template:Levy force:Blue",
    "/battle advance time:10s",
    "@player /order attack units:Red Spears* target:#1",
  ],
  run(call, { units, target, charge, subordinates, ...given }) {
    const context = orderContextOf(call, units);
    const [first, second] = [
      contactIn(context, target),
      given.second ? contactIn(context, given.second) : undefined,
    ];
    const order = {
      contact: first.contact,
      second: second?.contact,
      charge,
      with: attackIn(context, given.with),
    };
    const deed = phrase(
      `${charge ? "charge" : "attack"} ${first.words}`,
      order.with && `with ${order.with}`,
      second && `the rest ${second.words}`,
    );
    return give(
      call,
      context,
      { do: "attack", units: unitsOf(context, units, subordinates), ...order },
      deed,
    );
  },
});

export const bombard = command({
  name: "order bombard",
  summary: "Fire artillery, magic or smoke at a place",
  who: "anybody",
  writes: true,
  options: {
    units,
    at: required(place, "A cell, a marker or a contact"),
    with: using,
    volleys: optional(integer(1, 1000), "How many; unless stated, until another order"),
    ...REACH,
  },
  examples: [ARMOUR, "/order bombard units:Guns* at:Varenne volleys:3"],
  run(call, { units, at, volleys, subordinates, ...given }) {
    const context = orderContextOf(call, units);
    const [{ place, words }, attack] = [placeOf(context, at), attackIn(context, given.with)];
    const deed = phrase(
      `bombard ${words}`,
      attack && `with ${attack}`,
      volleys !== undefined && counted(volleys, "volley"),
    );
    return give(
      call,
      context,
      { do: "bombard", units: unitsOf(context, units, subordinates), at: place, with: attack, volleys },
      deed,
    );
  },
});

export const breach = command({
  name: "order breach",
  summary: "Batter a wall or a gate until it falls",
  who: "anybody",
  writes: true,
  options: {
    units,
    wall: required(
      oneOf(({ walls }) => walls),
      "The wall or gate",
    ),
    at: optional(place, "Where, if not the nearest stretch"),
    ...REACH,
  },
  examples: [SIEGE, "/order breach units:Ram wall:Great gate"],
  run(call, { units, wall, at, subordinates }) {
    const context = orderContextOf(call, units);
    const [{ name }, where] = [
      findByName(wall, context.picture.walls, "wall or gate"),
      at ? placeOf(context, at) : undefined,
    ];
    const deed = `breach ${name}${where ? ` at ${where.words}` : ""}`;
    return give(
      call,
      context,
      { do: "breach", units: unitsOf(context, units, subordinates), wall: name, at: where?.place },
      deed,
    );
  },
});

export const support = command({
  name: "order support",
  summary: "Say whom units fire for, or spot for",
  who: "anybody",
  writes: true,
  options: { units, for: required(unitNames, "Units with commas between, or none"), ...REACH },
  examples: [ARMOUR, "/order support units:Observer 1 for:Guns*"],
  run(call, { units, subordinates, ...given }) {
    const context = orderContextOf(call, units);
    const others = /^(none|nobody)$/i.test(given.for) ? [] : unitsIn(given.for, context.picture.units);
    if (others.length > MOST_SUPPORTED) refuse(`A unit supports at most ${MOST_SUPPORTED} others.`);
    const deed = `support ${
      some(
        others.map(({ name }) => name),
        6,
      ) || "nobody"
    }`;
    return give(
      call,
      context,
      { do: "support", units: unitsOf(context, units, subordinates), supported: others.map(({ id }) => id) },
      deed,
    );
  },
});

export const set = command({
  name: "order set",
  summary: "Give standing instructions, which leave the units' task alone",
  who: "anybody",
  writes: true,
  options: {
    units,
    speed: optional(speed, "Their usual pace"),
    ranks: optional(choice(RANKS), "How each unit's own members stand"),
    shields: optional(choice(["up", "down", "auto"]), "How they carry their shields"),
    with: optional(attackName, "The attack to use, or auto"),
    "hold-fire": optional(flag, "Do not shoot"),
    charge: optional(flag, "Charge into melee"),
    "meet-charge": optional(flag, "Brace against a charge"),
    approach: optional(length, "The closest that they come to a target, or auto"),
    ...REACH,
  },
  examples: [STARTED, JOINED, "@player /order set units:all speed:sneak hold-fire:true"],
  run(
    call,
    {
      units,
      subordinates,
      speed,
      ranks,
      shields,
      charge,
      "hold-fire": holdFire,
      "meet-charge": meetCharge,
      ...given
    },
  ) {
    const context = orderContextOf(call, units);
    const attack = attackIn(context, given.with);
    const approach =
      given.approach === undefined
        ? undefined
        : /^auto$/i.test(given.approach)
          ? "auto"
          : lengthOf(given.approach, context.measures, "approach", 0, 1e6);
    const either = (flag: boolean | undefined, yes: string, no: string): string | false =>
      flag !== undefined && (flag ? yes : no);
    const deed = phrase(
      speed !== undefined && `move at ${speed}%`,
      ranks && `form ${ranksWords(ranks)}`,
      shields && `shields ${shields === "auto" ? "as they see fit" : shields}`,
      attack && `use ${attack === "auto" ? "the best attack" : attack}`,
      either(holdFire, "hold fire", "fire at will"),
      either(charge, "charge", "do not charge"),
      either(meetCharge, "meet any charge", "do not brace"),
      approach !== undefined &&
        (approach === "auto"
          ? "choose their own distance"
          : `keep ${lengthWords(approach, context.measures)} off`),
    );
    if (deed === "")
      refuse("Give an instruction: speed, ranks, shields, with, hold-fire, charge, meet-charge or approach.");
    const instructions = {
      speed,
      ranks,
      shields,
      with: attack,
      holdFire,
      charge,
      meetCharge,
      approach,
    } as const;
    return give(
      call,
      context,
      { do: "set", units: unitsOf(context, units, subordinates), ...instructions },
      deed,
    );
  },
});
