/** A request that cannot be met. Its message is for the user: it says why, and what to do. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** A refusal that is about the moment and not the request, which may well work if it is tried again. */
export class TryLater extends Refusal {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
