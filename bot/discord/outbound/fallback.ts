import { apiErrorOf } from "../api-errors.js";
import { faultOf, type Logger } from "../log.js";
import type { Payload } from "../render/payload.js";

/** Sends a payload or a lesser form of it: plain if Discord refuses a card, and without files that do not get through. */
export async function withFallback<T>(
  log: Logger,
  payload: Payload,
  send: (payload: Payload) => Promise<T>,
): Promise<T> {
  try {
    return await send(payload);
  } catch (error) {
    const apiError = apiErrorOf(error);
    const lesser = apiError === "refused" ? payload.plain : apiError === "too-large" && payload.withoutFiles;
    if (!lesser) throw error;
    log.warn({ apiError, fault: faultOf(error) }, "A message goes out in a lesser form");
    return withFallback(log, lesser(), send);
  }
}
