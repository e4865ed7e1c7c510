import { futilityOf } from "./abilities/ability-targets.js";
import { powerNamed } from "./abilities/powers.js";
import { obstacleToAttack } from "./attack/attack.js";
import { distanceBetween } from "./attack/range.js";
import type { Combatant } from "./combatant.js";
import { isCharacter, isWithParty } from "./combatant.js";
import type { Action } from "./encounter.js";
import { mapWarning } from "./map/foresight.js";
import type { FieldPlay } from "./play.js";
/** Why an action will not do what its player may expect, going by what the players know. It is accepted all the same. */
export function warningOf(play: FieldPlay, who: Combatant, action: Action): string | undefined {
  const { distance, distanceHeld, intents } = play.field.encounter;
  const target = "target" in action && action.target ? play.state.combatants[action.target] : undefined;
  const isMarked = ({ id }: Combatant): boolean =>
    !intents ||
    !isWithParty(who) ||
    Object.values(intents).some((members) =>
      members.some(({ marks }) => marks.some(({ defender }) => defender === id)),
    );
  const { board } = play.field;
  const onMap = board && mapWarning(play, board, who, action, target);
  if (onMap || (board && action.kind === "attack")) return onMap;
  switch (action.kind) {
    case "attack": {
      const gap = target ? distanceBetween(play.field, who, target) : distance;
      if (who.side !== "character" || !obstacleToAttack(play, who, action.weapon, gap)) return undefined;
      if (distanceHeld) return `The foe is held at distance ${gap}, out of reach.`;
      return obstacleToAttack(play, who, action.weapon, gap - 1)
        ? `The foe is out of reach, so ${who.name} closes in, with no blow this round.`
        : undefined;
    }
    case "ability": {
      const power = powerNamed(play, who, action.name, action.item === true);
      const futile = power && futilityOf(play, who, power, target);
      if (futile) return futile;
      return power?.ability.windUp && !who.windUp ? `${power.name} takes this round to wind up.` : undefined;
    }
    case "defend":
      return isMarked(who) ? undefined : `No foe is seen to aim at ${who.name}.`;
    case "guard": {
      if (!target) return undefined;
      if (!isMarked(target)) return `No foe is seen to aim at ${target.name}.`;
      const rival = play.field.party.find((other) => {
        const declared = play.state.declarations[other.id]?.action;
        return (
          other !== who && isCharacter(other) && declared?.kind === "guard" && declared.target === target.id
        );
      });
      return rival && `${rival.name} guards ${target.name} too, and one guard takes all the blows.`;
    }
    default:
      return undefined;
  }
}
