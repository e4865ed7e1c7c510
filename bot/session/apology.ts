import { sqliteCode } from "../store/database.js";

const TOLD = "Its operator has the details.";
const DAMAGED = `The referee's database is damaged, so nothing was changed. ${TOLD}`;
const BUSY =
  "Another program is using the referee's database, so nothing was changed. Try again in a moment.";

const APOLOGIES: Record<string, string> = {
  SQLITE_FULL: `The referee's disk is full, so nothing was changed. ${TOLD}`,
  SQLITE_IOERR: `The referee cannot use its disk, which may be full, so nothing was changed. ${TOLD}`,
  SQLITE_READONLY: `The referee can no longer write to its database, so nothing was changed. ${TOLD}`,
  SQLITE_BUSY: BUSY,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
};

/** What a user is told of a fault that is not theirs. */
export function apologyFor(error: unknown): string {
  return (
    APOLOGIES[sqliteCode(error) ?? ""] ??
    `Something went wrong inside the referee, and nothing was changed. ${TOLD}`
  );
}
