import type { Force } from "../../../engine/battle/force.js";
import type { Seat } from "../../../engine/battle/orders/order.js";
import {
  type BattleRecord,
  type Commander,
  commandersOf,
  isReady,
  readinessKey,
  scopeOf,
  seatId,
  seatOf,
  seatsOf,
} from "../../../engine/campaign/battles.js";
import { findByName } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { seatName } from "../../../engine/view/battle-staff.js";
import type { Call } from "../../frame/call.js";
import { bold, lines, quote, small, userMention } from "../../frame/markup.js";
import type { Message, Post } from "../../frame/message.js";
import { joined } from "../../frame/message.js";
import { confided, runningBattle } from "../access/find-battle.js";
import { type LoadedBattle, loadBattle } from "../access/load-battle.js";
import { withButtons } from "./buttons.js";
import { clockOf } from "./clock.js";
import { lastReport } from "./look.js";

const COMMANDER_LIMIT = 100;
const USER_LIMIT = 25;

export function forceIn({ battle }: Pick<LoadedBattle, "battle">, text: string): Force {
  return findByName(
    text,
    battle.forces.slice(1).map((force) => ({ name: force.plan.name, force })),
    "force",
  ).force;
}

/** The battle here, to be changed. Who commands in it is filed under its own channel, where it can be undone. */
export function draftOf(call: Call): BattleRecord {
  const { channel } = runningBattle(call);
  Object.assign(call.row, { channel, open: true });
  return call.state.battles[channel] as BattleRecord;
}

/** Takes a user out of their seat, and out of its thread. A seat that nobody has left passes up the chain of command. */
export function unseat(call: Call, record: BattleRecord, user: string): Post[] {
  const old = commandersOf(record).find(({ users }) => users.includes(user));
  if (!old) return [];
  old.users = old.users.filter((one) => one !== user);
  vacate(call, record, old);
  const thread = {
    key: `battle ${record.id} ${old.id}`,
    name: `${record.name}: ${seatName(loadBattle(call, record).battle, old)}`,
    members: old.users,
  };
  return record.threads
    ? [
        {
          channel: record.channel,
          thread,
          message: { text: small(`${userMention(user)} no longer commands here.`) },
        },
      ]
    : [];
}

/** If the turn was waiting only for somebody who has gone, the deadline fights it. */
export function moveOn({ state, host }: Call, record: BattleRecord): void {
  const left = commandersOf(record);
  if (left.length > 0 && left.every((one) => isReady(state, record, one)))
    state.clocks[scopeOf(record)] = clockOf(state, record, host.now());
}

export function vacate({ state, campaign }: Call, record: BattleRecord, commander: Commander): void {
  if (commander.users.length > 0 || commander.role) return;
  delete record.commanders[commander.id];
  delete state.readiness[readinessKey(record, commander)];
  for (const { battle, seat, number } of Object.values(campaign.state.orders))
    if (battle === record.id && seat.id === commander.id && !seat.gm) delete state.orders[number];
}

export function seatFor(
  call: Call,
  record: BattleRecord,
  { force, unit }: Pick<Seat, "force" | "unit">,
): Commander {
  const id = seatId(force, unit);
  if (!record.commanders[id] && commandersOf(record).length >= COMMANDER_LIMIT)
    refuse(`A battle has at most ${COMMANDER_LIMIT} commanders.`);
  record.commanders[id] ??= {
    id,
    force,
    unit,
    side: seatName(loadBattle(call, record).battle, { force }),
    users: [],
  };
  return record.commanders[id];
}

/** Seats a user, and returns their briefing with the posts that carry it. */
export function enlist(
  call: Call,
  record: BattleRecord,
  seat: Pick<Seat, "force" | "unit">,
  user: string,
): { briefing: Message; posts: Post[] } {
  const sitting = record.commanders[seatId(seat.force, seat.unit)]?.users.includes(user);
  const farewell = sitting ? [] : unseat(call, record, user);
  const commander = seatFor(call, record, seat);
  if (!sitting) commander.users.push(user);
  if (commander.users.length > USER_LIMIT) refuse(`At most ${USER_LIMIT} people share one command.`);
  record.sworn = [...record.sworn.filter((one) => one.user !== user), { user, force: seat.force }];
  const loaded = loadBattle(call, record);
  const [title, orders] = [
    seatName(loaded.battle, commander),
    loaded.battle.forces[seat.force]?.plan.briefing,
  ];
  const report = lastReport(call, {
    ...loaded,
    record,
    onlooker: seatOf(commander),
    seats: seatsOf(record),
  });
  const welcome = lines(`${userMention(user)}, you command ${bold(title)}.`, orders && quote(orders));
  const advice = lines(
    `Press ${bold("Give orders")}, and then ${bold("Ready")}.`,
    record.threads &&
      small("This thread is private to your command, but the server's administrators can read it."),
  );
  const briefing = withButtons(call.state, record, joined(welcome, report, advice) ?? report);
  return {
    briefing,
    posts: [
      ...farewell,
      ...confided(record, commander.id, title, commander.users, {
        ...briefing,
        ping: [user],
        fleeting: true,
      }),
    ],
  };
}
