import { TeamGenerators } from "@pkmn/randoms";
import { Battle, Teams } from "@pkmn/sim";
import { Forecast } from "../../engine/encounter/forecast/forecast.js";
import { newPartyAgainst } from "../support/trial.js";

const PASSES = 5;
const FORMAT = "gen9randombattle";

// The teams are made beforehand, and the battles are driven directly, so that only the resolving of moves is timed.
Teams.setGeneratorFactory(TeamGenerators);
const teams = Array.from({ length: 40 }, (_, n) =>
  Teams.pack(Teams.generate(FORMAT, { seed: `1,2,3,${n}` })),
);

function moves(): number {
  let count = 0;
  for (let n = 0; n < teams.length; n += 2) {
    const battle = new Battle({
      formatid: FORMAT,
      seed: `4,5,6,${n}`,
      p1: { team: teams[n] },
      p2: { team: teams[n + 1] },
    });
    while (!battle.ended && battle.turn < 200) {
      // Each side tries one of its four moves in turn, and else takes the first thing that it may do.
      const wanted = battle.sides.filter((side) => !side.isChoiceDone());
      for (const side of wanted) if (!side.choose(`move ${1 + (battle.turn % 4)}`)) side.autoChoose();
      battle.commitChoices();
    }
    count += battle.log.filter((line) => line.startsWith("|move|")).length;
  }
  return count;
}

function blows(): number {
  let count = 0;
  // Copied as the worker copies it. The party only attacks, since the tactician's spells and plans are no blows.
  const prospect = { ...JSON.parse(JSON.stringify(newPartyAgainst("Goblin", 8))), policy: "attack" };
  const forecast = new Forecast(prospect, ({ type }) => {
    if (type === "blow") count++;
  });
  for (let fight = 0; fight < 20_000; fight++) forecast.playOnce();
  return count;
}

function timed(work: () => number): { count: number; rate: number } {
  const began = performance.now();
  const count = work();
  return { count, rate: (count * 1000) / (performance.now() - began) };
}

const passes = Array.from({ length: PASSES }, () => [timed(moves), timed(blows)]);
const [theirs, ours] = [0, 1].map((side) => Math.max(...passes.map((pass) => pass[side].rate)));
const figure = (value: number) => Math.round(value).toLocaleString("en");
console.log(`On one thread, the best of ${PASSES} passes of each, taken in turn`);
console.log(
  `  @pkmn/sim, ${teams.length / 2} random battles: ${figure(theirs)} moves a second (checksum ${passes[0][0].count})`,
);
console.log(
  `  whole fights against eight goblins: ${figure(ours)} blows a second (checksum ${passes[0][1].count})`,
);
console.log(`  ratio: ${figure(ours / theirs)} (target: at least 200)`);
