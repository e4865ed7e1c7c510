import { type Battle, type BattleOutcome, type Cloud, spotOf } from "../battle/battle.js";
import { prepared } from "../battle/combat/attacks.js";
import type { Sighting } from "../battle/contact.js";
import type { Spot } from "../battle/field.js";
import { allied, type Force, type Objective } from "../battle/force.js";
import type { Grade, Ranks } from "../battle/modules/template.js";
import { breakPointOf } from "../battle/nerve/break-point.js";
import { isWavering } from "../battle/nerve/shock.js";
import { commands, seatCommanders } from "../battle/orders/command.js";
import type { Seat } from "../battle/orders/order.js";
import { deskOf, forceOf, readsReports } from "../battle/orders/terms.js";
import { radiusOf } from "../battle/points.js";
import { markerSeenBy } from "../battle/setup/places.js";
import type { Relation, Stance } from "../battle/setup/scenario.js";
import { knownSpot, sightingOf } from "../battle/sight/knowledge.js";
import { lineTo } from "../battle/sight/lines.js";
import type { Destination, Presence, Status, Task, Unit } from "../battle/unit.js";

/** The GM, who sees the truth; or a seat, which sees what its force knows, even when the GM sits in it. */
export type Onlooker = { gm: true; force?: undefined } | Seat;

export function seatOf(onlooker: Onlooker): Seat | undefined {
  return onlooker.force === undefined ? undefined : onlooker;
}

export interface SeenUnit extends Spot {
  id: number;
  name: string;
  force: number;
  presence: Presence;
  arrives: number;
  /** The onlooker can give it orders. */
  mine: boolean;
  /** Its commander's seat; unset if the computer has it. */
  commander?: string;
  delegated: boolean;
  template?: string;
  icon?: string;
  note?: string;
  altitude: number;
  facing: number;
  number: number;
  manning: number;
  height: number;
  radius: number;
  /** Under the full rules: how it stands, the metres that it covers, and how near it is to breaking. */
  ranks?: Ranks;
  front?: number;
  depth?: number;
  shock?: number;
  shaken: boolean;
  grade: Grade;
  zone: number;
  speed: number;
  endurance?: { now: number; most: number };
  status: Status;
  prepared: boolean;
  surprised: boolean;
  shieldsUp: boolean;
  holdFire: boolean;
  onWall: boolean;
  /** A teleport, a shift or a passage under way, or a climb. */
  busy?: string;
  task: Task;
  destinations: Destination[];
  aim?: Spot;
  /** Contacts, by their numbers in the picture of the unit's force. */
  target?: number;
  second?: number;
  /** Units, by id. */
  superior?: number;
  carrier?: number;
  supports: number[];
  headquarters: boolean;
  characters: string[];
  /** Ammunition is for each member, and unset where it never runs out. */
  attacks: {
    name: string;
    current: boolean;
    reach: number;
    ammunition?: number;
    full?: number;
    magic?: number;
  }[];
  uses: { teleports: number; transfers: number; shifts: number };
}

export interface SeenContact extends Omit<Sighting, "gone" | "at"> {
  /** Such as `#7`: E7 would be a cell. */
  name: string;
  relation: Relation;
  inSight: boolean;
  /** Seconds since it was there. */
  age: number;
}

export interface SeenForce {
  number: number;
  name: string;
  colour: string;
  /** The onlooker's toward it. */
  relation?: Relation;
  /** The rest is for its own commanders and the GM. */
  briefing?: string;
  stance?: Stance;
  /** Under the full rules: the percentage of it that is lost or routed, and that at which it gives up. */
  lost?: number;
  breakPoint?: number;
  strategy?: string;
  relations?: Relation[];
  objective?: Omit<Objective, "site" | "depot"> & { at?: Spot };
}

export interface SeenBattle {
  name: string;
  second: number;
  outcome?: BattleOutcome;
  /** Whose it is; unset for the GM's. */
  force?: number;
  forces: SeenForce[];
  /** Its own, those to come and those destroyed included; for the GM, everybody's. */
  units: SeenUnit[];
  contacts: SeenContact[];
  markers: (Spot & {
    name: string;
    label?: string;
    note?: string;
    icon?: string;
    colour?: string;
    prize?: { points: number; radius: number; holder?: number };
  })[];
  depots: (Spot & { name: string; force: number; destroyed: boolean })[];
  walls: {
    name: string;
    gate: boolean;
    open: boolean;
    owner: number;
    realm: number;
    sections: { ax: number; ay: number; bx: number; by: number; left: number }[];
  }[];
  smoke: Cloud[];
  fires: Cloud[];
  /** For the GM alone. */
  couriers: (Spot & { force: number })[];
}

