import { longestTurnOf } from "../../../engine/battle/turn-length.js";
import {
  type BattleRecord,
  type Commander,
  commandersOf,
  isReady,
  readinessKey,
  readyFor,
  scopeOf,
  setReady,
  stampOf,
} from "../../../engine/campaign/battles.js";
import type { Table } from "../../../engine/core/json.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { commanderFor, knownSeat } from "../../../engine/view/battle-access.js";
import { seatName } from "../../../engine/view/battle-staff.js";
import { isGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, time } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { flag } from "../../options/basic.js";
import { duration, durationWords } from "../../options/duration.js";
import { JOINED, STARTED } from "../access/examples.js";
import { battleHere, runningBattle } from "../access/find-battle.js";
import { loadBattle } from "../access/load-battle.js";
import { asUmpire } from "../access/viewpoint.js";
import { sitterWords } from "../wording/things.js";
import { checkFresh, tableButtons } from "./buttons.js";
import { clockOf, TURN_DEADLINE } from "./clock.js";
import { commitTurn, playTurn } from "./turn.js";

const WEEK = 604_800;

export const advance = command({
  name: "battle advance",
  summary: "Fight on now, whoever is ready",
  who: "anybody",
  writes: true,
  options: { time: optional(duration(1, WEEK), "How long, such as 90s or 2h; one turn, unless stated") },
  examples: [STARTED, "/battle advance", "/battle advance time:90s"],
  prepare(look, { time }) {
    const record = runningBattle(look);
    if (!isGm(look)) asUmpire(look, "advance the clock");
    checkFresh(look, record);
    return playTurn(look, record, time);
  },
  run: (call, _, turn) => commitTurn(call, turn),
});

function awaited({ campaign }: Look, record: BattleRecord, but?: Commander): Commander[] {
  return commandersOf(record).filter((one) => one.id !== but?.id && !isReady(campaign.state, record, one));
}

/** The least that any commander is ready for. One who names no time allows the usual turn, which may run on. `saying` is what is being said just now. */
function agreedLength(look: Look, record: BattleRecord, saying: Table<number> = {}): number | "open" {
  const wishes = commandersOf(record).map(
    (one) => saying[one.id] ?? readyFor(look.campaign.state, record, one) ?? 0,
  );
  const stated = wishes.filter((seconds) => seconds > 0);
  if (stated.length === 0) return "open";
  const { battle } = loadBattle(look, record);
  const least = Math.max(Math.min(...stated), battle.rules.turn);
  if (stated.length === wishes.length) return least;
  return least < longestTurnOf(battle) ? battle.rules.turn : "open";
}

/** "Red (@ann) and Blue (@bob)". */
export function commanderWords(look: Look, record: BattleRecord, commanders: readonly Commander[]): string {
  const { battle } = loadBattle(look, record);
  return listed(
    commanders.map((one) => {
      const seat = knownSeat(look.viewer, record, one);
      return `${bold(seatName(battle, seat))} (${sitterWords(one)})`;
    }),
  );
}

function speakerOf(look: Look): [BattleRecord, Commander] {
  const record = runningBattle(look);
  checkFresh(look, record);
  const advice = isGm(look) ? "/battle advance fights on without waiting." : "Take one with /battle join.";
  return [
    record,
    commanderFor(look.viewer, record) ?? refuse(`You have no command in ${record.name}. ${advice}`),
  ];
}

export const ready = command({
  name: "battle ready",
  summary: "Say that your orders are given. The turn is fought when every commander is ready",
  who: "anybody",
  writes: true,
  options: {
    ready: optional(flag, "False takes it back"),
    time: optional(duration(1, WEEK), "Let the turn run this long, if all agree and no news comes"),
  },
  examples: [STARTED, JOINED, "@player /battle ready"],
  async prepare(look, { ready = true, time = 0 }) {
    const [record, commander] = speakerOf(look);
    if (!ready || awaited(look, record, commander).length > 0) return undefined;
    return playTurn(look, record, agreedLength(look, record, { [commander.id]: time }));
  },
  run(call, { ready = true, time: seconds }, turn) {
    const { state, host } = call;
    const [record, commander] = speakerOf(call);
    const others = awaited(call, record, commander);
    if (turn && (others.length === 0 || turn.stamp !== stampOf(state, record))) {
      const reply = commitTurn(call, turn);
      const where = record.threads ? "Your report follows." : "Press My report for yours.";
      return {
        ...reply,
        private: reply.private ?? (reply.public ? undefined : `The turn is fought. ${where}`),
      };
    }
    if (!ready) {
      delete state.readiness[readinessKey(record, commander)];
      return { private: "The turn waits for you again.", data: { ready } };
    }
    setReady(state, record, commander, seconds);
    if (others.length > 0)
      return {
        private: `✅ You are ready${seconds ? `, for up to ${durationWords(seconds)}` : ""}. Waiting for ${commanderWords(call, record, others)}.`,
        data: { ready },
      };
    // The last two were ready at the same moment, so neither began the turn. The deadline does.
    state.clocks[scopeOf(record)] = clockOf(state, record, host.now());
    return { private: "✅ Everybody is ready, and the turn is being fought.", data: { ready } };
  },
});

export const turnDeadline = command({
  name: TURN_DEADLINE,
  summary: "Reminds the commanders who are not ready, once, and fights the turn at its deadline",
  who: "referee",
  options: {},
  examples: [],
  async prepare(look) {
    const record = battleHere(look);
    const clock = look.campaign.state.clocks[scopeOf(record)];
    return clock && look.host.now() >= clock.due
      ? playTurn(look, record, agreedLength(look, record))
      : undefined;
  },
  run(call, _, turn) {
    if (turn) return commitTurn(call, turn);
    const record = battleHere(call);
    const [clock, late] = [call.state.clocks[scopeOf(record)], awaited(call, record)];
    if (clock) clock.remindAt = undefined;
    if (!clock || late.length === 0) return {};
    return {
      public: {
        text: `⏰ Turn ${record.turn + 1} is fought ${time(clock.due)}. Not ready: ${commanderWords(call, record, late)}.`,
        ping: late.flatMap(({ users }) => users),
        buttons: tableButtons(call.state, record),
      },
    };
  },
});
