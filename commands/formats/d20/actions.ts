import { isRecord } from "../data.js";
import { labelKey } from "../fields/phrases.js";
import { DICE, figureIn, meanIn, type StatBlock, wordsIn } from "./stat-block.js";

/** One attack of a d20 monster. */
export interface OldAttack {
  name: string;
  /** All that is said of it, in lower case. */
  words: string;
  toHit?: number;
  /** Its mean damage. */
  mean?: number;
  ranged?: boolean;
}

export interface Routine {
  /** What it makes in one turn. */
  attacks: OldAttack[];
  /** A breath or the like, with the chance each round that it comes back. */
  blast?: OldAttack & { chance: number };
}

const MOST_ATTACKS = 6;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const COUNT = `(${COUNTS.join("|")})`;

/** A monster's attacks, from the prose of the fifth edition or the short lists of older ones. */
export function routineOf(block: StatBlock): Routine {
  const given = block.value("actions");
  const paragraphs = (Array.isArray(given) ? given : [given]).slice(0, 50).flatMap(paragraphsOf);
  const routine = paragraphs.some((text) => /to hit|attack roll|hit:|saving throw/i.test(text))
    ? fromProse(paragraphs)
    : { attacks: fromList(paragraphs.join(", "), block.words("damage")) };
  return { ...routine, attacks: routine.attacks.slice(0, MOST_ATTACKS) };
}

/** Each action as "Name. What it does". */
function paragraphsOf(action: unknown): string[] {
  if (!isRecord(action)) {
    return wordsIn(action)
      .split(/\n+|(?<=\.) (?=[A-Z][^.:\n]{1,40}\. ?(?:Melee|Ranged))/)
      .filter((text) => text.trim() !== "");
  }
  const member = (...labels: string[]): unknown =>
    Object.entries(action).find(([key]) => labels.includes(labelKey(key)))?.[1];
  const prose = wordsIn(member("desc", "description", "entry", "text"));
  const toHit = figureIn(member("attackbonu", "tohit", "bonu"));
  const figures = `${toHit === undefined ? "" : `+${toHit} to hit. `}Hit: ${wordsIn(member("damage", "damagedice"))}`;
  const usage =
    isRecord(action.usage) && action.usage.min_value ? ` (Recharge ${wordsIn(action.usage.min_value)})` : "";
  return [`${wordsIn(member("name"))}${usage}. ${prose || figures}`];
}

function fromProse(paragraphs: readonly string[]): Routine {
  const actions = paragraphs.map((text): OldAttack => {
    const words = text.toLowerCase();
    const toHit = /([+-]\d+) to hit|attack roll: ?([+-]\d+)/.exec(words);
    // What follows "plus" comes with the same blow; what follows "or" is another way to strike it.
    const [first = "", ...more] =
      (/(?:hit:|failure:|tak(?:es|ing)) ?(.*)/s.exec(words)?.[1] ?? "")
        .split(/\. | or /)[0]
        ?.split(" plus ") ?? [];
    const mean = meanIn(first);
    return {
      name: (text.split(/[.(:]/)[0] ?? "").trim(),
      words,
      toHit: toHit ? Number(toHit[1] ?? toHit[2]) : undefined,
      mean: mean && more.reduce((sum, part) => sum + (meanIn(part) ?? 0), mean),
      ranged: /ranged/.test(words) && !/melee/.test(words),
    };
  });
  const blows = actions
    .filter(({ toHit, words }) => toHit !== undefined || /^[^.]*\. ?hit: ?\d/.test(words))
    .sort((a, b) => Number(a.ranged) - Number(b.ranged) || (b.mean ?? 0) - (a.mean ?? 0));
  const blast = actions.find(
    ({ toHit, mean, words }) => toHit === undefined && mean && /recharge \d|breath/.test(words),
  );
  const lowest = Number(/recharge (\d)/.exec(blast?.words ?? "")?.[1] ?? 5);
  const several = actions.find(({ name }) => /^multi-?attack/i.test(name));
  return {
    attacks: several ? severalOf(several.words, blows) : blows.slice(0, 1),
    blast: blast && { ...blast, chance: Math.round((100 * Math.max(1, 7 - lowest)) / 6) },
  };
}

/** "Makes three attacks: one with its bite and two with its claws." Those that it does not name are its best. */
function severalOf(words: string, blows: readonly OldAttack[]): OldAttack[] {
  const [sentence = "", word = "two"] = new RegExp(`makes? (?:\\w+ )?${COUNT}[^.]*`).exec(words) ?? [];
  const named = blows.flatMap((blow) => {
    const stem = blow.name.toLowerCase().replace(/[^\p{L} ]|s$/gu, "");
    const count = new RegExp(`${COUNT} (?:attacks? )?(?:with (?:its|his|her|their) |to )?${stem}`).exec(
      sentence,
    )?.[1];
    return Array<OldAttack>(COUNTS.indexOf(count ?? "") + 1).fill(blow);
  });
  const stated = COUNTS.indexOf(word) + 1;
  // "One bite attack and two claw attacks" states no total.
  const total = / and /.test(sentence) && !/:| or /.test(sentence) ? Math.max(stated, named.length) : stated;
  return [...named, ...Array<OldAttack | undefined>(total).fill(blows[0])]
    .slice(0, total)
    .flatMap((blow) => blow ?? []);
}

/** "2 claws +5 (1d6+3) and bite +3 (1d8)"; or "2 claws/1 bite", with "1d3/1d3/1d8" in a column of its own. */
function fromList(list: string, damage: string): OldAttack[] {
  const [first = ""] = list.toLowerCase().split(/ or (?![^(]*\))/);
  const bonus = /^ ?[+-]\d+ ?$/.test(first) ? Number(first) : undefined;
  const listed = (bonus === undefined ? first.split(/(?:[,;/]| and )(?![^(]*\))(?! ?\+)/) : [])
    .slice(0, MOST_ATTACKS)
    .flatMap((words) => {
      const [, count = 1, name = ""] = /^ ?(?:(\d+)(?![\dd]) ?[x×]? ?)?([\p{L} '-]*)/u.exec(words) ?? [];
      const dice = /\((.*)/.exec(words)?.[1] ?? DICE.exec(words)?.[0] ?? "";
      const toHit = /(?:^| )([+-]\d+)/.exec(words.replace(DICE, "").split("(")[0] ?? "")?.[1];
      const attack = {
        name: name.trim(),
        words,
        toHit: toHit ? Number(toHit) : undefined,
        mean: meanIn(dice),
      };
      return words.trim() === "" ? [] : Array<OldAttack>(Math.min(Number(count), MOST_ATTACKS)).fill(attack);
    });
  const means = (damage.split(/ or /)[0] ?? "").split(/[/,;]/).flatMap((part) => meanIn(part) ?? []);
  // A damage for each attack, or one for each sort of attack.
  const sorts = [...new Set(listed)];
  const count = listed.length || Math.max(means.length, Number(bonus !== undefined));
  return Array.from({ length: Math.min(count, MOST_ATTACKS) }, (_, at) => {
    const attack = listed[at] ?? { name: "", words: damage, toHit: bonus };
    const own = means.length === sorts.length ? means[sorts.indexOf(attack)] : means[at];
    return { ...attack, mean: attack.mean ?? own ?? means.at(-1) };
  });
}
