import type { Call } from "../../../commands/frame/call.js";
import { type Command, command, type Family } from "../../../commands/frame/command.js";
import type { Reply } from "../../../commands/frame/message.js";
import { optional, required } from "../../../commands/frame/option.js";
import { file, text } from "../../../commands/options/basic.js";

const words = optional(text(200), "Any words");

/** A command that does as a test tells it. */
export function puppet(name: string, run: Command["run"], more: Partial<Command> = {}): Command {
  return {
    name,
    summary: "A puppet",
    who: "anybody",
    writes: true,
    options: { words },
    examples: [],
    run,
    ...more,
  };
}

/** Changes the campaign, so that the reply is owed. Answers how often that has been done. */
export function tally({ state }: Call) {
  state.party.gold += 1;
  return state.party.gold;
}

export const count = puppet("count", (call): Reply => ({ public: `Count ${tally(call)}` }));

export const weigh = command({
  name: "weigh",
  summary: "Weighs a file",
  who: "anybody",
  writes: true,
  options: { file: required(file, "Any file") },
  examples: [],
  prepare: (_, { file }) => file.read(2 ** 20),
  run: (_, { file }, bytes) => ({ private: `${file.name}: ${Buffer.from(bytes).toString()}` }),
});

export function families(...commands: Command[]): Family[] {
  const firsts = [...new Set(commands.map(({ name }) => name.split(" ")[0] ?? ""))];
  return firsts.map((name) => ({
    name,
    summary: "Puppets",
    commands: commands.filter((command) => command.name.split(" ")[0] === name),
  }));
}

/** A promise that the test fulfils. */
export function gate<T = void>() {
  let open = (_value: T) => {};
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
