import seedrandom from "seedrandom";
import { scenarioSchema } from "../../engine/battle/setup/scenario.js";

const SIDE = 10_240;
const MIX = [
  "Spearmen",
  "Swordsmen",
  "Archers",
  "Spearmen",
  "Heavy horse",
  "Warband",
  "Slingers",
  "Pikemen",
  "Horse archers",
  "Catapults",
];

/** 1024 × 1024 pixels of hills, woods and ponds, with a river down the middle and a ford every kilometre. */
function country() {
  const random = seedrandom.alea("country");
  const blots = (count: number, radius: number, effect: object) =>
    Array.from({ length: count }, () => ({
      shape: "circle",
      at: [random() * SIDE, random() * SIDE],
      radius: radius * (0.5 + random()),
      ...effect,
    }));
  const river = {
    shape: "line",
    through: [
      [4900, 0],
      [5300, 3500],
      [4950, 7000],
      [5250, SIDE],
    ],
    width: 40,
    paint: "Water",
  };
  const fords = Array.from({ length: 10 }, (_, at) => ({
    shape: "rectangle",
    from: [4800, 560 + at * 1000],
    to: [5400, 640 + at * 1000],
    paint: "Ford",
  }));
  const strokes = [
    ...blots(40, 500, { rise: 25 }),
    ...blots(120, 180, { paint: "Woods" }),
    ...blots(60, 200, { paint: "Field" }),
    ...blots(60, 60, { paint: "Water" }),
    river,
    ...fords,
  ];
  return { name: "Country", width: 1024, height: 1024, scale: 10, strokes };
}

/** Two computer-run hosts of units of 100: in ranks 300 m apart, or scattered among each other at one to 70 m square. */
export function hosts(count: number, layout: "fronts" | "intermingled") {
  const random = seedrandom.alea(`${count} ${layout}`);
  const files = Math.min(250, Math.ceil(Math.sqrt(count * 3)));
  const units = Array.from({ length: count }, (_, at) => {
    const [side, nth] = [at % 2, at >> 1];
    const scatter = () => SIDE / 2 + (random() - 0.5) * Math.sqrt(count) * 70;
    const rank = 150 + Math.floor(nth / files) * 40;
    return {
      name: `Unit ${at}`,
      force: side ? "North" : "South",
      template: MIX[Math.floor(random() * MIX.length)],
      manning: 100,
      facing: side ? 180 : 0,
      at:
        layout === "fronts"
          ? [SIDE / 2 + ((nth % files) - files / 2) * 40, SIDE / 2 + (side ? -rank : rank)]
          : [scatter(), scatter()],
    };
  });
  return scenarioSchema.parse({
    name: "Hosts",
    maps: [country()],
    forces: [{ name: "South" }, { name: "North" }],
    units,
  });
}

const ARMY = [
  ["Heavy horse", -300, 0],
  ["Spearmen", -180, 0],
  ["Swordsmen", -120, 0],
  ["Spearmen", -60, 0],
  ["Pikemen", 0, 0],
  ["Spearmen", 60, 0],
  ["Swordsmen", 120, 0],
  ["Spearmen", 180, 0],
  ["Heavy horse", 300, 0],
  ["Archers", -120, 40],
  ["Archers", 0, 40],
  ["Archers", 120, 40],
  ["Catapults", 0, 80],
] as const;

/** The same army north and south of a field that is the same from either side. */
export function mirrored(south: object, north: object) {
  const both = (x: number, y: number, rest: object) =>
    [1, -1].map((sign) => ({ shape: "circle", at: [1000 + sign * x, 1000 + sign * y], ...rest }));
  const strokes = [
    ...both(500, 500, { radius: 250, rise: 15 }),
    ...both(-620, 200, { radius: 130, paint: "Woods" }),
    ...both(250, 150, { radius: 70, paint: "Scrub" }),
  ];
  const army = (force: string, sign: number) =>
    ARMY.map(([template, x, y], at) => ({
      name: `${force} ${at + 1}`,
      force,
      template,
      facing: sign > 0 ? 0 : 180,
      at: [1000 + sign * x, 1000 + sign * (600 + y)],
    }));
  return scenarioSchema.parse({
    name: "Mirror",
    maps: [{ name: "Plain", width: 250, height: 250, scale: 8, strokes }],
    forces: [
      { name: "South", ...south },
      { name: "North", ...north },
    ],
    units: [...army("South", 1), ...army("North", -1)],
  });
}
