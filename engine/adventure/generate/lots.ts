import seedrandom from "seedrandom";

/** Chance, from a seed that is any text. */
export class Lots {
  readonly #next: () => number;
  readonly #decks = new Map<readonly unknown[], unknown[]>();

  constructor(seed: string) {
    this.#next = seedrandom.alea(`dungeon ${seed}`);
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.#next() * (most - least + 1));
  }

  chance(share: number): boolean {
    return this.#next() < share;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, lot: this.#next() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  }

  /** As from a deck of cards: nothing comes again until all have come. The list must not be empty. */
  draw<Item>(items: readonly Item[]): Item {
    const left = this.#decks.get(items) as Item[] | undefined;
    const deck = left?.length ? left : this.shuffled(items);
    this.#decks.set(items, deck);
    return deck.pop() as Item;
  }
}
