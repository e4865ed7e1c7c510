import { delve, PARTIES } from "../support/dungeons.js";

const DUNGEONS = 200;

// The dangers were tuned on other seeds.
const runs = [];
for (let at = 0; at < DUNGEONS; at++) {
  const kits = PARTIES[at % PARTIES.length];
  const { ending, won, seen, dead } = await delve(`measured${at}`, kits);
  runs.push({ size: kits.length, out: ending !== "wiped", whole: won && seen === 14, dead });
}

const share = (some, counts) => `${((100 * some.filter(counts).length) / some.length).toFixed(0)}%`;
const out = runs.filter(({ out }) => out);
console.log(
  `${DUNGEONS} generated dungeons of usual danger, each with a new party that fights as the tactician does`,
);
console.log(`  came out: ${share(runs, ({ out }) => out)} (target: 70 to 90%)`);
console.log(`  of those, beat the boss and saw every room: ${share(out, ({ whole }) => whole)}`);
console.log(`  of those, lost somebody: ${share(out, ({ dead }) => dead > 0)}`);
for (const size of [1, 2, 3, 4, 5])
  console.log(
    `  a party of ${size} came out: ${share(
      runs.filter((run) => run.size === size),
      ({ out }) => out,
    )}`,
  );
