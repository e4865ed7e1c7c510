import { followSources } from "../abilities/sources.js";
import {
  type Character,
  type Combatant,
  countOf,
  type Item,
  isCharacter,
  isUnseen,
  mustered,
  ROLLED_MEMBERS,
} from "../combatant.js";
import { type Haul, whoIs } from "../events.js";
import { amountFor, type Field, lookUp, type Play } from "../play.js";
import { inHand } from "./hands.js";
import { itemOf } from "./nature.js";
import { itemNamed, obstacleTo, place, stack } from "./pack.js";

function haulOf(items: readonly Item[]): Haul[] {
  const counts = new Map<string, number>();
  for (const { gear, count } of items) counts.set(gear.name, (counts.get(gear.name) ?? 0) + count);
  return [...counts].map(([name, count]) => ({ name, count }));
}

/** What the dead among these carried goes to the party's pile. */
export function lootTheFallen(play: Play, among: readonly Combatant[]): void {
  const items: Item[] = [];
  let gold = 0;
  for (const who of among) {
    if (who.side === "character" && who.status === "dead") {
      items.push(
        ...who.sheet.items
          .splice(0)
          .map((item) => ({ ...item, relic: { owner: who.id, place: item.place } })),
      );
      gold += who.sheet.gold;
      who.sheet.gold = 0;
    }
    if (who.side === "character" || isUnseen(who)) continue;
    const fallen = mustered(who) - countOf(who);
    if (fallen <= 0) continue;
    // An ally stays with the party, and its dead must not be searched twice.
    if (who.side === "ally") who.lostBefore = who.started - countOf(who);
    const dead = Math.max(fallen - (who.stripped ?? 0), 0);
    who.stripped = Math.max((who.stripped ?? 0) - fallen, 0) || undefined;
    if (dead === 0) continue;
    const searched = Math.min(dead, ROLLED_MEMBERS);
    let found = 0;
    for (let n = 0; n < searched; n++)
      found += Math.max(amountFor(play, who, "gold", who.monster.gold ?? 0), 0);
    gold += Math.round((found * dead) / searched);
    items.push(...who.monster.loot.map((name) => itemOf(play.library.use("gear", name), dead)));
  }
  if (gold === 0 && items.length === 0) return;
  const { party } = play.state;
  party.gold += gold;
  for (const item of items) stack(party.pile, item);
  play.emit({ type: "spoils", gold, items: haulOf(items) });
}

/** What was thrown comes back, and half of what was shot. */
export function gatherMissiles(play: Play, field: Field): void {
  const owners = lookUp(play.state, [...new Set(field.encounter.spent.map(({ owner }) => owner))]);
  for (const who of owners.filter(isCharacter)) gather(play, field, who);
}

function gather(play: Play, { encounter }: Field, who: Character): void {
  const spent: Item[] = [];
  for (const { owner, item } of encounter.spent) if (owner === who.id) stack(spent, item);
  const found = spent
    .map((item) => (item.gear.type === "thrown" ? item : { ...item, count: Math.floor(item.count / 2) }))
    .filter(({ count }) => count > 0);
  if (found.length === 0) return;
  for (const item of found) stack(who.sheet.items, item);
  // What was a dead character's goes to the pile with the rest of its gear.
  if (who.status === "dead") return;
  play.emit({ type: "gathered", who: whoIs(who), items: haulOf(found) });
  const thrown = found.find(({ gear }) => gear.type === "thrown");
  const again =
    thrown && !inHand(who.sheet, "right") ? itemNamed(who.sheet, thrown.gear.name, "packed") : undefined;
  if (!again || obstacleTo(who, again, "right")) return;
  place(who.sheet, again, "right");
  followSources(play, who);
}
