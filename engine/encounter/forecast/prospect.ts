import { type Campaign, newCampaign, TABLE_RULES } from "../../campaign/campaign.js";
import { Library, type Shipped } from "../../campaign/library.js";
import { throwawayDice } from "../../core/dice.js";
import { refuse } from "../../core/refusal.js";
import { Transaction } from "../../core/transaction.js";
import { type Combatant, isStanding } from "../combatant.js";
import { type Encounter, isRunning } from "../encounter.js";
import { standDown } from "../ending.js";
import { lookAround } from "../map/sighting.js";
import { type Field, lookUp, type Play, present } from "../play.js";
import { ambush, begin, deploy, openField, takeIn, takeOutOfFight } from "../roster/muster.js";
import { rest } from "../travel.js";
import type { Prospect } from "./forecast.js";
import { stage } from "./stage.js";

/** The campaign's own dice are never used, so a forecast tells nothing of the rolls to come. */
const SEED = "forecast";

export interface Supposition {
  channel: string;
  /** The key of a draft, which joins the channel's fight as it would if it were started. */
  draft?: string;
  /** The ids of the only ones who fight on its side. */
  party?: string[];
  ambush?: "party" | "foes";
  rested?: boolean;
}

/** The channel's fight as it would be if all that is supposed were done, and every hidden combatant took part. */
export function prospectOf(committed: Campaign, shipped: Shipped, supposed: Supposition): Prospect {
  const transaction = new Transaction(committed, TABLE_RULES);
  const { draft } = transaction;
  const play: Play = {
    state: draft,
    library: new Library(draft.library, shipped),
    dice: throwawayDice(SEED),
    emit: () => {},
  };
  if (supposed.rested && !supposed.draft && isRunning(committed.encounters[supposed.channel])) {
    refuse("The party cannot rest in the middle of a fight. Name a draft, or leave out rested.");
  }
  // After a rest, a draft is a fight of its own, whatever is going on now.
  const key = supposed.rested && supposed.draft ? "supposed" : supposed.channel;
  const field = openField(play, key, {});
  const prepared = supposed.draft === undefined ? undefined : draft.encounters[supposed.draft];
  if (!isRunning(committed.encounters[key])) {
    gather(play, supposed);
    begin(play, field);
    if (prepared)
      Object.assign(field.encounter, { distance: prepared.distance, distanceHeld: prepared.distanceHeld });
  }
  if (supposed.party) choose(play, field, lookUp(draft, supposed.party));
  if (prepared) deploy({ ...play, field }, field, prepared);
  if (supposed.ambush) ambush(play, field, supposed.ambush);
  if (!field.foes.some((who) => who.side === "foe" && isStanding(who))) {
    refuse("There is no foe to fight. Add one with /encounter add, or name a draft.");
  }
  if (!field.party.some(isStanding))
    refuse("Nobody in the party is able to fight. /character create makes a character.");
  for (const who of [...field.party, ...field.foes]) if (who.side !== "neutral") who.hidden = undefined;

  if (field.board) lookAround({ ...play, field }, field.board);

  const {
    settings,
    library,
    party,
    combatants,
    encounters,
    declarations,
    counters,
    maps,
    boards,
    positions,
  } = transaction.finish();
  const encounter = encounters[key] as Encounter;
  // Whoever is summoned needs an id of its own.
  const state = stage(
    {
      ...newCampaign(),
      settings,
      library,
      party,
      combatants,
      declarations,
      counters,
      ...(encounter.binding && { maps, boards, positions }),
    },
    encounter,
  );
  return { state, encounter, shipped, seed: SEED };
}

/** Readies the party for a new fight. It is borrowed from other fights if it is to rest, or if all are in them. */
function gather(play: Play, { rested }: Supposition): void {
  const { state } = play;
  if (rested || !present(state).some(isStanding)) {
    for (const who of lookUp(state, state.party.order)) if (who.encounter !== undefined) standDown(play, who);
  }
  // Growth is a matter of luck, which one supposed rest would settle for every fight.
  state.settings.growth = "off";
  if (rested) rest(play);
}

function choose(play: Play, field: Field, named: Combatant[]): void {
  for (const who of field.party) if (!named.includes(who)) takeOutOfFight(play, field, who);
  for (const who of named) takeIn(field, who);
}
