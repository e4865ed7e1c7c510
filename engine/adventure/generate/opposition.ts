import { LRUCache } from "lru-cache";
import { newCampaign } from "../../campaign/campaign.js";
import { keyOf } from "../../campaign/entries.js";
import { Library } from "../../campaign/library.js";
import { throwawayDice } from "../../core/dice.js";
import { HP_LIMIT } from "../../core/fields.js";
import { copy } from "../../core/json.js";
import { isCharacter } from "../../encounter/combatant.js";
import type { Monster } from "../../encounter/entries/monster.js";
import type { Tally } from "../../encounter/forecast/forecast.js";
import { type Foes, forecastOf, type PartyToMatch } from "../../encounter/forecast/match.js";
import { type Play, present } from "../../encounter/play.js";
import { admitCharacter, buildCharacter, newCharacter } from "../../encounter/roster/character.js";
import type { Danger } from "./danger.js";
import { DANGERS } from "./danger.js";
import type { FoeRole, Theme } from "./theme.js";

/** The most of a role for each character. */
const MOST_EACH: Record<FoeRole, number> = { vermin: 1.5, guards: 1.25, brutes: 0.5 };
const LARGEST_BAND = 20;
const SUPPOSED_PARTY = ["fighter", "scout", "cleric"];

/** The foes of a theme, matched to one party. */
export interface Opposition {
  bands: Record<FoeRole, Foes>;
  boss: Monster;
  /** How many characters they were matched to. */
  characters: number;
}

/** Matching plays some thousands of fights, and a party often asks for several dungeons. */
const matched = new LRUCache<string, Opposition>({ max: 50 });

export function oppositionOf(theme: Theme, given: PartyToMatch, danger: Danger): Opposition {
  const party = countOfCharacters(given) > 0 ? given : supposedParty(given);
  const key = JSON.stringify([theme.foes, theme.boss.ladder, danger, party.state]);
  const known = matched.get(key);
  if (known) return known;
  const { fall, loss } = DANGERS[danger];
  const characters = countOfCharacters(party);
  const band = (role: FoeRole): Foes =>
    matchBand(
      party,
      theme.foes[role].ladder,
      Math.min(Math.ceil(MOST_EACH[role] * characters), LARGEST_BAND),
      fall,
    );
  const opposition = {
    bands: { vermin: band("vermin"), guards: band("guards"), brutes: band("brutes") },
    boss: matchBoss(party, theme.boss.ladder, loss),
    characters,
  };
  matched.set(key, opposition);
  return opposition;
}

function countOfCharacters({ state }: PartyToMatch): number {
  return present(state).filter((who) => isCharacter(who) && who.status !== "dead").length;
}

function supposedParty({ state: { library, settings }, ...rest }: PartyToMatch): PartyToMatch {
  const state = { ...newCampaign(), library: copy(library), settings };
  const play: Play = {
    state,
    library: new Library(state.library, rest.shipped),
    dice: throwawayDice("party"),
    emit: () => {},
  };
  const middling = { hardiness: 15, agility: 14, charisma: 13 };
  for (const kit of SUPPOSED_PARTY)
    admitCharacter(
      play,
      newCharacter(play, kit, kit, buildCharacter(play, middling, play.library.use("kit", kit))),
    );
  return { ...rest, state };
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

/** A boss has from half to four times its kind's hp, in steps of a seventh. */
const BOSS_STEPS = 15;
const BOSS = "supposed boss";

/** The strongest monster that the party can face at two thirds of its hp, with as much hp as the party can bear. */
function matchBoss(party: PartyToMatch, ladder: readonly string[], loss: number): Monster {
  const library = new Library(copy(party.state.library), party.shipped);
  const scaled = (kind: string, step: number): Monster => {
    const monster = library.use("monster", kind);
    return {
      ...monster,
      count: 1,
      hp: Math.min(Math.ceil((monster.hp / 2) * 8 ** (step / BOSS_STEPS)), HP_LIMIT),
    };
  };
  const bears = (monster: Monster): boolean => {
    const entry = { ...monster, name: BOSS };
    const state = { ...party.state, library: { ...party.state.library, [keyOf(entry)]: { entry } } };
    return isWithin(
      { ...party, state },
      { monster: BOSS, count: 1 },
      loss,
      ({ fights, won }) => fights - won,
    );
  };
  const kind = ladder.find((one) => bears(scaled(one, 2))) ?? (ladder.at(-1) as string);
  return scaled(
    kind,
    highest(BOSS_STEPS, (step) => bears(scaled(kind, step))),
  );
}
