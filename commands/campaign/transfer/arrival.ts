import { deflateSync } from "node:zlib";
import { endsUndo, FORMAT, upgraded, upgradeRow } from "../../../engine/campaign/upgrades.js";
import { fold } from "../../../engine/core/names.js";
import { Refusal } from "../../../engine/core/refusal.js";
import { type Archive, damaged, type Home, readArchive } from "../../formats/campaign/archive.js";
import { checkRewind, checkRows, checkState } from "../../formats/campaign/check.js";
import { CHANNELS, Renaming, swap, USERS } from "../../formats/campaign/rename.js";
import type { Past } from "../../frame/call.js";
import { RowBatches } from "../../frame/log-rows.js";
import { fightsOf } from "./fights.js";
import { isDiscordId } from "./ids.js";

export interface CampaignFile {
  bytes: Uint8Array;
  to: Home;
}

/** A campaign that was read from a file, ready to be stored. */
export interface Arrived extends Past {
  from: Home;
}

export function packArrival({ from, state, history, blobs }: Archive): Arrived {
  const batches = new RowBatches();
  for (const row of history) batches.add(row);
  const packed = new Map([...blobs].map(([hash, bytes]) => [hash, deflateSync(bytes, { level: 1 })]));
  return { from, state, history: batches.seal(), rows: batches.count, blobs: packed };
}

/** A campaign file as it will stand in its new place: judged, brought up to date, and with ids that mean something there. */
export function readCampaign({ bytes, to }: CampaignFile, now: number): Archive {
  const archive = readArchive(bytes);
  const { history, stored, blobs, from } = archive;
  checkRows(history);
  let state = checkState(stored === FORMAT ? archive.state : upgradedOrRefused(archive), blobs);
  if (endsUndo(stored)) history.push({ ...upgradeRow(stored, FORMAT, now), number: history.length + 1 });
  checkRewind(state, history);

  let rows = history;
  for (const renaming of [
    new Renaming(CHANNELS, swap(homeOf({ ...archive, state }, to), to.channel)),
    new Renaming(USERS, usersFor(archive, to)),
  ]) {
    state = renaming.state(state);
    rows = rows.map((row) => renaming.row(row));
  }
  return { from, stored: FORMAT, state, history: rows, blobs };
}

function upgradedOrRefused({ state, stored }: Archive): object {
  try {
    return upgraded(state, stored);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return damaged(`it is not of format ${stored}, as it says`);
  }
}

/** The channel whose place this one takes: itself if it was the campaign's, else that of the export or of its one fight. */
function homeOf({ from, state }: Archive, to: Home): string {
  if (
    from.server === to.server &&
    isDiscordId(to.channel) &&
    (state.channels[to.channel] || fightsOf(state).some(({ channel }) => channel === to.channel))
  ) {
    return to.channel;
  }
  const [fight, another] = fightsOf(state);
  return fight && !another ? fight.channel : from.channel;
}

/** Between Discord and the terminal, whoever exported becomes whoever imports; at the terminal, people go by their names. */
function usersFor({ from, history }: Archive, to: Home): Map<string, string> {
  if (isDiscordId(from.user) === isDiscordId(to.user)) return new Map();
  const ids = swap(from.user, to.user);
  if (isDiscordId(to.user)) return ids;
  const speakers = new Map(history.map(({ speaker }) => [speaker.id, speaker.name]));
  for (const [id, name] of speakers) {
    if (ids.has(id) || !isDiscordId(id)) continue;
    const word = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "") || "player";
    const taken = new Set([...ids.values(), ...speakers.keys()]);
    let free = word(name);
    for (let number = 2; taken.has(free); number++) free = `${word(name)}${number}`;
    ids.set(id, free);
  }
  return ids;
}
