import { checkTurnsBack } from "../../engine/campaign/battles.js";
import type { Campaign } from "../../engine/campaign/campaign.js";
import type { LogRow } from "../../engine/campaign/log.js";
import {
  applyAll,
  checkNoUpgradeSince,
  first,
  obstacleAfter,
  redoable,
  reverse,
} from "../../engine/campaign/undo.js";
import { thingOf } from "../../engine/core/changes.js";
import { refuse } from "../../engine/core/refusal.js";
import { command } from "../frame/command.js";
import { code, lines, small } from "../frame/markup.js";
import type { Reply } from "../frame/message.js";
import { turnUnwound } from "../war/battle/undo-notice.js";
import { refuseObstacle } from "../wording/history.js";

/** The channel hears only the command's name, since its options may hold secrets; of a secret one, nothing. */
function told(
  state: Campaign,
  verb: string,
  { command, line, speaker, round, open, changes }: LogRow,
): Reply {
  const played = round && round.amendments.length === 0 ? `, and round ${round.number} with it` : "";
  const what = `${speaker.name}’s /${command}${played}`;
  if (open)
    return {
      public: turnUnwound(state, verb, changes) ?? `${verb} ${what}.`,
      private: line === `/${command}` ? undefined : small(`That was ${code(line)}`),
    };
  return {
    private: lines(`${verb} ${code(line)}`, small("The players had not been told of it, and are not now.")),
  };
}

export const undo = command({
  name: "undo",
  summary: "Take back this channel's last command, round or battle turn",
  who: "gm",
  options: {},
  examples: ["@player /attack", "/undo"],
  run(call) {
    const { state, channel, cup } = call;
    const { log } = call.campaign;
    const row =
      first(log.rows({ channel, status: "live" })) ?? refuse("There is nothing in this channel to undo.");
    checkNoUpgradeSince(log, row);
    checkTurnsBack(state, row.changes);
    const obstacle = obstacleAfter(log, row.number, row.changes.map(thingOf));
    if (obstacle) refuseObstacle(obstacle, channel);
    reverse(state, row.changes);
    if (row.open) for (const scope of row.scopes) cup.raiseEpoch(scope);
    call.row = { status: "redoable", of: row.number, open: row.open, line: `/undo (${row.line})` };
    return told(state, "↩️ Taken back:", row);
  },
});

export const redo = command({
  name: "redo",
  summary: "Restore what /undo took back, exactly as it was",
  who: "gm",
  options: {},
  examples: ["@player /attack", "/undo", "/redo"],
  // Undoing /campaign start or link took the channel away from the campaign that must redo it.
  campaign({ place: { channel } }, listed, host) {
    if (listed.length < 2) return undefined;
    const newest = listed.map((listing) => ({
      listing,
      row: first(host.peek(listing).log.rows({ channel, brief: true })),
    }));
    const [last] = newest.sort((a, b) => (b.row?.at ?? 0) - (a.row?.at ?? 0) || b.listing.id - a.listing.id);
    return last?.row?.status === "redoable" ? last.listing : undefined;
  },
  run(call) {
    const { state, channel } = call;
    const { log } = call.campaign;
    const undone = redoable(log, channel);
    const row = (undone?.of !== undefined && log.row(undone.of)) || undefined;
    if (!undone || !row)
      refuse("There is nothing in this channel to redo. Any new command since an /undo ends redoing.");
    checkNoUpgradeSince(log, undone);
    const obstacle = obstacleAfter(
      log,
      undone.number,
      row.changes.map(thingOf),
      (later) => later.channel === channel,
    );
    if (obstacle) refuseObstacle(obstacle, channel);
    applyAll(state, row.changes.slice(0, row.round?.from));
    const round = row.round && { ...row.round, from: call.mark() };
    if (row.round) applyAll(state, row.changes.slice(row.round.from));
    const { command, line, speaker, open, events, scopes, touched } = row;
    call.row = {
      status: "live",
      of: undone.number,
      command,
      line,
      speaker,
      open,
      events,
      scopes,
      touched,
      round,
    };
    return told(state, "↪️ Restored:", row);
  },
});
