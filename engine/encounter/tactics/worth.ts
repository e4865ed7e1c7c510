import type { Amount } from "../../core/amount.js";
import { rollAmount } from "../../core/amount.js";
import type { ConditionName } from "../../effects/conditions.js";
import { aimOf } from "../abilities/powers.js";
import type { Ability } from "../entries/ability.js";
import type { Play } from "../play.js";

/** The mean wound of a plain attack with a sword, which is the unit of worth. */
const PLAIN_WOUND = 4;
/** How often a foe fails a save, for all that the players know. */
const UNSAVED = 0.7;

/** No effect is counted on for more rounds than this. */
const LASTING = 2;

/** The share of a foe's harm that each condition takes away while it holds. */
const HAMPERING: Partial<Record<ConditionName, number>> = {
  "disable-action": 1,
  insane: 1,
  "random-friend": 1,
  "fail-action": 1,
  "fail-attack": 1,
  "reduce-damage": 0.8,
  "random-action": 0.6,
  "random-target": 0.4,
};

/** What can be told of an ability from its entry alone, for one whom it reaches. */
export interface Appraisal {
  friendly: boolean;
  /** In plain attacks with a sword. */
  damage: number;
  /** In the user's own plain attacks. */
  blows: number;
  /** How many rounds of a foe's harm it stops. */
  hampers: number;
  /** What it adds to each blow that the party strikes, by helping a friend or by laying a foe open. */
  opens: number;
  /** Hp given, for good or for a while. */
  heals: number;
  shelters: number;
}

const APPRAISALS = new WeakMap<Ability, Appraisal>();

function meanOf(amount: Amount = 0): number {
  return (rollAmount(amount, () => 1) + rollAmount(amount, (sides) => sides)) / 2;
}

/** How much more a blow does with these bonuses. */
export function blowWorth(offence: number, damage: number): number {
  return Math.max(1 + offence / 35, 0) * Math.max(1 + damage / 5, 0.2);
}

function appraised({ library }: Play, ability: Ability): Appraisal {
  const { blow, chance, save, windUp } = ability;
  const friendly = aimOf(ability) === "friend";
  const works = chance / 100 / (windUp ? 2 : 1);
  const [damage, heals] = [
    (meanOf(ability.damage) * (save ? 0.85 : 1) * works) / PLAIN_WOUND,
    meanOf(ability.heal) * works,
  ];
  const blows = blow ? blow.times * blowWorth(blow.offence, blow.damage) * works : 0;
  let [hampers, opens, shelters] = [0, 0, 0];
  for (const name of ability.effects) {
    const {
      conditions = [],
      stats = {},
      temporaryHp,
      save,
      duration = LASTING,
    } = library.find("effect", name) ?? {};
    const lands = works * (blow ? 0.5 : 1) * (save ? UNSAVED : 1);
    const { offence = 0, damage = 0, natural = 0 } = stats;
    const stopped = conditions.reduce(
      (sum, { name, chance }) => sum + ((HAMPERING[name] ?? 0) * chance) / 100,
      0,
    );
    hampers +=
      lands * Math.min(meanOf(duration), LASTING) * Math.min(stopped + Math.max(-offence, 0) / 40, 1);
    opens += lands * ((friendly ? blowWorth(offence, damage) : blowWorth(-natural, 0)) - 1);
    shelters += lands * meanOf(temporaryHp);
  }
  return { friendly, damage, blows, hampers: Math.min(hampers, LASTING), opens, heals, shelters };
}

export function appraise(play: Play, ability: Ability): Appraisal {
  const known = APPRAISALS.get(ability);
  if (known) return known;
  const appraisal = appraised(play, ability);
  APPRAISALS.set(ability, appraisal);
  return appraisal;
}
