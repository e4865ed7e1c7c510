import {
  type BattleRecord,
  commandersOf,
  farthestKey,
  ordersOf,
  readinessKey,
  scopeOf,
  seatsOf,
  stampOf,
} from "../../../engine/campaign/battles.js";
import type { Table } from "../../../engine/core/json.js";
import { refuse } from "../../../engine/core/refusal.js";
import type { MapItem } from "../../../engine/map/map.js";
import { ScriptHung } from "../../../engine/script/script.js";
import { turnSight } from "../../../engine/view/battle-access.js";
import type { Call, Look } from "../../frame/call.js";
import type { Attachment, Reply } from "../../frame/message.js";
import { carded, joined } from "../../frame/message.js";
import { announced, confided } from "../access/find-battle.js";
import { packedOf } from "../access/load-battle.js";
import type { PlayedTurn } from "../jobs/jobs.js";
import { failureWords, notesWords } from "../script/notes.js";
import { keepItems, propsOf } from "../script/props.js";
import { closingChart } from "./after/summary.js";
import { tableButtons, withButtons } from "./buttons.js";
import { checkNotWaiting } from "./heroes/waiting.js";

const BAR = 12;

/** A turn that has been worked out, with what it was worked out from. */
export interface PreparedTurn {
  from: Pick<BattleRecord, "channel" | "blob">;
  stamp: string;
  orders: number[];
  items: Table<MapItem>;
  played: PlayedTurn;
  /** The chart of a battle that it ends. */
  files?: Attachment[];
}

/** Plays a turn in a worker, on the last committed state. Without a `length`, it is the scenario's turn. */
export async function playTurn(
  look: Look,
  record: BattleRecord,
  length?: number | "open",
): Promise<PreparedTurn> {
  checkNotWaiting(record);
  const { state } = look.campaign;
  const orders = ordersOf(state, record);
  const input = {
    ...packedOf(look, record),
    seconds: length === "open" ? undefined : length,
    patient: length === "open",
    number: record.turn + 1,
    key: look.diceKey(scopeOf(record), record.turn),
    seats: seatsOf(record),
    orders: orders.map(({ seat, order }) => ({ seat, order })),
    props: propsOf(look),
  };
  const progress = (share: number): void => {
    const bar = "▰".repeat(Math.round(share * BAR)).padEnd(BAR, "▱");
    look.request.progress?.(
      `Fighting turn ${input.number} of ${record.name}: ${bar} ${Math.floor(share * 100)}%`,
    );
  };
  const played = await look.host.jobs.run("play-turn", input, progress).catch((error) => {
    if (!(error instanceof ScriptHung) || turnSight(look.viewer, record).scripts) throw error;
    return refuse("A script hung, so the turn was dropped. The GM can see which with /battle advance.");
  });
  const files = played.standing.over ? await closingChart(look, record, played.history) : undefined;
  return {
    from: record,
    stamp: stampOf(state, record),
    orders: orders.map(({ number }) => number),
    items: input.props.items,
    played,
    files,
  };
}

/** Writes a turn into the campaign and sends its reports, unless the battle has moved on without it. */
export function commitTurn(call: Call, { from, stamp, orders, items, played, files }: PreparedTurn): Reply {
  const { state, viewer } = call;
  const record = state.battles[from.channel];
  if (!record || record.over || record.melee || record.blob !== from.blob || stampOf(state, record) !== stamp)
    refuse(
      "The battle changed while that turn was being fought, so the turn was dropped. /battle status shows where it stands.",
    );
  if (orders.some((number) => !state.orders[number]))
    refuse("An order was withdrawn while that turn was being fought, so the turn was dropped. Try again.");
  // An order given meanwhile waits for the next turn. One that slept since an undo has lost its turn for good.
  for (const { number, battle, turn } of Object.values(call.campaign.state.orders))
    if (battle === record.id && (turn > record.turn || orders.includes(number))) delete state.orders[number];

  keepItems(call, items, played.items);
  record.turn++;
  record.turns[record.turn] = call.stash(played.history);
  record.blob = call.stash(played.blob);
  record.over = played.standing.over;
  state.counters[farthestKey(record)] = Math.max(state.counters[farthestKey(record)] ?? 0, record.turn);
  for (const seat of played.fallen) state.readiness[readinessKey(record, seat)] = stampOf(state, record);
  // The turn belongs to the battle's channel, though the last commander was ready in a private thread.
  Object.assign(call.row, { channel: record.channel, scopes: [scopeOf(record)], open: true });

  const commanders = commandersOf(record);
  const posts = commanders.flatMap(({ id, users }) => {
    const report = played.reports[id];
    return report
      ? confided(record, id, report.title, users, {
          ...withButtons(state, record, report.message),
          ping: users,
          fleeting: true,
        })
      : [];
  });
  const sees = turnSight(viewer, record);
  const gms = state.gms.users.filter((user) => !commanders.some(({ users }) => users.includes(user)));
  const whole = withButtons(
    state,
    record,
    joined(played.whole, notesWords(played.notes) || undefined) ?? played.whole,
    "gm",
  );
  if (!sees.whole) posts.push(...confided(record, "gm", "GM", gms, whole));
  const failure = failureWords(played.notes);
  const blind = state.gms.users.filter((user) => !gms.includes(user) && user !== call.request.speaker.id);
  if (failure) posts.push(...confided(record, "scripts", "Scripts", blind, { text: failure }));
  const ping = record.threads ? [] : commanders.flatMap(({ users }) => users);
  const melee = { label: "Open the melee", command: "battle melee", stamp: stampOf(state, record) };
  const buttons = [...tableButtons(state, record), ...(played.met ? [[melee]] : [])];
  const bulletin = carded(played.bulletin, { files, buttons, ping, fleeting: !record.over });
  const { forces: _, ...open } = played.standing;
  return {
    ...announced(call, record, bulletin, posts),
    private: sees.whole ? whole : sees.scripts ? failure : undefined,
    data: sees.strengths ? { ...played.standing } : open,
  };
}
