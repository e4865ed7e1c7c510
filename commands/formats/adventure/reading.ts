import type { Adventure } from "../../../engine/adventure/adventure.js";
import { figure } from "../../wording/phrases.js";

/** An adventure, with whatever of its file could not be carried over. */
export interface AdventureReading {
  adventure: Adventure;
  skipped: string[];
}

const LISTED = 200;

/** What a reader could not carry over, gathered under its reasons. */
export class Omissions {
  readonly #byReason = new Map<string, string[]>();

  add(reason: string, what: string): void {
    const known = this.#byReason.get(reason);
    if (known) known.push(what);
    else this.#byReason.set(reason, [what]);
  }

  lines(): string[] {
    return [...this.#byReason].map(([reason, all]) => {
      const more = all.length > LISTED ? `, and ${figure(all.length - LISTED)} more` : "";
      const comma = all.some((what) => what.includes(",")) ? "; " : ", ";
      return `${reason} (${figure(all.length)}): ${all.slice(0, LISTED).join(comma)}${more}`;
    });
  }
}
