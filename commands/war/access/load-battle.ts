import { LRUCache } from "lru-cache";
import type { Battle } from "../../../engine/battle/battle.js";
import { loadField } from "../../../engine/battle/field.js";
import type { BattleAmendment } from "../../../engine/battle/storage/amendments.js";
import { amendBattle, amended } from "../../../engine/battle/storage/amendments.js";
import { unitCountOf, unpackBattle } from "../../../engine/battle/storage/pack.js";
import type { BattleRecord, Deployment } from "../../../engine/campaign/battles.js";
import { PRICE } from "../../../engine/core/budget.js";
import { copy, same } from "../../../engine/core/json.js";
import type { Icon } from "../../../engine/map/entries.js";
import type { Chain, GameMap } from "../../../engine/map/map.js";
import type { Measures } from "../../../engine/map/measures.js";
import { groundKey, type Survey } from "../../../engine/map/survey.js";
import type { Call, Look } from "../../frame/call.js";
import { payOrMove } from "../../frame/large-work.js";
import { measuresOf, surveyFor } from "../../map/visible-map.js";

/** All that a battle is fought on and drawn with, as plain data for a worker. */
export interface Scenery {
  surveys: Survey[];
  /** By survey. */
  art: (Uint8Array | undefined)[];
  chains: Chain[];
  measures: Measures;
  icons: Icon[];
}

export interface LoadedBattle extends Scenery {
  battle: Battle;
}

/** A stored battle, as it is handed to a worker. */
export interface Packed {
  blob: Uint8Array;
  scenery: Scenery;
}

/** Sized in units. A hash names one battle for ever, so nothing here goes stale. */
const unpacked = new LRUCache<string, Battle>({
  maxSize: 120_000,
  sizeCalculation: ({ units }) => units.length + 2000,
  ttl: 15 * 60_000,
  ttlAutopurge: true,
});

export function sceneryOf(look: Look, { maps: kept }: Pick<Deployment, "maps">): Scenery {
  const { state, blob } = look.campaign;
  const maps = kept.map((map) => current(map, state.maps[map.id]));
  return {
    surveys: maps.map((map) => surveyFor(look, map)),
    art: maps.map(({ art }) => (art === undefined ? undefined : blob(art))),
    chains: Object.values(state.chains).filter((chain) => maps.some(({ id }) => id === chain.map)),
    measures: measuresOf(look, maps[0] as GameMap),
    icons: look.library.all("icon"),
  };
}

/** A battle follows the campaign's map as it is repainted, unless the map has moved from under its units. */
function current(kept: GameMap, now: GameMap | undefined): GameMap {
  const frame = ({ projection, width, height, origin, scale, plane, interstice }: GameMap): unknown => [
    [projection, width, height],
    [origin.x, origin.y, scale, plane, interstice],
  ];
  return now && same(frame(kept), frame(now)) ? now : kept;
}

/** A command on a large battle moves to a worker here, before it has begun any job that it would have to repeat. */
function paidBlob(look: Look, deployment: Deployment): Uint8Array {
  const blob = look.campaign.blob(deployment.blob);
  payOrMove(look, blob.length * PRICE.byteUnpacked);
  payOrMove(look, unitCountOf(blob) * PRICE.unit);
  return blob;
}

export function packedOf(look: Look, deployment: Deployment): Packed {
  return { blob: paidBlob(look, deployment), scenery: sceneryOf(look, deployment) };
}

/** Each turn's history, from the first. */
export function turnsOf({ campaign }: Look, { turn, turns }: BattleRecord): Uint8Array[] {
  return Array.from({ length: turn }, (_, at) => campaign.blob(turns[at + 1] as string));
}

/** A working copy, which the caller may change. */
export function unpack({ blob, scenery }: Packed): LoadedBattle {
  return { ...scenery, battle: unpackBattle(blob, loadField(scenery.surveys)) };
}

function keyOf(blob: string, { surveys }: Scenery): string {
  return [blob, ...surveys.map(groundKey)].join();
}

/**
 * Makes a small change to a running battle, in the same row as the command that causes it. The shared copy, if there
 * is one, is changed to match, and what that ended is returned.
 */
export function keepAmendment(
  call: Call,
  { channel }: BattleRecord,
  amendment: BattleAmendment,
): ReturnType<typeof amendBattle> {
  const record = call.state.battles[channel] as BattleRecord;
  const scenery = sceneryOf(call, record);
  const battle = unpacked.get(keyOf(record.blob, scenery));
  unpacked.delete(keyOf(record.blob, scenery));
  record.blob = call.stash(amended(call.campaign.blob(record.blob), amendment));
  if (!battle) return new Map();
  const ended = amendBattle(battle, copy(amendment));
  unpacked.set(keyOf(record.blob, scenery), battle);
  return ended;
}

/** For reading only: every command shares one copy. */
export function loadBattle(look: Look, deployment: Deployment): LoadedBattle {
  const scenery = sceneryOf(look, deployment);
  const key = keyOf(deployment.blob, scenery);
  const battle = unpacked.get(key) ?? unpack({ blob: paidBlob(look, deployment), scenery }).battle;
  unpacked.set(key, battle);
  return { ...scenery, battle };
}
