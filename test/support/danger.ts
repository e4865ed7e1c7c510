import { Library } from "../../engine/campaign/library.js";
import { throwawayDice } from "../../engine/core/dice.js";
import type { Monster } from "../../engine/encounter/entries/monster.js";
import { meanRounds } from "../../engine/encounter/forecast/figures.js";
import { Forecast } from "../../engine/encounter/forecast/forecast.js";
import { fieldOf } from "../../engine/encounter/play.js";
import { summon } from "../../engine/encounter/roster/muster.js";
import { newFight } from "./trial.js";

/** Four new characters against a group of any monster: the shares of fights lost and with a death, and their rounds. */
export function against(monster: Monster, count: number, parties: number, each = 4) {
  const sums = { lost: 0, withDeath: 0, rounds: 0 };
  for (let party = 0; party < parties; party++) {
    const prospect = newFight(["fighter", "barbarian", "scout", "mage"], [], `${party}`);
    const { state, encounter, shipped } = prospect;
    const library = new Library(state.library, shipped);
    library.useAllOf(monster);
    const play = { state, library, dice: throwawayDice(`foes ${party}`), emit: () => {} };
    summon(play, fieldOf(state, encounter), { monster, side: "foe", count });
    const forecast = new Forecast(prospect);
    for (let fight = 0; fight < each; fight++) forecast.playOnce();
    sums.lost += (1 - forecast.tally.won / each) / parties;
    sums.withDeath += forecast.tally.withFall / each / parties;
    sums.rounds += meanRounds(forecast.tally) / parties;
  }
  return sums;
}

/** From 0 to 6: the shares lost and with a death, summed over groups of 1, 3 and 8. */
export function dangerOf(monster: Monster, parties: number): number {
  return [1, 3, 8]
    .map((count) => against(monster, count, parties))
    .reduce((sum, one) => sum + one.lost + one.withDeath, 0);
}
