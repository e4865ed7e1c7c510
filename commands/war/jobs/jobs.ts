import type { ScriptNote } from "../../../engine/battle/events.js";
import type { Given, Seat } from "../../../engine/battle/orders/order.js";
import type { Edit } from "../../../engine/battle/setup/edits.js";
import type { Scenario } from "../../../engine/battle/setup/scenario.js";
import type { Entry, Reference } from "../../../engine/campaign/entries.js";
import type { Table } from "../../../engine/core/json.js";
import type { GameMap, MapItem, Marker } from "../../../engine/map/map.js";
import type { Survey } from "../../../engine/map/survey.js";
import type { Props } from "../../../engine/script/turn-scripts.js";
import type { Onlooker } from "../../../engine/view/battle.js";
import type { BattleStanding } from "../../../engine/view/battle-staff.js";
import type { OrderOfBattle, UnitsExport } from "../../formats/battle/order-of-battle.js";
import type { ScenarioExport } from "../../formats/battle/scenario-file.js";
import type { Card, Message } from "../../frame/message.js";
import type { Packed } from "../access/load-battle.js";

/** A scenario, with all of the campaign that it can draw on. */
export interface Muster {
  scenario: Scenario;
  /** Made to it first. */
  edits: Edit[];
  /** The library's modules, terrains and patterns. */
  entries: Entry[];
  /** The campaign's maps that it names. */
  surveys: Survey[];
  markers: Marker[];
  key: string;
}

export interface Mustered {
  /** As it is kept: every unit has a plan of its own, and every password is sealed. */
  scenario: Scenario;
  blob: Uint8Array;
  maps: GameMap[];
  /** The pixels and heights of the maps that were painted from its strokes. */
  layers: Uint8Array[];
  /** The library's modules that it uses. */
  modules: Reference[];
  standing: BattleStanding;
}

export interface TurnToPlay extends Packed {
  /** The scenario's turn, if unset. */
  seconds?: number;
  /** The commanders left its length open, so it runs on until they have something to decide. */
  patient: boolean;
  number: number;
  /** What its dice are made from. The campaign's secret never goes to a worker. */
  key: string;
  seats: Seat[];
  orders: Given[];
  props: Props;
}

export interface PlayedTurn {
  blob: Uint8Array;
  history: Uint8Array;
  /** The campaign's items, as its scripts left them. */
  items: Table<MapItem>;
  notes: ScriptNote[];
  standing: BattleStanding;
  /** What the channel is told. */
  bulletin: Card;
  /** It stopped because a unit with characters met an enemy hand to hand. */
  met: boolean;
  /** By seat. */
  reports: Table<{ title: string; message: Message }>;
  /** The umpire's report. */
  whole: Message;
  /** Commanders with no unit left, for whom the next turn need not wait. */
  fallen: Seat[];
}

export interface Chronicle extends Packed {
  onlooker: Onlooker;
  seats: Seat[];
  /** Each turn's history, from the first. */
  turns: Uint8Array[];
  /** Only this unit's part. */
  unit?: string;
}

declare module "../../frame/jobs.js" {
  interface Jobs {
    "write-history": { input: Chronicle; output: Uint8Array };
    "muster-battle": { input: Muster; output: Mustered };
    "play-turn": { input: TurnToPlay; output: PlayedTurn };
    "edit-battle": { input: Packed & { edits: Edit[]; entries: Entry[] }; output: Uint8Array };
    "read-scenario": { input: Uint8Array; output: Scenario };
    "write-scenario": { input: ScenarioExport; output: Uint8Array };
    "read-units": { input: { bytes: Uint8Array; force?: string }; output: OrderOfBattle };
    "write-units": { input: UnitsExport; output: Uint8Array };
  }
}
