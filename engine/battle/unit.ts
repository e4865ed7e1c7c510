import type { Stream } from "../core/dice.js";
import type { Contact } from "./contact.js";
import type { BattleEvent } from "./events.js";
import type { Spot } from "./field.js";
import type { Force } from "./force.js";
import type { Armament, Loadout } from "./kit.js";
import type { Grade, Ranks } from "./modules/template.js";
import type { Seat, Way } from "./orders/order.js";
import type { Formation } from "./setup/scenario.js";

/** Higher than this a unit is in the air, for weapons and for cover. */
export const ALOFT = 3;
export const NEVER = -1_000_000;

export type Presence = "waiting" | "present" | "destroyed" | "fled" | "captured" | "removed";
export type Task = "none" | "move" | "attack" | "bombard" | "breach" | "hold" | "mount" | "resupply";
export type Status = "idle" | "advancing" | "in-combat" | "under-fire" | "retreating";
export type Jump = "none" | "teleport" | "shift" | "crossing" | "between" | "returning";
/** What a route does about walls: goes around them, uses its own gates, makes for any gate, or ignores them. */
export type Passage = "around" | "gates" | "storm" | "over";

export interface Destination extends Spot {
  altitude?: number;
}

/** One unit's use of one attack. */
export class Arm {
  /** For each member. */
  ammunition: number;
  magic: number;
  /** The share of the members that have shot since it last spent a round of each. */
  loosed = 0;
  readyAt = 0;
  charging: boolean;
  meeting: boolean;
  /** A linked attack's own. */
  target: Contact | undefined = undefined;
  /** The line of the history that its volleys are adding up in. */
  entry: BattleEvent | undefined = undefined;
  readonly armament: Armament;

  constructor(armament: Armament) {
    const { attack, canCharge, canMeetCharge } = armament;
    this.armament = armament;
    this.ammunition = attack.ammunition ?? Infinity;
    this.magic = attack.magic?.ammunition ?? 0;
    this.charging = canCharge && attack.charge !== false;
    this.meeting = canMeetCharge && attack.meetCharge !== false;
  }
}

/** One empty list for all, so that finding a unit's list empty costs no trip to memory. */
export const NONE: readonly never[] = [];

/**
 * Every number, flag and word here is a column of the stored battle; see pack.ts for the rest. A great battle's time
 * goes in fetching units from memory, so the fields are in the order of how often they are read.
 */
export class Unit {
  // Every second: where it is, and how it moves.
  /** Whether it is present. */
  live = false;
  x = 0;
  y = 0;
  realm = 0;
  altitude = 0;
  /** Its facing, as a vector of length 1. */
  faceX = 0;
  faceY = 0;
  /** Its last second's movement, in metres and as a percentage of its base speed. */
  stepX = 0;
  stepY = 0;
  pace = 0;
  number = 1;
  radius = 1;
  /** How it stands, and its block in metres. Under Energion's rules alone it has no ranks, and is a disc. */
  ranks: Ranks | "none" = "none";
  halfFront = 0;
  halfDepth = 0;
  retreating = false;
  jump: Jump = "none";
  kit: Loadout;
  /** Where it is heading now, if `moving`; when `chasing`, its target is, and it keeps this far off. */
  moving = false;
  chasing = false;
  goalX = 0;
  goalY = 0;
  goalRealm = 0;
  keep = 0;
  wish = 0;
  haste = 100;
  /** The turning points of its route, as y and x, last first. */
  path: readonly number[] = NONE;
  /** The pixel that it last walked on, and its multiplier there. */
  pixel = -1;
  going = 1;
  /** The gradient that it is climbing, in whole percent. */
  ascent = 0;
  /** It need not look for anybody in its way before this second, and cannot move before it has formed. */
  watchfulAt = 0;
  formedAt = 0;
  /** When it last waited behind a friend. */
  queuedAt = NEVER;
  /** When it last moved outside a melee, and when it was last in one. */
  marchedAt = 0;
  meleeAt = NEVER;
  /** Degrees off course that its habit has taken it. */
  veer = 0;
  climbing = 0;
  speed = 100;
  /** The task's speed, or 0 for its own. */
  orderedSpeed = 0;
  maxEndurance = -1;
  endurance = -1;
  leader: Unit | undefined = undefined;
  carrier: Unit | undefined = undefined;
  /** From effects: a percentage on its speed, and whether it does nothing at all. */
  speedBonus = 0;
  stunned = false;

