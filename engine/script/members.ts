import type { z } from "zod";
import type * as Api from "../../data/scripts/referee.js";
import type { Battle, Depot, Wall } from "../battle/battle.js";
import type { Contact } from "../battle/contact.js";
import type { Force } from "../battle/force.js";
import type { ModuleOf } from "../battle/modules/module.js";
import type { BattleMarker } from "../battle/setup/places.js";
import type { Arm, Unit } from "../battle/unit.js";
import type { Table } from "../core/json.js";
import { refuse } from "../core/refusal.js";
import type { ItemSlot } from "./api/item.js";
import { type Constant, type Member, shown } from "./sandbox.js";
import type { Stage } from "./stage.js";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** What stands, on this side of the sandbox, for a type of the API. */
type Hosted<T> = 0 extends 1 & T
  ? unknown
  : T extends readonly (infer Part)[]
    ? readonly Hosted<Part>[]
    : T extends Api.Module
      ? Constant<Agreed[T["kind"]]>
      : [Thing<T>] extends [never]
        ? T
        : Thing<T>;

/** The engine's type of each module, if the API's has the same fields. */
type Agreed = {
  [Face in Api.Module as Face["kind"]]:
    | Alike<Face, ModuleOf<Face["kind"]>>
    | Alike<keyof Face, keyof ModuleOf<Face["kind"]>> extends true
    ? ModuleOf<Face["kind"]>
    : never;
};
type Alike<A, B> = [A] extends [B] ? ([B] extends [A] ? true : false) : false;

type Thing<T> =
  | Stands<T, Api.Battle, Battle>
  | Stands<T, Api.Unit, Unit>
  | Stands<T, Api.Attack, Arm>
  | Stands<T, Api.Force, Force>
  | Stands<T, Api.Contact, Contact>
  | Stands<T, Api.Item, ItemSlot>
  | Stands<T, Api.Marker, BattleMarker>
  | Stands<T, Api.Depot, Depot>
  | Stands<T, Api.Wall, Wall>
  | Stands<T, Api.Args, Constant>;
type Stands<T, Face, Subject> = Same<T, Face> extends true ? Subject : never;

interface Fixed<Subject, Value> {
  get(subject: Subject): Value;
  take?: never;
}

export interface Property<Subject, Value> {
  get(subject: Subject): Value;
  /** Refuses a wrong value, and returns it as `get` would. */
  take(value: unknown, subject: Subject, name: string): Value;
  /** Runs once the hook has returned, and cannot refuse. */
  put(subject: Subject, value: Value): void;
}

interface Method<Subject, Result> {
  call(subject: Subject, args: readonly unknown[]): Result;
}

/** The compiler holds each table of members to data/scripts/referee.d.ts: its names, its types, and what can be set. */
export type Members<Face, Subject> = {
  [Name in keyof Face]-?: Same<Pick<Face, Name>, Readonly<Pick<Face, Name>>> extends true
    ? Fixed<Subject, Hosted<Face[Name]>>
    : 0 extends 1 & Face[Name]
      ? Property<Subject, unknown>
      : Face[Name] extends (...args: never) => infer Result
        ? Method<Subject, Hosted<Result>>
        : Property<Subject, Hosted<Face[Name]>>;
};

type Loose = Partial<Property<object, unknown> & Method<object, unknown>>;

/** The members as a sandbox takes them. A field reads back what the running call wrote to it. */
export function staged(stage: Stage, members: object): Table<Member> {
  const entries = Object.entries(members as Table<Loose>).map(
    ([member, { get, take, put, call }]): [string, Member<object>] => {
      if (!get || !take || !put) return [member, { get, call }];
      const field: Member<object> = {
        get(subject) {
          const write = stage.written(subject, member);
          return write ? write.value : get(subject);
        },
        set(subject, given) {
          const value = take(given, subject, member);
          stage.visit.writes.push({
            subject,
            member,
            value,
            called: false,
            apply: () => put(subject, value),
          });
        },
      };
      return [member, field];
    },
  );
  return Object.fromEntries(entries);
}

/** A value that a schema allows, or a refusal that names the field. */
export function read<Value>(schema: z.ZodType<Value>, value: unknown, name: string): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  const where = [name, ...path].join(".");
  return refuse(`${where} cannot be ${path.length > 0 ? "that" : shown(value)}. ${message}.`);
}

/** As `read`, for a number with inclusive bounds that scripts hand over in their loops: a good one skips the schema. */
export function numberReader(schema: z.ZodNumber, name: string): (value: unknown) => number {
  const [least, most, whole] = [schema.minValue ?? 0, schema.maxValue ?? 0, schema.format !== null];
  return (value) =>
    typeof value === "number" && value >= least && value <= most && (!whole || Number.isInteger(value))
      ? value
      : read(schema, value, name);
}

export function fixed<Name extends string>(
  name: Name,
): { get<Subject extends Record<Name, unknown>>(subject: Subject): Subject[Name] } {
  return { get: (subject) => subject[name] };
}

/** A field that is kept under its own name, with whatever must follow a change. */
export function plain<Name extends string, Value, Subject extends Record<Name, Value> = Record<Name, Value>>(
  name: Name,
  schema: z.ZodType<Value>,
  after?: (subject: Subject) => void,
): Property<Subject, Value> {
  return {
    get: (subject) => subject[name],
    take: taking(schema),
    put(subject, value) {
      (subject as Record<Name, Value>)[name] = value;
      after?.(subject);
    },
  };
}

export function taking<Value>(
  schema: z.ZodType<Value>,
): (value: unknown, subject: unknown, name: string) => Value {
  return (value, _, name) => read(schema, value, name);
}
