import type { Battle } from "../../../../engine/battle/battle.js";
import type { BattleRecord } from "../../../../engine/campaign/battles.js";
import { listed } from "../../../../engine/core/names.js";
import { Refusal, refuse } from "../../../../engine/core/refusal.js";
import { forcesOf, type Onlooker } from "../../../../engine/view/battle.js";
import { summaryOf } from "../../../../engine/view/battle-history.js";
import { UMPIRE } from "../../../../engine/view/battle-staff.js";
import type { Look } from "../../../frame/call.js";
import { command } from "../../../frame/command.js";
import { bold, lines, small } from "../../../frame/markup.js";
import type { Attachment, Card, Message } from "../../../frame/message.js";
import { carded } from "../../../frame/message.js";
import { counted, dotted, figure } from "../../../wording/phrases.js";
import { JOINED, STARTED } from "../../access/examples.js";
import { battleHere } from "../../access/find-battle.js";
import { loadBattle, turnsOf } from "../../access/load-battle.js";
import { as } from "../../access/options.js";
import { viewpointOf } from "../../access/viewpoint.js";
import { fatesWords, outcomeWords } from "../../wording/outcome.js";
import { clock } from "../../wording/things.js";
import { badgeOf } from "../tokens.js";
import type { Strengths } from "./jobs.js";
import { percent } from "./odds.js";

async function strengthsFor(
  look: Look,
  record: BattleRecord,
  onlooker: Onlooker,
  last?: Uint8Array,
): Promise<Strengths> {
  const { forces } = summaryOf(loadBattle(look, record).battle, onlooker);
  const turns = [...turnsOf(look, record), ...(last ? [last] : [])];
  const read = await look.host.jobs.run("read-strengths", {
    turns,
    forces: forces.map(({ force }) => force),
  });
  // A melee or the GM may have changed the numbers since the last turn.
  if (last || forces.every(({ number }, at) => number === read.members[at]?.at(-1))) return read;
  return {
    seconds: [...read.seconds, ...read.seconds.slice(-1)],
    members: forces.map(({ number }, at) => [...(read.members[at] ?? []), number]),
  };
}

function chartOf(battle: Battle, onlooker: Onlooker, { seconds, members }: Strengths): Attachment {
  const [{ forces }, picture] = [summaryOf(battle, onlooker), { forces: forcesOf(battle, onlooker) }];
  const series = forces.map(({ force }, at) => ({
    badge: badgeOf(picture, force),
    members: members[at] ?? [],
  }));
  const told = series.map(({ badge, members }) => `${badge.label} from ${members[0]} to ${members.at(-1)}`);
  return {
    name: "strength.png",
    alt: `A chart of members over ${clock(seconds.at(-1) ?? 0)} of battle: ${listed(told)}.`,
    job: {
      name: "draw-strengths",
      input: { title: battle.rules.name, caption: "Members left", seconds, lines: series },
    },
  };
}

/** The chart for the message that ends a battle, whose last turn may be yet to be stored. The end never waits on it. */
export async function closingChart(
  look: Look,
  record: BattleRecord,
  last?: Uint8Array,
): Promise<Attachment[]> {
  if (record.turn === 0 && !last) return [];
  try {
    return [chartOf(loadBattle(look, record).battle, UMPIRE, await strengthsFor(look, record, UMPIRE, last))];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The minute in which a force lost most, if it lost any. */
function worstOf(seconds: readonly number[], members: readonly number[]): string | undefined {
  const falls = seconds.map((second, at) => {
    const end = seconds.findLastIndex((later) => later <= second + 60);
    return { second, lost: (members[at] ?? 0) - (members[Math.max(end, at + 1)] ?? members[at] ?? 0) };
  });
  const worst = falls.reduce((most, fall) => (fall.lost >= most.lost ? fall : most));
  return worst.lost > 0 ? `worst losses around ${clock(worst.second)}` : undefined;
}

export const summary = command({
  name: "battle summary",
  summary: "What the battle has cost, with a chart of strength over time",
  who: "anybody",
  options: { as },
  examples: [STARTED, JOINED, "/battle advance", "@player /battle summary", "/battle summary"],
  async prepare(look, { as }): Promise<{ message: Message; data: Record<string, unknown> }> {
    const [record, { battle, ...viewpoint }] = [battleHere(look), viewpointOf(look)];
    if (record.turn === 0) refuse("No turn has been fought yet.");
    const onlooker = record.over && !as ? UMPIRE : viewpoint.onlooker;
    const strengths = await strengthsFor(look, record, onlooker);
    const forces = summaryOf(battle, onlooker).forces.map(
      ({ name, number, units, destroyed, dead, fled, captured }, at) => {
        const members = strengths.members[at] ?? [];
        // The GM may have added or removed members, so the losses are the sum of the falls.
        const lost = members.reduce(
          (sum, now, point) => sum + Math.max(0, (members[point - 1] ?? 0) - now),
          0,
        );
        return { name, number, lost, dead, fled, captured, units, destroyed, members };
      },
    );
    const costs = forces.map(({ name, number, lost, units, destroyed, members, ...fates }) =>
      lines(
        dotted(
          `${bold(name)}: ${figure(number)} left`,
          lost > 0 ? `${figure(lost)} lost (${percent(lost / (lost + number))})` : "none lost",
        ),
        lost > 0 &&
          small(
            dotted(
              fates.fled + fates.captured > 0 && fatesWords(fates).join(", "),
              destroyed > 0 && `${figure(destroyed)} of ${counted(units, "unit")} destroyed`,
              worstOf(strengths.seconds, members),
            ),
          ),
      ),
    );
    const card: Card = {
      title: dotted(record.name, clock(battle.second)),
      accent: record.over ? "gold" : "fight",
      sections: [{ text: lines(record.over && outcomeWords(battle), costs) }],
      footnote:
        record.over || onlooker.force === undefined
          ? undefined
          : "Other forces' figures stay secret until the end.",
    };
    const buttons = [[{ label: "Replay", command: "battle replay", options: as ? { as } : undefined }]];
    return {
      message: carded(card, { files: [chartOf(battle, onlooker, strengths)], buttons }),
      data: { seconds: battle.second, over: record.over, times: strengths.seconds, forces },
    };
  },
  run: (_call, _options, { message, data }) => ({ private: message, data }),
});
