// The types of ace-referee's scripts. Keep this file beside a script, and mark each hook with its type:
//
//   /** @type {import("./referee").AttackHook} */
//   export const attack = ({ battle, target }) => { … };
//
// Lengths are metres, x runs east and y south, times are seconds, and facings are degrees from north.

/** What the module or the map hands its script. */
// biome-ignore lint/suspicious/noExplicitAny: only the script knows which are numbers, flags and words
export type Args = Readonly<Record<string, any>>;

/** A hook returns this to have the built-in rule run as well. What the script has changed still counts. */
export type BuiltIn = "built-in";

interface Always {
  readonly battle: Battle;
  readonly args: Args;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook that has done the work itself returns nothing
type Action<Call> = (call: Call & Always) => BuiltIn | void;
type Figure<Call> = (call: Call & Always) => BuiltIn | number;

export type AttackHook = Action<AttackCall>;
export type MovementHook = Action<MovementCall>;
export type TacticsHook = Action<TacticsCall>;
export type DefenceHook = Figure<DefenceCall>;
export type MeritHook = Figure<MeritCall>;
export type StrategyHook = Action<StrategyCall>;
export type MapChangeHook = Action<MapChangeCall>;

/** One volley. Its ammunition is spent and its timer set already. */
export interface AttackCall {
  readonly unit: Unit;
  readonly attack: Attack;
  /** Unset for a shot at a bare place. */
  readonly target: Unit | undefined;
  readonly place: Place;
  /** In melee, between the two units' edges. */
  readonly distance: number;
  /** The target's, against this attack, as a defence hook knows it; 0 without a target. */
  readonly defence: number;
}

/** One second's movement. */
export interface MovementCall {
  readonly unit: Unit;
  /** Where it means to stop, if it is on its way. */
  readonly goal: Place | undefined;
  /** How far it would get in this second on open ground. */
  readonly stride: number;
}

/** One review of a unit that has no order and is not in flight. */
export interface TacticsCall {
  readonly unit: Unit;
}

/** One volley that comes at a unit. */
export interface DefenceCall {
  readonly unit: Unit;
  readonly attacker: Unit;
  readonly attack: Attack;
  /** The built-in figure: points off a direct hit's margin, or a percentage off a blast. */
  readonly defence: number;
}

/** A force weighs a strategy. */
export interface MeritCall {
  readonly force: Force;
  readonly strategy: StrategyModule;
  /** The built-in figure, from 0 to 100. */
  readonly merit: number;
}

/** A force has reviewed its strategy, and follows this one. */
export interface StrategyCall {
  readonly force: Force;
  readonly strategy: StrategyModule;
}

/** A unit has moved from one map to another. Either name is unset where there is no map. */
export interface MapChangeCall {
  readonly unit: Unit;
  readonly from: string | undefined;
  readonly to: string | undefined;
}

export interface Battle {
  readonly name: string;
  readonly second: number;
  /** Those on the field. */
  readonly units: Unit[];
  readonly forces: Force[];
  readonly maps: BattleMap[];
  readonly markers: Marker[];
  readonly depots: Depot[];
  readonly walls: Wall[];
  /** By name or id, whether on the field or not. */
  unit(name: string | number): Unit | undefined;
  force(name: string | number): Force | undefined;
  /** Of every force, the nearest first. */
  unitsNear(place: Where, metres: number): Unit[];
  groundAt(place: Where): Ground;
  /** The sum of so many dice (one, unless stated). */
  roll(sides: number, count?: number): number;
  /** By name or number. One that is not there is made by setting its value. */
  item(name: string | number): Item;
  module<Kind extends Module["kind"]>(kind: Kind, name: string): (Module & { kind: Kind }) | undefined;
  /** Makes a module, or replaces the one of that kind and name for every unit that has it. */
  define(module: NewModule): void;
}

export interface Unit {
  readonly id: number;
  readonly name: string;
  readonly template: string | undefined;
  readonly presence: "waiting" | "present" | "destroyed" | "fled" | "captured" | "removed";
  readonly force: Force;
  /** A player, and not the computer, decides where it goes. */
  readonly commanded: boolean;
  note: string;
  class: number;

