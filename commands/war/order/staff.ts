import { RELATIONS, STANCES } from "../../../engine/battle/setup/scenario.js";
import { commandersOf } from "../../../engine/campaign/battles.js";
import { findByName, type Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { seatName } from "../../../engine/view/battle-staff.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { choice, flag, text } from "../../options/basic.js";
import { JOINED, SIEGE, STARTED } from "../access/examples.js";
import { as, forceName, oneOf } from "../access/options.js";
import type { Viewpoint } from "../access/viewpoint.js";
import { give, orderContextOf } from "./give.js";
import { phrase } from "./manoeuvre.js";

export const gate = command({
  name: "order gate",
  summary: "Open or shut a gate that your force owns",
  who: "anybody",
  writes: true,
  options: {
    gate: required(
      oneOf(({ walls }) => walls.filter(({ gate }) => gate)),
      "The gate",
    ),
    open: required(flag, "False shuts it"),
    as,
  },
  examples: [SIEGE, "/order gate gate:Great gate open:true as:Garrison"],
  run(call, { gate, open }) {
    const context = orderContextOf(call);
    const { name } = findByName(
      gate,
      context.picture.walls.filter(({ gate }) => gate),
      "gate",
    );
    return give(call, context, { do: "gate", gate: name, open }, `${open ? "Open" : "Shut"} ${name}`);
  },
});

export function strategiesOf({ battle }: Pick<Viewpoint, "battle">): Named[] {
  return Object.values(battle.modules).filter(({ kind }) => kind === "strategy");
}

export const strategy = command({
  name: "order strategy",
  summary: "Choose how the computer moves the units that you delegate",
  who: "anybody",
  writes: true,
  options: {
    strategy: optional(
      oneOf((_, viewpoint) => strategiesOf(viewpoint)),
      "It holds until the next review",
    ),
    stance: optional(choice(STANCES), "Which strategies may be chosen"),
    as,
  },
  examples: [STARTED, JOINED, "@player /order strategy strategy:left hook stance:offensive"],
  run(call, { strategy: given, stance }) {
    const context = orderContextOf(call);
    if (!given && !stance) refuse("Give a strategy, a stance or both.");
    const strategy = given && findByName(given, strategiesOf(context), "strategy").name;
    return give(
      call,
      context,
      { do: "strategy", strategy, stance },
      `The force takes up ${phrase(strategy, stance && `the ${stance} stance`)}`,
    );
  },
});

export const relation = command({
  name: "order relation",
  summary: "Say how your force treats another",
  who: "anybody",
  writes: true,
  options: {
    toward: required(forceName, "The other force"),
    relation: required(choice(RELATIONS), "It need not be mutual"),
    as,
  },
  examples: [STARTED, JOINED, "@player /order relation toward:Blue relation:neutral"],
  run(call, { toward, relation }) {
    const context = orderContextOf(call);
    const { name } = findByName(toward, context.picture.forces, "force");
    const words = {
      friend: "a friend",
      neutral: "neutral",
      enemy: "an enemy",
      fanatical: "an enemy to the death",
    };
    return give(
      call,
      context,
      { do: "relation", force: name, relation },
      `Treat ${name} as ${words[relation]}`,
    );
  },
});

/** One's own force's commanders, and of every other force the one who leads it all. */
function addressees({ battle, record, onlooker }: Viewpoint): (Named & { id: string })[] {
  if (!("turn" in record)) return [];
  return commandersOf(record)
    .filter(
      ({ id, force, unit }) =>
        onlooker.force === undefined ||
        (id !== onlooker.id && (unit === undefined || force === onlooker.force)),
    )
    .map((one) => ({ id: one.id, name: seatName(battle, one) }));
}

export const dispatch = command({
  name: "dispatch",
  summary: "Send word to another commander in the battle. It arrives with the turn, or by courier",
  who: "anybody",
  writes: true,
  options: {
    to: required(
      oneOf((_, viewpoint) => addressees(viewpoint)),
      "A commander, yours or another force's",
    ),
    text: required(text(1000), "What you say"),
    as,
  },
  examples: [
    STARTED,
    JOINED,
    "@rival /battle join force:Blue",
    "@player /dispatch to:Blue text:Yield the bridge, and you may go home",
  ],
  run(call, { to, text }) {
    const context = orderContextOf(call);
    const others = addressees(context);
    if (others.length === 0) refuse("There is no other commander to send a dispatch to.");
    const { id, name } = findByName(to, others, "commander");
    return give(call, context, { do: "dispatch", to: id, text }, `To ${bold(name)}: “${text}”`);
  },
});
