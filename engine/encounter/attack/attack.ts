import { type Actor, hindrance } from "../abilities/hindrance.js";
import { followSources } from "../abilities/sources.js";
import { type Character, type Combatant, type Creature, isWithParty } from "../combatant.js";
import type { Action } from "../encounter.js";
import { isDecided } from "../ending.js";
import { whoIs } from "../events.js";
import { drawPenalty, toDraw, withDrawn } from "../gear/draw-weapon.js";
import { gripOf, inHand } from "../gear/hands.js";
import { identify, obstacleToParting } from "../gear/nature.js";
import { itemNamed, obstacleTo, stack, takeOut } from "../gear/pack.js";
import { moveItem } from "../gear/rearrange.js";
import { canBeTargeted, type Play, type RoundPlay } from "../play.js";
import { chooseDefender, intendedDefender } from "./defender.js";
import { ammunitionFor, distanceBetween, needsAmmunition } from "./range.js";
import { amendmentTo, type Stroke, strike } from "./strike.js";
import { attackSwing, readyAttacks, weaponSwing } from "./swing.js";
import { named, redirect } from "./targeting.js";
import { release, startRecharge } from "./wind-up.js";

export type AttackAction = Extract<Action, { kind: "attack" }>;

/** The defender of one blow: by amendment, by a condition, as named, or by the referee's choice. */
function defenderFor(
  play: RoundPlay,
  actor: Actor,
  slot: string,
  wanted?: string,
  struck?: readonly string[],
): Combatant | undefined {
  const amended = named(play, amendmentTo(play, actor, slot)?.target);
  if (amended && canBeTargeted(amended)) return amended;
  const forced = redirect(play, actor, slot)?.to;
  if (forced === "lost") return undefined;
  if (forced && forced !== "referee") return forced;
  const target = forced ? undefined : named(play, wanted);
  if (target && canBeTargeted(target) && !struck?.includes(target.id)) return target;
  return (forced ? chooseDefender : intendedDefender)(play, actor, slot, struck);
}

/** Why a character cannot attack with that weapon at that distance, if it cannot. */
export function obstacleToAttack(
  { library }: Pick<Play, "library">,
  who: Character,
  weapon: string | undefined,
  distance: number,
): string | undefined {
  if (weapon !== undefined) {
    const item = itemNamed(who.sheet, weapon, "right");
    if (!item) return `${who.name} no longer has ${weapon}.`;
    const obstacle = item.place === "right" ? undefined : obstacleTo(who, item, "right");
    if (obstacle) return obstacle;
  }
  const { sheet } = withDrawn(who, weapon);
  const held = inHand(sheet, "right")?.gear;
  if (needsAmmunition(held) && !ammunitionFor(sheet, held)) {
    return `${who.name} has no ${held.ammunition} left for ${held.name}.`;
  }
  if (distance === 0 || library.use("attack-type", gripOf(sheet).type).reach >= distance) return undefined;
  return `The foe is at distance ${distance}, beyond the reach of ${held?.name ?? "bare hands"}.`;
}

/** A blow with the ready weapon, which spends what is shot or thrown. */
export function wield(play: Play, actor: Actor, who: Character, target: Combatant, stroke: Stroke): void {
  const weapon = inHand(who.sheet, "right");
  strike(play, actor, target, stroke);
  const gone = weapon?.gear.type === "thrown" ? weapon : ammunitionFor(who.sheet, weapon?.gear);
  if (!gone || !who.sheet.items.includes(gone) || obstacleToParting(gone)) return;
  const item = takeOut(who.sheet.items, gone, 1);
  if (play.field) play.field.encounter.spent.push({ owner: who.id, item });
  else if (gone === weapon) stack(play.state.party.pile, item);
  if (gone === weapon) followSources(play, who);
}

