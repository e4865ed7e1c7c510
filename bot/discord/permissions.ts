import { PermissionFlagsBits as Flag } from "discord.js";

/** All that the bot asks for, under the names that a server's settings give them. */
const PERMISSIONS = {
  "View Channel": Flag.ViewChannel,
  "Send Messages": Flag.SendMessages,
  "Send Messages in Threads": Flag.SendMessagesInThreads,
  "Embed Links": Flag.EmbedLinks,
  "Attach Files": Flag.AttachFiles,
  "Pin Messages": Flag.PinMessages,
  "Read Message History": Flag.ReadMessageHistory,
  "Create Private Threads": Flag.CreatePrivateThreads,
};

export type Permission = keyof typeof PERMISSIONS;

export const FOR_THREADS: Permission[] = ["Create Private Threads", "Send Messages in Threads"];

export function lacking(needed: readonly Permission[], granted: bigint): Permission[] {
  if (granted & Flag.Administrator) return [];
  return needed.filter((permission) => !(granted & PERMISSIONS[permission]));
}

export function inviteLink(application: string): string {
  const permissions = Object.values(PERMISSIONS).reduce((all, flag) => all | flag);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}
