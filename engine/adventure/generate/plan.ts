import { type Direction, OPPOSITE } from "../directions.js";
import type { Lots } from "./lots.js";

/** A room of a floor plan, before it has a name or anything in it. */
export interface Chamber {
  x: number;
  y: number;
  /** How many locks lie between it and the entrance. */
  zone: number;
  /** The room from which it was dug. */
  parent?: Chamber;
  depth: number;
  ways: Partial<Record<Direction, Chamber>>;
  part?: "entrance" | "refuge" | "vault" | "lair";
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
type Compass = keyof typeof STEPS;
const COMPASS = Object.keys(STEPS) as Compass[];

/** The entrance and three rooms that make a ring with it, then the vault and the lair. */
export const FEWEST_ROOMS = 6;
export const MOST_ROOMS = 300;
const ROOMS_TO_A_ZONE = 6;
/** The share of walls between rooms of one zone that are broken through. */
const LOOPS = 0.3;

/**
 * A plan of so many rooms, the entrance first. It is dug northward zone by zone. Each zone ends in a refuge, whose
 * north door is the only way to the next, and the last such door leads to the lair. One vault lies off the rest.
 */
export function digPlan(lots: Lots, rooms: number, mostLocks: number): Chamber[] {
  const plan: Chamber[] = [];
  const cells = new Map<string, Chamber>();
  const beside = ({ x, y }: Chamber, way: Compass): [number, number] => [
    x + STEPS[way][0],
    y + STEPS[way][1],
  ];
  const neighbour = (from: Chamber, way: Compass): Chamber | undefined => cells.get(`${beside(from, way)}`);
  const join = (from: Chamber, way: Compass, to: Chamber): void => {
    from.ways[way] = to;
    to.ways[OPPOSITE[way]] = from;
  };
  const add = (chamber: Chamber): Chamber => {
    plan.push(chamber);
    cells.set(`${[chamber.x, chamber.y]}`, chamber);
    return chamber;
  };
  const dig = (parent: Chamber, way: Compass, zone = parent.zone): Chamber => {
    const [x, y] = beside(parent, way);
    const chamber = add({ x, y, zone, parent, depth: parent.depth + 1, ways: {} });
    join(parent, way, chamber);
    return chamber;
  };
  // Nothing lies south of the entrance, where the way out is. A small plan stays narrow enough for one picture.
  const reach = Math.max(2, Math.round(Math.sqrt(rooms) / 2));
  const digFromAny = (among: readonly Chamber[]): Chamber => {
    const faces = among.flatMap((from) =>
      COMPASS.flatMap((way) => {
        const [x, y] = beside(from, way);
        return neighbour(from, way) || y > 0 || Math.abs(x) > reach ? [] : { from, way };
      }),
    );
    const { from, way } = faces[lots.between(0, faces.length - 1)] as (typeof faces)[number];
    return dig(from, way);
  };

  const entrance = add({ x: 0, y: 0, zone: 0, depth: 0, ways: {}, part: "entrance" });
  const side = lots.chance(0.5) ? "east" : "west";
  join(dig(entrance, side), "north", dig(dig(entrance, "north"), side));

  const body = rooms - 2;
  const zones = Math.min(Math.max(Math.floor(body / ROOMS_TO_A_ZONE), 1), mostLocks);
  for (let zone = 0; zone < zones; zone++) {
    const own = (): Chamber[] => plan.filter((chamber) => chamber.zone === zone);
    while (plan.length < Math.round((body * (zone + 1)) / zones)) digFromAny(own());
    for (const from of own()) {
      for (const way of ["north", "east"] as const) {
        const to = neighbour(from, way);
        if (to?.zone === zone && lots.chance(LOOPS)) join(from, way, to);
      }
    }
    // Nothing has been dug beyond the northernmost room, so there is always room to go on.
    const refuge = own().reduce((best, one) =>
      one.y < best.y || (one.y === best.y && one.depth > best.depth) ? one : best,
    );
    refuge.part = "refuge";
    const beyond = dig(refuge, "north", zone + 1);
    if (zone === zones - 1) beyond.part = "lair";
  }
  digFromAny(plan.filter(({ part }) => part !== "lair" && part !== "entrance")).part = "vault";
  return plan;
}
