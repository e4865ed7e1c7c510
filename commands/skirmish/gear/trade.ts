import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import {
  type Character,
  type Combatant,
  type Item,
  isCharacter,
} from "../../../engine/encounter/combatant.js";
import { obstacleToChoosing } from "../../../engine/encounter/declare.js";
import { pickUp, stack, takeOut } from "../../../engine/encounter/gear/pack.js";
import { asKnown } from "../../../engine/view/roster.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold } from "../../frame/markup.js";
import { optional, required } from "../../frame/option.js";
import { integer } from "../../options/basic.js";
import { combatant } from "../../options/combatant.js";
import { times } from "../../wording/phrases.js";
import { AS } from "../actions/actor.js";
import { playAround } from "../encounter/find-fight.js";
import { handler, move } from "./hands.js";
import { type Holding, ownItemOrGold, pileItem } from "./items.js";
import { askItem } from "./offers.js";

const WHICH = "Which item, or gold";
const COUNT = optional(integer(1, 1_000_000_000), "How many; all of them if left out");

/** A character's things, or the party's pile. */
interface Hoard {
  items: Item[];
  purse: { gold: number };
  carrier?: Character;
}

function packOf(who: Character): Hoard {
  return { items: who.sheet.items, purse: who.sheet, carrier: who };
}

function pileOf({ state: { party } }: Call): Hoard {
  return { items: party.pile, purse: party };
}

/** Moves things, packed ones first, and answers what moved in words. In a fight, what is in use stays. */
function transfer(
  call: Call,
  from: Hoard,
  to: Hoard,
  { name, items, count: all }: Holding,
  asked: number | undefined,
): string {
  const fighting = from.carrier?.encounter !== undefined;
  const free = items.filter(({ place }) => place === "packed" || !fighting);
  const most = items.length === 0 ? all : free.reduce((sum, { count }) => sum + count, 0);
  const count = asked ?? most;
  if (most === 0) refuse(`${name} is in use. Stow it first, which takes a round in a fight.`);
  if (count > most) refuse(`There ${most === 1 ? "is" : "are"} only ${most} of that to be had.`);
  if (items.length === 0) {
    from.purse.gold -= count;
    to.purse.gold += count;
    return `${count} gold`;
  }
  let left = count;
  for (const item of free.sort((a, b) => Number(a.place !== "packed") - Number(b.place !== "packed"))) {
    const share = Math.min(left, item.count);
    if (share === 0) break;
    left -= share;
    const moved = takeOut(from.items, item, share);
    if (to.carrier) pickUp(asKnown(to.carrier, TABLE), moved, call.state.settings);
    else stack(to.items, moved);
  }
  if (from.carrier) followSources(playAround(call, from.carrier), from.carrier);
  return times(name, count);
}

/** In a fight, passing things about is free, but only for those who can act. */
function trader(call: Call, as: Combatant | undefined): Character {
  const who = handler(call, as);
  const obstacle = who.encounter === undefined ? undefined : obstacleToChoosing(who);
  return obstacle ? refuse(obstacle) : who;
}

export const drop = command({
  name: "gear drop",
  summary: "Leave an item, or gold, on the party's pile",
  who: "anybody",
  options: { item: optional(ownItemOrGold, WHICH), count: COUNT, as: AS },
  examples: ["@player /gear drop item:shield"],
  run(call, { item, count, as }) {
    const who = trader(call, as);
    if (!item) return askItem(call, who, "drop");
    const inUse = item.items.length > 0 && item.items.every(({ place }) => place !== "packed");
    if (inUse && who.encounter !== undefined) return move(call, who, item, "pile");
    return { public: `${bold(who.name)} drops ${transfer(call, packOf(who), pileOf(call), item, count)}.` };
  },
});

export const take = command({
  name: "gear take",
  summary: "Take an item, or gold, from the party's pile",
  who: "anybody",
  options: { item: optional(pileItem, WHICH), count: COUNT, as: AS },
  examples: ["/rule grant gold:30", "@player /gear take item:gold count:10"],
  run(call, { item, count, as }) {
    const who = trader(call, as);
    if (who.away) refuse(`${who.name} is away from the party and its pile. Come back with /party join.`);
    if (!item) return askItem(call, who, "take");
    return { public: `${bold(who.name)} takes ${transfer(call, pileOf(call), packOf(who), item, count)}.` };
  },
});

export const give = command({
  name: "gear give",
  summary: "Give an item, or gold, to another character",
  who: "anybody",
  options: {
    item: required(ownItemOrGold, "Which item, or gold"),
    to: required(combatant(isCharacter), "To whom"),
    count: COUNT,
    as: AS,
  },
  examples: [
    "@friend /character create name:Mira",
    "/rule grant target:Brenna item:Dagger",
    "@player /gear give item:dagger to:Mira",
  ],
  run(call, { item, to, count, as }) {
    const who = trader(call, as);
    if (!isCharacter(to)) refuse(`${to.name} is not a character, and carries no gear.`);
    if (to === who || to.status === "dead")
      refuse("Give it to another living character, or leave it with /gear drop.");
    if (who.away || to.away) refuse(`${(to.away ? to : who).name} is away from the party.`);
    return {
      public: `${bold(who.name)} gives ${transfer(call, packOf(who), packOf(to), item, count)} to ${bold(to.name)}.`,
    };
  },
});
