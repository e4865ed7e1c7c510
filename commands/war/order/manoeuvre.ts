import { WAYS } from "../../../engine/battle/orders/order.js";
import { FORMATIONS } from "../../../engine/battle/setup/scenario.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { type Command, command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { choice, flag } from "../../options/basic.js";
import { ARMOUR, JOINED, STARTED } from "../access/examples.js";
import { facing, oneOf, place, speed, unitName } from "../access/options.js";
import { legsIn } from "../access/places.js";
import { facingWords } from "../wording/things.js";
import { give, orderContextOf, placeOf, unitsOf } from "./give.js";
import { REACH, units } from "./options.js";

const MOST_LEGS = 20;
const BY = {
  ground: "over the ground",
  air: "by air",
  teleport: "by teleport",
  interstice: "through the interstice",
  climb: "over any wall",
};

/** The parts that are there, with commas between. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

export const move = command({
  name: "order move",
  summary: "Send units to a cell, a marker or a contact",
  who: "anybody",
  writes: true,
  options: {
    units,
    to: required(place, "Such as F7, Bridge or #3. Several, with semicolons between, make a route"),
    speed: optional(speed, "sneak, walk, jog, sprint or a percentage"),
    engage: optional(flag, "Stop to fight what they meet on the way"),
    formation: optional(
      choice(FORMATIONS),
      "How they stand around their leader; for one unit, its own ranks",
    ),
    facing: optional(facing, "Which way they face at the end"),
    by: optional(choice(WAYS), "How they travel, if not the quickest way"),
    append: optional(flag, "After the places that they already have"),
    ...REACH,
  },
  examples: [STARTED, JOINED, "@player /order move units:all to:Bridge speed:jog engage:true"],
  run(call, { units, to, subordinates, speed, engage, formation, facing, by, ...options }) {
    const context = orderContextOf(call, units);
    const texts = legsIn(to);
    if (texts.length === 0 || texts.length > MOST_LEGS) refuse(`A route has 1 to ${MOST_LEGS} places.`);
    const legs = texts.map((text) => placeOf(context, text));
    const order = {
      units: unitsOf(context, units, subordinates),
      to: legs.map(({ place }) => place),
      append: options.append,
    };
    const deed = phrase(
      `${options.append ? "then " : ""}move to ${legs.map(({ words }) => words).join(" → ")}`,
      by && BY[by],
      speed !== undefined && `at ${speed}%`,
      formation && `in ${formation}`,
      engage && "fighting on the way",
      facing !== undefined && `to face ${facingWords(facing)}`,
    );
    return give(call, context, { do: "move", ...order, speed, engage, formation, facing, by }, deed);
  },
});

export const hold = command({
  name: "order hold",
  summary: "Have units stand where they are, and fight from there",
  who: "anybody",
  writes: true,
  options: { units, facing: optional(facing, "Which way they face"), ...REACH },
  examples: [STARTED, JOINED, "@player /order hold units:all facing:north"],
  run(call, { units, facing, subordinates }) {
    const context = orderContextOf(call, units);
    const deed = phrase("hold", facing !== undefined && `facing ${facingWords(facing)}`);
    return give(call, context, { do: "hold", units: unitsOf(context, units, subordinates), facing }, deed);
  },
});

export const mount = command({
  name: "order mount",
  summary: "Put units aboard a transport",
  who: "anybody",
  writes: true,
  options: { units, transport: required(unitName, "The unit that carries them"), ...REACH },
  examples: [ARMOUR, "/order mount units:Observer 1 transport:Carriers 1"],
  run(call, { units, transport, subordinates }) {
    const context = orderContextOf(call, units);
    const { id, name } = findByName(transport, context.picture.units, "unit at hand");
    return give(
      call,
      context,
      { do: "mount", units: unitsOf(context, units, subordinates), transport: id },
      `mount ${name}`,
    );
  },
});

export const resupply = command({
  name: "order resupply",
  summary: "Send units to a depot for ammunition",
  who: "anybody",
  writes: true,
  options: {
    units,
    depot: optional(
      oneOf(({ depots }) => depots),
      "If not the nearest that serves them",
    ),
    ...REACH,
  },
  examples: [
    ARMOUR,
    "/order bombard units:Guns* at:Varenne",
    "/battle advance time:3m",
    "/order resupply units:Guns*",
  ],
  run(call, { units, depot: given, subordinates }) {
    const context = orderContextOf(call, units);
    const own = context.picture.depots.filter(({ force }) => force === context.seat.force);
    const depot = given && findByName(given, own, "depot of yours").name;
    return give(
      call,
      context,
      { do: "resupply", units: unitsOf(context, units, subordinates), depot },
      `resupply${depot ? ` at ${depot}` : ""}`,
    );
  },
});

function plain(
  word: "dismount" | "land" | "cancel" | "delegate",
  summary: string,
  deed: string,
  examples: string[],
): Command {
  return command({
    name: `order ${word}`,
    summary,
    who: "anybody",
    writes: true,
    options: { units, ...REACH },
    examples,
    run(call, { units, subordinates }) {
      const context = orderContextOf(call, units);
      return give(call, context, { do: word, units: unitsOf(context, units, subordinates) }, deed);
    },
  });
}

export const PLAIN_ORDERS = [
  plain("dismount", "Take units off their transport", "dismount", [
    ARMOUR,
    "/order dismount units:Grenadiers*",
  ]),
  plain("land", "Bring fliers down where they are", "land", [
    "/battle start scenario:planar-raid",
    "/unit edit units:Griffons at:F7 up 30",
    "/order land units:Griffons",
  ]),
  plain("cancel", "End what units are doing, and leave them to their tactics", "stand down", [
    STARTED,
    JOINED,
    "@player /order cancel units:all",
  ]),
  plain(
    "delegate",
    "Let the computer move units by the force's strategy, until your next order",
    "follow the force's strategy",
    [STARTED, JOINED, "@player /order delegate units:all"],
  ),
];
