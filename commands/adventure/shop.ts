import { runningExpedition } from "../../engine/adventure/expedition.js";
import type { Errand } from "../../engine/adventure/town.js";
import {
  buy,
  errandsFor,
  offerFor,
  runErrand,
  SERVICES,
  sell,
  THE_SHOP,
  TRAINING,
  waresOf,
} from "../../engine/adventure/town.js";
import { COUNT_LIMIT } from "../../engine/core/fields.js";
import { capital, fold } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { Character } from "../../engine/encounter/combatant.js";
import { isCharacter } from "../../engine/encounter/combatant.js";
import type { Gear } from "../../engine/encounter/entries/gear.js";
import { isWeapon } from "../../engine/encounter/gear/hands.js";
import { itemOf } from "../../engine/encounter/gear/nature.js";
import { asKnown } from "../../engine/view/roster.js";
import { TABLE } from "../../engine/view/viewer.js";
import { requireGm } from "../frame/access.js";
import type { Call, Look } from "../frame/call.js";
import { command } from "../frame/command.js";
import { bold, lines, small } from "../frame/markup.js";
import type { Button, Message, Picker } from "../frame/message.js";
import { carded } from "../frame/message.js";
import type { OptionKind, ValuesOf } from "../frame/option.js";
import { optional } from "../frame/option.js";
import { choice, flag, integer } from "../options/basic.js";
import { entry } from "../options/entry.js";
import { named, suggestions } from "../options/named.js";
import { AS, actorInMind } from "../skirmish/actions/actor.js";
import { GEAR_BUTTON } from "../skirmish/encounter/buttons.js";
import { playOf } from "../skirmish/encounter/find-fight.js";
import { handler } from "../skirmish/gear/hands.js";
import { ownItem } from "../skirmish/gear/items.js";
import { times } from "../wording/phrases.js";
import { itemWords } from "../wording/sheet.js";

const COUNTERS = ["weapons", "missiles", "armour", "supplies", "sell", "services"] as const;
type Counter = (typeof COUNTERS)[number];
/** Ammunition is bought by the handful. */
const HANDFUL = 10;

function counterOf(gear: Gear): Counter {
  if (["thrown", "projected", "ammunition"].includes(gear.type)) return "missiles";
  return isWeapon(gear) ? "weapons" : gear.type === "item" ? "supplies" : "armour";
}

function errandName({ service, what }: Errand): string {
  return `${service} ${what}`;
}

function customer(look: Look): Character {
  const who = actorInMind(look);
  return isCharacter(who) ? who : refuse(`${who.name} is not a character, and has no purse.`);
}

const ware = named(
  "ware",
  ({ state, library }) => waresOf(state, library),
  ({ price }) => `${price} gold`,
);
const errand = named(
  "service that you need",
  (look) => errandsFor(look.state, customer(look)).map((one) => ({ ...one, name: errandName(one) })),
  ({ price }) => `${price} gold`,
);

/** Gear of the library, or a service. Returns its key in the stock. */
const stocked: OptionKind<{ key: string; name: string; price?: number }> = {
  type: "text",
  read(given, look, option) {
    const service = Object.entries(SERVICES).find(([name]) => name === fold(given));
    if (service) return { key: `service:${service[0]}`, name: service[0], price: service[1] };
    const { name, price } = entry("gear").read(given, look, option);
    return { key: fold(name), name, price };
  },
  suggest: (typed, look) => [
    ...suggestions(
      typed,
      Object.keys(SERVICES).map((name) => ({ name })),
    ),
    ...(entry("gear").suggest?.(typed, look) ?? []),
  ],
};

function choicesAt(
  look: Look,
  who: Character,
  counter: Counter,
): Pick<Picker, "option" | "prompt" | "choices"> {
  const { state, library } = look;
  if (counter === "services") {
    const choices = errandsFor(state, who).map((one) => ({
      label: `${capital(errandName(one))}: ${one.price} gold`,
      value: errandName(one),
      hint: one.service === "train" ? `+${TRAINING.gain} to the skill` : undefined,
    }));
    return { option: "service", prompt: "Pay for…", choices };
  }
  if (counter === "sell") {
    const choices = who.sheet.items.flatMap((item) => {
      const gold = offerFor(state, library, item);
      return gold > 0
        ? {
            label: `${item.gear.name}: ${gold} gold`,
            value: item.gear.name,
            hint: item.place === "packed" ? undefined : "In use",
          }
        : [];
    });
    return { option: "sell", prompt: "Sell one…", choices };
  }
  const wares = waresOf(state, library)
    .filter(({ gear }) => counterOf(gear) === counter)
    .sort((a, b) => a.price - b.price);
  const choices = wares.map(({ name, gear, price }) => {
    const count = usualCount(gear);
    return {
      label: `${itemWords(itemOf(gear, count))}: ${price * count} gold`,
      value: name,
      hint: gear.text,
    };
  });
  return { option: "buy", prompt: "Buy…", choices };
}