  x: number;
  y: number;
  altitude: number;
  readonly plane: number;
  readonly interstice: number;
  facing: number;
  readonly radius: number;
  /** Its last second's speed, as a percentage. */
  readonly pace: number;
  speed: number;
  /** Where it is to go, in order, fighting what it meets. Set the whole list. */
  destinations: readonly Where[];
  teleports: number;
  transfers: number;
  shifts: number;
  maxEndurance: number;
  endurance: number;

  manning: number;
  /** A change counts at the end of the second, as losses do. */
  number: number;
  damagePoints: number;
  wound: number;
  height: number;
  zone: number;
  intelligence: number;
  secrecy: number;
  hide: number;
  supplyType: number;
  readonly offenceValue: number;
  readonly defenceValue: number;
  readonly strength: number;

  readonly status: "idle" | "advancing" | "in-combat" | "under-fire" | "retreating";
  retreating: boolean;
  prepared: boolean;
  surprised: boolean;
  shieldsUp: boolean;
  holdFire: boolean;

  generalCounter: number;
  moveCounter: number;
  statusCounter: number;
  supplyCounter: number;
  reviewCounter: number;

  superior: Unit | undefined;
  readonly subordinates: Unit[];
  supports: readonly Unit[];
  /** Its transport. It mounts or dismounts at the end of the second, however far off that is. */
  carrier: Unit | undefined;

  get movement(): MovementModule | undefined;
  set movement(module: MovementModule | string | undefined);
  get defence(): DefenceModule;
  set defence(module: DefenceModule | string | undefined);
  get tactics(): TacticsModule;
  set tactics(module: TacticsModule | string | undefined);
  readonly attacks: Attack[];
  /** Once set, it keeps to that one; unset it to let the unit choose again. */
  get currentAttack(): Attack | undefined;
  set currentAttack(attack: Attack | string | undefined);
  /** A unit stands for its force's contact with it. */
  get target(): Contact | undefined;
  set target(target: Contact | Unit | undefined);
  get secondTarget(): Contact | undefined;
  set secondTarget(target: Contact | Unit | undefined);

