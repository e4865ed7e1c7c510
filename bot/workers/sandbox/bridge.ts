import { isObject } from "../../../engine/core/json.js";
import { Refusal, refuse } from "../../../engine/core/refusal.js";
import { Constant, type Member, type World } from "../../../engine/script/sandbox.js";
import { bundle } from "../../bundle.js";
import { type GuestValue, type Machine, Thrown } from "./machine.js";

const FAR_END = bundle.text("data/sandbox.js");
const MESSAGE_LIMIT = 100_000;
/** What a crossing counts as, and each character that it carries. */
const STEPS_TO_CROSS = 10;
const STEPS_FOR_CHARACTER = 0.5;

const HELPERS = [
  "connect",
  "teach",
  "thing",
  "data",
  "list",
  "constant",
  "refusal",
  "adopt",
  "run",
  "trail",
] as const;
type Helper = (typeof HELPERS)[number];

interface Operation {
  kind?: string;
  does(subject: never, args: unknown[]): unknown;
}

/** Carries values between a world and a script. Its far end is data/sandbox.js, and nothing from there is trusted. */
export class Bridge {
  /** What the running hook returned. */
  returned: unknown;
  readonly #machine: Machine;
  readonly #world: World;
  readonly #charge: (steps: number) => void;
  readonly #helpers: Record<Helper, GuestValue>;
  readonly #operations: Operation[];
  readonly #taught = new Set<string>();
  /** By reference, from 1. */
  readonly #things: { kind?: string; subject?: object }[] = [{}];
  readonly #crossed = new Map<object, { reference: number; value: GuestValue }>();

  constructor(machine: Machine, world: World, charge: (steps: number) => void) {
    this.#machine = machine;
    this.#world = world;
    this.#charge = charge;
    this.#operations = [
      {
        does: (_, [value]) => {
          this.returned = value;
        },
      },
      { does: () => world.random() },
      { does: (_, [text]) => world.log(`${text}`) },
    ];
    const exports = machine.load(FAR_END, "referee");
    this.#helpers = Object.fromEntries(HELPERS.map((name) => [name, machine.member(exports, name)])) as never;
    machine.call(
      this.#helpers.connect,
      machine.function((args) => this.#serve(args, false)),
      machine.function((args) => this.#serve(args, true)),
    );
  }

  /** Calls a function of the far end. It takes over the arguments. */
  ask(helper: Helper, ...args: GuestValue[]): GuestValue {
    try {
      return this.#machine.call(this.#helpers[helper], ...args);
    } finally {
      for (const value of args) this.#machine.free(value);
    }
  }

  /** The same, for one that answers in JSON. */
  askFor(helper: Helper, value: GuestValue): unknown {
    const answer = this.ask(helper, value);
    const json = this.#machine.textOf(answer);
    this.#machine.free(answer);
    return JSON.parse(json);
  }

  inward(value: unknown): GuestValue {
    const machine = this.#machine;
    if (typeof value === "number") return machine.number(value);
    if (typeof value === "boolean") return machine.flag(value);
    if (typeof value === "string") return machine.text(value);
    if (!isObject(value)) return machine.share(machine.undefined);
    if (value instanceof Constant) {
      if (!this.#crossed.has(value.value))
        this.#crossed.set(value.value, {
          reference: 0,
          value: this.ask("constant", this.#json(value.value)),
        });
      return machine.share(this.#crossed.get(value.value)?.value as GuestValue);
    }
    const thing = this.#thing(value);
    if (thing) return machine.share(thing.value);
    // A list of things crosses several times faster as their references alone.
    if (Array.isArray(value)) {
      const references = value.map((part) => isObject(part) && this.#thing(part)?.reference);
      if (references.every(Boolean)) return this.ask("list", this.#text(`[${references}]`));
    }
    return this.ask("data", this.#json(value));
  }

  #json(data: object): GuestValue {
    const json = JSON.stringify(data, (_, part) => {
      const thing = isObject(part) && this.#thing(part);
      return thing ? { $thing: thing.reference } : part;
    });
    return this.#text(json);
  }

  #text(json: string): GuestValue {
    this.#charge(json.length * STEPS_FOR_CHARACTER);
    return this.#machine.text(json);
  }

  #thing(subject: object): { reference: number; value: GuestValue } | undefined {
    const known = this.#crossed.get(subject);
    if (known?.reference) return known;
    const kind = this.#world.kindOf(subject);
    if (kind === undefined) return undefined;
    if (!this.#taught.has(kind)) this.#teach(kind);
    const reference = this.#things.push({ kind, subject }) - 1;
    const made = { reference, value: this.ask("thing", this.inward(kind), this.inward(reference)) };
    this.#crossed.set(subject, made);
    return made;
  }

  #teach(kind: string): void {
    const numbered = (does: Operation["does"] | undefined): number =>
      does ? this.#operations.push({ kind, does }) - 1 : 0;
    const members = Object.entries<Member>(this.#world.kinds[kind] ?? {}).map(
      ([name, { get, set, call }]) => [
        name,
        numbered(get),
        numbered(set && ((subject, [value]) => set(subject, value))),
        numbered(call),
      ],
    );
    this.#machine.free(this.ask("teach", this.inward(JSON.stringify([kind, members]))));
    this.#taught.add(kind);
  }

  #serve(given: GuestValue[], asJson: boolean): GuestValue {
    const machine = this.#machine;
    try {
      this.#charge(STEPS_TO_CROSS);
      const operation = this.#operations[machine.numberOf(given[0] as GuestValue)];
      const thing = this.#things[machine.numberOf(given[1] as GuestValue)];
      if (!operation || !thing || thing.kind !== operation.kind)
        refuse("That is not one of the referee's things.");
      const args: unknown[] = asJson ? this.#outward(machine.textOf(given[2] as GuestValue)) : [];
      for (let at = 2; !asJson && at < given.length; at++)
        args.push(machine.numberOf(given[at] as GuestValue));
      return this.inward(operation.does(thing.subject as never, args));
    } catch (error) {
      if (error instanceof Thrown) return machine.throw(error.error);
      if (error instanceof Refusal) return machine.throw(this.ask("refusal", machine.text(error.message)));
      throw error;
    }
  }

  #outward(json: string): unknown[] {
    if (json.length > MESSAGE_LIMIT) refuse("That value is too large to hand to the referee.");
    this.#charge(json.length * STEPS_FOR_CHARACTER);
    const args = this.#revived(JSON.parse(json));
    return Array.isArray(args) ? args : refuse("That value cannot be handed to the referee.");
  }

  #revived(part: unknown): unknown {
    if (!isObject(part)) return part ?? undefined;
    if (Array.isArray(part)) return part.map((one) => this.#revived(one));
    if ("$thing" in part) return this.#things[Number(part.$thing)]?.subject;
    if ("$number" in part) return Number(part.$number);
    const fields = Object.entries(part).map(([name, value]) => [name, this.#revived(value)]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
}
