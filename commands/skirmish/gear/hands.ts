import { refuse } from "../../../engine/core/refusal.js";
import type { Character, Combatant } from "../../../engine/encounter/combatant.js";
import { usualPlace } from "../../../engine/encounter/gear/pack.js";
import { type GearAction, obstacleToRearrange, rearrange } from "../../../engine/encounter/gear/rearrange.js";
import { hasFallen } from "../../../engine/encounter/roster/revival.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import type { Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { choice } from "../../options/basic.js";
import { checkHere } from "../../options/combatant.js";
import { AS, characterFor } from "../actions/actor.js";
import { declare } from "../actions/declare.js";
import { playAround } from "../encounter/find-fight.js";
import { type Holding, ownItem } from "./items.js";
import { askItem } from "./offers.js";

/** The character who is to handle gear, if it is here and able to. */
export function handler(call: Call, as: Combatant | undefined): Character {
  const who = characterFor(call, as);
  checkHere(call, who);
  if (hasFallen(who))
    refuse(`${who.name} is ${who.status === "dead" ? "dead" : "down"}, and in no state to handle gear.`);
  return who;
}

/** Changing what is held or worn takes the round's action in a fight, and no time outside one. */
export function move(
  call: Call,
  as: Combatant | undefined,
  { name }: Holding,
  to: GearAction["to"],
): Reply | undefined {
  const who = handler(call, as);
  const action: GearAction = { kind: "gear", item: name, to };
  const obstacle = obstacleToRearrange(who, action);
  if (obstacle) refuse(obstacle);
  if (who.encounter !== undefined) return declare(call, { as: who }, () => action);
  rearrange(playAround(call, who), who, action);
  return undefined;
}

const ITEM = optional(ownItem, "Which item");

export const ready = command({
  name: "gear ready",
  summary: "Take an item in hand; in a fight, that is the round's action",
  who: "anybody",
  writes: true,
  options: {
    item: ITEM,
    hand: optional(choice(["right", "left"]), "Left for a shield, else right, if left out"),
    as: AS,
  },
  examples: ["/rule grant target:Brenna item:Dagger", "@player /gear ready item:dagger"],
  run(call, { item, hand, as }) {
    if (!item) return askItem(call, handler(call, as), "ready");
    const shield = item.items.some(({ gear }) => usualPlace(gear) === "left");
    return move(call, as, item, hand ?? (shield ? "left" : "right"));
  },
});

export const wear = command({
  name: "gear wear",
  summary: "Put on armour or a charm",
  who: "anybody",
  writes: true,
  options: { item: ITEM, as: AS },
  examples: ["/rule grant target:Brenna item:Ring of protection", "@player /gear wear item:ring"],
  run: (call, { item, as }) =>
    item ? move(call, as, item, "worn") : askItem(call, handler(call, as), "wear"),
});

export const stow = command({
  name: "gear stow",
  summary: "Put something held or worn in the pack",
  who: "anybody",
  writes: true,
  options: { item: ITEM, as: AS },
  examples: ["@player /gear stow item:shield"],
  run: (call, { item, as }) =>
    item ? move(call, as, item, "packed") : askItem(call, handler(call, as), "stow"),
});
