import { RANKS } from "../../../../engine/battle/modules/template.js";
import { checkOrder } from "../../../../engine/battle/orders/check.js";
import type { UnitOrder } from "../../../../engine/battle/orders/order.js";
import { Refusal } from "../../../../engine/core/refusal.js";
import type { SeenUnit } from "../../../../engine/view/battle.js";
import { lines } from "../../../frame/markup.js";
import type { Button, Message } from "../../../frame/message.js";
import { capped } from "../../wording/report.js";
import { ranksWords, unitWords } from "../../wording/things.js";
import { attacksOf } from "../options.js";
import { type Chosen, type Draft, MENU } from "./step.js";

/** Of a host, so many are asked what they can do. */
const ASKED = 40;

type Deed<Order = UnitOrder> = Order extends unknown ? Omit<Order, "units"> : never;

/** Whether any of the units would take an order. The menu offers nothing that all would refuse. */
export function can({ context: { battle, seats, seat }, units }: Draft, deed: Deed): boolean {
  const ids = units.slice(0, ASKED).map(({ id }) => id);
  try {
    checkOrder(battle, seats, { seat, order: { ...deed, units: { ids } } });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The second step: what they are to do. */
export function askDeed(draft: Draft): Message {
  const { context, step, units, whom } = draft;
  const { contacts, walls } = context.picture;
  const [{ x, y }] = units as [SeenUnit];
  const next = (label: string, fits: boolean, chosen: Chosen): Button[] =>
    fits ? [step.button(label, MENU, { ...whom, ...chosen })] : [];
  const now = (label: string, deed: Deed, chosen: Chosen = {}): Button[] =>
    can(draft, deed) ? [step.button(label, `order ${deed.do}`, { ...whom, ...chosen })] : [];
  const strikes = (charge: boolean): boolean =>
    contacts.slice(0, ASKED).some(({ contact }) => can(draft, { do: "attack", contact, charge }));
  const shells = attacksOf({ units }).filter(({ name }) =>
    can(draft, { do: "bombard", at: [x, y], with: name }),
  );
  const holdFire = !units.every((unit) => unit.holdFire);
  const buttons = [
    [
      ...next("Move", true, { do: "move" }),
      ...next("Attack", strikes(false), { do: "attack" }),
      ...next("Charge", strikes(true), { do: "charge" }),
      ...now("Hold", { do: "hold" }),
    ],
    [
      ...shells.slice(0, 4).flatMap(({ name }) => next(`Fire ${name}`, true, { do: "bombard", with: name })),
      ...next(
        "Breach",
        walls.some(({ name }) => can(draft, { do: "breach", wall: name })),
        { do: "breach" },
      ),
    ],
    [
      ...now("Resupply", { do: "resupply" }),
      ...next("Mount", transportsOf(draft).length > 0, { do: "mount" }),
      ...now("Dismount", { do: "dismount" }),
      ...now("Land", { do: "land" }),
      ...now(holdFire ? "Hold fire" : "Fire at will", { do: "set", holdFire }, { "hold-fire": holdFire }),
    ],
    RANKS.filter((ranks) => units.some((unit) => unit.ranks !== ranks)).flatMap((ranks) =>
      now(`Form ${ranksWords(ranks)}`, { do: "set", ranks }, { ranks }),
    ),
    [
      ...now("Delegate", { do: "delegate" }),
      ...next("With subordinates", !whom.subordinates && units.length === 1 && !!units[0]?.headquarters, {
        subordinates: true,
      }),
      step.button("Back", MENU),
    ],
  ];
  return {
    text: lines(
      capped(units, (unit) => unitWords(context, context.picture, unit), "/unit list"),
      whom.subordinates ? "What are they and all under them to do?" : "What are they to do?",
    ),
    buttons: buttons.filter((row) => row.length > 0),
  };
}

/** The nearest friends that could carry them. */
export function transportsOf(draft: Draft): SeenUnit[] {
  const present = draft.context.picture.units.filter(({ presence }) => presence === "present");
  return nearestFirst(draft, present)
    .slice(0, ASKED)
    .filter(({ id }) => can(draft, { do: "mount", transport: id }));
}

export function nearestFirst<Thing extends { x: number; y: number }>(
  { units }: Draft,
  things: readonly Thing[],
): Thing[] {
  const [{ x, y }] = units as [SeenUnit];
  return things.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
}
