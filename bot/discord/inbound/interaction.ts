import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ChannelType,
  ComponentType,
  InteractionType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from "discord.js";
import { lines, quote } from "../../../commands/frame/markup.js";
import { PICKED } from "../../../commands/frame/message.js";
import type { Request, Upload } from "../../../commands/frame/request.js";
import { tidy } from "../../../engine/core/names.js";
import { refuse } from "../../../engine/core/refusal.js";
import { FOR_THREADS, lacking } from "../permissions.js";
import { pressOf } from "../render/custom-id.js";
import { uploadOf } from "./upload.js";

/** The kinds of interaction that the bot's commands and messages can cause, as the gateway sends them. */
export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentInteraction
  | APIModalSubmitInteraction;

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
/** Only a text channel has private threads. A forum post cannot be told from a thread of one. */
const THREADED = [ChannelType.GuildText, ChannelType.PublicThread, ChannelType.PrivateThread];
const MANAGES = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

/** The channel that a thread belongs to. Any other channel's `parent_id` is its category. */
export function parentOf(channel: { type: ChannelType; parent_id?: string | null }): string | undefined {
  return (THREADS.includes(channel.type) && channel.parent_id) || undefined;
}

/** An interaction as a request. For autocomplete, `focused` is the option being typed. */
export function requestOf(interaction: Interaction, downloadMs: number): Request & { focused?: string } {
  const { id, guild_id: server, member, channel } = interaction;
  if (!server || !member || !channel) refuse("The referee works in servers, not in direct messages.");
  const setting = {
    id,
    speaker: {
      id: member.user.id,
      name: member.nick ?? member.user.global_name ?? member.user.username,
      // Discord leaves @everyone, whose id is the server's, out of a member's roles.
      roles: [...member.roles, server],
      managesServer: (BigInt(member.permissions) & MANAGES) !== 0n,
    },
    place: { server, channel: channel.id, parent: parentOf(channel) },
    fileLimit: interaction.attachment_size_limit,
    threadless:
      !THREADED.includes(channel.type) ||
      lacking(FOR_THREADS, BigInt(interaction.app_permissions)).length > 0,
  };

  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    const press =
      pressOf(data.custom_id, "values" in data ? data.values.join(PICKED) : undefined) ??
      refuse("That button is out of date. Use a newer one, or type the command.");
    return {
      ...setting,
      command: press.command,
      options: press.options ?? {},
      pressed: { stamp: press.stamp, ask: press.ask },
    };
  }
  if (interaction.type === InteractionType.ModalSubmit)
    return { ...setting, ...sentForm(interaction, downloadMs) };

  const words = [interaction.data.name];
  const options: Record<string, string> = {};
  const uploads: Record<string, Upload> = {};
  let focused: string | undefined;
  const read = (given: readonly APIApplicationCommandInteractionDataOption[] = []): void => {
    for (const option of given) {
      if (option.type === OptionType.Subcommand || option.type === OptionType.SubcommandGroup) {
        words.push(option.name);
        read(option.options);
        continue;
      }
      const attached =
        option.type === OptionType.Attachment && interaction.data.resolved?.attachments?.[option.value];
      if (attached) uploads[option.name] = uploadOf(attached, downloadMs);
      options[option.name] = attached ? attached.filename : String(option.value);
      if ("focused" in option && option.focused) focused = option.name;
    }
  };
  read(interaction.data.options);
  return { ...setting, command: words.join(" "), options, uploads, focused };
}

/** An input that is left empty gives no option, and takes away the form's own of that name. */
function sentForm(
  { data }: APIModalSubmitInteraction,
  downloadMs: number,
): Pick<Request, "command" | "options" | "uploads" | "pressed"> {
  const entered = new Map<string, string>();
  const uploads: Record<string, Upload> = {};
  for (const input of data.components.flatMap((part) => ("component" in part ? part.component : []))) {
    const value = "values" in input ? input.values.join(PICKED) : `${input.value ?? ""}`;
    const attached = input.type === ComponentType.FileUpload && data.resolved?.attachments?.[value];
    if (attached) uploads[input.custom_id] = uploadOf(attached, downloadMs);
    entered.set(input.custom_id, attached ? attached.filename : value);
  }
  const typed = (): string[] =>
    [...entered.values()].flatMap((text) => text.split("\n").map(tidy)).filter(Boolean);
  const { command, options, stamp } =
    pressOf(data.custom_id) ??
    refuse(lines("That form is out of date, and nothing was changed. Open it again.", typed().map(quote)));
  const given = Object.entries({ ...options, ...Object.fromEntries(entered) }).filter(
    ([, text]) => text.trim() !== "",
  );
  return {
    command,
    options: Object.fromEntries(given),
    uploads,
    pressed: { stamp, filled: [...entered.keys()] },
  };
}
