import { ordersOf, type PendingOrder } from "../../../engine/campaign/battles.js";
import { hashOf } from "../../../engine/core/hash.js";
import { refuse } from "../../../engine/core/refusal.js";
import { commanderFor } from "../../../engine/view/battle-access.js";
import { seatName } from "../../../engine/view/battle-staff.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, plainText, small, struck } from "../../frame/markup.js";
import { type OptionKind, optional } from "../../frame/option.js";
import { text } from "../../options/basic.js";
import { JOINED, STARTED } from "../access/examples.js";
import { confided, runningBattle } from "../access/find-battle.js";
import { as } from "../access/options.js";
import { viewpointOf } from "../access/viewpoint.js";
import { keepFromUndo } from "./give.js";

/** Oldest first. A player is not shown what the GM has ordered in their force's name. */
function pending(look: Look): PendingOrder[] {
  const record = runningBattle(look);
  const { onlooker, umpire } = viewpointOf(look);
  return ordersOf(look.campaign.state, record).filter(
    ({ seat }) => onlooker.force === undefined || (seat.id === onlooker.id && (umpire || !seat.gm)),
  );
}

export const list = command({
  name: "order list",
  summary: "See the orders that wait for the next turn",
  who: "anybody",
  options: { as },
  examples: [STARTED, JOINED, "@player /order hold units:all", "@player /order list"],
  run(call) {
    const [record, orders, { battle, onlooker }] = [runningBattle(call), pending(call), viewpointOf(call)];
    const whose = ({ seat }: PendingOrder): string =>
      onlooker.force === undefined ? `${seatName(battle, seat)} · ` : "";
    const choices = orders.map(({ words }, at) => ({
      label: `${at + 1}. ${plainText(words)}`,
      value: `${at + 1}`,
    }));
    const options = call.request.options.as ? { as: call.request.options.as } : undefined;
    return {
      private: {
        text: lines(
          orders.length > 0
            ? bold(`Orders for turn ${record.turn + 1}`)
            : "No new orders wait. Units go on with those that they have.",
          orders.map((order, at) => `${at + 1}. ${whose(order)}${order.words}`),
          orders.length > 1 &&
            small("They are carried out in this order, so a later one overrules an earlier."),
        ),
        picker:
          orders.length > 0
            ? {
                command: "order withdraw",
                option: "order",
                options,
                prompt: "Withdraw an order",
                choices,
                stamp: digestOf(orders),
              }
            : undefined,
      },
      data: { orders: orders.map(({ words, order }) => ({ order: order.do, words: plainText(words) })) },
    };
  },
});

/** A list's numbers mean nothing once it has changed. */
function digestOf(orders: readonly PendingOrder[]): string {
  return hashOf(orders.map(({ turn, words }) => turn + words).join()).slice(0, 8);
}

const whichOrder: OptionKind<string> = {
  ...text(10),
  suggest: (typed, look) =>
    [
      ...pending(look).map(({ words }, at) => ({
        value: `${at + 1}`,
        label: `${at + 1}. ${plainText(words)}`,
      })),
      { value: "all" },
    ].filter(({ value }) => value.startsWith(typed)),
};

export const withdraw = command({
  name: "order withdraw",
  summary: "Take back an order before the turn is fought",
  who: "anybody",
  writes: true,
  options: { order: optional(whichOrder, "Its number in /order list, or all; the last, unless stated"), as },
  examples: [STARTED, JOINED, "@player /order hold units:all", "@player /order withdraw"],
  run(call, { order }) {
    const [record, orders] = [runningBattle(call), pending(call)];
    const { pressed } = call.request;
    if (pressed && pressed.stamp !== digestOf(orders))
      refuse("Your orders have changed since that list. Ask for /order list again.");
    if (orders.length === 0) refuse("No order waits. /order cancel stops what units are already doing.");
    const chosen =
      order?.toLowerCase() === "all"
        ? orders
        : [
            orders[Number(order ?? orders.length) - 1] ??
              refuse(`order must be all, or a number from 1 to ${orders.length}.`),
          ];
    for (const { number } of chosen) delete call.state.orders[number];
    keepFromUndo(call);
    const text = lines(
      "Withdrawn:",
      chosen.map(({ words }) => struck(plainText(words))),
    );
    const own = commanderFor(call.viewer, record);
    const logged = own && chosen.every(({ seat }) => seat.id === own.id);
    return {
      private: text,
      posts: logged
        ? confided(record, own.id, seatName(viewpointOf(call).battle, own), own.users, { text })
        : [],
      data: { withdrawn: chosen.length },
    };
  },
});
