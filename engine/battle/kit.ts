import { pick, type Table } from "../core/json.js";
import { fold } from "../core/names.js";
import { type Routes, routesOver } from "../map/routes/routes.js";
import { type Going, goingOf } from "../map/terrain.js";
import type { Battlefield } from "./field.js";
import { type AttackModule, attackSchema } from "./modules/attack.js";
import { type Defence, defenceSchema, WEAPON_TYPES } from "./modules/defence.js";
import { allOf } from "./modules/fields.js";
import { type Module, type ModuleKind, type ModuleOf, moduleKey } from "./modules/module.js";
import { type Movement, movementSchema } from "./modules/movement.js";
import type { TargetChoice } from "./modules/tactics.js";
import { type Tactics, tacticsSchema } from "./modules/tactics.js";
import type { Traits } from "./modules/template.js";
import { type IndirectWeapon, RANGES, type RangeBand } from "./modules/weapon.js";

/** Metres a second. */
const TROT = 3;

/** The names that units of one sort share. */
export interface Outfit
  extends Pick<Traits, "movement" | "defence" | "tactics" | "attacks" | "icon" | "monster"> {
  template?: string;
}

/** An attack with its weapons looked up and its flags settled. */
export interface Armament {
  attack: AttackModule;
  melee: boolean;
  /** Its main weapon is the indirect one. */
  indirect: boolean;
  /** The direct weapon's type, folded, and its five ranges. */
  type: string;
  bands: RangeBand[];
  blast: IndirectWeapon | undefined;
  /** How far from the impact the blast reaches, and its square metres. */
  blastReach: number;
  blastArea: number;
  /** From point blank to extreme. An indirect weapon's are fifths of its one range. */
  ranges: number[];
  reach: number;
  /** An index into `ranges`. */
  ideal: number;
  gap: number;
  ready: number;
  hitsGround: boolean;
  hitsAir: boolean;
  hitsInterstice: boolean;
  needsNoTarget: boolean;
  mustStop: boolean;
  mounted: boolean;
  shield: boolean;
  canCharge: boolean;
  canMeetCharge: boolean;
  smoke: number;
  standing: number;
  /** By realm and terrain, 1 where it works; unset if it works everywhere. */
  worksIn: Uint8Array[] | undefined;
  /** Itself and the attacks released with it, as indexes into the kit's. */
  chain: number[];
}

/** An outfit with its modules looked up. Units of one sort share one. */
export interface Loadout {
  outfit: Outfit;
  movement: Movement | undefined;
  /** By realm. */
  goings: Going[];
  /** By realm, and heedless of walls. */
  routes: Routes[];
  flies: boolean;
  /** It fights hand to hand, and goes over the ground at a trot or better. */
  horse: boolean;
  defence: Defence;
  armour: Map<string, number>;
  meanArmour: number;
  tactics: Tactics;
  targets: readonly TargetChoice[];
  /** The first `choices` are the unit's own list; the rest are only linked to those. */
  armaments: Armament[];
  choices: number;
  reach: number;
  artillery: boolean;
  seesInterstice: boolean;
  untargeted: boolean;
  linked: boolean;
}

export interface Armoury {
  field: Battlefield;
  modules: Table<Module>;
  kits: Map<string, Loadout>;
}

export function moduleOf<K extends ModuleKind>(
  { modules }: Pick<Armoury, "modules">,
  kind: K,
  name: string | undefined,
): ModuleOf<K> | undefined {
  return name === undefined ? undefined : (modules[moduleKey({ kind, name })] as ModuleOf<K> | undefined);
}

export function kitOf(armoury: Armoury, given: Outfit): Loadout {
  const { template, movement, defence, tactics, attacks = [], icon, monster } = given;
  const outfit = { template, movement, defence, tactics, attacks, icon, monster };
  const key = JSON.stringify(outfit);
  const kit = armoury.kits.get(key) ?? fitOut(armoury, outfit);
  armoury.kits.set(key, kit);
  return kit;
}