const COLOURS = ["#2563eb", "#dc2626", "#ca8a04", "#9333ea", "#0d9488", "#ea580c", "#db2777", "#4d7c0f"];

function colourOf({ number, plan }: Force): string {
  if (plan.colour || number === 0) return plan.colour ?? "#6b7280";
  // Each further eight are a shade darker.
  const rgb = Number.parseInt((COLOURS[(number - 1) % COLOURS.length] as string).slice(1), 16);
  const shade = 1 - Math.floor((number - 1) / COLOURS.length) * 0.22;
  return `#${[16, 8, 0]
    .map((shift) =>
      Math.round(((rgb >> shift) & 255) * shade)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

/** One literal with no spread in it: spreads are slow, and this runs for every unit of every report. */
function seeUnit(battle: Battle, unit: Unit, seat: Seat | undefined): SeenUnit {
  const current = unit.arms[unit.current];
  return {
    id: unit.id,
    name: unit.name,
    presence: unit.presence,
    arrives: unit.arrives,
    x: unit.x,
    y: unit.y,
    realm: unit.realm,
    altitude: unit.altitude,
    number: unit.number,
    manning: unit.manning,
    height: unit.height,
    radius: unit.radius,
    ranks: unit.ranks === "none" ? undefined : unit.ranks,
    front: 2 * unit.halfFront || undefined,
    depth: 2 * unit.halfDepth || undefined,
    shock: battle.full ? Math.round(unit.shock) : undefined,
    shaken: isWavering(unit),
    grade: unit.grade,
    zone: unit.zone,
    speed: unit.speed,
    task: unit.task,
    delegated: unit.delegated,
    shieldsUp: unit.shieldsUp && unit.kit.defence.shield !== 0,
    holdFire: unit.holdFire,
    aim: unit.aim,
    status: unit.retreating ? "retreating" : unit.status,
    force: unit.force.number,
    mine: !seat || commands(seat, unit),
    commander: unit.commander?.id,
    template: unit.kit.outfit.template,
    icon: unit.kit.outfit.icon,
    note: unit.note || undefined,
    facing: Math.round(unit.facing) % 360,
    endurance:
      unit.maxEndurance < 0 ? undefined : { now: Math.ceil(unit.endurance), most: unit.maxEndurance },
    prepared: unit.alertSince >= 0 && (!current || prepared(battle, unit, current.armament)),
    surprised: battle.second - unit.surprisedAt <= 15,
    onWall: unit.manned >= 0,
    busy: unit.climbing > 0 ? "climbing" : unit.jump === "none" ? undefined : unit.jump,
    destinations: unit.destinations.map((place) => ({ ...place })),
    target: unit.target?.id,
    second: unit.second?.id,
    superior: unit.superior?.id,
    carrier: unit.carrier?.id,
    supports: unit.supports.map((friend) => friend.id),
    headquarters: unit.subordinates.length > 0,
    characters: [...unit.characters],
    attacks: unit.arms.map((arm) => {
      const { attack, reach } = arm.armament;
      const ammunition = attack.ammunition === undefined ? undefined : arm.ammunition;
      return {
        name: attack.name,
        current: arm === current,
        reach,
        ammunition,
        full: attack.ammunition,
        magic: attack.magic && arm.magic,
      };
    }),
    uses: { teleports: unit.teleports, transfers: unit.transfers, shifts: unit.shifts },
  };
}

/** The last that a commander knows of each contact, the destroyed included. */
export function sightingsOf(battle: Battle, seat: Seat): Sighting[] {
  return readsReports(battle, seat)
    ? Object.values(deskOf(battle, seat))
    : forceOf(battle, seat).contacts.map(sightingOf);
}

function contactsOf(battle: Battle, seat: Seat): SeenContact[] {
  const force = forceOf(battle, seat);
  const told = readsReports(battle, seat);
  return sightingsOf(battle, seat)
    .filter(({ gone }) => !gone)
    .map((one) => ({
      contact: one.contact,
      force: one.force,
      x: one.x,
      y: one.y,
      realm: one.realm,
      altitude: one.altitude,
      facing: one.facing,
      number: one.number,
      front: one.front,
      depth: one.depth,
      template: one.template,
      icon: one.icon,
      rough: one.rough,
      retreating: one.retreating,
      name: `#${one.contact}`,
      relation: force.relations[one.force] ?? "neutral",
      inSight:
        !one.rough && (told ? one.at === battle.second : force.contacts[one.contact - 1]?.seen === true),
      age: battle.second - one.at,
    }));
}

