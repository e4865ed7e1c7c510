import { z } from "zod";
import { type Amount, readAmount } from "../../engine/core/amount.js";
import { narrowed } from "../../engine/core/digits.js";
import { fold, listed, matches, NAME_LIMIT } from "../../engine/core/names.js";
import { refuse } from "../../engine/core/refusal.js";
import type { OptionKind } from "../frame/option.js";
import type { Upload } from "../frame/request.js";
import { figure } from "../wording/phrases.js";

/** A refusal that starts with "must" is completed with the option's name and the text given. */
function checked<Value>(schema: z.ZodType<Value>, value: unknown, must: string): Value {
  const result = schema.safeParse(value);
  return result.success ? result.data : refuse(`must ${must}`);
}

export function text(max: number): OptionKind<string> {
  const schema = z.string().max(max);
  return { type: "text", max, read: (given) => checked(schema, given, `have at most ${max} characters`) };
}

/** The name of something new. */
export const newName: OptionKind<string> = {
  type: "text",
  max: NAME_LIMIT,
  read: (given) =>
    fold(given) !== "" && given.length <= NAME_LIMIT
      ? given
      : refuse(`must be a name of 1 to ${NAME_LIMIT} characters`),
};

/** A number as people type one: `+2`, `−1`, `30%`, `1,000`. NaN for anything else. */
export function numberIn(given: string): number {
  const plain = narrowed(given)
    .replace(/^[−\p{Pd}]/u, "-")
    .replace(/(?<=^[+-]) | ?%$/g, "");
  return /^[+-]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(plain)
    ? Number(plain.replaceAll(",", "")) + 0
    : Number.NaN;
}

export function integer(min: number, max: number): OptionKind<number> {
  const schema = z.int().min(min).max(max);
  const must = `be a whole number from ${figure(min)} to ${figure(max)}`;
  return { type: "integer", min, max, read: (given) => checked(schema, numberIn(given), must) };
}

const truth = z.stringbool();

export const flag: OptionKind<boolean> = {
  type: "boolean",
  read: (given) => checked(truth, given, "be true or false"),
};

export function choice<const Word extends string>(choices: readonly Word[]): OptionKind<Word> {
  const named = choices.map((name) => ({ name }));
  return {
    type: "text",
    choices,
    read(given) {
      const [found, another] = matches(given, named);
      return found && !another ? found.name : refuse(`must be ${listed(choices, "or")}`);
    },
  };
}

/** A number, or dice that the command rolls. */
export const amount: OptionKind<Amount> = {
  type: "text",
  read: (given) => (Number.isInteger(numberIn(given)) ? readAmount(`${numberIn(given)}`) : readAmount(given)),
};

function mention(type: "user" | "role" | "channel"): OptionKind<string> {
  return { type, read: (given) => given.replace(/^[@#]/, "") || refuse(`must name a ${type}`) };
}

export const user = mention("user");
export const role = mention("role");
export const channel = mention("channel");

export const file: OptionKind<Upload> = {
  type: "file",
  read: (_, { request }, option) => request.uploads?.[option] ?? refuse("must be an attached file"),
};
