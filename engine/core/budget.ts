import { Refusal } from "./refusal.js";

/** The steps that one command may take. They are counted and not timed, so every machine gives the same answer. */
export const BUDGET = 1_500_000;

/** The same where a command holds up nobody: in a worker, or at the terminal. */
export const LARGE_BUDGET = 150_000_000;

/** The most JSON that a campaign's state may come to, since it is read and saved in one step. */
export const STATE_LIMIT = 16 * 2 ** 20;

/** Ordinary play goes on up to this, since release 1.0.0 and the terminal let a library pass that limit. */
export const STATE_CEILING = 64 * 2 ** 20;

/** What work costs in steps. One step is about a tenth of a microsecond. */
export const PRICE = {
  roll: 3,
  /** Finding the dice of an address, and seeding those of a new one. */
  address: 12,
  stream: 80,
  /** Seeing, wording and sending it, for each audience. */
  event: 150,
  /** Each byte of a new row: enough that the row can also be undone and redone. */
  byteWritten: 1 / 6,
  /** An old row that is read, and each byte of it. */
  rowRead: 40,
  byteRead: 1 / 12,
  /** Each byte of a row that is read without its changes. */
  byteSkimmed: 1 / 40,
  /** Each row that a search passes over. */
  rowPassed: 16,
  /** Each byte of a blob that is hashed and stored, or fetched. */
  byteStashed: 1 / 50,
  byteFetched: 1 / 100,
  /** Each unit of a battle that is unpacked and looked at. */
  unit: 250,
  /** Each byte of a packed battle that is inflated, and of a scenario that is parsed and copied between threads. */
  byteUnpacked: 1,
} as const;

export class OverBudget extends Refusal {
  constructor() {
    super(
      "That is more work than one command may do, so nothing was changed. " +
        "Ask for less at once: fewer foes, effects, steps or entries, or something more recent.",
    );
  }
}

/** Commands run one at a time and never wait, so one meter serves them all. Outside a command it has no limit. */
const meter = { left: Infinity };

/** Counts work. Any loop whose length users decide calls this, unless it rolls, emits or copies as it goes. */
export function spend(steps: number): void {
  meter.left -= steps;
  if (meter.left < 0) throw new OverBudget();
}

export function stepsLeft(): number {
  return meter.left;
}

/** Runs work on a budget of its own. Work that catches the refusal and carries on is refused at its end. */
export function budgeted<Result>(work: () => Result, steps = BUDGET): Result {
  const outer = meter.left;
  meter.left = steps;
  try {
    const result = work();
    // A promise rejects by itself, and what follows its first wait is not counted.
    if (!(result instanceof Promise)) spend(0);
    return result;
  } finally {
    meter.left = outer;
  }
}
