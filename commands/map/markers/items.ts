import { TEXT_LIMIT } from "../../../engine/core/fields.js";
import { findByName, fold } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { LIMITS, type MapItem } from "../../../engine/map/map.js";
import { knownItems } from "../../../engine/view/maps.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, lines, small } from "../../frame/markup.js";
import type { Reply } from "../../frame/message.js";
import { type OptionKind, optional, required } from "../../frame/option.js";
import { some } from "../../library/account.js";
import { integer, newName, text } from "../../options/basic.js";
import { suggestions } from "../../options/named.js";
import { figure } from "../../wording/phrases.js";
import { edited } from "../options.js";

const KEY = "/item add name:Iron Key note:It opens the crypt.";

/** By its label or by its number. */
export function itemCalled(given: string, { campaign, viewer }: Look): MapItem {
  const items = knownItems(campaign.state, viewer);
  const exact = items.find(({ name }) => fold(name) === fold(given));
  return (
    exact ??
    items.find(({ number }) => `${number}` === given.replace(/^#/, "")) ??
    findByName(given, items, "item")
  );
}

export const itemName: OptionKind<string> = {
  ...text(100),
  suggest: (given, { campaign, viewer }) =>
    suggestions(given, knownItems(campaign.state, viewer), ({ number }) => `#${number}`),
};

const knownItem: OptionKind<MapItem> = { ...itemName, read: itemCalled };
const which = required(knownItem, "Its name or its number");

const TRAITS = {
  number: optional(integer(1, 2 ** 31 - 1), "A number that no other item has"),
  note: optional(text(TEXT_LIMIT), "What it is, or none"),
};

export function itemWords({ name, number, note }: MapItem): string {
  return `${bold(name)} (#${number})${note ? `: ${note}` : ""}`;
}

function carriersOf(
  { state, campaign }: Call,
  { name }: MapItem,
): { name: string; carries: { item?: string } }[] {
  const ids = Object.values(campaign.state.markers).filter(
    ({ carries }) => fold(carries.item ?? "") === fold(name),
  );
  return ids.flatMap(({ id }) => state.markers[id] ?? []);
}

function keep(call: Call, given: Omit<MapItem, "number"> & { number?: number }, old?: MapItem): Reply {
  const others = Object.values(call.campaign.state.items).filter((other) => other !== old);
  const item = { ...given, number: given.number ?? Math.max(0, ...others.map(({ number }) => number)) + 1 };
  const rival = others.find(({ name, number }) => fold(name) === fold(item.name) || number === item.number);
  if (rival) refuse(`${rival.name} is already item #${rival.number}. No two items share a name or a number.`);
  if (others.length >= LIMITS.items) refuse(`A campaign has at most ${figure(LIMITS.items)} items.`);
  if (old) {
    for (const { carries } of carriersOf(call, old)) carries.item = item.name;
    delete call.state.items[fold(old.name)];
  }
  call.state.items[fold(item.name)] = item;
  return { private: `${old ? "Changed" : "Made"} the item ${itemWords(item)}`, data: { ...item } };
}

export const add = command({
  name: "item add",
  summary: "Make an item: a numbered note that a marker can carry",
  who: "gm",
  options: { name: required(newName, "Its name"), ...TRAITS, like: optional(knownItem, "An item to copy") },
  examples: [KEY, "/item add name:Brass Key like:Iron Key number:7"],
  run: (call, { name, number, note, like }) => keep(call, { name, number, note: edited(like?.note, note) }),
});

export const edit = command({
  name: "item edit",
  summary: "Change an item",
  who: "gm",
  options: { item: which, name: optional(newName, "A new name"), ...TRAITS },
  examples: [KEY, "/item edit item:1 note:It is bent."],
  run: (call, { item, name = item.name, number = item.number, note }) =>
    keep(call, { name, number, note: edited(item.note, note) }, item),
});

export const remove = command({
  name: "item remove",
  summary: "Delete an item that no marker carries",
  who: "gm",
  options: { item: which },
  examples: [KEY, "/item remove Iron Key"],
  run(call, { item }) {
    const carriers = carriersOf(call, item).map(({ name }) => name);
    if (carriers.length > 0)
      refuse(
        `${item.name} is still carried by ${some(carriers, 10)}. Take it off with /marker edit item:none.`,
      );
    delete call.state.items[fold(item.name)];
    return { private: `Deleted the item ${bold(item.name)}.` };
  },
});

export const show = command({
  name: "item show",
  summary: "An item and what carries it, or a list of them all",
  who: "gm",
  options: { item: optional(knownItem, "Its name or its number; all of them if left out") },
  examples: [KEY, "/item show", "/item show 1"],
  run(call, { item }) {
    if (!item) {
      const items = knownItems(call.campaign.state, call.viewer);
      return {
        private:
          lines(items.map((one) => bullet(itemWords(one)))) || "There are no items. Make one with /item add.",
        data: { items },
      };
    }
    const carriers = carriersOf(call, item).map(({ name }) => name);
    return {
      private: lines(itemWords(item), carriers.length > 0 && small(`Carried by ${some(carriers, 10)}.`)),
      data: { ...item },
    };
  },
});
