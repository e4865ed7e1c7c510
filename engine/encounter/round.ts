import { paceIn } from "../campaign/settings.js";
import { obstacleToUse } from "./abilities/ability.js";
import { futilityOf } from "./abilities/ability-targets.js";
import { actorOf, isActive } from "./abilities/hindrance.js";
import { powerNamed } from "./abilities/powers.js";
import { obstacleToAttack } from "./attack/attack.js";
import { obstacleToCover, tradePlaces } from "./attack/cover.js";
import { named, redirect } from "./attack/targeting.js";
import type { Combatant } from "./combatant.js";
import { isStanding } from "./combatant.js";
import { clearDeclaration, declarationOf } from "./declare.js";
import type { Action, Amendment, Declaration } from "./encounter.js";
import { isDecided, outcomeOf } from "./ending.js";
import { whoIs } from "./events.js";
import { testMorale } from "./flight.js";
import { turnsOf } from "./initiative.js";
import { formIntents } from "./intents.js";
import { comeBeside } from "./map/manoeuvre.js";
import { closeRoundOn } from "./map/stalemate.js";
import type { Field, FieldPlay, Play, Round, RoundPlay } from "./play.js";
import { regroup } from "./roster/groups.js";
import { reveal } from "./roster/reveal.js";
import { tick } from "./tick.js";
import { fireRound, hasTriggers, isTold, react } from "./triggers/react.js";
import { isSteady, takeTurn } from "./turn.js";

/** Readies a round to be declared, and again after any change: triggers that are due fire, and the foes take aim. */
export function openRound(play: FieldPlay): void {
  react(play);
  if (!outcomeOf(play.field)) formIntents(play);
}

/** Plays a round that has been opened. Whoever calls it then ends the encounter, if `outcomeOf` says so. */
export function playRound(outer: Play, field: Field, amendments: readonly Amendment[] = []): void {
  const { state, library, dice, emit } = outer;
  const round: Round = {
    begun: new Set(),
    defending: new Set(),
    guards: new Map(),
    closed: false,
    irregular: new Map(),
    amendments,
  };
  const play: RoundPlay = { state, library, dice, emit, field, round };
  const { encounter } = field;
  emit({ type: "round", number: encounter.round });
  if (encounter.binding) encounter.binding.trails = [];

  const everybody = [...field.party, ...field.foes];
  const orderOf = new Map<Combatant, Declaration>();
  for (const who of everybody) {
    const order = orderFor(play, who);
    if (order) orderOf.set(who, order);
  }
  takeStances(play, orderOf);
  const reacting = hasTriggers(play);
  for (const turn of turnsOf(play)) {
    if (outcomeOf(field)) break;
    const { distance } = encounter;
    if (!("parts" in turn) && isTold(turn, encounter.round))
      emit({ type: "lair", name: turn.name, text: turn.text });
    if (reacting) fireRound(play, turn);
    if ("parts" in turn && !isDecided(play)) takeTurn(play, turn, orderOf.get(turn));
    if (reacting) react(play);
    // Those whom a charge has brought within reach choose their defenders now.
    if (encounter.distance !== distance) formIntents(play);
  }

  for (const who of everybody) if (who.status !== "fled" || who.side !== "foe") tick(play, who);
  if (reacting) react(play);
  for (const who of everybody) {
    recover(who);
    clearDeclaration(state, encounter, who);
    reviewOrder(play, who, orderOf.get(who));
    if (!outcomeOf(field)) testMorale(play, who);
  }
  if (encounter.distance > 0 && !encounter.distanceHeld && !outcomeOf(field)) {
    emit({ type: "distance", distance: --encounter.distance });
  }
  if (field.board) closeRoundOn(play, field.board);
  encounter.held = encounter.intents = encounter.faced = undefined;
  encounter.round++;
}

/** What it has been told to do. An ability that is merely repeated gives way to an attack when nobody needs it. */
function orderFor(play: RoundPlay, who: Combatant): Declaration | undefined {
  const declared = declarationOf(play.state, who);
  if (declared && (!declared.carried || who.windUp)) return declared;
  const order = declared ?? absentOrder(play, who);
  if (order?.action.kind !== "ability") return order;
  const { name, item = false, target } = order.action;
  const power = powerNamed(play, who, name, item);
  return power && futilityOf(play, who, power, named(play, target))
    ? { ...order, action: { kind: "attack" } }
    : order;
}

/** Defences, guards and swaps hold for the whole round, and so come before its first turn. */
function takeStances(play: RoundPlay, orders: Map<Combatant, Declaration>): void {
  const { round, field, emit } = play;
  const swapped = new Map<Combatant, Combatant>();
  for (const [who, { action }] of orders) {
    if (action.kind === "defend" && isSteady(play, who)) round.defending.add(who);
    if (action.kind !== "guard" && action.kind !== "swap") continue;
    if (!isStanding(who) || !who.parts.some(isActive) || !isSteady(play, who)) continue;
    const forced = redirect(play, actorOf(who), action.kind)?.to;
    const friend = typeof forced === "object" ? forced : forced ? undefined : named(play, action.target);
    if (!friend || obstacleToCover(who, friend))
      emit({ type: "idle", who: whoIs(who), members: 1, why: "no-target" });
    else if (field.board && !comeBeside(play, field.board, who, friend))
      emit({ type: "idle", who: whoIs(who), members: 1, why: "far" });
    // Two who ask each other to swap mean one trade.
    else if (action.kind === "guard" || swapped.get(friend) !== who) {
      reveal(play, who);
      emit({ type: action.kind, who: whoIs(who), target: whoIs(friend) });
      (action.kind === "guard" ? round.guards : swapped).set(who, friend);
      if (action.kind === "swap") tradePlaces(field, who, friend);
    }
  }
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
  if (action.kind === "guard") {
    const friend = play.state.combatants[action.target];
    return friend ? obstacleToCover(who, friend) : `The one whom ${who.name} guarded is gone.`;
  }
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
