import { rollAmount } from "../core/amount.js";
import { COUNT_LIMIT, HP_LIMIT } from "../core/fields.js";
import type { Table } from "../core/json.js";
import { copy } from "../core/json.js";
import { rollAttitude } from "../encounter/attitude.js";
import type { Creature } from "../encounter/combatant.js";
import { countOf, isCharacter, isStanding } from "../encounter/combatant.js";
import type { Monster } from "../encounter/entries/monster.js";
import type { Field } from "../encounter/play.js";
import { lookUp } from "../encounter/play.js";
import { ambush, begin, openField, summon } from "../encounter/roster/muster.js";
import type { Foe } from "./adventure.js";
import type { Dweller } from "./expedition.js";
import type { Tale } from "./tale.js";
import { dwellerOf, entryFor, roomDraft, roomOf, thingsCalled } from "./tale.js";
import { gain, nameOf } from "./triggers.js";

/** The characters after the first, whether or not their fight has begun. */
function othersIn({ state }: Tale): number {
  const party = lookUp(state, state.party.order).filter(isCharacter);
  return Math.max(party.filter(({ away, status }) => !away && status !== "dead").length - 1, 0);
}

export function monsterOf(tale: Tale, { foe }: Dweller): Monster {
  const monster = entryFor(tale, "monster", foe.monster);
  return {
    ...monster,
    name: foe.name ?? monster.name,
    text: foe.text ? undefined : monster.text,
    hp: Math.min(monster.hp + othersIn(tale) * (foe.perCharacter?.hp ?? 0), HP_LIMIT),
  };
}

/** Settles how those who are met for the first time take to the party, and how many they are. Returns them. */
export function meet(tale: Tale): Dweller[] {
  const strangers = roomDraft(tale).dwellers.filter(({ side }) => side === undefined);
  const others = othersIn(tale);
  for (const dweller of strangers) {
    const [{ foe }, monster] = [dweller, monsterOf(tale, dweller)];
    const rolled = rollAmount(foe.count ?? monster.count, (sides) =>
      tale.dice.roll(sides, "place", 0, "count"),
    );
    dweller.count = Math.min(
      Math.max(rolled + Math.floor(others * (foe.perCharacter?.count ?? 0)), 0),
      COUNT_LIMIT,
    );
    dweller.side = foe.side === "roll" ? rollAttitude(tale, monster, "place") : (foe.side ?? monster.side);
  }
  roomDraft(tale).dwellers = roomDraft(tale).dwellers.filter(({ count }) => count !== 0);
  return strangers.filter(({ count }) => count !== 0);
}

export function introduce({ emit }: Tale, strangers: readonly Dweller[]): void {
  for (const { foe } of strangers) if (foe.text) emit({ type: "prose", text: foe.text });
}

function embody(tale: Tale, field: Field | undefined, dweller: Dweller): Creature {
  const who = summon({ ...tale, field }, field, {
    monster: monsterOf(tale, dweller),
    side: dweller.side ?? "foe",
    count: dweller.count ?? 1,
  });
  who.parts[0].hp = Math.min(who.parts[0].hp, dweller.hp ?? HP_LIMIT);
  return who;
}

/** Friends join the party, and foes open a fight. */
export function confront(tale: Tale): void {
  introduce(tale, meet(tale));
  const { trip, channel, parent } = tale;
  const room = roomDraft(tale);
  const [friends, foes] = (["ally", "foe"] as const).map((wanted) =>
    room.dwellers.filter(({ side }) => side === wanted),
  ) as [Dweller[], Dweller[]];
  room.dwellers = room.dwellers.filter(({ side }) => side === "neutral");
  for (const friend of friends) {
    trip.companions.push(embody(tale, undefined, friend).id);
    // It keeps its arms, but the party may need its keys.
    for (const thing of thingsCalled(tale, friend.carries)) if (!thing.gear) gain(tale, thing);
  }
  if (foes.length === 0) return;
  const field = openField(tale, channel, { parent });
  const play = { ...tale, field };
  begin(play, field);
  trip.fight = {
    number: field.encounter.number,
    foes: Object.fromEntries(foes.map((foe) => [embody(tale, field, foe).id, foe])),
  };
  const { map } = roomOf(tale);
  if (map) tale.deploy(field, map);
  // Those who have fought the party before are neither asleep nor lying in wait.
  const fresh = foes.filter(({ hp }) => hp === undefined).map(({ foe }) => foe);
  const surprise = Math.max(0, ...fresh.map(({ surprise = 0 }) => surprise));
  if (fresh.length === foes.length && fresh.every(({ unwary }) => unwary)) ambush(play, field, "party");
  else if (surprise > 0 && tale.dice.roll(100, "place", 0, "surprise") <= surprise)
    ambush(play, field, "foes");
}

/** At each step outside a place of rest, something may come. */
export function wander(tale: Tale): void {
  const { wandering } = tale.index.adventure;
  const { dwellers } = roomDraft(tale);
  const safe = roomOf(tale).rest || tale.trip.room === tale.index.start || dwellers.length > 0;
  if (!wandering || safe || tale.dice.roll(100, "place", 0, "wandering") > wandering.chance) return;
  const total = wandering.table.reduce((sum, { weight = 1 }) => sum + weight, 0);
  let lot = tale.dice.roll(total, "place", 0, "wanderer");
  const drawn = wandering.table.find(({ weight = 1 }) => {
    lot -= weight;
    return lot <= 0;
  });
  const { weight: _, ...band } = drawn as Foe & { weight?: number };
  dwellers.push(dwellerOf({ ...copy(band), text: "Something comes this way." }));
}

/** Puts a fight's survivors back in the room. Returns the others, who leave what they carried. */
export function disband(tale: Tale, foes: Table<Dweller>, peace: boolean): Dweller[] {
  const room = roomDraft(tale);
  const beaten: Dweller[] = [];
  for (const [id, dweller] of Object.entries(foes).sort(
    ([a], [b]) => Number(a.slice(1)) - Number(b.slice(1)),
  )) {
    const who = tale.state.combatants[id];
    if (who && isStanding(who) && who.side !== "ally") {
      const form = isCharacter(who) ? undefined : who.monster.name;
      const changed = form !== undefined && form !== monsterOf(tale, dweller).name;
      room.dwellers.push({
        ...dweller,
        foe: changed ? { ...dweller.foe, name: undefined, monster: form } : dweller.foe,
        side: peace ? "neutral" : "foe",
        count: countOf(who),
        hp: who.parts[0].hp,
      });
      continue;
    }
    // Even one that runs drops its load, or a key could be lost for good.
    room.things.push(...dweller.carries);
    beaten.push(dweller);
  }
  return beaten;
}

/** Ours: a foe follows a party that flees by half its courage. Returns those who do, out of their room. */
export function pursuers(tale: Tale): Dweller[] {
  const room = roomDraft(tale);
  const following = room.dwellers.filter(
    (one) =>
      one.side === "foe" &&
      !one.foe.stays &&
      tale.dice.roll(100, "place", 0, "pursuit") <= monsterOf(tale, one).courage / 2,
  );
  room.dwellers = room.dwellers.filter((one) => !following.includes(one));
  for (const one of following) tale.emit({ type: "handled", how: "pursue", thing: nameOf(one) });
  return following;
}
