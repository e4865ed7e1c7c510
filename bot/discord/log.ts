import { type Logger, pino } from "pino";

export type { Logger };

/** JSON lines on standard error. */
export function openLog(level: string): Logger {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    process.stderr,
  );
}

interface Fault {
  type: string;
  code?: unknown;
  status?: unknown;
  message?: string;
  at?: string[];
  cause?: Fault;
}

/**
 * What may be logged of an error, by allow-list. Discord's errors carry a token and the message sent, and
 * the words of any other can name a hidden foe, so only the words of coded errors are kept.
 */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const worded = code !== undefined && !String(code).startsWith("ERR_");
  return {
    type: error.name,
    code,
    status,
    message: worded ? error.message : undefined,
    at: error.stack?.replace(error.message, "").match(/(?<=^ +at ).+/gm) ?? undefined,
    cause: error.cause === undefined ? undefined : faultOf(error.cause),
  };
}