/** The computer plans from all that its force sees, of which a commander who waits for couriers has yet to hear. */
export function knowsPlans(battle: Battle, onlooker: Onlooker): boolean {
  const seat = seatOf(onlooker);
  return !seat || !readsReports(battle, seat);
}

export function forcesOf(battle: Battle, onlooker: Onlooker): SeenForce[] {
  const own = battle.forces[onlooker.force ?? -1];
  const listed = battle.forces.filter(({ number, units }) => number > 0 || (!own && units.length > 0));
  return listed.map((force) => {
    const { number, plan, objective } = force;
    const known = { number, name: plan.name, colour: colourOf(force), relation: own?.relations[number] };
    if (own && own !== force) return known;
    const { site, depot: _, ...aim } = objective ?? ({} as Objective);
    const at = objective && (own ? knownSpot(battle, own, site) : spotOf(battle, site));
    // How long an enemy has held what the force defends would give away one that it has not seen.
    const held = own && aim.goal === "defend" ? 0 : aim.held;
    const { briefing, stance } = plan;
    return {
      ...known,
      briefing,
      stance,
      ...(battle.full && { lost: Math.floor(force.lost), breakPoint: breakPointOf(force) }),
      strategy: knowsPlans(battle, onlooker) ? (force.opening ?? force.strategy?.name) : undefined,
      relations: [...force.relations],
      objective: objective && { ...aim, held, at },
    };
  });
}

/** Smoke and fire show to a force that has a unit in them, or with a line to their top. */
function cloudsSeen(battle: Battle, force: Force | undefined, clouds: readonly Cloud[]): Cloud[] {
  const sees = (cloud: Cloud): boolean => {
    const count = force?.friends.nearest(cloud, battle.sightLimit, 4) ?? 0;
    const top = Math.max(10, cloud.radius * 2) * 2;
    const inside = (unit: Unit): boolean =>
      Math.hypot(unit.x - cloud.x, unit.y - cloud.y) <= cloud.radius * 2;
    return (
      !force ||
      force.friends.found
        .slice(0, count)
        .some((unit) => inside(unit) || lineTo({ ...battle, clouds: [] }, unit, cloud, top) > 0)
    );
  };
  return clouds.filter(sees).map(({ x, y, realm, radius, until }) => ({ x, y, realm, radius, until }));
}

/** All that an onlooker may know of the battle as it stands. */
export function pictureOf(battle: Battle, onlooker: Onlooker, seats: readonly Seat[] = []): SeenBattle {
  const seat = seatOf(onlooker);
  const force = seat && forceOf(battle, seat);
  seatCommanders(battle, seats);
  return {
    name: battle.rules.name,
    second: battle.second,
    outcome: battle.outcome,
    force: force?.number,
    forces: forcesOf(battle, onlooker),
    units: (force ?? battle).units.flatMap((unit) =>
      unit.presence === "removed" ? [] : seeUnit(battle, unit, seat),
    ),
    contacts: seat ? contactsOf(battle, seat) : [],
    markers: battle.markers.flatMap((marker) => {
      const { name, label, note, icon, colour, points, site } = marker;
      const at = force ? markerSeenBy(marker, force) && knownSpot(battle, force, site) : spotOf(battle, site);
      const holder = battle.forces.find(({ holds }) => holds.includes(name))?.number;
      const prize = points ? { points, radius: radiusOf(marker), holder } : undefined;
      return at ? { name, label, note, icon, colour, prize, ...at } : [];
    }),
    depots: battle.depots.flatMap(({ name, force: owner, site, destroyed }) => {
      if (!force || allied(force, battle.forces[owner] as Force))
        return { name, force: owner, destroyed, ...spotOf(battle, site) };
      const known = Object.hasOwn(force.depots, name) ? force.depots[name] : undefined;
      return known
        ? { name, force: owner, destroyed: known.destroyed, x: known.x, y: known.y, realm: known.realm }
        : [];
    }),
    walls: battle.walls.map(({ name, gate, open, owner, realm, damagePoints: whole }, index) => ({
      ...{ name, gate, open, owner, realm },
      sections: battle.sections.flatMap(({ wall, damagePoints, ...line }) =>
        wall === index ? { ...line, left: damagePoints / whole } : [],
      ),
    })),
    smoke: cloudsSeen(battle, force, battle.clouds),
    fires: cloudsSeen(battle, force, battle.standing),
    couriers: force
      ? []
      : battle.couriers.map(({ x, y, realm, force: sender }) => ({ x, y, realm, force: sender })),
  };
}
