import { type Turn, unpackTurn } from "../../../engine/battle/storage/history.js";
import { type BattleRecord, commandersOf, isReady, scopeOf } from "../../../engine/campaign/battles.js";
import { commanderFor } from "../../../engine/view/battle-access.js";
import { standingOf } from "../../../engine/view/battle-staff.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, bullet, heading, lines, small, time } from "../../frame/markup.js";
import type { Message } from "../../frame/message.js";
import { dotted } from "../../wording/phrases.js";
import { JOINED, STARTED } from "../access/examples.js";
import { battleHere } from "../access/find-battle.js";
import { as } from "../access/options.js";
import { overview, pictureFrom, type Viewpoint, viewpointOf } from "../access/viewpoint.js";
import { dataOf } from "../unit/card.js";
import { outcomeWords } from "../wording/outcome.js";
import { reportFor } from "../wording/report.js";
import { clock } from "../wording/things.js";
import { commanderWords } from "./advance.js";
import { joinControls, tableButtons, withButtons } from "./buttons.js";
import { termsOf } from "./settings.js";

/** Turn 0 is the empty one before the first. */
export function turnOf({ campaign }: Look, { turns }: BattleRecord, number: number): Turn {
  const hash = turns[number];
  return hash
    ? unpackTurn(campaign.blob(hash))
    : { from: 0, to: 0, stopped: "time", events: [], strengths: [], frames: [] };
}

export function lastReport(
  look: Look,
  { record, onlooker, seats, ...loaded }: Omit<Viewpoint, "umpire"> & { record: BattleRecord },
): Message {
  return reportFor({
    loaded,
    onlooker,
    seats,
    number: record.turn,
    turn: turnOf(look, record, record.turn),
  });
}

export const report = command({
  name: "battle report",
  summary: "Your report of the last turn, with your picture of the field",
  who: "anybody",
  options: { as },
  examples: [STARTED, JOINED, "/battle advance", "@player /battle report", "/battle report"],
  run(call) {
    const [record, viewpoint] = [battleHere(call), viewpointOf(call)];
    const { onlooker, battle } = viewpoint;
    const message = lastReport(call, { ...viewpoint, record });
    const own = onlooker.force !== undefined && onlooker.id === commanderFor(call.viewer, record)?.id;
    const picture = pictureFrom(viewpoint);
    const [units, { contacts }] = [picture.units.map((unit) => dataOf(viewpoint, picture, unit)), picture];
    return {
      private: own
        ? withButtons(call.state, record, message)
        : onlooker.force === undefined
          ? withButtons(call.state, record, message, "gm")
          : message,
      data: { seconds: battle.second, over: record.over, turn: record.turn, units, contacts },
    };
  },
});

export const status = command({
  name: "battle status",
  summary: "The clock, who commands each force, and who is ready",
  who: "anybody",
  options: {},
  examples: [STARTED, JOINED, "/battle status"],
  run(call) {
    const { state } = call.campaign;
    const [record, whole] = [battleHere(call), overview(call)];
    const { battle } = whole;
    const due = state.clocks[scopeOf(record)]?.due;
    const commanders = commandersOf(record);
    const free = battle.forces
      .slice(1)
      .filter(({ number }) => !commanders.some(({ force, unit }) => force === number && !unit));
    const { forces, ...standing } = standingOf(battle);
    const joining =
      record.over || commanderFor(call.viewer, record) ? {} : joinControls(free.map(({ plan }) => plan));
    return {
      private: {
        text: lines(
          heading(dotted(record.name, clock(battle.second))),
          record.over
            ? outcomeWords(battle)
            : `Turn ${record.turn + 1} is fought ${due ? `${time(due)}, or ` : ""}when ${commanders.length > 0 ? "everybody is ready" : "the GM advances"}.`,
          commanders.map((one) =>
            bullet(
              `${record.over ? "" : isReady(state, record, one) ? "✅ " : "⏳ "}${commanderWords(call, record, [one])}`,
            ),
          ),
          free.map(({ plan }) => bullet(`🤖 ${bold(plan.name)} (the computer)${plan.password ? " 🔒" : ""}`)),
          small(dotted(termsOf(whole))),
        ),
        picker: joining.picker,
        buttons: [...(joining.buttons ?? []), ...tableButtons(state, record)],
      },
      data: {
        ...standing,
        over: record.over,
        turn: record.turn,
        ...((whole.umpire || record.over) && { forces }),
        commanders: commanders.map((one) => ({
          force: forces[one.force - 1]?.name,
          users: one.users,
          ready: isReady(state, record, one),
        })),
      },
    };
  },
});
