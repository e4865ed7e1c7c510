import { readShipped } from "../../bot/bundle.js";
import { Library } from "../../engine/campaign/library.js";
import { trial, YARDSTICKS } from "../support/trial.js";

const COUNTS = [1, 2, 3, 4, 6, 8, 12, 20];
const RISKY = 10;
const row = (...cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);

console.log(
  "Four new characters who fight plainly, with intents hidden, 10,000 fights a row; the figures that the rules were designed to are in brackets",
);
row("against", "won", "with a death", "rounds");
for (const [monster, count, ...designed] of YARDSTICKS) {
  const { won, withDeath, rounds } = trial(monster, count, 1000, 10, true);
  const measured = [won, withDeath, rounds].map(
    (figure, at) => `${figure.toFixed(1)}${at < 2 ? "%" : ""} (${designed[at]})`,
  );
  row(`${count} × ${monster}`, ...measured);
}

console.log(`\nThe smallest group of ${COUNTS.join(", ")} that kills somebody in ${RISKY}% of 1,000 fights`);
row("monster", "group", "won", "with a death", "rounds");
const rungOf = (name: string, at = 0) => {
  const figures = trial(name, COUNTS[at], 200, 5);
  return figures.withDeath < RISKY && COUNTS[at + 1]
    ? rungOf(name, at + 1)
    : { name, count: COUNTS[at], ...figures };
};
const rungs = new Library({}, readShipped()).all("monster").map(({ name }) => rungOf(name));
rungs.sort((a, b) => b.count - a.count || a.withDeath - b.withDeath || b.won - a.won);
for (const { name, count, won, withDeath, rounds } of rungs) {
  row(name, count, `${won.toFixed(0)}%`, `${withDeath.toFixed(0)}%`, rounds.toFixed(1));
}
