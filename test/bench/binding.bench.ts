import { drawMap } from "../../bot/pictures/map/map.js";
import { FIGHTER, floorPlan } from "../support/floor-plan.js";
import { percentile } from "./rig.js";

const [SIDE, EACH, FIGHTS, ROUNDS] = [60, 10, 6, 6];
const drawn = (at: (x: number, y: number) => string) =>
  Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => at(x, y)).join("")).join(
    "\n",
  );
const PLANS = {
  "an open hall with pillars": drawn((x, y) => (x % 7 === 3 && y % 7 === 3 ? "#" : ".")),
  "36 rooms with doors": drawn((x, y) => {
    if (x % 10 !== 9 && y % 10 !== 9) return ".";
    if (x === SIDE - 1 || y === SIDE - 1 || (x % 10 !== 4 && y % 10 !== 4)) return "#";
    return (x + y) % 30 === 13 ? "+" : ".";
  }),
};

/** Processor time, which a busy machine does not add to. */
async function timed(work: () => Promise<unknown>, times: number[]) {
  const began = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(began);
  times.push((user + system) / 1000);
  return result;
}

console.log(
  `${2 * EACH} combatants on ${SIDE} × ${SIDE} cells, in processor time: median, and 95th percentile`,
);
for (const [name, drawing] of Object.entries(PLANS)) {
  const [rounds, pictures]: number[][] = [[], []];
  for (let fight = 0; fight <= FIGHTS; fight++) {
    // The first fight warms up.
    if (fight === 1) rounds.length = pictures.length = 0;
    const { table } = await floorPlan(drawing, { seed: `bench ${fight}` });
    for (let n = 0; n < EACH; n++) await table.say(`@p${n} /character create name:Hero${n} ${FIGHTER}`);
    for (let n = 0; n < EACH; n++)
      await table.say(`/encounter add monster:${n % 3 ? "ogre" : "goblin archer"}`);
    await table.say("/map deploy binding:true party:E5 foes:AS45");
    for (let round = 0; round < ROUNDS && !table.state.encounters.table.outcome; round++) {
      const { public: card } = await timed(() => table.say("/encounter resolve"), rounds);
      await timed(() => drawMap(card.files[0].job.input), pictures);
    }
  }
  const figures = (times: number[]) =>
    [0.5, 0.95].map((share) => `${percentile(times, share).toFixed(0)} ms`).join(", ");
  console.log(
    `  ${name}: a round ${figures(rounds)} (target: 50); its picture ${figures(pictures)} (target: 300)`,
  );
}
