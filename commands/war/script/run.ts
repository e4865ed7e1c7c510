import { obstacleAfter } from "../../../engine/campaign/undo.js";
import { apply, type Change } from "../../../engine/core/changes.js";
import { fold, shorten, tidy } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { checkLimit, MEGABYTE } from "../../formats/limits.js";
import { encode } from "../../formats/text.js";
import type { Answer } from "../../frame/answer.js";
import type { Call, Look } from "../../frame/call.js";
import type { DryRun } from "../../frame/command.js";
import { command } from "../../frame/command.js";
import { readLine } from "../../frame/line.js";
import { code, lines, plainText, small } from "../../frame/markup.js";
import type { Attachment, Message } from "../../frame/message.js";
import { optional, required } from "../../frame/option.js";
import type { Request, Upload } from "../../frame/request.js";
import { pause } from "../../frame/slices.js";
import { lineOf } from "../../frame/values.js";
import { file } from "../../options/basic.js";
import { counted, figure } from "../../wording/phrases.js";
import { readText } from "./source.js";

const COMMAND_LIMIT = 2000;
const MINUTES_LIMIT = 10;
/** Each audience gets the newest of the pictures and files that were meant for it. */
const FILES_SHOWN = 4;
/** Longer private answers come as a file. */
const TEXT_SHOWN = 1500;
/** These reach beyond one step of one campaign. */
const BARRED = [
  "undo",
  "redo",
  "script run",
  "campaign start",
  "campaign link",
  "campaign import",
  "campaign delete",
];

interface Step {
  line: number;
  request: Request;
  answer: Answer;
}

/** Names the line in any refusal. */
async function atLine<Result>(
  line: number,
  text: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const typed = shorten(tidy(text).replace(/(password:).*/i, "$1…"), 200);
    return refuse(
      lines(`Line ${line} was refused, so nothing in the file was done.`, code(typed), error.message),
    );
  }
}

function requestIn(text: string, { host, request }: Look, attached: readonly Upload[]): Request | undefined {
  const line = readLine(text, host.commands);
  if (!line) return undefined;
  const { command, options, speaker = "gm", channel } = line;
  if (speaker.toLowerCase() !== "gm" || channel !== undefined)
    refuse("A file speaks as you, in this channel. To act for a character, use as: on the command.");
  if (BARRED.includes(command.name)) refuse(`/${command.name} cannot be run from a file.`);
  const uploads = Object.entries(options).flatMap(([option, path]): [string, Upload][] => {
    if (command.options[option]?.kind.type !== "file") return [];
    const upload = attached.find(({ name }) => baseName(name) === baseName(path));
    return [
      [option, upload ?? refuse(`${shorten(path, 60)} was not attached. Add it to /script run as with.`)],
    ];
  });
  const { speaker: gm, place, fileLimit } = request;
  return {
    command: command.name,
    options,
    uploads: Object.fromEntries(uploads),
    speaker: gm,
    place,
    fileLimit,
  };
}

/** Discord turns the spaces in a file's name into underscores. */
function baseName(path: string): string {
  return fold(path.replace(/^.*[\\/]/, ""));
}

function commit(call: Call, { rows, blobs, head }: DryRun): void {
  const changed = (): never =>
    refuse("The campaign changed while the file was running, so nothing in it was done. Run it again.");
  const applyEach = (changes: readonly Change[]): void => {
    for (const change of changes) if (!apply(call.state, change)) changed();
  };
  const changes = rows.flatMap((row) => row.changes);
  const touched = rows.flatMap((row) => row.touched);
  if (obstacleAfter(call.campaign.log, head, touched, (later) => later.changes.length === 0)) changed();
  applyEach(rows.flatMap(({ kept }) => kept));
  call.mark({ keep: true });
  applyEach(changes);
  for (const bytes of blobs.values()) call.stash(bytes);
  for (const thing of touched) call.library.reliedOn.add(thing);
  for (const scope of rows.flatMap(({ scopes }) => scopes)) call.cup.rolled.add(scope);
  // Each line has had its events narrated already, against the campaign as it then stood.
  call.row.events = rows.flatMap(({ events }) => events);
  if (rows.some(({ status }) => status === "live")) call.row.status = "live";
  else if (rows.length > 0) call.row.status = "fixed";
  if (rows.some(({ open }) => open)) call.row.open = true;
}