function usualCount({ type }: Gear): number {
  return type === "ammunition" ? HANDFUL : 1;
}

function shopCard(look: Look, actual: Character, counter: Counter, done?: string): Message {
  const who = asKnown(actual, TABLE);
  const options = { as: who.name, counter };
  const list = choicesAt(look, who, counter);
  const buttons = COUNTERS.map(
    (one): Button => ({
      label: capital(one),
      command: "shop",
      options: { ...options, counter: one },
      tone: one === counter ? "primary" : undefined,
    }),
  );
  const text = lines(
    done,
    `${bold(who.name)} has ${bold(`${who.sheet.gold} gold`)}.`,
    list.choices.length === 0 && small("There is nothing for you at this counter."),
  );
  return carded(
    {
      title: "🏪 The shop",
      accent: "gold",
      sections: [{ text, button: { ...GEAR_BUTTON, options: { as: who.name } } }],
    },
    {
      picker: list.choices.length > 0 ? { ...list, command: "shop", options } : undefined,
      buttons: [buttons.slice(0, 3), buttons.slice(3)],
      replaces: true,
    },
  );
}

const OPTIONS = {
  buy: optional(ware, "What to buy"),
  sell: optional(ownItem, "What to sell, for half its price"),
  count: optional(integer(1, COUNT_LIMIT), "How many; one, or ten of ammunition, if left out"),
  service: optional(errand, "Mend a shield, identify, cure, raise the dead, or train a skill"),
  counter: optional(choice(COUNTERS), "What to look at"),
  stock: optional(stocked, "GM: gear to put on sale, or a service, with its price"),
  price: optional(integer(0, 1_000_000), "GM: its price; the library's if left out"),
  remove: optional(flag, "GM: take it off sale"),
  open: optional(flag, "GM: open or close the shop"),
  as: AS,
};

function manage(call: Call, { stock: item, price, remove, open }: ValuesOf<typeof OPTIONS>): string {
  requireGm(call, "change the shop");
  const { stock } = call.state;
  if (open) delete stock[THE_SHOP];
  else if (open === false) stock[THE_SHOP] = false;
  if (!item)
    return open === undefined
      ? refuse("Say which gear or service, with stock:.")
      : `The shop is ${open ? "open" : "closed"}.`;
  stock[item.key] = remove
    ? false
    : (price ?? item.price ?? refuse(`${item.name} has no price in the library. Give one.`));
  if (!remove && !item.key.startsWith("service:")) call.library.use("gear", item.name);
  return remove
    ? `${bold(item.name)} is off sale.`
    : `${bold(item.name)} is on sale for ${stock[item.key]} gold.`;
}

function trade(call: Call, who: Character, given: ValuesOf<typeof OPTIONS>): string | undefined {
  const play = playOf(call);
  const { buy: wanted, sell: sold, service, count } = given;
  if ([wanted, sold, service].filter(Boolean).length > 1)
    refuse("One thing at a time: buy, sell or a service.");
  if (wanted) {
    const many = count ?? usualCount(wanted.gear);
    buy(play, who, wanted, many);
    return `buys ${times(wanted.name, many)} for ${wanted.price * many} gold`;
  }
  if (sold)
    return `sells ${times(sold.name, count ?? 1)} for ${sell(play, who, sold.items, count ?? 1)} gold`;
  if (service) runErrand(play, who, service);
  return service && `pays ${service.price} gold to ${service.name}`;
}

export const shop = command({
  name: "shop",
  summary: "In town: buy, sell, mend a shield, identify, cure and train",
  who: "anybody",
  writes: true,
  options: OPTIONS,
  examples: [
    "/encounter end",
    "@player /shop",
    "@player /shop buy:dagger",
    "/shop stock:Ember blade price:300",
  ],
  run(call, given) {
    const { state } = call;
    if ([given.stock, given.price, given.remove, given.open].some((one) => one !== undefined))
      return { private: manage(call, given) };
    const who = handler(call, given.as);
    if (who.encounter !== undefined) refuse(`${who.name} is in a fight.`);
    if (runningExpedition(state)) refuse("The shop is in town. Leave the adventure first.");
    if (state.stock[THE_SHOP] === false) refuse("The GM has closed the shop.");
    const deal = trade(call, who, given);
    const counter =
      given.counter ??
      (given.sell ? "sell" : given.service ? "services" : given.buy ? counterOf(given.buy.gear) : "weapons");
    return {
      private: shopCard(call, who, counter, deal && `✅ ${who.name} ${deal}.`),
      data: {
        gold: who.sheet.gold,
        wares: waresOf(state, call.library).map(({ name, price }) => ({ name, price })),
      },
    };
  },
});
