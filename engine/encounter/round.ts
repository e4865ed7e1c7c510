import { paceIn } from "../campaign/settings.js";
import { obstacleToUse } from "./abilities/ability.js";
import { actorOf } from "./abilities/hindrance.js";
import { powerNamed } from "./abilities/powers.js";
import { obstacleToAttack } from "./attack/attack.js";
import type { Combatant } from "./combatant.js";
import { clearDeclaration, declarationOf } from "./declare.js";
import type { Action, Amendment, Declaration } from "./encounter.js";
import { outcomeOf } from "./ending.js";
import { whoIs } from "./events.js";
import { testMorale } from "./flight.js";
import { turnsOf } from "./initiative.js";
import type { Field, Play, RoundPlay } from "./play.js";
import { regroup } from "./roster/groups.js";
import { tick } from "./tick.js";
import { takeTurn, willDefend } from "./turn.js";

/** Plays the round being declared. Whoever calls it then ends the encounter, if `outcomeOf` says so. */
export function playRound(outer: Play, field: Field, amendments: readonly Amendment[] = []): void {
  const { state, library, dice, emit } = outer;
  const round = {
    begun: new Set<Combatant>(),
    defending: new Set<Combatant>(),
    irregular: new Map(),
    amendments,
  };
  const play: RoundPlay = { state, library, dice, emit, field, round };
  const { encounter } = field;
  emit({ type: "round", number: encounter.round });

  const everybody = [...field.party, ...field.foes];
  const orderOf = new Map(everybody.map((who) => [who, declarationOf(state, who) ?? absentOrder(play, who)]));
  for (const [who, order] of orderOf)
    if (order?.action.kind === "defend" && willDefend(play, who)) round.defending.add(who);
  for (const turn of turnsOf(play)) {
    if (outcomeOf(field)) break;
    if ("parts" in turn) takeTurn(play, turn, orderOf.get(turn));
    else emit({ type: "lair", name: turn.name, text: turn.text });
  }

  for (const who of everybody) if (who.status !== "fled" || who.side !== "foe") tick(play, who);
  for (const who of everybody) {
    recover(who);
    clearDeclaration(state, encounter, who);
    reviewOrder(play, who, orderOf.get(who));
    if (!outcomeOf(field)) testMorale(play, who);
  }
  if (encounter.distance > 0 && !encounter.distanceHeld && !outcomeOf(field)) {
    emit({ type: "distance", distance: --encounter.distance });
  }
  encounter.held = undefined;
  encounter.round++;
}

/** What a character does whose player has not declared. */
function absentOrder(play: RoundPlay, who: Combatant): Declaration | undefined {
  if (who.side !== "character") return undefined;
  const { key, parent, last } = play.field.encounter;
  const { absent } = paceIn(play.state, key, parent);
  if (absent !== "repeat") return { action: { kind: absent } };
  const action = last[who.id];
  return action && !wantOfMeans(play, who, action) ? { action } : undefined;
}

/** A standing order without the means lapses, or it would cost its giver every turn. A pause is told once. */
function reviewOrder(play: RoundPlay, who: Combatant, followed: Declaration | undefined): void {
  const { state, field } = play;
  const standing = state.declarations[who.id];
  if (!standing) return;
  const reason = wantOfMeans(play, who, standing.action);
  if (reason) delete state.declarations[who.id];
  const pauses = followed?.stands && !declarationOf(state, who);
  if ((reason || pauses) && !outcomeOf(field)) play.emit({ type: "lapse", who: whoIs(who), reason });
}

/** Why it no longer has the means for an action, wherever the foe may be, if it has not. */
function wantOfMeans(play: Play, who: Combatant, action: Action): string | undefined {
  if (action.kind === "attack" && who.side === "character")
    return obstacleToAttack(play, who, action.weapon, 0);
  if (action.kind !== "ability") return undefined;
  const power = powerNamed(play, who, action.name, action.item === true);
  return power ? obstacleToUse(play, actorOf(who), power, 0) : `${who.name} no longer has ${action.name}.`;
}

/** An inactive count falls only for a round in which a turn was lost. */
function recover(who: Combatant): void {
  for (const part of who.parts) {
    if (!part.lostTurn) continue;
    part.lostTurn = undefined;
    part.inactive = Math.max(part.inactive - 1, 0);
  }
  regroup(who);
}
