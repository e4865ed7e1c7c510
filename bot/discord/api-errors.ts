import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";

/** What a failed request means for what to do next. */
export type ApiError =
  | "answered"
  | "token-gone"
  | "message-gone"
  | "uneditable"
  | "channel-gone"
  | "member-gone"
  | "forbidden"
  | "locked"
  | "pins-full"
  | "blocked"
  | "too-large"
  | "refused"
  | "passing";

const API_ERRORS: Record<string, ApiError> = {
  [Code.InteractionHasAlreadyBeenAcknowledged]: "answered",
  [Code.UnknownInteraction]: "token-gone",
  [Code.UnknownWebhook]: "token-gone",
  [Code.InvalidWebhookToken]: "token-gone",
  [Code.UnknownMessage]: "message-gone",
  [Code.InvalidActionOnArchivedThread]: "uneditable",
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached]: "uneditable",
  [Code.UnknownChannel]: "channel-gone",
  [Code.UnknownGuild]: "channel-gone",
  [Code.UnknownMember]: "member-gone",
  [Code.UnknownUser]: "member-gone",
  [Code.MissingAccess]: "forbidden",
  [Code.MissingPermissions]: "forbidden",
  [Code.ThreadLocked]: "locked",
  [Code.MaximumNumberOfPinsReachedForTheChannel]: "pins-full",
  [Code.MessageWasBlockedByAutomaticModeration]: "blocked",
  [Code.TitleWasBlockedByAutomaticModeration]: "blocked",
  [Code.MessageBlockedByHarmfulLinksFilter]: "blocked",
};

/** A failure that the bot foresaw, and so spared Discord the request or the rest of it. */
export class Foreseen extends Error {
  readonly apiError: ApiError;

  constructor(apiError: ApiError) {
    super(apiError);
    this.apiError = apiError;
  }
}

/** Only `passing` is worth another try: no answer, a 5xx, or a token that an operator is about to replace. */
export function apiErrorOf(error: unknown): ApiError {
  if (error instanceof Foreseen) return error.apiError;
  if (!(error instanceof DiscordAPIError)) return "passing";
  if (error.status === 413) return "too-large";
  return API_ERRORS[error.code] ?? (error.status === 401 ? "passing" : "refused");
}

/** What went wrong, on one line, for the host. */
export function reasonOf(error: unknown): string {
  const reason = error instanceof Error ? error.message.replaceAll("\n", "; ") : `${error}`;
  return error instanceof DiscordAPIError ? `${error.code}: ${reason}` : reason;
}

/** The wait before another try, after so many have failed. */
export function backOff(failures: number, first: number): number {
  return Math.min(2 ** (failures - 1), 120) * first * (0.75 + Math.random() / 2);
}
