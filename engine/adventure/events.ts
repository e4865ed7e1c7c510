import type { Direction } from "./directions.js";

/** What somebody does with a thing, or what becomes of one. */
export type Handling =
  | "take"
  | "drop"
  | "put"
  | "open"
  | "unlock"
  | "locked"
  | "close"
  | "batter"
  | "break"
  | "read"
  | "eat"
  | "use"
  | "light"
  | "douse"
  | "gutter"
  | "burn-out"
  | "find"
  | "disarm"
  | "spring"
  | "gain"
  | "learn"
  | "talk"
  | "pursue"
  | "part";

/** All of these are public. Nothing hidden is named in one until it has been found. */
export type AdventureEvent =
  | { type: "setting-out"; name: string; text?: string }
  /** `passed` counts the rooms that a long walk went through untold. */
  | { type: "going"; direction?: Direction; passed?: number }
  | { type: "room"; name: string; text?: string; present: string[]; things: string[] }
  /** The author's own words. */
  | { type: "prose"; text: string }
  /** `gear` is what the thing will be called in a pack, if that is another name. */
  | { type: "handled"; how: Handling; who?: string; thing: string; others?: string[]; gear?: string }
  | { type: "searched"; who: string; found: boolean }
  | { type: "wiped"; living: boolean }
  | {
      type: "homecoming";
      name: string;
      text?: string;
      rooms: number;
      fights: number;
      secrets: number;
      sold: { name: string; value: number }[];
      share: number;
      /** Who has all of it, if only one comes home. */
      alone?: string;
      fallen: string[];
    }
  | { type: "rank"; names: string[]; rank: number };
