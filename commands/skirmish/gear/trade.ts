import { refuse } from "../../../engine/core/refusal.js";
import { type Character, type Combatant, isCharacter } from "../../../engine/encounter/combatant.js";
import { obstacleToChoosing } from "../../../engine/encounter/declare.js";
import { moveGold, moveItems } from "../../../engine/encounter/gear/trade.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { combatant } from "../../options/combatant.js";
import { times } from "../../wording/phrases.js";
import { AS, actorInMind, ownCharacter } from "../actions/actor.js";
import { playAround, playOf } from "../encounter/find-fight.js";
import { handler, move } from "./hands.js";
import { type Holding, ownItemOrGold, pileItem } from "./items.js";
import { askItem } from "./offers.js";

const WHICH = "Which item, or gold";
const COUNT = optional(integer(1, 1_000_000_000), "How many; all of them if left out");

/** Returns what moved, in words. */
export function transfer(
  call: Call,
  from: Character | "pile",
  to: Character | "pile",
  { name, items }: Holding,
  count?: number,
): string {
  const play = from === "pile" ? playOf(call) : playAround(call, from);
  return items.length === 0
    ? `${moveGold(play, from, to, count)} gold`
    : times(name, moveItems(play, from, to, items, count));
}

/** In a fight, passing things about is free, but only for those who can act. */
function trader(call: Call, as: Combatant | undefined): Character {
  const who = handler(call, as);
  const obstacle = who.encounter === undefined ? undefined : obstacleToChoosing(who);
  return obstacle ? refuse(obstacle) : who;
}

/** The character who is to take from the party's pile. */
export function taker(call: Call, as: Combatant | undefined): Character {
  const who = trader(call, as);
  return who.away
    ? refuse(`${who.name} is away from the party and its pile. Come back with /party join.`)
    : who;
}

export const drop = command({
  name: "gear drop",
  summary: "Leave an item, or gold, on the party's pile",
  who: "anybody",
  writes: true,
  options: { item: optional(ownItemOrGold, WHICH), count: COUNT, as: AS },
  examples: ["@player /gear drop item:shield"],
  run(call, { item, count, as }) {
    const who = trader(call, as);
    if (!item) return askItem(call, who, "drop");
    const inUse = item.items.length > 0 && item.items.every(({ place }) => place !== "packed");
    if (inUse && who.encounter !== undefined) return move(call, who, item, "pile");
    return { public: `${bold(who.name)} drops ${transfer(call, who, "pile", item, count)}.` };
  },
});

export const take = command({
  name: "gear take",
  summary: "Take an item, or gold, from the party's pile",
  who: "anybody",
  writes: true,
  options: { item: optional(pileItem, WHICH), count: COUNT, as: AS },
  examples: ["/rule grant gold:30", "@player /gear take item:gold count:10"],
  run(call, { item, count, as }) {
    const who = taker(call, as);
    if (!item) return askItem(call, who, "take");
    return { public: `${bold(who.name)} takes ${transfer(call, "pile", who, item, count)}.` };
  },
});

function giver(look: Look): Combatant | undefined {
  return look.request.options.as || ownCharacter(look) ? actorInMind(look) : undefined;
}

export const give = command({
  name: "gear give",
  summary: "Give an item, or gold, to another character",
  who: "anybody",
  writes: true,
  options: {
    item: required(ownItemOrGold, "Which item, or gold"),
    to: required(
      combatant((who, look) => isCharacter(who) && who.status !== "dead" && who !== giver(look)),
      "To whom",
    ),
    count: COUNT,
    as: AS,
  },
  examples: [
    "@friend /character create name:Mira",
    "/rule grant target:Brenna item:Dagger",
    "@player /gear give item:dagger to:Mira",
  ],
  form: () => ({ title: "Give" }),
  run(call, { item, to, count, as }) {
    const who = trader(call, as);
    if (!isCharacter(to)) refuse(`${to.name} is not a character, and carries no gear.`);
    if (to === who || to.status === "dead")
      refuse("Give it to another living character, or leave it with /gear drop.");
    if (who.away || to.away) refuse(`${(to.away ? to : who).name} is away from the party.`);
    return {
      public: `${bold(who.name)} gives ${transfer(call, who, to, item, count)} to ${bold(to.name)}.`,
    };
  },
});
