import type { Entry } from "../../campaign/entries.js";
import { keyOf } from "../../campaign/entries.js";
import { Library } from "../../campaign/library.js";
import { HP_LIMIT, STAT_LIMIT } from "../../core/fields.js";
import { copy } from "../../core/json.js";
import type { Monster } from "../../encounter/entries/monster.js";
import type { Tally } from "../../encounter/forecast/forecast.js";
import { type Foes, forecastOf, type PartyToMatch } from "../../encounter/forecast/match.js";
import type { Adventure, FoeRole, Matched } from "../adventure.js";
import { foesOf, roleOf } from "../adventure.js";
import { charactersHere } from "../tale.js";
import { DANGERS } from "./danger.js";
import { Lots } from "./lots.js";

/** The most of a role for each character. */
const MOST_EACH = { vermin: 1.5, guards: 1.25, brutes: 0.5 };
const LARGEST_BAND = 20;
/** The most attacks that a monster's entry holds. */
const ATTACK_LIMIT = 10;
/** The name in the adventure's library of whatever is chosen as its boss. */
const BOSS = "Matched boss";

/** The most of each role that one party can face. */
interface Opposition {
  bands: Record<FoeRole, Foes>;
  boss: Monster;
}

export interface AdventureToMatch {
  adventure: Adventure;
  party: PartyToMatch;
}

/** The adventure with monsters in the place of its roles, chosen by playing the fights with this party. */
export function matchAdventure({ adventure, party }: AdventureToMatch): Adventure {
  const { matched, ...rest } = copy(adventure);
  if (!matched) return adventure;
  const { library = [] } = rest;
  const { bands, boss } = oppositionOf(matched, withEntries(party, library));
  const lots = new Lots(rest.name);
  for (const foe of foesOf(rest)) {
    const role = roleOf(foe);
    if (!role) continue;
    const { monster, count } = bands[role];
    Object.assign(foe, { monster, count: lots.between(Math.ceil(count * 0.7), count) });
  }
  // A party may meet these straight after another fight.
  for (const band of rest.wandering?.table ?? []) {
    const role = roleOf(band);
    if (role) Object.assign(band, bands[role], { count: Math.ceil(bands[role].count / 2) });
  }
  return { ...rest, library: [...library.filter((entry) => keyOf(entry) !== keyOf(boss)), boss] };
}

function withEntries(party: PartyToMatch, entries: readonly Entry[]): PartyToMatch {
  const added = Object.fromEntries(entries.map((entry) => [keyOf(entry), { entry }]));
  return { ...party, state: { ...party.state, library: { ...party.state.library, ...added } } };
}

function oppositionOf(matched: Matched, party: PartyToMatch): Opposition {
  const { fall, loss } = DANGERS[matched.danger];
  const characters = charactersHere(party).length;
  const band = (role: keyof typeof MOST_EACH): Foes =>
    matchBand(party, matched[role], Math.min(Math.ceil(MOST_EACH[role] * characters), LARGEST_BAND), fall);
  return {
    bands: {
      vermin: band("vermin"),
      guards: band("guards"),
      brutes: band("brutes"),
      boss: { monster: BOSS, count: 1 },
    },
    boss: matchBoss(party, matched.boss, loss),
  };
}

/** Fights are played in batches, and only until it is fairly plain on which side of the line the foes fall. */
const [BATCH, MOST_FIGHTS] = [10, 80];

function isWithin(
  party: PartyToMatch,
  foes: Foes,
  allowed: number,
  count: (tally: Tally) => number,
): boolean {
  const forecast = forecastOf(party, foes);
  const { tally } = forecast;
  const excess = (): number => count(tally) - allowed * tally.fights;
  const doubt = (): number => Math.max(1.5 * Math.sqrt(allowed * (1 - allowed) * tally.fights), 1);
  do for (let fight = 0; fight < BATCH; fight++) forecast.playOnce();
  while (tally.fights < MOST_FIGHTS && Math.abs(excess()) < doubt());
  return excess() <= 0;
}

/** The highest of 1 to `most` that `fits`, or 0. */
function highest(most: number, fits: (step: number) => boolean): number {
  let [low, high] = [0, most + 1];
  while (high - low > 1) {
    const step = (low + high) >> 1;
    if (fits(step)) low = step;
    else high = step;
  }
  return low;
}

/** The strongest monster of which the party can face a fair number, and as many of it as it can. */
function matchBand(party: PartyToMatch, ladder: readonly string[], most: number, fall: number): Foes {
  const bears = (monster: string, count: number): boolean =>
    isWithin(party, { monster, count }, fall, ({ withFall, fights, won }) =>
      Math.max(withFall, fights - won),
    );
  const fewest = Math.ceil(most / 2);
  const monster = ladder.find((one) => bears(one, fewest));
  if (monster)
    return { monster, count: fewest + highest(most - fewest, (more) => bears(monster, fewest + more)) };
  const weakest = ladder.at(-1) as string;
  return { monster: weakest, count: 1 + highest(fewest - 2, (more) => bears(weakest, 1 + more)) };
}

/** A boss is one of these steps of its kind, and at `OWN_STEP` has its kind's own figures. */
const [BOSS_STEPS, OWN_STEP] = [31, 8];

/**
 * A step changes its hp by a tenth, up to twice its own. More hp would only make the fight long, so the steps
 * above its own also sharpen its blows, and each sixth adds another.
 */
function bossAt(monster: Monster, step: number): Monster {
  const above = Math.max(step - OWN_STEP, 0);
  const { hp, offence, attacks } = monster;
  const again = attacks.filter(({ alone, windUp, recharge }) => !alone && !windUp && !recharge).slice(0, 1);
  return {
    ...monster,
    name: BOSS,
    text: undefined,
    count: 1,
    hp: Math.min(Math.ceil(hp * 2 ** Math.min(step / OWN_STEP - 1, 1)), HP_LIMIT),
    offence: Math.min(offence + 2 * above, STAT_LIMIT),
    attacks: [...attacks, ...Array.from({ length: Math.floor(above / 6) }, () => again).flat()].slice(
      0,
      ATTACK_LIMIT,
    ),
  };
}

/** The strongest kind that the party can face at two thirds of its hp, at the highest step that the party can bear. */
function matchBoss(party: PartyToMatch, ladder: readonly string[], loss: number): Monster {
  const library = new Library(copy(party.state.library), party.shipped);
  const kinds = ladder.map((name) => library.use("monster", name));
  const bears = (boss: Monster): boolean =>
    isWithin(
      withEntries(party, [boss]),
      { monster: BOSS, count: 1 },
      loss,
      ({ fights, won }) => fights - won,
    );
  const kind = kinds.find((one) => bears(bossAt(one, 3))) ?? (kinds.at(-1) as Monster);
  return bossAt(
    kind,
    highest(BOSS_STEPS, (step) => bears(bossAt(kind, step))),
  );
}
