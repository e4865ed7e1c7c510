import { type APIApplication, DiscordAPIError, type REST, Routes } from "discord.js";
import { refuse } from "../../engine/core/refusal.js";

export const BAD_TOKEN =
  "Discord refused the token. Copy a new one from your application's Bot page into DISCORD_TOKEN.";

/** The token's application. Refuses one that could never hear a command. */
export async function identify(rest: REST): Promise<APIApplication> {
  const application = (await rest.get(Routes.currentApplication()).catch((error) => {
    if (!(error instanceof DiscordAPIError)) throw error;
    refuse(
      error.status === 401
        ? BAD_TOKEN
        : `Discord answered the log-in with status ${error.status}. Check DISCORD_API_URL.`,
    );
  })) as APIApplication;
  if (application.interactions_endpoint_url) {
    refuse(
      "Discord sends this application's commands to a web address, where the bot cannot hear them. Empty Interactions Endpoint URL on its General Information page.",
    );
  }
  return application;
}

/** Why the invite link will not work, if it will not. Servers that have the bot already can still play. */
export function inviteProblem({ bot_require_code_grant }: APIApplication): string | undefined {
  return bot_require_code_grant
    ? "it cannot be invited to a server. Turn off Requires OAuth2 Code Grant on the application's Bot page."
    : undefined;
}
