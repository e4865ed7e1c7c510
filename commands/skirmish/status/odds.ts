import { refuse } from "../../../engine/core/refusal.js";
import { obstacleToAttack } from "../../../engine/encounter/attack/attack.js";
import { HITS, OUTCOMES } from "../../../engine/encounter/attack/blow.js";
import { distanceBetween } from "../../../engine/encounter/attack/range.js";
import { type Combatant, isWithParty } from "../../../engine/encounter/combatant.js";
import { asArmed, drawPenalty } from "../../../engine/encounter/gear/draw-weapon.js";
import { obstacleOnMap } from "../../../engine/encounter/map/foresight.js";
import { enemiesOf } from "../../../engine/encounter/play.js";
import { seeEncounter } from "../../../engine/view/encounter.js";
import { type Odds, seeOdds } from "../../../engine/view/odds.js";
import { command } from "../../frame/command.js";
import { bold, heading, lines, small } from "../../frame/markup.js";
import { optional } from "../../frame/option.js";
import { checkHere, target } from "../../options/combatant.js";
import { dotted, percent } from "../../wording/phrases.js";
import { AS, actorFor } from "../actions/actor.js";
import { checkStanding } from "../actions/declare.js";
import { playAround } from "../encounter/find-fight.js";
import { ownItem } from "../gear/items.js";

const TARGETS_SHOWN = 10;

function oddsLines(name: string, { outcomes, wound, kill }: Odds, obstacle: string | undefined): string[] {
  const lands = HITS.reduce((sum, hit) => sum + outcomes[hit], 0);
  return [
    dotted(
      `${bold(name)}: ${bold(percent(lands))} to hit`,
      `mean wound ${wound.toFixed(1)}`,
      kill !== undefined && `${percent(kill)} to fell`,
    ),
    small(
      dotted(
        OUTCOMES.flatMap((outcome) =>
          outcomes[outcome] > 0 ? [`${outcome.replace("-", " ")} ${percent(outcomes[outcome])}`] : [],
        ),
      ),
    ),
    ...(obstacle ? [small(`Not this round: ${obstacle}`)] : []),
  ];
}

export const odds = command({
  name: "odds",
  summary: "The exact chance of each outcome of your blow, and of being attacked",
  who: "anybody",
  options: {
    target: optional(target, "At whom; every foe if left out"),
    weapon: optional(ownItem, "If you drew this and struck"),
    as: AS,
  },
  examples: ["@player /odds target:orc"],
  run(call, { target, weapon, as }) {
    const { state, viewer } = call;
    const who = actorFor(call, as);
    checkHere(call, who);
    if (target) checkStanding(target);
    const play = playAround(call, who);
    const { field } = play;
    const targets = target ? [target] : field ? enemiesOf(field, who) : [];
    if (targets.length === 0)
      refuse("There is no foe in sight. Name somebody with target: to see the odds against them.");
    const striker = who.side === "character" ? asArmed(play, who, weapon?.name) : who;
    const obstacle = (other: Combatant): string | undefined =>
      who.side === "character"
        ? field?.board
          ? (obstacleToAttack(play, who, weapon?.name, 0) ??
            obstacleOnMap(
              { ...play, field },
              field.board,
              who,
              { kind: "attack", weapon: weapon?.name },
              other,
            ))
          : obstacleToAttack(play, who, weapon?.name, distanceBetween(field, who, other))
        : undefined;
    const counted = targets.slice(0, TARGETS_SHOWN).map((other) => ({
      other,
      ...seeOdds(play, viewer, striker, other, who.side === "character" ? drawPenalty(who, weapon?.name) : 0),
    }));
    const line = field && seeEncounter(state, viewer, field.encounter)[isWithParty(who) ? "party" : "foes"];
    const attacked = line?.find(({ name }) => name === who.name)?.share;
    return {
      private: lines(
        heading(`${who.name}’s odds`),
        counted.flatMap(({ other, ...found }) => oddsLines(other.name, found, obstacle(other))),
        targets.length > TARGETS_SHOWN &&
          small(`${targets.length - TARGETS_SHOWN} more: name one with target:.`),
        attacked !== undefined &&
          `🎯 ${who.name} draws ${bold(percent(attacked))} of the blows that nobody aims.`,
      ),
      data: { attacked, targets: counted.map(({ other, ...found }) => ({ name: other.name, ...found })) },
    };
  },
});
