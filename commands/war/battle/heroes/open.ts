import type { Battle } from "../../../../engine/battle/battle.js";
import { effectsOn } from "../../../../engine/battle/effects.js";
import { freshMeetings, inMeleeWith } from "../../../../engine/battle/heroes.js";
import type { Unit } from "../../../../engine/battle/unit.js";
import type { BattleRecord } from "../../../../engine/campaign/battles.js";
import { detachment, drawUp, heroesOf, MELEE_MEMBERS } from "../../../../engine/campaign/melee.js";
import { COUNT_LIMIT } from "../../../../engine/core/fields.js";
import { findByName, listed, matches } from "../../../../engine/core/names.js";
import { refuse } from "../../../../engine/core/refusal.js";
import { begin, openField } from "../../../../engine/encounter/roster/muster.js";
import { command } from "../../../frame/command.js";
import { bold, channelMention, lines, small } from "../../../frame/markup.js";
import { optional } from "../../../frame/option.js";
import { integer } from "../../../options/basic.js";
import { playOf, runningField } from "../../../skirmish/encounter/find-fight.js";
import { STARTED } from "../../access/examples.js";
import { runningBattle } from "../../access/find-battle.js";
import { loadBattle } from "../../access/load-battle.js";
import { unitName } from "../../access/options.js";
import { checkFresh } from "../buttons.js";
import { checkNotWaiting } from "./waiting.js";

/** Unnamed, it is the unit whose meeting stopped the turn, or else any with characters that is in a melee. */
function partyUnit(battle: Battle, name: string | undefined): Unit {
  const live = battle.units.filter(({ live }) => live);
  if (name !== undefined) return findByName(name, live, "unit on the field");
  return (
    freshMeetings(battle)[0] ??
    live.find((unit) => unit.characters.length > 0 && inMeleeWith(battle, unit).length > 0) ??
    refuse(
      "No unit with characters is in a melee. Name any unit that is, or give one some with /unit heroes.",
    )
  );
}

function enemyUnit(battle: Battle, unit: Unit, name: string | undefined): Unit {
  const enemies = inMeleeWith(battle, unit);
  const [nearest] = enemies;
  if (!nearest) refuse(`${unit.name} has no enemy within arm’s length.`);
  if (name === undefined) return nearest;
  if (matches(name, enemies).length === 0)
    refuse(`${unit.name} is in a melee only with ${listed(enemies.map((enemy) => enemy.name))}.`);
  return findByName(name, enemies, "enemy");
}

export const melee = command({
  name: "battle melee",
  summary: "Open a melee as an encounter, here. The battle waits, and the result is written back",
  who: "gm",
  options: {
    unit: optional(unitName, "The party’s unit; the one that has just met the enemy, unless stated"),
    enemy: optional(unitName, "Its enemy; the nearest, unless stated"),
    members: optional(
      integer(1, COUNT_LIMIT),
      `How many of the larger unit fight; ${MELEE_MEMBERS}, unless stated`,
    ),
  },
  examples: [
    "/encounter end",
    STARTED,
    "/unit add at:B2 template:Spearmen force:Red name:Guard",
    "/unit add at:B2 template:Spearmen force:Blue name:Raiders",
    "/unit heroes unit:Guard characters:Brenna",
    "/battle melee",
  ],
  run(call, { unit: name, enemy: enemyName, members = MELEE_MEMBERS }) {
    const { state, channel } = call;
    const old = runningBattle(call);
    checkFresh(call, old);
    checkNotWaiting(old);
    if (runningField(call)) refuse("A fight is on here already. End it, or open the melee in a thread.");
    const { battle } = loadBattle(call, old);
    const unit = partyUnit(battle, name);
    const enemy = enemyUnit(battle, unit, enemyName);
    const { heroes, absent } = heroesOf(state, unit);

    const field = openField(playOf(call), channel, { parent: call.request.place.parent });
    const play = playOf(call, field);
    begin(play, field, heroes);
    for (const [own, other, side] of [
      [unit, enemy, "ally"],
      [enemy, unit, "foe"],
    ] as const)
      drawUp(play, field, own, {
        side,
        count: detachment(own, other, members),
        effects: effectsOn(battle, own),
      });
    (state.battles[old.channel] as BattleRecord).melee = { channel, units: [unit.id, enemy.id] };

    const wait = `⏸️ ${bold(old.name)} waits while a melee is fought out`;
    const left = [...absent, ...enemy.characters.map((hero) => `${hero} is with the enemy`)];
    return {
      public: `${wait}.`,
      posts:
        channel === old.channel
          ? []
          : [{ channel: old.channel, message: { text: `${wait} in ${channelMention(channel)}.` } }],
      private: lines(
        `${bold(unit.name)} against ${bold(enemy.name)}. Its end, or /encounter end, writes the result back.`,
        left.length > 0 && small(`Not in it: ${left.join("; ")}.`),
      ),
      data: { unit: unit.name, enemy: enemy.name, characters: heroes.map((hero) => hero.name) },
    };
  },
});
