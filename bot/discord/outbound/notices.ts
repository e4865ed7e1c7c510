import { LRUCache } from "lru-cache";

const MOST_WAITING = 10;

/** What each server's GM has yet to be told about the bot's troubles there. Each thing is told once. */
export class Notices {
  readonly #waiting = new LRUCache<string, string[]>({ max: 10_000 });
  readonly #raised = new LRUCache<string, true>({ max: 10_000 });

  raise(server: string, text: string): void {
    if (this.#raised.has(text)) return;
    this.#raised.set(text, true);
    this.#waiting.set(server, [...(this.#waiting.get(server) ?? []), text].slice(-MOST_WAITING));
  }

  has(server: string): boolean {
    return this.#waiting.has(server);
  }

  take(server: string): string[] {
    const texts = this.#waiting.get(server) ?? [];
    this.#waiting.delete(server);
    return texts;
  }
}
