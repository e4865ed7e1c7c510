import { actorOf, hindrance, isActive } from "./abilities/hindrance.js";
import { releaseHold } from "./abilities/sources.js";
import { obstacleToAttack, wield } from "./attack/attack.js";
import { distanceBetween } from "./attack/range.js";
import { strike } from "./attack/strike.js";
import { plainSwing } from "./attack/swing.js";
import { type Combatant, isStanding } from "./combatant.js";
import { whoIs } from "./events.js";
import { escapeOf, stride } from "./map/stride.js";
import { d100, enemiesOf, type RoundPlay } from "./play.js";
import { isAtHalf, statsOf } from "./stats.js";

export const PARTING_BLOWS = 3;
const DISTRACTIONS = ["disable-action", "insane", "random-friend"] as const;

function leave(play: RoundPlay, who: Combatant): void {
  const { board } = play.field;
  who.status = "fled";
  if (board) stride(play, board, who, escapeOf(play, board, who) ?? []);
  who.windUp = undefined;
  delete play.state.declarations[who.id];
  releaseHold(play, who);
}

/** One blow at somebody who turns away, if the enemy can and dares. Returns whether it was struck. */
export function partingBlow(play: RoundPlay, enemy: Combatant, who: Combatant): boolean {
  const part = enemy.parts.find(isActive);
  if (!part || DISTRACTIONS.some((condition) => hindrance(play, actorOf(enemy, part), condition)))
    return false;
  const [swing, distance] = [plainSwing(play, enemy), distanceBetween(play.field, enemy, who)];
  const able =
    enemy.side === "character"
      ? !obstacleToAttack(play, enemy, undefined, distance)
      : !enemy.monster.peaceful && swing.type.reach >= distance;
  if (!able || d100(play, enemy, `pursue ${who.seat}`) > statsOf(enemy, play.state.settings, part).courage)
    return false;
  const stroke = { swing, slot: `parting ${who.seat}`, parting: true };
  if (enemy.side === "character") wield(play, actorOf(enemy), enemy, who, stroke);
  else strike(play, actorOf(enemy, part), who, stroke);
  return true;
}

/** On a binding map, whoever has no way out of the melee must stay. That is then told. */
function isCornered(play: RoundPlay, who: Combatant): boolean {
  const cornered = play.field.board !== undefined && !escapeOf(play, play.field.board, who);
  if (cornered) play.emit({ type: "cornered", who: whoIs(who) });
  return cornered;
}

/** Leaves the fight, after one blow from each of up to three enemies who dare. */
export function flee(play: RoundPlay, who: Combatant): void {
  if (isCornered(play, who)) return;
  const free = who.parts.some(isActive);
  let blows = 0;
  for (const enemy of enemiesOf(play.field, who)) {
    if (blows === PARTING_BLOWS || !isStanding(who)) break;
    if (partingBlow(play, enemy, who)) blows++;
  }
  // A parting blow can stun as well as kill.
  if (!isStanding(who) || (free && !who.parts.some(isActive))) return;
  play.emit({ type: "flight", who: whoIs(who) });
  leave(play, who);
}

/** A foe or an ally that was hurt this round, and is down to half, flees unless its courage holds. */
export function testMorale(play: RoundPlay, who: Combatant): void {
  if (who.side === "character" || !who.hurt) return;
  who.hurt = undefined;
  if (!isStanding(who) || who.side === "neutral" || who.hidden) return;
  const { settings } = play.state;
  const part = who.parts.find(isActive);
  const shaken = isAtHalf(who, settings);
  const { courage } = statsOf(who, settings, part);
  // The sleeping cannot run.
  if (!shaken || !part || courage >= 100) return;
  const roll = d100(play, who, "morale");
  if (roll > courage && isCornered(play, who)) return;
  play.emit({ type: "morale", who: whoIs(who), roll, courage, fled: roll > courage });
  if (roll > courage) leave(play, who);
}
