import type { LogRow } from "../../engine/campaign/log.js";
import { command } from "../frame/command.js";
import { bold, channelMention, code, heading, lines, small, struck, time } from "../frame/markup.js";
import type { Button } from "../frame/message.js";
import { optional } from "../frame/option.js";
import { flag, integer } from "../options/basic.js";
import { dotted } from "../wording/phrases.js";

const PAGE = 12;

function rowLines(
  { number, line, speaker, at, channel, status, open, round, of }: LogRow,
  here: string,
): string[] {
  const notes = dotted(
    speaker.name,
    time(at),
    channel !== here && channel !== "" && channelMention(channel),
    round && `played round ${round.number}`,
    !open && "private",
    status === "undone" ? "undone" : status === "live" && of !== undefined && "redone",
  );
  return [`${bold(`${number}`)} ${status === "undone" ? struck(line) : code(line)}`, small(notes)];
}

export const history = command({
  name: "campaign history",
  summary: "Who did what, newest first, secret rulings included",
  who: "gm",
  options: {
    page: optional(integer(1, 1_000_000), "Which page; 1 is the newest"),
    here: optional(flag, "Only this channel"),
  },
  examples: ["/campaign history"],
  run({ campaign, channel, state }, { page = 1, here }) {
    const rows: LogRow[] = [];
    for (const row of campaign.log.rows({
      channel: here ? channel : undefined,
      brief: true,
      skip: (page - 1) * PAGE,
    }))
      if (rows.push(row) > PAGE) break;
    const turn = (label: string, to: number): Button => ({
      label,
      command: "campaign history",
      options: { page: `${to}`, here: `${here === true}` },
    });
    const buttons = [
      ...(page > 1 ? [turn("Newer", page - 1)] : []),
      ...(rows.length > PAGE ? [turn("Older", page + 1)] : []),
    ];
    const shown = rows.slice(0, PAGE);
    return {
      private: {
        text: lines(
          heading(`History of ${state.about.name}`),
          shown.flatMap((row) => rowLines(row, channel)),
          shown.length === 0 && "There is nothing on this page.",
        ),
        buttons: buttons.length > 0 ? [buttons] : [],
        replaces: true,
      },
      data: {
        rows: shown.map(({ number, line, speaker, status }) => ({
          number,
          line,
          speaker: speaker.name,
          status,
        })),
      },
    };
  },
});
