import type { Named } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Item } from "../../../engine/encounter/combatant.js";
import type { Look } from "../../frame/call.js";
import type { Picker } from "../../frame/message.js";
import type { OptionKind } from "../../frame/option.js";
import { named } from "../../options/named.js";
import { dotted } from "../../wording/phrases.js";
import { actorInMind } from "../actions/actor.js";

/** All the items of one name, wherever they are. Gold has none. */
export interface Holding extends Named {
  items: Item[];
  count: number;
}

const GOLD = "Gold";

function holdings(items: readonly Item[], gold = 0): Holding[] {
  const byName = new Map<string, Holding>();
  for (const item of items) {
    const { name } = item.gear;
    const { items: like = [], count = 0 } = byName.get(name) ?? {};
    byName.set(name, { name, items: [...like, item], count: count + item.count });
  }
  return [...byName.values(), ...(gold > 0 ? [{ name: GOLD, items: [], count: gold }] : [])];
}

function hintOf({ items: [item], count }: Holding): string {
  return dotted(count > 1 && `×${count}`, item && item.place !== "packed" && item.place, item?.gear.text);
}

/** For a picker: one choice for each name. */
export function choicesOf(items: readonly Item[], gold = 0): Picker["choices"] {
  return holdings(items, gold).map((one) => ({
    label: one.name,
    value: one.name,
    hint: hintOf(one) || undefined,
  }));
}

function carried(look: Look, withGold: boolean): Holding[] {
  const who = actorInMind(look);
  if (who.side !== "character") refuse(`${who.name} is not a character, and has no gear.`);
  return holdings(who.sheet.items, withGold ? who.sheet.gold : 0);
}

export const ownItem: OptionKind<Holding> = named("item of yours", (look) => carried(look, false), hintOf);
export const ownItemOrGold: OptionKind<Holding> = named(
  "item of yours",
  (look) => carried(look, true),
  hintOf,
);
export const pileItem: OptionKind<Holding> = named(
  "item in the pile",
  ({ state: { party } }) => holdings(party.pile, party.gold),
  hintOf,
);
