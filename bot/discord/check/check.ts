import { type APITextChannel, type REST, Routes } from "discord.js";
import { listed } from "../../../engine/core/names.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import type { Config } from "../../config.js";
import { WorkerPool } from "../../workers/pool.js";
import { apiErrorOf, reasonOf } from "../api-errors.js";
import { identify, inviteProblem } from "../application.js";
import { openLog } from "../log.js";
import { inviteLink } from "../permissions.js";
import { packer } from "../render/payload.js";
import { restFor } from "../rest.js";
import { TIMING } from "../timing.js";
import { trialsIn } from "./trials.js";

/** `referee check --discord`: tries what the bot does, in one channel. It does not log in, so a running bot is not disturbed. */
export async function checkDiscord(config: Config, where: string, say = console.log): Promise<number> {
  const [, id] =
    /^(?:https:\/\/\S+\/|<#)?(\d{17,20})>?$/.exec(where.trim()) ??
    refuse(
      "--discord takes a channel's link or id. In Discord, right-click the channel and choose Copy Link.",
    );
  const rest = restFor(config, TIMING);
  // A check has time to wait for its edits.
  rest.options.rejectOnRateLimit = null;
  const application = await identify(rest).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal(`Discord cannot be reached: ${reasonOf(error)}.`);
  });
  say(`The token is ${application.name}'s.`);
  let problems = 0;
  const complain = (line: string): void => {
    problems++;
    say(`✗ ${line}`);
  };
  const uninvitable = inviteProblem(application);
  if (uninvitable) complain(`The bot runs, but ${uninvitable}`);

  const channel = await channelAt(rest, `${id}`, application.id);
  const jobs = new WorkerPool();
  const pack = packer(jobs, openLog(config.logLevel), new Map());
  for (const { what, needs, run } of trialsIn(channel, rest, pack)) {
    try {
      await run();
      say(`✓ ${what}`);
    } catch (error) {
      const mayLack = apiErrorOf(error) === "forbidden";
      complain(
        `${what}: ${reasonOf(error)}.${mayLack ? ` It needs ${listed(needs)} in #${channel.name}.` : ""}`,
      );
    }
  }
  await jobs.close();
  say("Replies and forms need a member's command, so they were not tried: start the bot, and type /help.");
  say(
    problems === 0
      ? "All is well."
      : `Discord refused ${problems === 1 ? "one thing" : `${problems} things`}.`,
  );
  return problems === 0 ? 0 : 1;
}

async function channelAt(rest: REST, id: string, application: string): Promise<APITextChannel> {
  try {
    return (await rest.get(Routes.channel(id))) as APITextChannel;
  } catch (error) {
    const advice = `It needs View Channel there, in a server that has invited it: ${inviteLink(application)}`;
    return refuse(`The bot cannot see that channel (${reasonOf(error)}). ${advice}`);
  }
}