  // Every second: what it is about.
  status: Status = "idle";
  statusCounter = 0;
  reviewCounter = 0;
  firedAt = NEVER;
  underFireAt = NEVER;
  target: Contact | undefined = undefined;
  /** Its own line to its target failed. */
  blind = false;
  /** The bare place that it is firing at. */
  aim: Spot | undefined = undefined;
  /** The wall's section that it is breaching or climbing, or −1. */
  section = -1;
  current = 0;
  arms: Arm[] = [];
  holdFire = false;
  /** It has not the will to fire on its target. */
  daunted = false;

  // When it looks, reconsiders or strikes.
  id = 0;
  force: Force;
  /** It spreads the units' periodic checks over the seconds. */
  stagger = 0;
  height = 1.8;
  hide = 0;
  /** The section that it stands on, or −1. */
  manned = -1;
  /** Worked out by values.ts, as `radius` is, whenever its number or its ammunition changes. */
  strength = 0;
  zone = 0;
  offence = 0;
  defenceValue = 0;
  /** The offence that it has added to its target's `spent`. */
  committed = 0;
  second: Contact | undefined = undefined;
  /** The attack that it was ordered to use, or −1. */
  orderedAttack = -1;
  task: Task = "none";
  /** Since when it has known of an enemy; −1 while it knows of none. */
  alertSince = -1;
  shields: "auto" | "up" | "down" = "auto";
  shieldsUp = false;
  /** The computer moves it though a player commands it. */
  delegated = false;
  way: Way | "any" = "any";
  /** An ordered closest approach, or −1. */
  approach = -1;
  passage: Passage = "around";
  /** No route was found, so it goes as far as it can. */
  lost = false;
  supports: readonly Unit[] = NONE;
  /** The id of the unit that it last struck in melee, and when. */
  lockedWith = 0;
  lockedAt = NEVER;
  /** When its present melee began, how many stand in its front, and the metres that a defile leaves it, or 0. */
  clashAt = NEVER;
  files = 0;
  defile = 0;
  /** When its present spell of shooting began. */
  volleysFrom = NEVER;
  grade: Grade = "trained";
  /** The contact, by number, that it last found the will to attack. */
  resolvedOn = 0;

  // When it is struck.
  manning = 1;
  damagePoints = 10;
  wound = 0;
  /** Members killed this second, who fight on until it ends. */
  falling = 0;
  /** How many attackers have reached it this second. */
  pressed = 0;
  pressedAt = NEVER;
  /** The metres of its front, and of its flanks and rear, that attackers have taken up this second. */
  frontTaken = 0;
  flanksTaken = 0;
  frontTakenAt = NEVER;
  flankedAt = NEVER;
  lappedAt = NEVER;
  /** It had an enemy at its flank or rear when it last took stock. */
  harried = false;
  /** When it last would not close with a hedge of points. */
  balkedAt = NEVER;
  moraleAt = NEVER;
  /** Its shock, and what has yet to be added to that. */
  shock = 0;
  jolt = 0;
  /** The worst shock of contact that it has taken lately, and when. */
  impact = 0;
  impactAt = NEVER;
  /** It has broken. One that is `retreating` without this only runs for a while, by Energion's rule. */
  routed = false;
  routedAt = NEVER;
  rallySpent = false;
  /** Members who have died, and who have fled the field or been captured. */
  dead = 0;
  quit = 0;
  bledAt = NEVER;
  /** Until when a script has it surprised. */
  offGuardUntil = NEVER;
  /** What effects add: to its hit chance, its damage (%), its defence and its morale. */
  hitBonus = 0;
  damageBonus = 0;
  defenceBonus = 0;
  moraleBonus = 0;
  /** Effects again: it makes no magical attack; it strikes at anybody; its shield and awareness fail. */
  silenced = false;
  confused = false;
  helpless = false;

