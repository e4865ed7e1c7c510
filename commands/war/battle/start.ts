import { longestTurnOf } from "../../../engine/battle/turn-length.js";
import { type BattleRecord, scopeOf } from "../../../engine/campaign/battles.js";
import { nextNumber } from "../../../engine/core/ids.js";
import { listed } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { standingOf } from "../../../engine/view/battle-staff.js";
import type { Call, Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { bold, lines, quote, small } from "../../frame/markup.js";
import { carded } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import { flag } from "../../options/basic.js";
import { durationWords } from "../../options/duration.js";
import { dotted } from "../../wording/phrases.js";
import { patchOf } from "../access/editing.js";
import { STARTED } from "../access/examples.js";
import { announced, runningBattle } from "../access/find-battle.js";
import { loadBattle } from "../access/load-battle.js";
import { anyScenario, deploy, musterOf } from "../access/scenarios.js";
import { closingCard } from "../wording/outcome.js";
import { closingChart } from "./after/summary.js";
import { joinControls, tableButtons } from "./buttons.js";
import { deadline, mode, rules, turn } from "./settings.js";

function checkFree({ campaign, channel }: Look): void {
  const old = campaign.state.battles[channel];
  if (old && !old.over)
    refuse(
      `${old.name} is still being fought here. End it with /battle end, or start the next in another channel.`,
    );
}

/** Clears away what waits for a battle that will never have another turn. */
function strikeCamp({ state, campaign }: Call, { id }: BattleRecord): void {
  for (const { battle, number } of Object.values(campaign.state.orders))
    if (battle === id) delete state.orders[number];
  for (const key of Object.keys(state.readiness)) if (key.startsWith(`${id} `)) delete state.readiness[key];
}

export const start = command({
  name: "battle start",
  summary: "Begin a battle here. The computer runs every force that nobody joins",
  who: "gm",
  options: {
    scenario: required(anyScenario, "Which; river-crossing is a small first battle"),
    mode,
    rules,
    turn,
    deadline,
    threads: optional(flag, "False opens no private threads: reports come by button"),
  },
  examples: [STARTED],
  prepare(look, { scenario, mode, rules, turn }) {
    checkFree(look);
    const key = look.diceKey(scopeOf({ id: (look.campaign.state.counters.battle ?? 0) + 1 }), -1);
    const plan = { ...scenario.read(), ...patchOf({ mode, turn, ruleset: rules }) };
    return look.host.jobs.run("muster-battle", musterOf(look, plan, key));
  },
  run(call, { deadline = 0, threads = !call.request.threadless }, mustered) {
    const { state, channel } = call;
    const { name, text, forces, mode, turn, couriers } = mustered.scenario;
    checkFree(call);
    if (mustered.scenario.units.length === 0)
      refuse(`${name} has no units yet. Add some with /unit add scenario:${name}.`);
    const old = state.battles[channel];
    if (old) strikeCamp(call, old);
    const id = nextNumber(state.counters, "battle");
    const { parent } = call.request.place;
    const fresh = { turn: 0, turns: {}, commanders: {}, sworn: [], over: false };
    state.battles[channel] = { ...deploy(call, mustered), id, channel, parent, deadline, threads, ...fresh };
    const runsOn =
      longestTurnOf({ full: mustered.scenario.ruleset !== "energion", rules: mustered.scenario }) > turn;
    const terms = dotted(
      `A turn is ${durationWords(turn)}${runsOn ? ", or more while orders are being carried out" : ""}`,
      deadline > 0 && `orders are due within ${durationWords(deadline)}`,
      couriers && "couriers ride",
      mustered.scenario.ruleset === "energion" && "Energion’s rules alone",
      mode === "experiment" && "an experiment: anybody may see and change anything",
    );
    const sides = forces.map((force) => `${bold(force.name)}${force.password ? " 🔒" : ""}`);
    const invitation =
      forces.length > 0 &&
      `Take command of ${listed(sides, "or")}. The computer leads any force that nobody joins.`;
    return {
      public: carded(
        {
          title: `⚔️ ${name}`,
          accent: "fight",
          sections: [{ text: lines(text && quote(text), invitation) }],
          footnote: terms,
        },
        joinControls(forces),
      ),
      private: {
        text: lines(
          "Join a force to play it blind, or umpire: /battle advance fights a turn without waiting.",
          !threads &&
            call.request.threadless &&
            small(
              "Private threads need a text channel where the referee may Create Private Threads and Send Messages in Threads. Here, reports come by button.",
            ),
        ),
        buttons: [[{ label: "Whole field", command: "battle map", options: { as: "GM" } }]],
      },
      data: { ...mustered.standing },
    };
  },
});

export const end = command({
  name: "battle end",
  summary: "Stop the battle where it stands, and open the whole field to everybody",
  who: "gm",
  options: {},
  examples: [STARTED, "/battle end"],
  prepare: (look) => closingChart(look, runningBattle(look)),
  run(call, _, files) {
    const { channel } = runningBattle(call);
    const record = call.state.battles[channel] as BattleRecord;
    const { battle } = loadBattle(call, record);
    record.over = true;
    Object.assign(call.row, { channel, open: true });
    const message = carded(closingCard(battle), { files, buttons: tableButtons(call.state, record) });
    return { ...announced(call, record, message), data: { ...standingOf(battle), over: true } };
  },
});
