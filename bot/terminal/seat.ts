import type { Line } from "../../commands/frame/line.js";
import type { Request, Upload } from "../../commands/frame/request.js";
import { uploadOf } from "./files.js";

/** The terminal's campaigns belong to this server, which no Discord id can be mistaken for. */
export const SERVER = "terminal";

/** Who speaks, and where. A channel written `parent/thread` is a thread. */
export interface TerminalUser {
  speaker: string;
  channel: string;
}

export const GM_SEAT: TerminalUser = { speaker: "gm", channel: "table" };

/** The seat that a line names, so far as it does. Case tells neither people nor channels apart. */
export function seatOf({ speaker, channel }: Partial<TerminalUser>, usual: TerminalUser): TerminalUser {
  return {
    speaker: speaker?.toLowerCase() ?? usual.speaker,
    channel: channel?.toLowerCase() ?? usual.channel,
  };
}

export function requestFrom(
  { speaker, channel: where }: TerminalUser,
  command: string,
  options: Request["options"] = {},
): Request {
  const [channel = where, parent] = where.split("/").reverse();
  return {
    command,
    options,
    speaker: { id: speaker, name: speaker, roles: [], managesServer: speaker === GM_SEAT.speaker },
    place: { server: SERVER, channel, parent },
  };
}

/** A typed line as Discord would hand it in: a path becomes an upload, and a name becomes an id. */
export function typedRequest(seat: TerminalUser, line: Line, scriptFolder?: string): Request {
  const options = { ...line.options };
  const uploads: Record<string, Upload> = {};
  for (const [name, text] of Object.entries(options)) {
    const type = line.command.options[name]?.kind.type;
    if (type === "user" || type === "role" || type === "channel") options[name] = text.toLowerCase();
    if (type !== "file") continue;
    uploads[name] = uploadOf(text.trim(), scriptFolder);
    options[name] = uploads[name].name;
  }
  return { ...requestFrom(seat, line.command.name, options), uploads };
}
