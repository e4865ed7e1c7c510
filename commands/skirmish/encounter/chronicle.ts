import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { LogRow } from "../../../engine/campaign/log.js";
import { refuse } from "../../../engine/core/refusal.js";
import { seeEvents } from "../../../engine/view/events.js";
import { knownRows, readerFor } from "../../../engine/view/history.js";
import type { Viewer } from "../../../engine/view/viewer.js";
import { markdownOf } from "../../formats/markdown.js";
import { encode, fileName } from "../../formats/text.js";
import { isGm, requireGm } from "../../frame/access.js";
import type { Look } from "../../frame/call.js";
import { command } from "../../frame/command.js";
import { rowsOf } from "../../frame/log-rows.js";
import type { Attachment, Reply } from "../../frame/message.js";
import { optional } from "../../frame/option.js";
import { inSlices } from "../../frame/slices.js";
import { flag } from "../../options/basic.js";
import { stands } from "../../wording/history.js";
import { narrate } from "../../wording/narrate.js";

function begins(row: LogRow): boolean {
  return stands(row) && row.events.some(({ type }) => type === "begun");
}

/** The story of some rows, as the viewer may know it. A row of which they know nothing leaves no trace, not even a date. */
async function chronicle(
  look: Look,
  title: string,
  rows: readonly LogRow[],
  viewer: Viewer,
): Promise<Attachment> {
  const names = new Map(rows.filter(({ open }) => open).map(({ speaker }) => [speaker.id, speaker.name]));
  const markdown = (text: string): string => markdownOf(text, (user) => names.get(user) ?? "Somebody");
  const parts: string[] = [];
  let [today, here] = ["", ""];
  for await (const row of inSlices(rows)) {
    const told = stands(row) ? narrate(seeEvents(row.events, viewer, look.state)) : "";
    if (told === "") continue;
    const day = new Date(row.at).toISOString().slice(0, 10);
    if (day !== today) parts.push(`## ${day}`);
    else if (row.channel !== here || begins(row)) parts.push("---");
    [today, here] = [day, row.channel];
    parts.push(markdown(told));
  }
  if (parts.length === 0) refuse("Nothing has happened yet that a log could tell.");
  const caution = isGm({ viewer }) ? ["*The GM's copy: it holds whatever was hidden from the players.*"] : [];
  const bytes = encode(`${[`# ${markdown(title)}`, ...caution, ...parts].join("\n\n")}\n`);
  const fits = bytes.length <= (look.request.fileLimit ?? Infinity);
  return { name: fileName(title, fits ? "md" : "md.gz"), bytes: fits ? bytes : await promisify(gzip)(bytes) };
}

const options = { secrets: optional(flag, "For the GM: with all that the players do not know") };

function readerOf(look: Look, secrets: boolean | undefined): Viewer {
  if (secrets) requireGm(look, "read a log with its secrets");
  return readerFor(look.viewer, secrets === true);
}

function handOver(_: Look, { secrets }: { secrets?: boolean }, file: Attachment): Reply {
  const text = secrets
    ? "The log, secrets and all. Do not hand this one to the players."
    : "The log, as the players know it.";
  return { private: { text, files: [file] } };
}

export const campaignLog = command({
  name: "campaign log",
  summary: "The campaign's story so far, as a Markdown file",
  who: "anybody",
  options,
  examples: ["@player /campaign log"],
  async prepare(look, { secrets }) {
    const { viewer, campaign, state, channel } = look;
    const reader = readerOf(look, secrets);
    const rows = await rowsOf(campaign.log);
    return chronicle(look, state.about.name, knownRows(rows, viewer, channel), reader);
  },
  run: handOver,
});

export const encounterLog = command({
  name: "encounter log",
  summary: "This channel's fight, or its last one, blow by blow, as a Markdown file",
  who: "anybody",
  options,
  examples: ["@player /attack", "@player /encounter log"],
  async prepare(look, { secrets }) {
    const reader = readerOf(look, secrets);
    const rows = await rowsOf(look.campaign.log, { channel: look.channel }, begins);
    const fought = rows[0] !== undefined && begins(rows[0]);
    if (!fought && !rows.some(({ round }) => round))
      refuse("There has been no fight in this channel. /campaign log tells the rest.");
    const last = rows.findIndex((row) => stands(row) && row.events.some(({ type }) => type === "ended"));
    return chronicle(
      look,
      `${look.state.about.name}: a fight`,
      last < 0 ? rows : rows.slice(0, last + 1),
      reader,
    );
  },
  run: handOver,
});
