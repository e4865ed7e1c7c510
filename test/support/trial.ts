import { readShipped } from "../../bot/bundle.js";
import { newCampaign } from "../../engine/campaign/campaign.js";
import { Library } from "../../engine/campaign/library.js";
import { throwawayDice } from "../../engine/core/dice.js";
import { meanRounds } from "../../engine/encounter/forecast/figures.js";
import { Forecast } from "../../engine/encounter/forecast/forecast.js";
import { admitCharacter, buildCharacter, newCharacter } from "../../engine/encounter/roster/character.js";
import { begin, openField, summon } from "../../engine/encounter/roster/muster.js";

const shipped = readShipped();
const FOUR = ["fighter", "barbarian", "scout", "mage"];

/** The fights that the rules give figures for: monster, count, % won, % with a death, rounds. */
export const YARDSTICKS = [
  ["Rat", 8, 100, 0, 3.0],
  ["Skeleton", 4, 100, 2, 3.3],
  ["Goblin", 8, 99.7, 11, 4.3],
  ["Orc", 4, 99.6, 11, 3.9],
  ["Wolf", 4, 100, 14, 3.1],
  ["Troll", 1, 99, 24, 4.0],
  ["Captain", 1, 97, 40, 6.4],
  ["Dragon", 1, 67, 80, 6.6],
] as const;

/** Newly rolled characters of these kits, facing groups of shipped monsters. */
export function newFight(
  kits: readonly string[],
  foes: readonly (readonly [string, number])[],
  seed: string,
) {
  const state = newCampaign();
  const library = new Library(state.library, shipped);
  const play = { state, library, dice: throwawayDice(`party ${seed}`), emit: () => {} };
  kits.forEach((kit, at) => {
    admitCharacter(
      play,
      newCharacter(play, `${kit} ${at}`, kit, buildCharacter(play, {}, library.use("kit", kit))),
    );
  });
  const field = openField(play, "trial", {});
  begin(play, field);
  for (const [monster, count] of foes)
    summon(play, field, { monster: library.use("monster", monster), side: "foe", count });
  return { state, encounter: field.encounter, shipped, seed };
}

export function newPartyAgainst(monster: string, count: number, seed = "trial") {
  return newFight(FOUR, [[monster, count]], seed);
}

/** What each kit declared in the tactician's fights, and the deaths with it and with a party that always attacks. */
export function compare(
  kits: readonly string[],
  foes: readonly (readonly [string, number])[],
  parties: number,
) {
  const turns = new Map<string, Map<string, number>>();
  const play = (policy?: "attack") => {
    const tallies = Array.from({ length: parties }, (_, party) => {
      const forecast = new Forecast(
        { ...newFight(kits, foes, `${party}`), policy },
        undefined,
        (who, action) => {
          if (policy) return;
          const counts = turns.get(who.sheet.kit) ?? new Map();
          const name = action.kind === "ability" ? action.name : action.kind;
          turns.set(who.sheet.kit, counts.set(name, (counts.get(name) ?? 0) + 1));
        },
      );
      for (let fight = 0; fight < 5; fight++) forecast.playOnce();
      return forecast.tally;
    });
    const mean = (figure) => tallies.reduce((sum, tally) => sum + figure(tally), 0) / parties;
    return {
      deaths: mean(({ risks, fights }) => risks.reduce((sum, { fell }) => sum + fell, 0) / fights),
      withDeath: mean(({ withFall, fights }) => withFall / fights),
      won: mean(({ won, fights }) => won / fights),
      rounds: mean(meanRounds),
    };
  };
  return { attacking: play("attack"), tactician: play(), turns };
}

/** The yardsticks were set with intents hidden, for a mage who casts 1d6 for 4 mp while that lasts. */
function makePlain(state) {
  const mage = Object.values(state.combatants).find(({ sheet }) => sheet?.kit === "mage");
  state.settings.intents = "hidden";
  mage.abilities = [{ ability: shipped.entries["ability:spark"], used: 0 }];
  state.declarations[mage.id] = { action: { kind: "ability", name: "Spark" }, stands: true };
}

/** Each of many parties fights a few times, by attacks alone. The first two figures are percentages. */
export function trial(monster: string, count: number, parties: number, fightsEach = 5, asDesigned = false) {
  const sums = { won: 0, withDeath: 0, rounds: 0 };
  for (let party = 0; party < parties; party++) {
    const prospect = newPartyAgainst(monster, count, `${party}`);
    if (asDesigned) makePlain(prospect.state);
    const forecast = new Forecast({ ...prospect, policy: "attack" });
    for (let fight = 0; fight < fightsEach; fight++) forecast.playOnce();
    sums.won += (100 * forecast.tally.won) / fightsEach / parties;
    sums.withDeath += (100 * forecast.tally.withFall) / fightsEach / parties;
    sums.rounds += meanRounds(forecast.tally) / parties;
  }
  return sums;
}
