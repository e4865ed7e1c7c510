import type { PendingOrder } from "../campaign/battles.js";
import type { Campaign } from "../campaign/campaign.js";
import type { Table } from "../core/json.js";
import { only, tableOf } from "../core/json.js";
import { fold } from "../core/names.js";
import type { Combatant } from "../encounter/combatant.js";
import { isCharacter, isWithParty } from "../encounter/combatant.js";
import type { Declaration, Encounter } from "../encounter/encounter.js";
import type { BoundMap } from "../encounter/map/binding.js";
import type { Chain, GameMap, MapItem, Marker, Position } from "../map/map.js";
import { commanderFor } from "./battle-access.js";
import { fogTest } from "./fog.js";
import { seeShelf } from "./library.js";
import { audienceTest } from "./maps.js";
import { asKnown, knownEncounter, knownItems, mayKnowOf } from "./roster.js";
import type { Viewer } from "./viewer.js";

type Filter<Part> = (part: Part, state: Campaign, viewer: Viewer) => Part;

const open = <Part>(part: Part): Part => part;
const closed = <Thing>(): Table<Thing> => tableOf();

/** The records that `see` returns, as it returns them. */
function each<Thing>(
  see: (thing: Thing, key: string) => Thing | false | undefined,
): (all: Table<Thing>) => Table<Thing> {
  return (all) => {
    const seen = tableOf<Thing>();
    for (const key in all) {
      const thing = see(all[key] as Thing, key);
      if (thing !== undefined && thing !== false) seen[key] = thing;
    }
    return seen;
  };
}

function knownIds(state: Campaign, viewer: Viewer, ids: readonly string[]): string[] {
  return ids.filter((id) => knowsCombatant(state, viewer, id));
}

function knowsCombatant(state: Campaign, viewer: Viewer, id: string): boolean {
  const who = state.combatants[id];
  if (!who || !mayKnowOf(viewer, who)) return false;
  return (
    isCharacter(who) ||
    who.encounter === undefined ||
    knownEncounter(state, viewer, who.encounter) !== undefined
  );
}

function onKnownMap<Thing extends Marker | Chain>(
  all: Table<Thing>,
  state: Campaign,
  viewer: Viewer,
): Table<Thing> {
  const [admits, isFogged] = [audienceTest(state, viewer), fogTest(state, viewer)];
  return each<Thing>(
    (thing) => knowsMap(state, thing.map) && admits(thing.seenBy) && !isFogged(thing) && thing,
  )(all);
}

function knowsMap({ maps }: Campaign, id: string): boolean {
  return maps[id]?.hidden !== true;
}

const OF_AN_ENCOUNTER = [
  "key",
  "parent",
  "number",
  "round",
  "distance",
  "distanceHeld",
  "binding",
  "held",
  "last",
  "spent",
  "intents",
  "outcome",
] as const;

/** What a player gets of each table. A table that is not listed does not compile. */
const TABLES: { [Name in keyof Campaign]: Filter<Campaign[Name]> } = {
  about: open,
  gms: open,
  channels: open,
  settings: open,
  paces: open,
  players: open,
  party: ({ order, pile, gold, area }, state, viewer) => ({
    order: knownIds(state, viewer, order),
    pile: knownItems(pile),
    gold,
    area: area.filter(({ secret }) => !secret),
  }),
  combatants: (all, state, viewer) =>
    each<Combatant>((who) => knowsCombatant(state, viewer, who.id) && asKnown(who, viewer))(all),
  encounters: (all, state, viewer) =>
    each<Encounter>(
      (encounter, key) =>
        knownEncounter(state, viewer, key) && {
          ...only(encounter, OF_AN_ENCOUNTER),
          party: knownIds(state, viewer, encounter.party),
          foes: knownIds(state, viewer, encounter.foes),
          events: encounter.events.map(({ name, place }) => ({ name, place })),
          score: each<Encounter["score"][string]>((score, id) => knowsCombatant(state, viewer, id) && score)(
            encounter.score,
          ),
        },
    )(all),
  declarations: (all, state, viewer) =>
    each<Declaration>(
      (declared, id) =>
        knowsCombatant(state, viewer, id) && isWithParty(state.combatants[id] as Combatant) && declared,
    )(all),
  proposals: open,
  maps: each<GameMap>((map) => !map.hidden && map),
  atlas: (all, state) => each<number>((rank, id) => knowsMap(state, id) && rank)(all),
  displays: (all, state) => each<string>((id) => knowsMap(state, id) && id)(all),
  boards: (all, state) => each<BoundMap>((board, id) => knowsMap(state, id) && board)(all),
  positions: (all, state, viewer) =>
    each<Position>((at, id) => knowsMap(state, at.map) && knowsCombatant(state, viewer, id) && at)(all),
  markers: onKnownMap,
  chains: onKnownMap,
  items: (all, state, viewer) => {
    const markers = Object.values(onKnownMap(state.markers, state, viewer));
    const carried = new Set(markers.map(({ carries }) => fold(carries.item ?? "")));
    return each<MapItem>((item, key) => carried.has(key) && item)(all);
  },
  // A battle is a blob, which only `pictureOf` opens for a player.
  battles: open,
  orders: (all, state, viewer) => {
    const seats = new Map(
      Object.values(state.battles).map((record) => [record.id, commanderFor(viewer, record)]),
    );
    return each<PendingOrder>((order) => seats.get(order.battle)?.force === order.seat.force && order)(all);
  },
  readiness: open,
  scenarios: closed,
  scripts: closed,
  library: seeShelf,
  adventures: open,
  // An adventure is a blob too, and only `view/adventure.ts` reads it and these for a player.
  expedition: open,
  rooms: open,
  things: open,
  stock: open,
  met: open,
  portraits: (all, { met, combatants }) =>
    each<string>((hash, key) => (key in met || key in combatants) && hash)(all),
  counters: each<number>((count, name) => name.startsWith("epoch:") && count),
  clocks: open,
};

/**
 * A campaign with only what the viewer may know. It is all that a suggestion gets, and all that a command gets
 * unless it is the GM's or changes something.
 */
export function seeCampaign(state: Campaign, viewer: Viewer): Campaign {
  if (viewer.gm) return state;
  const tables = Object.entries(TABLES).map(([name, see]) => [
    name,
    see(state[name as keyof Campaign] as never, state, viewer),
  ]);
  return Object.fromEntries(tables) as Campaign;
}
