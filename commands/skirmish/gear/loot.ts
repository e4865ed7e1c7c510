import type { Campaign } from "../../../engine/campaign/campaign.js";
import { fold, listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { Character, Item } from "../../../engine/encounter/combatant.js";
import { isCharacter } from "../../../engine/encounter/combatant.js";
import { isWeapon } from "../../../engine/encounter/gear/hands.js";
import { itemNamed, usualPlace } from "../../../engine/encounter/gear/pack.js";
import { obstacleToRearrange, rearrange } from "../../../engine/encounter/gear/rearrange.js";
import { moveGold } from "../../../engine/encounter/gear/trade.js";
import { lookUp } from "../../../engine/encounter/play.js";
import { seeCampaign } from "../../../engine/view/campaign.js";
import { TABLE } from "../../../engine/view/viewer.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, small } from "../../frame/markup.js";
import type { Button, CardSection, Message } from "../../frame/message.js";
import { carded } from "../../frame/message.js";
import type { OptionKind } from "../../frame/option.js";
import { optional } from "../../frame/option.js";
import { flag, text } from "../../options/basic.js";
import { itemWords } from "../../wording/sheet.js";
import { AS } from "../actions/actor.js";
import { playAround, playOf } from "../encounter/find-fight.js";
import { choicesOf, type Holding, pileItem } from "./items.js";
import { taker, transfer } from "./trade.js";

/** A card has room for this many things with a button each. The list under it has them all. */
const BESIDE = 6;

function canUse({ gear }: Item): boolean {
  return isWeapon(gear) || usualPlace(gear) !== "right";
}

function sharersOf(state: Campaign): Character[] {
  return lookUp(state, state.party.order)
    .filter(isCharacter)
    .filter(({ away, status }) => !away && status !== "dead");
}

function pileCard(look: Look, who: Character): Message {
  const { pile, gold } = seeCampaign(look.campaign.state, TABLE).party;
  const options = { as: who.name };
  const choices = choicesOf(pile, gold);
  const usable = who.encounter === undefined ? pile.filter(canUse).slice(0, BESIDE) : [];
  const rest = [
    ...(gold > 0 ? [bold(`${gold} gold`)] : []),
    ...pile.filter((item) => !usable.includes(item)).map(itemWords),
  ];
  const sections: CardSection[] = usable.map((item) => ({
    text: lines(itemWords(item), item.gear.text && small(item.gear.text)),
    button: {
      label: usualPlace(item.gear) === "worn" ? "Wear" : "Ready",
      command: "gear loot",
      options: { ...options, items: item.gear.name, ready: "true" },
    },
  }));
  const split: Button = {
    label: sharersOf(look.state).length > 1 ? "Split the gold" : "Take the gold",
    command: "gear loot",
    options: { ...options, split: "true" },
    tone: "primary",
  };
  return carded(
    {
      title: "💰 The party’s pile",
      accent: "gold",
      sections: [...(rest.length > 0 ? [{ text: rest.join(", ") }] : []), ...sections],
    },
    {
      picker: {
        command: "gear loot",
        options,
        option: "items",
        prompt: "Take…",
        choices,
        most: choices.length,
      },
      buttons: gold > 1 ? [[split]] : undefined,
      replaces: true,
    },
  );
}

/** Takes up what was just packed: into a free place, or with `anyway` in the place of what is there. */
function takeUp(call: Call, who: Character, name: string, anyway: boolean): void {
  const item = itemNamed(who.sheet, name, "packed");
  if (!item || !canUse(item) || who.encounter !== undefined) return;
  const to = usualPlace(item.gear);
  const taken = who.sheet.items.some(
    ({ place, gear }) => place === to && (to !== "worn" || gear.type === item.gear.type),
  );
  // Nobody should put on a ring, which may be cursed, without meaning to.
  if (!anyway && (taken || item.gear.type === "charm")) return;
  const action = { kind: "gear", item: name, to } as const;
  if (!obstacleToRearrange(who, action)) rearrange(playAround(call, who), who, action);
}

function splitGold(call: Call): string {
  const play = playOf(call);
  const sharers = sharersOf(call.state);
  const share = Math.floor(call.state.party.gold / sharers.length);
  if (share === 0) refuse("There is too little gold on the pile to split.");
  for (const who of sharers) moveGold(play, "pile", who, share);
  const left = call.state.party.gold;
  return `💰 ${listed(sharers.map(({ name }) => bold(name)))} ${sharers.length > 1 ? "each take" : "takes"} ${share} gold${left > 0 ? `, and ${left} stays on the pile` : ""}.`;
}

const wanted: OptionKind<Holding[]> = {
  ...text(2000),
  read(given, look, option) {
    const { pile, gold } = look.state.party;
    const all = choicesOf(pile, gold).map(({ value }) => value);
    const isName = (name: string): boolean => all.some((one) => fold(one) === fold(name));
    const parts = given.split(";").flatMap((part) => (isName(part) ? part : part.split(",")));
    const names = isName(given)
      ? [given]
      : fold(given) === "all"
        ? all
        : parts.map((name) => name.trim()).filter(Boolean);
    return [
      ...new Map(
        names.map((name) => pileItem.read(name, look, option)).map((one) => [one.name, one]),
      ).values(),
    ];
  },
  suggest: pileItem.suggest,
};

export const loot = command({
  name: "gear loot",
  summary: "See the party's pile, take several things from it at once, or split its gold",
  who: "anybody",
  writes: true,
  options: {
    items: optional(wanted, "What to take, with commas between, or all"),
    ready: optional(flag, "Ready or wear it in the place of what you have; else only a free place is filled"),
    split: optional(flag, "Share the gold evenly among the characters who are here"),
    as: AS,
  },
  examples: ["/rule grant gold:30", "/rule grant item:Dagger", "@player /gear loot items:dagger split:true"],
  run(call, { items = [], ready, split, as }) {
    const who = taker(call, as);
    const { party } = call.state;
    if (party.gold === 0 && party.pile.length === 0) refuse("The party’s pile is empty.");
    const shared = split ? splitGold(call) : undefined;
    const things = items.filter((one) => !split || one.items.length > 0);
    const taken = things.map((one) => transfer(call, "pile", who, one, ready ? 1 : undefined));
    if (ready !== false) for (const { name } of things) takeUp(call, who, name, ready === true);
    const told = lines(shared, taken.length > 0 && `${bold(who.name)} takes ${listed(taken)}.`);
    return told ? { public: told } : { private: pileCard(call, who) };
  },
});