  // Not stored: these follow from the rest, or last only for a turn.
  dice: Stream | undefined = undefined;
  attacker: Unit | undefined = undefined;
  losses: BattleEvent | undefined = undefined;
  commander: Seat | undefined = undefined;
  supporters: readonly Unit[] = NONE;
  passengers: readonly Unit[] = NONE;
  followers: readonly Unit[] = NONE;
  subordinates: Unit[] = [];

  // Its part in its force's strategy.
  column = -1;
  role: "line" | "reserve" | "committed" | "depots" | "headquarters" = "line";
  leg = 0;
  turnX = 0;
  turnY = 0;
  postX = 0;
  postY = 0;
  /** The contact, by number, that last shot at it or turned its line; and whether it has gone out against that. */
  shotBy = 0;
  sallying = false;
  /** Seconds that it has held back from an attack. */
  waited = 0;
  /** When it drew off from an assault, and until when it rests. */
  drewOffAt = NEVER;
  restsUntil = NEVER;
  /** Its place in the line: metres to the right of the middle. */
  lane = 0;

  // Its orders.
  destinations: Destination[] = [];
  engage = false;
  /** Degrees, or −1. */
  orderedFacing = -1;
  /** Volleys still to fire at a place; −1 without end. */
  volleys = -1;
  /** The depot that it was sent to, if one was named. */
  depot = "";
  /** The transport that it is on its way to mount. */
  boarding: Unit | undefined = undefined;
  formation: Formation | "none" = "none";
  /** Its place to the right of its leader, and behind. */
  slotRight = 0;
  slotBack = 0;

  // Flight and jumps.
  goalAltitude = -1;
  airspeed = 0;
  moveCounter = 0;
  teleports = 0;
  transfers = 0;
  shifts = 0;

  name = "";
  presence: Presence = "waiting";
  arrives = 0;
  superior: Unit | undefined = undefined;
  /** −1 for the default. */
  statedZone = -1;
  /** Ranks in line; 0 for the default. */
  depth = 0;
  intelligence = 0;
  secrecy = 0;
  supplyType = 0;
  class = 0;
  note = "";
  characters: string[] = [];
  generalCounter = 0;
  supplyCounter = 0;
  surprisedAt = NEVER;
  /** A bit for each neutral force that it has fired on. */
  offended = 0;

  constructor(force: Force, kit: Loadout) {
    this.force = force;
    this.kit = kit;
  }

  /** Degrees clockwise from north. */
  get facing(): number {
    return bearingOf(this.faceX, this.faceY);
  }

  set facing(degrees: number) {
    this.faceX = Math.sin((degrees * Math.PI) / 180);
    this.faceY = -Math.cos((degrees * Math.PI) / 180);
  }

  /** Whether the computer, and no player, decides where it goes. */
  get automatic(): boolean {
    return this.force.number > 0 && (this.commander === undefined || this.delegated);
  }
}

/** It left the field alive. */
export function hasQuit(presence: Presence): boolean {
  return presence === "fled" || presence === "captured";
}

/** It fought, and is no longer on the field. */
export function isOutOfBattle(presence: Presence): boolean {
  return presence === "destroyed" || hasQuit(presence);
}

export function holdsGround(unit: Unit): boolean {
  return (
    !unit.retreating &&
    unit.jump !== "between" &&
    (unit.altitude <= ALOFT || unit.kit.movement?.air?.hover === true)
  );
}

export function postOf({ postX, postY, realm }: Unit): Spot {
  return { x: postX, y: postY, realm };
}

export function bearingOf(x: number, y: number): number {
  return ((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;
}

export function face(unit: Unit, x: number, y: number): void {
  const length = Math.sqrt((x - unit.x) ** 2 + (y - unit.y) ** 2);
  if (length < 0.01) return;
  unit.faceX = (x - unit.x) / length;
  unit.faceY = (y - unit.y) / length;
}

/** A unit and everybody under it, each superior before its subordinates. */
export function withSubordinates(unit: Unit): Unit[] {
  const all = [unit];
  for (const one of all) for (const subordinate of one.subordinates) all.push(subordinate);
  return all;
}