/** Modules are read every second, which is faster when all have the same fields in the same order: hence `pick`. */
function fitOut(armoury: Armoury, outfit: Outfit): Loadout {
  const movement = moduleOf(armoury, "movement", outfit.movement);
  const defence =
    moduleOf(armoury, "defence", outfit.defence) ?? defenceSchema.parse({ kind: "defence", name: "None" });
  const tactics =
    moduleOf(armoury, "tactics", outfit.tactics) ?? tacticsSchema.parse({ kind: "tactics", name: "None" });
  const attackCalled = (name: string): AttackModule => moduleOf(armoury, "attack", name) as AttackModule;
  const withLinked = (attacks: Set<AttackModule>): AttackModule[] => {
    for (const { linked } of attacks) for (const name of linked) attacks.add(attackCalled(name));
    return [...attacks];
  };
  const own = new Set(outfit.attacks?.map(attackCalled));
  const all = withLinked(new Set(own));
  const armaments = all.map((attack) =>
    armamentOf(
      armoury,
      attack,
      withLinked(new Set([attack])).map((one) => all.indexOf(one)),
    ),
  );
  const multipliers = folded(movement?.terrains ?? {});
  const goings = armoury.field.map(({ ground }) =>
    goingOf(ground, ({ name }) => multipliers.get(fold(name)) ?? movement?.elsewhere ?? 1),
  );
  const armour = folded(defence.against);
  const types = [...new Set([...WEAPON_TYPES.map(fold), ...armour.keys()])];
  const { climb = 0, descent = 0, acceleration = 0, ceiling = 0 } = movement?.air ?? {};
  const flies = climb > 0 && descent > 0 && acceleration > 0 && ceiling > 0;
  return {
    outfit,
    movement: movement && pick(movement, movementSchema.shape),
    goings,
    routes: armoury.field.map(({ ground }, realm) => routesOver(ground, goings[realm] as Going, [])),
    flies,
    horse: !flies && (movement?.speed ?? 0) >= TROT && armaments.some(({ melee }) => melee),
    defence: pick(defence, defenceSchema.shape),
    armour,
    meanArmour: types.reduce((sum, type) => sum + (armour.get(type) ?? defence.armour), 0) / types.length,
    tactics: pick(tactics, tacticsSchema.shape),
    targets: allOf(tactics.target),
    armaments,
    choices: own.size,
    reach: Math.max(0, ...armaments.map(({ reach }) => reach)),
    artillery: armaments.some(({ indirect, needsNoTarget }) => indirect && !needsNoTarget),
    seesInterstice: armaments.some(({ hitsInterstice }) => hitsInterstice),
    untargeted: armaments.some(({ needsNoTarget }) => needsNoTarget),
    linked: armaments.some(({ chain }) => chain.length > 1),
  };
}

function folded(figures: Table<number>): Map<string, number> {
  return new Map(Object.entries(figures).map(([name, figure]) => [fold(name), figure]));
}

function armamentOf(armoury: Armoury, attack: AttackModule, chain: number[]): Armament {
  const weapon = moduleOf(armoury, "direct-weapon", attack.weapon);
  const blast = moduleOf(armoury, "indirect-weapon", attack.indirectWeapon);
  const indirect = attack.mode === "indirect" || attack.mode === "magical";
  const main = (indirect ? blast : weapon) as IndirectWeapon | ModuleOf<"direct-weapon">;
  const bands = weapon
    ? RANGES.map((_, at) => weapon.ranges[Math.min(at, weapon.ranges.length - 1)] as RangeBand)
    : [];
  const area = blast?.area ?? { radius: 0 };
  const blastReach = "radius" in area ? area.radius : Math.hypot(area.width, area.depth) / 2;
  const targets = attack.targets ?? main.targets ?? ["ground"];
  const needsNoTarget = targets.includes("nothing");
  const farthest = needsNoTarget ? blastReach : (blast?.range ?? 0);
  const ranges = indirect
    ? RANGES.map((_, at) => (farthest * (at + 1)) / 5)
    : bands.map(({ range }) => range);
  const terrains = attack.terrains?.map(fold);
  return {
    attack: pick(attack, attackSchema.shape),
    melee: attack.mode === "melee",
    indirect,
    type: fold(weapon?.type ?? ""),
    bands,
    blast,
    blastReach,
    blastArea: "radius" in area ? Math.PI * area.radius ** 2 : area.width * area.depth,
    ranges,
    reach: ranges.at(-1) as number,
    ideal: RANGES.indexOf(attack.ideal ?? main.ideal ?? "medium"),
    gap: Math.max(1, main.gap),
    ready: main.ready,
    hitsGround: targets.includes("ground") || needsNoTarget,
    hitsAir: targets.includes("air"),
    hitsInterstice: targets.includes("interstice"),
    needsNoTarget,
    mustStop: attack.mustStop ?? main.mustStop ?? false,
    mounted: attack.mounted ?? main.mounted ?? false,
    shield: attack.shield ?? main.shield ?? true,
    canCharge: main.charge ?? false,
    canMeetCharge: main.meetCharge ?? false,
    smoke: attack.smoke ?? main.smoke ?? blast?.smoke ?? 0,
    standing: attack.standing ?? main.standing ?? blast?.standing ?? 0,
    worksIn:
      terrains &&
      armoury.field.map(({ ground }) =>
        Uint8Array.from(ground.terrains, ({ name }) => +terrains.includes(fold(name))),
      ),
    chain,
  };
}
