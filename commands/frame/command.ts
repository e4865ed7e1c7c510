import type { LogRow } from "../../engine/campaign/log.js";
import type { Answer } from "./answer.js";
import type { Call, CampaignListing, Host, Look, Past } from "./call.js";
import type { FormInput, Reply } from "./message.js";
import type { Options, ValuesOf } from "./option.js";
import type { Request } from "./request.js";

/** A campaign on which commands are played, each seeing all that went before, with nothing committed. */
export interface DryRun {
  rows: LogRow[];
  blobs: Map<string, Uint8Array>;
  /** The number of the last real row. */
  head: number;
  /** Throws the command's refusal. */
  play(command: Command, request: Request): Promise<Answer>;
}

/** A command's one definition. Registration, buttons, the terminal, help and the reference all come from it. */
export interface Command<Given extends Options = Options, Prepared = unknown> {
  /** One to three words: `attack`, `encounter add`. */
  name: string;
  /** At most 100 characters. */
  summary: string;
  /** `manager` is a GM or a member with Manage Server. `referee` is rung by a clock, and not registered. */
  who: "anybody" | "gm" | "manager" | "referee";
  /** Set on a command for `anybody` that changes the campaign. The others get only what their speaker may know. */
  writes?: true;
  /** Set on a GM's command that a group with no GM needs. It is then anybody's, perhaps only with these options. */
  shared?: true | readonly string[];
  /** Required ones first. */
  options: Given;
  /** Terminal lines, run in order as a test at a fresh table that has Brenna (of @player) facing three orcs. */
  examples: readonly string[];
  /** Which campaign it is about, if not the channel's. */
  campaign?(
    request: Request,
    listed: readonly CampaignListing[],
    host: Host,
  ): CampaignListing | "new" | undefined;
  /** What its forms know beyond its options: a title, what is there now, and fields that only a form has. */
  form?(look: Look): { title?: string; inputs?: Record<string, Partial<FormInput>> };
  /** For a command that only some requests make slow. The others skip `prepare`. */
  slowIf?(request: Request): boolean;
  /** Slow work, done first, on the last committed state. Other commands run meanwhile. */
  prepare?(look: Look, options: ValuesOf<Given>, dryRun: () => DryRun): Promise<Prepared>;
  /** For a command whose campaign is "new": it runs on this past, and not on an empty campaign. */
  founds?(prepared: Prepared): Past;
  // biome-ignore lint/suspicious/noConfusingVoidType: most commands let their events speak, and return nothing
  run(call: Call, options: ValuesOf<Given>, prepared: Prepared): Reply | void;
}

export function command<Given extends Options, Prepared = undefined>(
  definition: Command<Given, Prepared>,
): Command {
  return definition;
}

export function isSlow(command: Command, request: Request): boolean {
  return command.prepare !== undefined && !request.pressed?.ask && (command.slowIf?.(request) ?? true);
}

/** The commands that share a first word. */
export interface Family {
  name: string;
  summary: string;
  commands: readonly Command[];
}
