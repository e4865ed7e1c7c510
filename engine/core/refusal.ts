/** A request that cannot be met. Its message is for the user: it says why, and what to do. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export function refuse(message: string): never {
  throw new Refusal(message);
}