function filesOf(messages: readonly (Message | undefined)[]): Attachment[] {
  const byName = new Map(messages.flatMap((message) => message?.files ?? []).map((one) => [one.name, one]));
  return [...byName.values()].slice(-FILES_SHOWN);
}

function account(name: string, steps: readonly Step[], undoable: boolean): Message {
  const opening = `Ran ${counted(steps.length, "command")} from ${code(name)}.`;
  const closing = undoable && small("/undo takes them all back.");
  const asides = steps.flatMap(({ line, request, answer }) =>
    answer.private?.text
      ? lines(small(`Line ${line}: ${shorten(lineOf(request), 80)}`), answer.private.text)
      : [],
  );
  const files = filesOf(steps.map(({ answer }) => answer.private));
  if (asides.join("").length <= TEXT_SHOWN) return { text: lines(opening, asides, closing), files };
  const whole = { name: "answers.txt", bytes: encode(`${plainText(asides.join("\n\n")).trim()}\n`) };
  return { text: lines(opening, "What each line answered is attached.", closing), files: [...files, whole] };
}

export const run = command({
  name: "script run",
  summary: "Run a file of commands as one step: all of them, or none",
  who: "gm",
  options: {
    file: required(file, "A text file with one command on each line"),
    with: optional(file, "A file that one of the commands names"),
    "with-2": optional(file, "Another"),
    "with-3": optional(file, "A third"),
  },
  examples: ["/script run file:ambush.txt with:bestiary.csv"],
  async prepare(look, { file, ...others }, startDryRun) {
    const { host, request } = look;
    const texts = (await readText(file, MEGABYTE)).split("\n");
    const attached = Object.values(others).filter((upload) => upload !== undefined);
    const wanted: (Omit<Step, "answer"> & { text: string })[] = [];
    for (const [index, text] of texts.entries()) {
      const asked = await atLine(index + 1, text, () => requestIn(text, look, attached));
      if (asked)
        checkLimit(wanted.push({ line: index + 1, text, request: asked }), COMMAND_LIMIT, "commands");
    }
    if (wanted.length === 0)
      refuse("That file has no commands in it. Write one on each line, as you would type it.");
    const dryRun = startDryRun();
    const deadline = host.now() + MINUTES_LIMIT * 60_000;
    const steps: Step[] = [];
    for (const { line, text, request: asked } of wanted) {
      const answer = await atLine(line, text, () => {
        if (host.now() > deadline) refuse(`A file may run for ${MINUTES_LIMIT} minutes. Split it in two.`);
        const known = host.commands.find(({ name }) => name === asked.command);
        return dryRun.play(known as NonNullable<typeof known>, asked);
      });
      steps.push({ line, request: asked, answer });
      request.progress?.(`Running line ${figure(line)} of ${figure(texts.length)}`);
      // Other tables get their turn between lines.
      await pause();
    }
    return { dryRun, steps };
  },
  run(call, { file }, { dryRun, steps }) {
    commit(call, dryRun);
    const told = steps.flatMap(({ answer }) => answer.public ?? []);
    const { buttons, picker } = told.at(-1) ?? {};
    const text = lines(told.map(({ text }) => text));
    return {
      public: told.length > 0 ? { text, files: filesOf(told), buttons, picker } : undefined,
      private: account(tidy(file.name), steps, call.row.status === "live"),
      posts: steps.flatMap(({ answer }) => answer.posts),
      data: { lines: steps.map(({ line, answer: { events, data } }) => ({ line, events, data })) },
    };
  },
});
