import type { AdventureRecord, Expedition, RoomState, ThingState } from "../adventure/expedition.js";
import { type Table, tableOf } from "../core/json.js";
import type { TableRules } from "../core/transaction.js";
import type { Character, Combatant, Edits, Item } from "../encounter/combatant.js";
import type { Declaration, Encounter } from "../encounter/encounter.js";
import type { BoundMap } from "../encounter/map/binding.js";
import type { Chain, GameMap, MapItem, Marker, Position } from "../map/map.js";
import type { Script } from "../script/script.js";
import type { BattleRecord, PendingOrder, ScenarioRecord } from "./battles.js";
import type { Entry } from "./entries.js";
import type { Shelved } from "./library.js";
import { defaultSettings, type Pace, type Settings } from "./settings.js";

/**
 * All that a campaign is, as plain JSON. Each member is a table, and each member of a table is a record:
 * the unit that a transaction copies and that an undo checks for conflicts.
 */
export interface Campaign {
  about: { name: string };
  gms: { users: string[]; role?: string };
  /** Linked channels. Where two campaigns claim one, the higher number has it. */
  channels: Table<number>;
  settings: Settings;
  paces: Table<Partial<Pace>>;
  /** By user. */
  players: Table<Player>;
  party: Party;
  combatants: Table<Combatant>;
  /** By channel; drafts too, by `draft:` and their name. */
  encounters: Table<Encounter>;
  /** By combatant. */
  declarations: Table<Declaration>;
  /** Sheets that wait for the GM's word, by character. */
  proposals: Table<Proposal>;
  maps: Table<GameMap>;
  /** By map: the order in which they were made. */
  atlas: Table<number>;
  /** By channel: the map that it uses. */
  displays: Table<string>;
  /** By map: those that bind, with what the party has seen of them. */
  boards: Table<BoundMap>;
  /** By combatant. */
  positions: Table<Position>;
  markers: Table<Marker>;
  chains: Table<Chain>;
  /** By folded name. */
  items: Table<MapItem>;
  /** By channel. */
  battles: Table<BattleRecord>;
  /** By number. */
  orders: Table<PendingOrder>;
  /** By battle and seat: the stamp of the turn that a commander is ready for. It is outside undo. */
  readiness: Table<string>;
  /** By folded name. */
  scenarios: Table<ScenarioRecord>;
  /** By folded name. */
  scripts: Table<Script>;
  /** The campaign's own entries, and its copies of the shipped ones that it has used. */
  library: Table<Shelved>;
  /** By folded name. */
  adventures: Table<AdventureRecord>;
  /** The adventure that is being played, or the last one. */
  expedition: { current?: Expedition };
  /** What has become of its rooms and its things, by folded id. */
  rooms: Table<RoomState>;
  things: Table<ThingState>;
  /** The GM's prices in the shop, by folded name. False is for what is not sold. */
  stock: Table<number | false>;
  /** By entry's key: what the players have seen in play. It is outside undo, since they do not forget. */
  met: Table<true>;
  /** The blobs of small pictures, by a character's id or a monster entry's key. */
  portraits: Table<string>;
  /** Ids, and the epochs and moments of the dice. */
  counters: Table<number>;
  /** Running deadlines. They are outside undo, which would otherwise bring back one that has passed. */
  clocks: Table<Clock>;
}

export interface Player {
  /** The character that their commands mean. */
  character?: string;
}

export interface Party {
  /** Characters and allies, front first. */
  order: string[];
  pile: Item[];
  gold: number;
  /** The effects of the place where the party is. */
  area: { effect: string; secret?: boolean }[];
}

/** A new character, or edits to one, and how it was put to the GM. */
export type Proposal = { name: string; what: string } & (
  | { character: Character; needs?: Entry[] }
  | { edits: Edits }
);

export interface Clock {
  channel: string;
  parent?: string;
  /** The referee's own command that runs in the channel when the reminder or the deadline comes. */
  rings: string;
  /** What it is the deadline of. A clock starts again when this changes. */
  stamp: string;
  /** Milliseconds since 1970. */
  due: number;
  remindAt?: number;
}

export const TABLE_RULES: TableRules = {
  sealed: ["library"],
  kept: ["counters", "clocks", "readiness", "met"],
};

export function newCampaign(): Campaign {
  return revived({
    about: { name: "Campaign" },
    gms: { users: [] },
    channels: {},
    settings: defaultSettings(),
    paces: {},
    players: {},
    party: { order: [], pile: [], gold: 0, area: [] },
    combatants: {},
    encounters: {},
    declarations: {},
    proposals: {},
    maps: {},
    atlas: {},
    displays: {},
    boards: {},
    positions: {},
    markers: {},
    chains: {},
    items: {},
    battles: {},
    orders: {},
    readiness: {},
    scenarios: {},
    scripts: {},
    library: {},
    adventures: {},
    expedition: {},
    rooms: {},
    things: {},
    stock: {},
    met: {},
    portraits: {},
    counters: {},
    clocks: {},
  });
}

/** A campaign fresh from JSON, with tables that any key is safe in. */
export function revived(stored: Campaign): Campaign {
  const tables = Object.entries(stored).map(([name, table]) => [name, tableOf(table)]);
  return Object.fromEntries(tables) as unknown as Campaign;
}
