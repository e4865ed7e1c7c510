import type { Spot } from "./field.js";

/** Whether a commander must hear of an event at once, which ends the turn. */
const URGENT = {
  /** `count` members are in sight; `first` if no enemy was. */
  sighted: false,
  learned: false,
  "contact-lost": false,
  /** `name` is fled or captured, if it did not perish. */
  "contact-destroyed": false,
  "depot-sighted": false,
  /** `count` volleys of attack `name` in a minute; `kills` of those that were seen to fall. */
  fired: false,
  charged: false,
  "met-charge": false,
  /** The first blow after a quiet minute. */
  attacked: true,
  /** `count` members fell in a minute. */
  losses: false,
  routed: true,
  rallied: false,
  destroyed: true,
  /** `count` members left the field, or gave themselves up. */
  fled: false,
  surrendered: true,
  /** Force `name` is `text`: broken or withdrawn. */
  "gave-up": false,
  /** Marker `name` was taken by force `text`. */
  taken: true,
  "out-of-ammunition": true,
  resupplied: false,
  exhausted: false,
  /** Effect `name`. */
  "effect-ended": false,
  reinforced: true,
  arrived: false,
  mounted: false,
  dismounted: false,
  /** `name` is teleport, shift or interstice. */
  jumped: false,
  climbed: false,
  /** `count` units were given order `name`; it was sent at `sent`. */
  ordered: false,
  /** `text` says why. */
  "order-failed": true,
  dispatch: true,
  /** A courier from `unit` brought `count` sightings; `first` if one of them is new. */
  report: false,
  "courier-lost": false,
  /** The force took up strategy `name`. */
  strategy: false,
  triggered: false,
  /** Toward force `name`; `text` is the new relation. */
  relation: false,
  "gate-opened": false,
  "gate-closed": false,
  breached: true,
  "depot-destroyed": true,
  "objective-lost": true,
  /** For the GM, from a hook: `text`. */
  note: false,
} as const;

export type BattleEventType = keyof typeof URGENT;

/** Whom an event is for, besides the GM, when it is not for one force. */
export const EVERYBODY = -1;
export const GM_ALONE = -2;

/** One line of the history. It holds what its force knew, but for `truth`. */
export interface BattleEvent {
  second: number;
  type: BattleEventType;
  force: number;
  /** It is for this commander alone. */
  seat?: string;
  /** The force's own unit, by id, and the contact that it concerns, by number. */
  unit?: number;
  contact?: number;
  at?: Spot;
  name?: string;
  text?: string;
  count?: number;
  kills?: number;
  first?: boolean;
  /** A courier's stamp: who sent it, and when. `at` is from where. */
  from?: string;
  sent?: number;
  /** The other unit, by id, and all that it lost. */
  truth?: { unit?: number; kills?: number };
}

export function isUrgent({ type, first }: BattleEvent): boolean {
  return URGENT[type] || first === true;
}

/** The computer's own decisions for a force. */
export function isPlanning({ type }: Pick<BattleEvent, "type">): boolean {
  return type === "strategy" || type === "triggered";
}

/** What a commander learns only from a courier, where reports travel by one. */
export function isScouting({ type }: BattleEvent): boolean {
  return type === "sighted" || type === "contact-lost" || type === "contact-destroyed";
}

/** Something that a script logged in a turn, or how it failed. Only the GM reads these. */
export interface ScriptNote {
  second: number;
  script: string;
  text: string;
  failed: boolean;
  /** Of a failure, unless the script could not be found. */
  line?: number;
}