/** Out of reach, an attacker takes the sides a step closer. Returns whether that is a charge, which ends in a blow. */
function advance(play: RoundPlay, who: Character, weapon: string | undefined): boolean {
  const { encounter } = play.field;
  if (encounter.distanceHeld || play.round.closed || play.field.board) {
    play.emit({ type: "idle", who: whoIs(who), members: 1, why: "far" });
    return false;
  }
  play.round.closed = true;
  const distance = --encounter.distance;
  const charge = !obstacleToAttack(play, who, weapon, distance);
  play.emit({ type: "advance", who: whoIs(who), distance, charge });
  return charge;
}

function characterAttacks(
  play: RoundPlay,
  actor: Actor,
  who: Character,
  { target, weapon, roll, die }: AttackAction,
): void {
  const defender = defenderFor(play, actor, "0", target);
  if (!defender) {
    play.emit({ type: "idle", who: whoIs(who), members: 1, why: "no-target" });
    return;
  }
  const distance = distanceBetween(play.field, who, defender);
  if (obstacleToAttack(play, who, weapon, distance)) {
    const reason = obstacleToAttack(play, who, weapon, 0);
    if (reason) play.emit({ type: "thwarted", who: whoIs(who), reason });
    if (reason || !advance(play, who, weapon)) return;
  }
  const item = toDraw(who, weapon);
  const penalty = drawPenalty(who, weapon);
  if (item) moveItem(play, who, item, "right");
  const shot = ammunitionFor(who.sheet, inHand(who.sheet, "right")?.gear);
  if (shot) identify(play, who, shot);
  const swing = weaponSwing(play, who);
  swing.offence -= penalty;
  wield(play, actor, who, defender, { swing, slot: "0", roll, die });
}

function creatureAttacks(play: RoundPlay, actor: Actor, who: Creature, action: AttackAction): void {
  const aimed = named(play, action.target);
  const atFriend = aimed && canBeTargeted(aimed) && isWithParty(aimed) === isWithParty(who);
  const apart = atFriend || hindrance(play, actor, "random-friend") ? 0 : play.field.encounter.distance;
  const distance = aimed && play.field.board ? play.field.board.distance(who, aimed) : apart;
  let attacks = readyAttacks(play, who, distance, actor.member);
  if (attacks.length === 0 && actor.member === 0)
    play.emit({ type: "idle", who: whoIs(who), members: 0, why: distance > 0 ? "far" : "pass" });
  const by = hindrance(play, actor, "disable-spells");
  if (by && attacks.some(({ type }) => play.library.use("attack-type", type).magical)) {
    play.emit({ type: "hindered", who: whoIs(who), members: 1, condition: "disable-spells", by });
    attacks = readyAttacks(play, who, distance, actor.member, true);
  }
  const first = attacks[0];
  if (first?.windUp && !release(play, who, { name: first.name ?? first.type, recharge: first.recharge }))
    return;
  let { roll, die } = action;
  for (const attack of attacks) {
    const struck: string[] = [];
    while (struck.length < attack.targets && !isDecided(play)) {
      const slot = `${who.monster.attacks.indexOf(attack)}.${struck.length}`;
      const defender = defenderFor(play, actor, slot, action.target, struck);
      if (!defender) break;
      const swing = attackSwing(play, attack);
      if (swing.type.reach < distanceBetween(play.field, who, defender)) break;
      strike(play, actor, defender, { swing, slot, roll, die });
      struck.push(defender.id);
      roll = die = undefined;
    }
    if (struck.length > 0) startRecharge(who, attack.name ?? attack.type, attack.recharge, true);
    else if (attack === first) {
      if (actor.member === 0) play.emit({ type: "idle", who: whoIs(who), members: 0, why: "no-target" });
      return;
    }
  }
}

export function attack(play: RoundPlay, actor: Actor, action: AttackAction): void {
  if (actor.who.side === "character") characterAttacks(play, actor, actor.who, action);
  else creatureAttacks(play, actor, actor.who, action);
}
