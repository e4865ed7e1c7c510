import { advance } from "../../../engine/battle/advance.js";
import { battleDice } from "../../../engine/battle/dice.js";
import { EFFECT_HOOKS } from "../../../engine/battle/effects.js";
import { freshMeetings, HERO_HOOKS } from "../../../engine/battle/heroes.js";
import { together } from "../../../engine/battle/hooks.js";
import { packTurn } from "../../../engine/battle/storage/history.js";
import { packBattle } from "../../../engine/battle/storage/pack.js";
import { longestTurnOf } from "../../../engine/battle/turn-length.js";
import { scriptingOf } from "../../../engine/script/hooks.js";
import type { OpenSandbox } from "../../../engine/script/sandbox.js";
import { hasTroops } from "../../../engine/view/battle-report.js";
import { seatName, standingOf, UMPIRE } from "../../../engine/view/battle-staff.js";
import { bold, lines } from "../../frame/markup.js";
import type { Card } from "../../frame/message.js";
import { unpack } from "../access/load-battle.js";
import { closingCard } from "../wording/outcome.js";
import { reportFor } from "../wording/report.js";
import { clock } from "../wording/things.js";
import type { PlayedTurn, TurnToPlay } from "./jobs.js";

/** Plays a turn, and words its reports here too, so that the event loop has only to store and send them. */
export async function fightTurn(
  input: TurnToPlay,
  progress: (share: number) => void,
  open: OpenSandbox,
): Promise<PlayedTurn> {
  const { number, key, seats, orders } = input;
  const loaded = unpack(input);
  const { battle } = loaded;
  const seconds = input.seconds ?? battle.rules.turn;
  const scripting = await scriptingOf(battle, input.props, open);
  const hooks = together(EFFECT_HOOKS, HERO_HOOKS, scripting.hooks);
  const turn = advance(battle, {
    seconds,
    longest: input.patient ? longestTurnOf(battle) : seconds,
    dice: battleDice(key),
    seats,
    orders,
    hooks,
    progress,
  });
  const met = !battle.outcome && freshMeetings(battle).length > 0;
  const { items, notes } = scripting;
  const briefing = { loaded, seats, number, turn };
  const reports = seats.map((seat) => [
    seat.id,
    { title: seatName(battle, seat), message: reportFor({ ...briefing, onlooker: seat }) },
  ]);
  const bulletin: Card = {
    accent: "fight",
    sections: [
      {
        text: lines(
          `⚔️ ${bold(battle.rules.name)}: turn ${number} is fought, from ${clock(turn.from)} to ${clock(turn.to)}.`,
          met &&
            "Characters have met the enemy hand to hand. The GM can open that as an encounter, or fight on.",
        ),
      },
    ],
    footnote: turn.stopped === "news" ? "It stopped early, for a commander’s news." : undefined,
  };
  return {
    blob: packBattle(battle),
    history: packTurn({ ...turn, notes }),
    items,
    notes,
    standing: standingOf(battle),
    bulletin: battle.outcome ? closingCard(battle) : bulletin,
    met,
    reports: Object.fromEntries(reports),
    whole: reportFor({ ...briefing, onlooker: UMPIRE }),
    fallen: seats.filter((seat) => !hasTroops(battle, seat, seats)),
  };
}
