import type { Look } from "./call.js";

export const SUGGESTION_LIMIT = 25;

/** Parts a suggestion's value from what its label says of it. */
export const LABEL_DOT = " · ";

export interface Suggestion {
  /** What is shown, if it says more than the value. */
  label?: string;
  value: string;
}

/** A sort of value that commands take, with all that any front end needs to ask for one. */
export interface OptionKind<Value> {
  type: "text" | "integer" | "boolean" | "user" | "role" | "channel" | "file";
  /** The only values, at most 25. */
  choices?: readonly string[];
  /** The bounds of an integer, or of the length of a text. */
  min?: number;
  max?: number;
  /** Refuses what it cannot read. */
  read(text: string, look: Look, option: string): Value;
  /** From what the viewer may know, and nothing else. */
  suggest?(text: string, look: Look): Suggestion[];
}

export interface Option<Value = unknown> {
  kind: OptionKind<Value>;
  /** At most 100 characters. */
  about: string;
  required: boolean;
}

export function required<Value>(kind: OptionKind<Value>, about: string): Option<Value> {
  return { kind, about, required: true };
}

export function optional<Value>(kind: OptionKind<Value>, about: string): Option<Value | undefined> {
  return { kind, about, required: false };
}

export type Options = Record<string, Option>;

export type ValuesOf<Given extends Options> = {
  [Name in keyof Given]: Given[Name] extends Option<infer Value> ? Value : never;
};
