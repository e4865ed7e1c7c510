import {
  type APIApplicationCommand,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import type { Command, Family } from "../../commands/frame/command.js";
import type { Option, OptionKind } from "../../commands/frame/option.js";
import type { CommandIds } from "./render/markdown.js";

/** The parts of a command, a subcommand or an option that the bot sets. */
interface Definition {
  type: number;
  name: string;
  description: string;
  options?: Definition[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
  contexts?: InteractionContextType[] | null;
  integration_types?: ApplicationIntegrationType[];
}

const CHAT_INPUT = 1;
const LONGEST_TEXT = 6000;
const TYPES: Record<OptionKind<unknown>["type"], Type> = {
  text: Type.String,
  integer: Type.Integer,
  boolean: Type.Boolean,
  user: Type.User,
  role: Type.Role,
  channel: Type.Channel,
  file: Type.Attachment,
};

function optionOf([name, { kind, about, required }]: [string, Option]): Definition {
  const option = { type: TYPES[kind.type], name, description: about, required };
  if (kind.type === "integer") {
    return { ...option, min_value: kind.min, max_value: kind.max, autocomplete: Boolean(kind.suggest) };
  }
  if (kind.type !== "text") return option;
  if (kind.choices) return { ...option, choices: kind.choices.map((value) => ({ name: value, value })) };
  const max_length = kind.max && Math.min(kind.max, LONGEST_TEXT);
  return { ...option, max_length, autocomplete: Boolean(kind.suggest) };
}

/** What lies under some words: one command's options, or the subcommands and groups that go on from them. */
function under(words: string, commands: readonly Command[]): Definition[] {
  const whole = commands.find(({ name }) => name === words);
  if (whole) return Object.entries(whole.options).map(optionOf);
  const longer = commands.filter(({ name }) => name.startsWith(`${words} `));
  const nextOf = ({ name }: Command): string => name.slice(words.length + 1).split(" ")[0] ?? "";
  return [...new Set(longer.map(nextOf))].map((name) => {
    const path = `${words} ${name}`;
    const description = longer.find((command) => command.name === path)?.summary;
    const type = description === undefined ? Type.SubcommandGroup : Type.Subcommand;
    return {
      type,
      name,
      description: description ?? `The commands of /${path}`,
      options: under(path, longer),
    };
  });
}

/** The slash commands. None is hidden by permission: who is a GM is the campaign's business, not a role's. */
function definitionsOf(families: readonly Family[]): Definition[] {
  return families.flatMap(({ name, summary, commands }) => {
    const open = commands.filter(({ who }) => who !== "referee");
    if (open.length === 0) return [];
    return {
      type: CHAT_INPUT,
      name,
      description: summary,
      options: under(name, open),
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
  });
}

/** Discord adds fields of its own, and leaves out those that are false or empty. */
function essence(given: Definition): unknown[] {
  return [
    [given.type, given.name, given.description.trim(), Boolean(given.required), Boolean(given.autocomplete)],
    [given.min_value, given.max_value, given.max_length, given.contexts, given.integration_types],
    (given.choices ?? []).map(({ name, value }) => [name, value]),
    (given.options ?? []).map(essence),
  ];
}

/** Registers the commands unless Discord has them already, since it rations that. */
export async function register(
  rest: REST,
  application: string,
  families: readonly Family[],
): Promise<{ changed: boolean; ids: CommandIds }> {
  const route = Routes.applicationCommands(application);
  const wanted = definitionsOf(families);
  const known = (await rest.get(route)) as APIApplicationCommand[];
  const summed = (all: Definition[]): string =>
    all
      .map((definition) => JSON.stringify(essence(definition)))
      .sort()
      .join();
  const changed = summed(known) !== summed(wanted);
  const registered = changed ? ((await rest.put(route, { body: wanted })) as APIApplicationCommand[]) : known;
  const ids = registered.flatMap(({ name, id }) =>
    (families.find((family) => family.name === name)?.commands ?? [])
      .filter(({ who }) => who !== "referee")
      .map((command) => [command.name, id] as const),
  );
  return { changed, ids: new Map(ids) };
}
