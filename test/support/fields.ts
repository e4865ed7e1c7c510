import seedrandom from "seedrandom";
import { advance } from "../../engine/battle/advance.js";
import { scenarioSchema } from "../../engine/battle/setup/scenario.js";
import { standingOf } from "../../engine/view/battle-staff.js";
import { begin, fieldOf, library, seeded } from "./armies.js";

type Random = () => number;
const between = (random: Random, least: number, most: number) => least + random() * (most - least);
const oneOf = <T>(random: Random, things: readonly T[]) => things[Math.floor(random() * things.length)] as T;

function plan(strokes: object[], forces: [object, object], units: object[]) {
  return scenarioSchema.parse({
    name: "Trial",
    timeLimit: 7200,
    maps: [{ name: "Field", width: 160, height: 160, scale: 10, strokes }],
    forces: [
      { name: "South", ...forces[0] },
      { name: "North", ...forces[1] },
    ],
    units,
  });
}

const troop = (force: string, name: string, template: string, at: number[], rest = {}) => ({
  name: `${force} ${name}`,
  force,
  template,
  at,
  facing: force === "South" ? 0 : 180,
  ...rest,
});

function frontOf(template: string, manning: number) {
  const { depth } = library.use("unit", template);
  return depth ? manning / depth : 2 * Math.sqrt(manning);
}

/** A row of units around a point, a few metres apart. */
function row(
  force: string,
  name: string,
  template: string,
  count: number,
  manning: number,
  [x, y]: number[],
  rest = {},
) {
  const step = frontOf(template, manning) + 4;
  return troop(force, name, template, [x - (step * (count - 1)) / 2, y], {
    manning,
    copies: count,
    step: [step, 0],
    ...rest,
  });
}

const FOOT = ["Spearmen", "Swordsmen", "Pikemen", "Warband", "Levy"];
const ERAS = [
  { foot: FOOT, light: ["Archers", "Slingers", "Peltasts"], horse: ["Heavy horse", "Horse archers"] },
  { foot: FOOT, light: ["Archers", "Slingers"], horse: ["Heavy horse"] },
  {
    foot: ["Line infantry", "Grenadiers"],
    light: ["Riflemen", "Foot battery"],
    horse: ["Cuirassiers", "Hussars"],
  },
];

/** Two armies of one era, of about one size but each of its own make, in rolling country. */
export function fieldBattle(random: Random) {
  const era = oneOf(random, ERAS);
  const manning = Math.round(between(random, 80, 300));
  const blots = (count: number, radius: number, effect: () => object) =>
    Array.from({ length: count }, () => ({
      shape: "circle",
      at: [between(random, 0, 1600), between(random, 0, 1600)],
      radius: between(random, radius / 2, radius),
      ...effect(),
    }));
  const army = (force: string, sign: number) => {
    const [x, y] = [between(random, 750, 850), 800 + sign * 300];
    const wing = (name: string, side: number) =>
      troop(force, name, oneOf(random, era.horse), [x + side * (3 * frontOf(era.foot[0], manning) + 40), y], {
        manning: Math.round(manning / 3),
      });
    const light = oneOf(random, era.light);
    const troops = [
      row(force, "Van", oneOf(random, era.foot), oneOf(random, [4, 5]), manning, [x, y]),
      row(force, "Rear", oneOf(random, era.foot), 2, manning, [x, y + sign * 50]),
      row(force, "Light", light, 2, light === "Foot battery" ? 60 : Math.round(manning / 2), [
        x,
        y - sign * 40,
      ]),
      wing("Left", -1),
      wing("Right", 1),
    ];
    const general = troop(force, "General", "General", [x, y + sign * 100]);
    return [general, ...troops.map((one) => ({ ...one, superior: general.name }))];
  };
  const strokes = [
    ...blots(4, 400, () => ({ rise: between(random, 5, 25) })),
    ...blots(6, 110, () => ({ paint: oneOf(random, ["Woods", "Scrub", "Field", "Marsh"]) })),
  ];
  return plan(strokes, [{}, {}], [...army("South", 1), ...army("North", -1)]);
}

const KILL = { stance: "kill" };
const STAND = { stance: "static" };
const CLOSE_ORDER = ["Spearmen", "Swordsmen", "Pikemen", "Warband", "Levy"];

