import type { Stream } from "../core/dice.js";
import type { Loadout } from "./kit.js";
import type { Unit } from "./unit.js";

/**
 * What a force knows of another's unit. The computer decides from these figures; `unit` is the truth, and is
 * for the rules that resolve a look or a blow.
 */
export class Contact {
  // As in a unit, what is read every second comes first.
  readonly unit: Unit;
  seen = false;
  /** Whether it is worth going after: hostile, and neither searched for nor gone. */
  live = false;
  /** It was seen to be destroyed. */
  gone = false;
  x = 0;
  y = 0;
  realm = 0;
  altitude = 0;
  stepX = 0;
  stepY = 0;
  radius = 0;
  halfFront = 0;
  halfDepth = 0;
  ranks: Unit["ranks"] = "none";
  faceX = 0;
  faceY = 0;
  number = 0;
  retreating = false;
  /** When the figures were true. */
  at = 0;

  /** Its number in the force's picture, in the order of discovery. */
  id = 0;
  /** It is in the interstice. */
  between = false;
  /** The offence of the force's units that have it as their target. */
  spent = 0;
  defenceValue = 0;
  strength = 0;
  offence = 0;
  zone = 0;
  /** Unset until it has been seen. */
  kit: Loadout | undefined = undefined;
  observer: Unit | undefined = undefined;
  force = 0;
  headquarters = false;
  /** It was learned of, and its place and size are only rough. */
  rough = false;
  /** Somebody went to where it was last known, and found nothing. */
  searched = false;
  hostile = false;
  /** A courier has set out with news of it. */
  reported = false;

  constructor(unit: Unit) {
    this.unit = unit;
  }
}

/** One force's dice for sighting one unit in this turn, so that no hidden unit moves another's rolls. */
export type SightDice = Map<number, Stream>;

/** A contact as it is told: plain data, which a courier can carry. */
export interface Sighting {
  contact: number;
  force: number;
  x: number;
  y: number;
  realm: number;
  altitude: number;
  facing?: number;
  number: number;
  /** Metres, if it stands in ranks. */
  front?: number;
  depth?: number;
  template?: string;
  icon?: string;
  at: number;
  rough: boolean;
  retreating: boolean;
  gone: boolean;
}