  distanceTo(place: Where): number;
  /** The chance, from 0 to 1, that it has a line of sight. */
  sightOf(other: Unit): number;
  /** So many hits (one, unless stated), each on one member. */
  hurt(damage: number, hits?: number): void;
  /** Puts it there at once, whatever lies between. */
  moveTo(place: Where): void;
  /** Sets it walking there, at its own speed unless another is stated. */
  headFor(place: Where, speed?: number): void;
  /** Makes an enemy its target, and closes to the distance that its tactics want. */
  engage(target: Contact | Unit): void;
  halt(): void;
  /** Gives it other attack modules. One that it keeps also keeps its ammunition. */
  setAttacks(attacks: readonly (Attack | string)[]): void;
}

/** One unit's use of an attack. */
export interface Attack {
  readonly name: string;
  readonly module: AttackModule;
  readonly weapon: WeaponModule | undefined;
  readonly indirectWeapon: IndirectWeaponModule | undefined;
  /** How many members use it now. */
  readonly users: number;
  /** For each member; `Infinity` if it never runs out. */
  ammunition: number;
  magicAmmunition: number;
  /** The second at which it can next be used. */
  readyAt: number;
  charging: boolean;
  meetingCharge: boolean;
  /** The bare place that it fires at, if it is an indirect attack of the unit's own list. */
  get targetPlace(): Place | undefined;
  set targetPlace(place: Where | undefined);
}

export type Relation = "friend" | "neutral" | "enemy" | "fanatical";

export interface Force {
  readonly number: number;
  readonly name: string;
  /** Those on the field. */
  readonly units: Unit[];
  /** What it knows of other forces' units, and those of them that are worth attacking. */
  readonly contacts: Contact[];
  readonly enemies: Contact[];
  stance: "free" | "kill" | "static" | "offensive" | "defensive" | "berserk" | "cautious";
  get strategy(): StrategyModule | undefined;
  set strategy(module: StrategyModule | string);
  home: Where;
  goal: Where;
  readonly objective: Objective | undefined;
  /** A defensive strategy has stopped waiting. */
  triggered: boolean;
  reviewBase: number;
  reviewInterval: number;
  reviewCounter: number;
  /** The nearest first. */
  enemiesNear(place: Where, metres: number): Contact[];
  relationTo(other: Force): Relation;
  setRelation(other: Force, relation: Relation): void;
  /** From the end of the second. One on a unit or a depot moves with it; with no goal, the force has none. */
  setObjective(
    goal?: Objective["goal"],
    at?: Where,
    terms?: Partial<Pick<Objective, "radius" | "seconds" | "held">>,
  ): void;
}

export interface Objective extends Place {
  goal: "reach" | "occupy" | "defend" | "destroy";
  radius: number;
  seconds: number;
  held: number;
}

/** Another's unit, as a force last knew it. */
export interface Contact {
  readonly id: number;
  readonly force: Force;
  readonly x: number;
  readonly y: number;
  readonly altitude: number;
  readonly plane: number;
  readonly interstice: number;
  readonly number: number;
  readonly strength: number;
  readonly template: string | undefined;
  readonly headquarters: boolean;
  readonly retreating: boolean;
  /** It is in sight now; if not, `age` says how old these figures are. */
  readonly seen: boolean;
  readonly age: number;
  /** The truth, which the force does not know. */
  readonly unit: Unit;
}

/** One of the campaign's items, which last from turn to turn and from battle to battle. */
export interface Item {
  readonly name: string;
  /** Unset until the item has been made. */
  readonly number: number | undefined;
  /** Its note, read as JSON if it is JSON. Setting it to nothing deletes the item. */
  // biome-ignore lint/suspicious/noExplicitAny: only the script knows what it keeps there
  value: any;
}

export type OneOrMore<Word> = Word | Word[];

export interface Marker {
  readonly name: string;
  x: number;
  y: number;
  readonly plane: number;
  readonly interstice: number;
  label: string | undefined;
  note: string | undefined;
  /** The item that it carries. */
  readonly item: Item | undefined;
}

export interface Depot {
  readonly name: string;
  readonly force: Force;
  x: number;
  y: number;
  readonly plane: number;
  readonly interstice: number;
  supplyType: number;
  seconds: number;
  conditions: readonly ("in-control" | "stopped" | "sees" | "at" | "on-map")[];
  servesRetreating: boolean;
  destroyed: boolean;
}

export interface Wall {
  readonly name: string;
  readonly gate: boolean;
  open: boolean;
  height: number;
  armour: number;
  cover: number;
  meleeBonus: number;
}

/** `x` and `y` are its top left corner. */
export interface BattleMap extends Place {
  name: string;
  width: number;
  height: number;
}

export interface Ground {
  terrain: string;
  altitude: number;
  margin: number;
  cover: number;
  density: number;
  map: string | undefined;
}

export interface Place extends Point {
  plane: number;
  interstice: number;
}

/** Anything with x and y, such as a unit. With no plane, it is on that of the hook's unit, or of the first map. */
export type Where = Point & Partial<Place>;

export interface Point {
  x: number;
  y: number;
}

export interface Degrees {
  latitude: number;
  longitude: number;
}

export interface Sheet {
  /** The map's size in pixels. */
  width: number;
  height: number;
  args: Args;
}

/** Metres for every pixel, or degrees for every pixel; nothing in a gap. */
export type ToPlaceHook = (call: Sheet & { pixel: Point }) => Point | Degrees | undefined;
/** Nothing for a place that the map does not show. */
export type ToPixelHook<Where = Point | Degrees> = (call: Sheet & { place: Where }) => Point | undefined;

// Modules are frozen copies, with the fields that the manual gives them. To change one, define it again.

export type Module =
  | MovementModule
  | DefenceModule
  | TacticsModule
  | WeaponModule
  | IndirectWeaponModule
  | AttackModule
  | TemplateModule
  | StrategyModule;

type Draft<Whole> = Whole extends Module ? Pick<Whole, "kind" | "name"> & Partial<Whole> : never;
export type NewModule = Draft<Module>;

interface Labelled {
  name: string;
  text?: string;
}

interface ScriptCall {
  name: string;
  args: Args;
}

export interface MovementModule extends Labelled {
  kind: "movement";
  speed: number;
  terrains: Record<string, number>;
  elsewhere: number;
  air?: {
    takeOff: number;
    climb: number;
    descent: number;
    acceleration: number;
    ceiling: number;
    cruise: number;
    hover: boolean;
  };
  teleport?: { time: number; uses: number };
  interstice?: { transfer: number; acceleration: number; speed: number; uses: number };
  planes?: { points: number; time: number; uses: number };
  underground?: string[];
  climbing: number;
  capacity: number;
  ground?: OneOrMore<"seek-cover" | "go-fast">;
  leeway: 45 | 90 | 135;
  enterAttack: boolean;
  randomSearch: boolean;
  exactFormation: boolean;
  script?: ScriptCall;
}

export interface DefenceModule extends Labelled {
  kind: "defence";
  armour: number;
  against: Record<string, number>;
  indirect: number;
  magic: number[];
  shield: number;
  awareness: number;
  front: number;
  right: number;
  rear: number;
  left: number;
  script?: ScriptCall;
}

export interface TacticsModule extends Labelled {
  kind: "tactics";
  target: OneOrMore<"most-damage" | "hardest" | "closest" | "most-dangerous" | "least-targeted" | "fastest">;
  concentrates: boolean;
  maxRange: boolean;
  reckless: boolean;
  idealRange: boolean;
  flexible: boolean;
  observer: boolean;
  approach?: number;
  activeDefence: boolean;
  morale?: number;
  selfSufficient: boolean;
  berserkness: number;
  loyalty: number;
  review: number;
  firstReview: number;
  script?: ScriptCall;
}

interface Handling {
  targets?: ("ground" | "air" | "interstice" | "nothing")[];
  ideal?: "point-blank" | "short" | "medium" | "long";
  mustStop?: boolean;
  mounted?: boolean;
  shield?: boolean;
  charge?: boolean;
  meetCharge?: boolean;
  smoke?: number;
  standing?: number;
}

export interface WeaponModule extends Labelled, Handling {
  kind: "direct-weapon";
  type: string;
  gap: number;
  ready: number;
  ranges: { range: number; chance: number; damage: number }[];
}

export interface IndirectWeaponModule extends Labelled, Handling {
  kind: "indirect-weapon";
  gap: number;
  ready: number;
  range: number;
  chance: number;
  dice: number;
  area: { radius: number } | { width: number; depth: number };
  struck: number;
  crew: number;
  school?: number;
}

export interface AttackModule extends Labelled, Handling {
  kind: "attack";
  mode: "melee" | "direct" | "indirect" | "magical";
  weapon?: string;
  indirectWeapon?: string;
  users?: number;
  effect: number;
  shots: number;
  ammunition?: number;
  magic?: { ammunition: number; dice: number; sides: number; school: number };
  terrains?: string[];
  beneath?: string[];
  linked: string[];
  class: number;
  script?: ScriptCall;
}

export interface TemplateModule extends Labelled {
  kind: "unit";
  manning?: number;
  damagePoints?: number;
  height?: number;
  zone?: number;
  speed?: number;
  endurance?: number;
  intelligence?: number;
  secrecy?: number;
  hide?: number;
  supplyType?: number;
  class?: number;
  grade?: "raw" | "militia" | "trained" | "veteran" | "elite";
  ranks?: "line" | "column" | "square" | "open";
  depth?: number;
  movement?: string;
  defence?: string;
  tactics?: string;
  attacks?: string[];
  icon?: string;
  monster?: string;
}

export interface StrategyModule extends Labelled {
  kind: "strategy";
  labels: ("kill" | "offensive" | "defensive" | "berserk" | "cautious")[];
  merit: number;
  weights: Partial<Record<string, number>>;
  columns: { speed: number; deviation: number }[];
  delay: number;
  depotHunters: number;
  headquartersHunters: number;
  hunterSpeed: number;
  closeOnFriends: number;
  stray: number;
  behind: number;
  trigger: OneOrMore<"sighting" | "fire" | "combat" | "distance">;
  triggerDistance: number;
  meritScript?: ScriptCall;
  script?: ScriptCall;
}
