import type { Campaign } from "../../campaign/campaign.js";
import { newCampaign, revived, TABLE_RULES } from "../../campaign/campaign.js";
import type { Shipped } from "../../campaign/library.js";
import { Library } from "../../campaign/library.js";
import { throwawayDice } from "../../core/dice.js";
import { Transaction } from "../../core/transaction.js";
import type { Play } from "../play.js";
import { draftKey, openField, summon } from "../roster/muster.js";
import type { Prospect, Tally } from "./forecast.js";
import { Forecast } from "./forecast.js";
import { prospectOf } from "./prospect.js";

/** A party, with no more of its campaign than a forecast needs. */
export interface PartyToMatch {
  state: Campaign;
  shipped: Shipped;
  channel: string;
  rested: boolean;
  /** Newcomers mostly just attack. */
  policy?: Prospect["policy"];
}

export interface Foes {
  monster: string;
  count: number;
}

export interface Wish {
  /** The first of these that can be met at all is taken. */
  monsters: readonly string[];
  /** The share of fights in which a character may fall. */
  risk: number;
  /** The most members. */
  most: number;
}

const DRAFT = "supposed foes";
/** Few fights are enough to see that foes are far too many, or far too few. */
const STAGES = [30, 200];

export function partyToMatch(
  campaign: Campaign,
  shipped: Shipped,
  channel: string,
  rested: boolean,
): PartyToMatch {
  const { settings, library, party, combatants, encounters, declarations, counters } = campaign;
  return {
    state: { ...newCampaign(), settings, library, party, combatants, encounters, declarations, counters },
    shipped,
    channel,
    rested,
  };
}

export function forecastOf(
  { state, shipped, channel, rested, policy }: PartyToMatch,
  { monster, count }: Foes,
): Forecast {
  const transaction = new Transaction(revived(state), TABLE_RULES);
  const library = new Library(transaction.draft.library, shipped);
  const play: Play = { state: transaction.draft, library, dice: throwawayDice(DRAFT), emit: () => {} };
  const field = openField(play, draftKey(DRAFT), { draft: DRAFT });
  summon({ ...play, field }, field, { monster: library.use("monster", monster), side: "foe", count });
  return new Forecast({
    ...prospectOf(transaction.finish(), shipped, { channel, draft: draftKey(DRAFT), rested }),
    policy,
  });
}

/** How the party would fare against each of some foes. */
export function tryFoes({
  party,
  foes,
  fights,
}: {
  party: PartyToMatch;
  foes: Foes[];
  fights: number;
}): Tally[] {
  return foes.map((some) => {
    const forecast = forecastOf(party, some);
    while (forecast.tally.fights < fights) forecast.playOnce();
    return forecast.tally;
  });
}

function isWithin(party: PartyToMatch, foes: Foes, risk: number): boolean {
  const forecast = forecastOf(party, foes);
  const { tally } = forecast;
  const share = (): number => Math.max(tally.withFall, tally.fights - tally.won) / tally.fights;
  for (const fights of STAGES) {
    while (tally.fights < fights) forecast.playOnce();
    if (share() > 2 * risk + 0.1) return false;
  }
  return share() <= risk;
}

/** For each wish, the most members that keep within its risk. Where even one is too many, one of its last monster. */
export function matchFoes({ party, wishes }: { party: PartyToMatch; wishes: Wish[] }): Foes[] {
  return wishes.map(({ monsters, risk, most }) => {
    for (const monster of monsters) {
      let [fits, fails] = [0, most + 1];
      while (fails - fits > 1) {
        const count = (fits + fails) >> 1;
        if (isWithin(party, { monster, count }, risk)) fits = count;
        else fails = count;
      }
      if (fits > 0) return { monster, count: fits };
    }
    return { monster: monsters.at(-1) ?? "Rat", count: 1 };
  });
}