/** Equal lines, of which the northern stands on a slope of 5 to 15%. */
export function hill(random: Random) {
  const [template, count, manning] = [
    oneOf(random, CLOSE_ORDER),
    oneOf(random, [1, 2, 3]),
    Math.round(between(random, 80, 300)),
  ];
  const ridge = {
    shape: "line",
    through: [
      [0, 600],
      [1600, 600],
    ],
    width: 800,
    rise: between(random, 15, 40),
  };
  return plan(
    [ridge],
    [KILL, STAND],
    [
      row("South", "Foot", template, count, manning, [800, 950]),
      row("North", "Foot", template, count, manning, [800, 800]),
    ],
  );
}

/** Equal numbers. South holds the northern line with one unit, and brings its other in from the side. */
export function flank(random: Random) {
  const [template, manning] = [oneOf(random, CLOSE_ORDER), Math.round(between(random, 80, 300))];
  const side = oneOf(random, [-1, 1]);
  return plan(
    [],
    [KILL, STAND],
    [
      row("South", "Front", template, 1, manning, [800, 860]),
      row("South", "Wing", template, 1, manning, [800 + side * between(random, 90, 130), 795], {
        facing: -90 * side,
      }),
      row("North", "Foot", template, 1, 2 * manning, [800, 800]),
    ],
  );
}

/** 1,000 attack 200 of their own kind, who stand at the end of a bridge or in the open. */
export function crossing(random: Random, river: boolean) {
  const [template, count, width] = [
    oneOf(random, CLOSE_ORDER),
    oneOf(random, [2, 4, 5, 10]),
    oneOf(random, [10, 20]),
  ];
  const strokes = [
    { shape: "rectangle", from: [0, 810], to: [1600, 870], paint: "Water" },
    { shape: "rectangle", from: [800, 810], to: [800 + width, 870], paint: "Bridge" },
  ];
  return plan(
    river ? strokes : [],
    [KILL, STAND],
    [
      row("South", "Foot", template, count, 1000 / count, [800, 960]),
      row("North", "Foot", template, 1, 200, [800 + width / 2, 804]),
    ],
  );
}

/** Horse against a battalion of twice their number. */
export function charge(random: Random, ranks: "square" | "column") {
  const manning = Math.round(between(random, 150, 350));
  return plan(
    [],
    [KILL, STAND],
    [
      troop(
        "South",
        "Horse",
        oneOf(random, ["Cuirassiers", "Lancers", "Heavy horse"]),
        [between(random, 600, 1000), 1200],
        { manning },
      ),
      troop("North", "Foot", "Line infantry", [800, 800], { manning: 2 * manning, ranks }),
    ],
  );
}

/** Eight units against twelve of the same, in three lines. The eight stand all round them, or else in their way. */
export function ring(random: Random, surrounds: boolean) {
  const [template, manning] = [oneOf(random, CLOSE_ORDER), Math.round(between(random, 100, 250))];
  const step = 2 * Math.sqrt(manning) + 4;
  const mass = [0, 1, 2].map((rank) =>
    row("North", `Line ${"ABC"[rank]}`, template, 4, manning, [800, 800 - rank * 25]),
  );
  const around = [
    row("South", "Centre", template, 4, manning, [800, 850]),
    row("South", "Rear", template, 2, manning, [800, 690], { facing: 180 }),
    ...[-1, 1].map((side) =>
      row("South", side < 0 ? "Left" : "Right", template, 1, manning, [800 + side * (2 * step + 55), 785], {
        facing: -90 * side,
      }),
    ),
  ];
  const before = [0, 1].map((rank) =>
    row("South", `Line ${"AB"[rank]}`, template, 4, manning, [800, 850 + rank * 25]),
  );
  return plan([], [KILL, KILL], [...(surrounds ? around : before), ...mass]);
}

/** Fights the battle that a seed draws up, with nobody in command. */
export function trial(seed: string, draw: (random: Random) => ReturnType<typeof plan>) {
  const scenario = draw(seedrandom.alea(seed));
  const battle = begin(scenario, seeded(`${seed} begin`), fieldOf(scenario));
  advance(battle, { seconds: scenario.timeLimit, dice: seeded(seed), record: false });
  const forces = standingOf(battle).forces.map((one) => ({
    ...one,
    share: one.dead / (one.number + one.dead + one.fled + one.captured),
  }));
  const [winner] = battle.outcome?.winners ?? [];
  return {
    why: battle.outcome?.why,
    minutes: battle.second / 60,
    winner: winner && forces[winner - 1]?.name,
    forces,
  };
}
