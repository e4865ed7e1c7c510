import { z } from "zod";
import { nameSchema, tidy } from "./names.js";

/** Schemas for the fields that library entries of every kind share. */
export const STAT_LIMIT = 10_000;
export const HP_LIMIT = 1_000_000;
export const COUNT_LIMIT = 10_000;
export const TEXT_LIMIT = 1024;

export const statSchema = z.int().min(-STAT_LIMIT).max(STAT_LIMIT);
export const tallySchema = z.int().min(0).max(STAT_LIMIT);
export const percentSchema = z.int().min(0).max(100);
export const textSchema = z.string().overwrite(tidy).max(TEXT_LIMIT);

export function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(50).default([]);
}

/** For a list that older stored entries lack, and that no default may therefore add to them. */
export const namesSchema = z.array(nameSchema).max(50).optional();

/** What is wrong with some data, a line for each field. */
export function faultsOf(error: z.ZodError): string[] {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
}
