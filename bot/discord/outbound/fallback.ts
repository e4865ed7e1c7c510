import { apiErrorOf } from "../api-errors.js";
import { faultOf, type Logger } from "../log.js";
import type { Payload } from "../render/payload.js";

/** Sends a payload or, if Discord refuses it as a card, its plain form. */
export async function withFallback<T>(
  log: Logger,
  payload: Payload,
  send: (payload: Payload) => Promise<T>,
): Promise<T> {
  try {
    return await send(payload);
  } catch (error) {
    if (!payload.plain || apiErrorOf(error) !== "refused") throw error;
    log.warn({ fault: faultOf(error) }, "A card was refused, and goes out plain");
    return send(payload.plain());
  }
}
