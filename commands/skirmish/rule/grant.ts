import { COUNT_LIMIT } from "../../../engine/core/fields.js";
import { findByName, fold, foldSigned, listed, matches, NAME_LIMIT } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { followSources } from "../../../engine/encounter/abilities/sources.js";
import { type Combatant, isCharacter, isUnseen } from "../../../engine/encounter/combatant.js";
import type { Ability } from "../../../engine/encounter/entries/ability.js";
import type { Gear } from "../../../engine/encounter/entries/gear.js";
import { identify, isUnidentified, itemOf } from "../../../engine/encounter/gear/nature.js";
import { pickUp, stack, takeOut } from "../../../engine/encounter/gear/pack.js";
import type { Call } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { optional, required } from "../../frame/option.js";
import { amount, flag, text } from "../../options/basic.js";
import { character, severalLiving } from "../../options/combatant.js";
import { entry } from "../../options/entry.js";
import { rolledWithin } from "../../options/rolled.js";
import { times } from "../../wording/phrases.js";
import { playAround } from "../encounter/find-fight.js";
import { checkAlive, RULING, rule } from "./ruling.js";

const ABILITY_LIMIT = 50;

function grantItem(
  call: Call,
  who: Combatant | undefined,
  { name }: Gear,
  count: number,
  remove: boolean,
): void {
  if (who && !isCharacter(who))
    refuse(`${who.name} is not a character, and carries no gear. Leave out the target for the pile.`);
  const items = who ? who.sheet.items : call.state.party.pile;
  if (!remove) {
    const item = itemOf(call.library.use("gear", name), count);
    if (who) pickUp(who, item, call.state.settings);
    else stack(items, item);
    return;
  }
  let left = count;
  for (const item of items.filter(
    ({ gear, nature }) => foldSigned((nature ?? gear).name) === foldSigned(name),
  ))
    left -= takeOut(items, item, Math.min(left, item.count)).count;
  if (left > 0) refuse(`There ${count - left === 1 ? "is" : "are"} only ${count - left} of that to take.`);
  if (who) followSources(playAround(call, who), who);
}

function grantAbility(call: Call, who: Combatant | undefined, { name }: Ability, remove: boolean): void {
  if (!who) refuse("Say with target: who is to learn it.");
  const others = who.abilities.filter(({ ability }) => fold(ability.name) !== fold(name));
  if (remove && others.length === who.abilities.length) refuse(`${who.name} does not have ${name}.`);
  if (!remove && others.length >= ABILITY_LIMIT)
    refuse(`Nobody can know more than ${ABILITY_LIMIT} abilities.`);
  who.abilities = remove ? others : [...others, { ability: call.library.use("ability", name), used: 0 }];
}

function grantGold({ state }: Call, who: Combatant | undefined, gold: number): void {
  if (who && !isCharacter(who)) refuse(`${who.name} is not a character, and has no purse.`);
  const purse = who ? who.sheet : state.party;
  if (purse.gold + gold < 0) refuse(`There is only ${purse.gold} gold to take.`);
  purse.gold += gold;
}

export const grant = command({
  name: "rule grant",
  summary: "Give gear, gold, a spell or a skill; or take it away",
  who: "gm",
  options: {
    target: optional(
      severalLiving,
      "To each of: a name, several with commas between, or party; else to the pile",
    ),
    item: optional(entry("gear"), "Gear from the library"),
    count: optional(amount, "How many of the item; dice work"),
    gold: optional(amount, "How much gold; dice work"),
    ability: optional(entry("ability"), "A spell or a skill from the library"),
    remove: optional(flag, "Take it away instead"),
    ...RULING,
  },
  examples: ["/rule grant target:Brenna item:Healing potion count:2", "/rule grant gold:3d6*10"],
  form: () => ({ title: "Hand out" }),
  run(call, { target, item, count = 1, gold, ability, remove = false, reason }) {
    if (!item && !ability && gold === undefined) refuse("Say what: an item, gold or an ability.");
    // The party's hirelings and dogs have no packs, and are no reason to refuse the rest.
    const takers =
      (item || gold !== undefined) && target?.some(isCharacter) ? target.filter(isCharacter) : target;
    for (const who of takers ?? []) checkAlive(who);
    // A note names whom it is about, whoever reads it.
    if (takers?.some(isUnseen)) call.secret = true;
    rule(call, reason, ...(takers ?? []));
    const many = item ? rolledWithin(call, "count", count, 1, COUNT_LIMIT) : 0;
    const coins = rolledWithin(call, "gold", gold ?? 0, 0, 1_000_000_000);
    const had = (takers ?? [undefined]).flatMap((who) =>
      !who ? call.state.party.pile : isCharacter(who) ? who.sheet.items : [],
    );
    const guise =
      remove && !had.some(({ nature }) => nature?.name === item?.name) ? undefined : item?.unidentified;
    // The history shows players the line as it was typed.
    if (guise) call.row.line = `/rule grant item:${guise}`;
    const things = [
      item && times(guise ?? item.name, many),
      ability?.name,
      gold !== undefined && `${coins} gold`,
    ];
    const what = listed(things.flatMap((thing) => (thing ? [thing] : [])));
    for (const who of takers ?? [undefined]) {
      if (item) grantItem(call, who, item, many, remove);
      if (ability) grantAbility(call, who, ability, remove);
      if (gold !== undefined) grantGold(call, who, remove ? -coins : coins);
      const text = `${who?.name ?? "The party’s pile"} ${remove ? "loses" : "gains"} ${what}.`;
      call.emit({ type: "note", text });
    }
  },
});

export const identifying = command({
  name: "rule identify",
  summary: "Tell a character what its unidentified gear is",
  who: "gm",
  options: {
    target: required(character, "Whose gear"),
    item: optional(text(NAME_LIMIT), "Which item, by the name that it goes by; all if left out"),
    reason: RULING.reason,
  },
  examples: ["/rule grant target:Brenna item:Ring of leaden feet", "/rule identify target:Brenna"],
  run(call, { target, item, reason }) {
    const unknown = target.sheet.items.filter(isUnidentified).map((one) => ({ name: one.gear.name, one }));
    if (unknown.length === 0) refuse(`${target.name} carries nothing unidentified.`);
    rule(call, reason);
    const chosen = item === undefined ? unknown : matches(item, unknown);
    for (const { one } of chosen.length > 0 ? chosen : [findByName(item ?? "", unknown, "unidentified item")])
      identify(playAround(call, target), target, one);
  },
});

export const note = command({
  name: "rule note",
  summary: "Put a ruling or a note on the record",
  who: "gm",
  options: { text: required(text(1000), "What to record"), ...RULING },
  examples: ["/rule note text:The brazier blocks the door until somebody rights it."],
  run(call, { text, reason }) {
    rule(call, reason);
    call.emit({ type: "note", text });
    // It changes nothing, but can be taken back like any ruling.
    call.row.status = "live";
  },
});
