import { compare } from "../support/trial.js";

const [F, B, S, M, C, A] = ["fighter", "barbarian", "scout", "mage", "cleric", "archer"];

/** The kits and the tactician are tuned on these, which `TUNING=1` plays. */
const TUNING = [
  [[F, B, S, M], { Orc: 8 }],
  [[F, C, A, M], { Goblin: 5, Kobold: 5, Hobgoblin: 2 }],
  [[B, S, C, A], { Wolf: 5 }],
  [[F, B, C, A], { Troll: 1, Goblin: 4 }],
  [[F, S, M, A], { Ogre: 2, Goblin: 3 }],
  [[B, C, S, M], { Necromancer: 1, Zombie: 2 }],
  [[F, B, M, C], { Minotaur: 1, Wolf: 2 }],
  [[F, S, C, A], { "Cult Leader": 1, Cultist: 5, Ghoul: 2 }],
] as const;

const MEASURED = [
  [[F, B, C, M], { Hobgoblin: 5 }],
  [[F, S, A, M], { Bandit: 8 }],
  [[B, S, C, A], { "Goblin Boss": 1, Goblin: 4, "Goblin Archer": 2 }],
  [[F, B, S, A], { "Orc Warlord": 1, Orc: 2 }],
  [[F, C, S, M], { Ghoul: 4 }],
  [[B, F, A, M], { "Hill Giant": 1, Orc: 2 }],
  [[F, B, C, S], { "Barrow King": 1, Skeleton: 2 }],
  [[F, C, A, M], { "Pack Leader": 1, Wolf: 2 }],
  [[B, S, C, M], { "Brood Mother": 1, "Giant Spider": 1 }],
  [[F, B, A, C], { Sorcerer: 1, Guard: 3 }],
] as const;

const PARTIES = 200;
const row = (...cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);
const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

console.log(`${PARTIES} newly rolled parties, five fights each. A party that always attacks → the tactician`);
row("party", "against", "won", "with a death", "deaths a fight", "rounds");
const deaths = { attacking: 0, tactician: 0 };
const used = new Map<string, Map<string, number>>();
for (const [kits, foes] of process.env.TUNING ? TUNING : MEASURED) {
  const { attacking, tactician, turns } = compare(kits, Object.entries(foes), PARTIES);
  const both = (words) => `${words(attacking)} → ${words(tactician)}`;
  row(
    kits.join(", "),
    Object.entries(foes)
      .map(([name, count]) => `${count} ${name}`)
      .join(", "),
    both(({ won }) => percent(won)),
    both(({ withDeath }) => percent(withDeath)),
    both(({ deaths }) => deaths.toFixed(2)),
    both(({ rounds }) => rounds.toFixed(1)),
  );
  deaths.attacking += attacking.deaths;
  deaths.tactician += tactician.deaths;
  for (const [kit, counts] of turns) {
    const all = used.get(kit) ?? new Map();
    for (const [name, count] of counts) used.set(kit, all.set(name, (all.get(name) ?? 0) + count));
  }
}
console.log(
  `\nThe tactician suffers ${percent(deaths.tactician / deaths.attacking)} of the deaths (target: 50% at most; 3 to 7 rounds)`,
);
console.log("\nEach kit's turns (target: three actions or more, and none over 70%)");
for (const [kit, counts] of used) {
  const total = [...counts.values()].reduce((a, b) => a + b);
  const shares = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([name, count]) => `${name} ${percent(count / total)}`);
  console.log(`  ${kit}: ${shares.join(", ")}`);
}
