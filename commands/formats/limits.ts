import { refuse } from "../../engine/core/refusal.js";
import { figure } from "../wording/phrases.js";

export const MEGABYTE = 1024 * 1024;

export const FILE_LIMIT = 16 * MEGABYTE;
/** YAML is some fifty times slower to read than JSON. */
export const YAML_LIMIT = 4 * MEGABYTE;
export const CAMPAIGN_LIMIT = 100 * MEGABYTE;
export const UNPACKED_LIMIT = 128 * MEGABYTE;
export const ROW_LIMIT = 50_000;
export const COLUMN_LIMIT = 256;
export const NESTING_LIMIT = 32;
export const ALIAS_LIMIT = 10_000;
export const VALUE_LIMIT = 5_000_000;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) refuse(`That file has more than ${figure(limit)} ${what}, which is the limit.`);
}

/** The nearest whole number within bounds. */
export function within(value: number, least: number, most: number): number {
  return Math.min(Math.max(Math.round(value), least), most) + 0;
}
