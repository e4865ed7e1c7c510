/** Each key that is typed asks for suggestions again. A user's requests wait for each other, and only the newest is worked out. */
export class Typing {
  readonly #newest = new Map<string, Promise<unknown>>();

  /** Returns nothing if a newer request came while this one waited. */
  async newest<Result>(user: string, work: () => Promise<Result>): Promise<Result | undefined> {
    const isNewest = (): boolean => this.#newest.get(user) === mine;
    const start = (): Promise<Result> | undefined => (isNewest() ? work() : undefined);
    const mine = Promise.resolve(this.#newest.get(user)).then(start, start);
    this.#newest.set(user, mine);
    try {
      return await mine;
    } finally {
      if (isNewest()) this.#newest.delete(user);
    }
  }
}
