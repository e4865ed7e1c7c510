import type { Family } from "../../frame/command.js";
import { attack, bombard, breach, set, support } from "./fight.js";
import { hold, mount, move, PLAIN_ORDERS, resupply } from "./manoeuvre.js";
import { menu } from "./menu/menu.js";
import { list, withdraw } from "./pending.js";
import { gate, relation, strategy } from "./staff.js";

export const ORDER: Family = {
  name: "order",
  summary: "Give your units their orders for the next turn, in private",
  commands: [
    menu,
    move,
    attack,
    hold,
    bombard,
    breach,
    set,
    support,
    resupply,
    mount,
    ...PLAIN_ORDERS,
    gate,
    strategy,
    relation,
    list,
    withdraw,
  ],
};
