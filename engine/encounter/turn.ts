import { imposed } from "../effects/bearer.js";
import { type ConditionName, STEADY } from "../effects/conditions.js";
import { DISTURBED, wouldLift } from "../effects/expiry.js";
import { isBanned, useAbility } from "./abilities/ability.js";
import { relieveOne } from "./abilities/afflict.js";
import { type Actor, actorOf, hindrance } from "./abilities/hindrance.js";
import { powerNamed } from "./abilities/powers.js";
import { attack } from "./attack/attack.js";
import { intentOf } from "./attack/defender.js";
import { named, redirect } from "./attack/targeting.js";
import { breakWindUp, isShaken } from "./attack/wind-up.js";
import { type Combatant, countOf, isStanding, knownPart, type Part } from "./combatant.js";
import type { Action, Declaration } from "./encounter.js";
import { meansToAttack } from "./encounter.js";
import { isDecided } from "./ending.js";
import { type Cause, whoIs } from "./events.js";
import { flee } from "./flight.js";
import { rearrange } from "./gear/rearrange.js";
import { instinct, whim } from "./instinct.js";
import { manoeuvre } from "./map/manoeuvre.js";
import { mapped } from "./mapped.js";
import { canBeTargeted, draw, type Play, type RoundPlay, sideOf } from "./play.js";
import { regroup } from "./roster/groups.js";
import { reveal } from "./roster/reveal.js";

/** A combatant's whole turn. The hidden and the neutral act only on the GM's word. */
export function takeTurn(play: RoundPlay, who: Combatant, declared: Declaration | undefined): void {
  play.round.begun.add(who);
  if (!isStanding(who) || (!declared && (who.hidden || who.side === "neutral"))) return;
  const cap = play.state.settings["group-attacks"];
  const { windUp } = who;
  const shaken = windUp !== undefined && isShaken(play, who, windUp);
  // The member whose wind-up is broken loses the turn.
  let member = Number(shaken);
  const goesOn = (): boolean => isStanding(who) && !isDecided(play);
  // Counted beforehand, since parts can split and rejoin within the turn.
  for (const { part, count } of mapped(who.parts, (part) => ({ part, count: part.count }))) {
    if (part.count === 0 || !goesOn() || losesTurn(play, who, part)) continue;
    if (member === 0 && declared?.say) play.emit({ type: "speech", who: whoIs(who), text: declared.say });
    for (let left = count; left > 0 && member < Math.min(cap, countOf(who)) && goesOn(); left--) {
      act(play, { who, part, member }, declared?.action);
      member++;
    }
  }
  if (windUp && who.windUp === windUp) breakWindUp(play, who, windUp);
}

/** Members who surely cannot act leave their places among the attackers to those who can. */
function losesTurn(play: RoundPlay, who: Combatant, part: Part): boolean {
  const members = part.count;
  if (part.inactive > 0) {
    part.lostTurn = true;
    play.emit({ type: "idle", who: whoIs(who), members, why: "inactive" });
    return true;
  }
  const disabled = part.effects.length > 0 ? imposed(part, "disable-action") : undefined;
  if (disabled?.chance !== STEADY || imposed(part, "insane") || imposed(part, "random-action")) return false;
  const by = { name: disabled.by.effect.name, secret: disabled.by.secret };
  play.emit({ type: "hindered", who: whoIs(who), members, condition: "disable-action", by });
  return true;
}

/** Whether a declared defence, guard or swap will be made, which must be known before the round's first blow. */
export function isSteady(play: RoundPlay, who: Combatant): boolean {
  const upsets = ["disable-action", "insane", "random-action", "fail-action"] as const;
  return !upsets.some((condition) => hindrance(play, actorOf(who), condition));
}

/** One member's action, through the conditions in their order. */
function act(play: RoundPlay, actor: Actor, declared: Action | undefined): void {
  const { who, member } = actor;
  const holds = (condition: ConditionName): Cause | undefined => hindrance(play, actor, condition);
  const tell = (condition: ConditionName, by: Cause, oddity?: string): void =>
    play.emit({ type: "hindered", who: whoIs(who), members: 1, condition, by, oddity });
  const stoppedBy = (condition: ConditionName): boolean => {
    const by = holds(condition);
    if (by) tell(condition, by);
    return by !== undefined;
  };

  const insane = holds("insane");
  if (insane) tell("insane", insane, draw(play, who, "oddity", play.library.shipped.oddities, member));
  if (insane) return;
  const random = stoppedBy("random-action");
  if (!random && stoppedBy("disable-action")) return;
  const meant = random ? whim(play, actor) : chosen(play, actor, declared);
  const power = meant.kind === "ability" ? powerNamed(play, who, meant.name, meant.item === true) : undefined;
  const action = play.field.board ? manoeuvre(play, play.field.board, actor, meant, power) : meant;
  if (!action) return;
  if (power && isBanned(play, actor, power)) return;
  if (action.kind !== "pass" && stoppedBy("fail-action")) return;

  if (action.kind === "attack")
    attack(play, actor, member === 0 ? action : { kind: "attack", target: action.target });
  else if (action.kind === "ability" && power) useAbility(play, actor, power, action.target);
  else if (member === 0 || random) actTogether(play, actor, action);
}

/** A group's declared ability is its first member's; the rest attack. */
function chosen(play: RoundPlay, actor: Actor, declared: Action | undefined): Action {
  if (declared?.kind === "ability" && actor.member > 0) return { kind: "attack" };
  if (declared || actor.who.side === "character") return declared ?? { kind: "attack" };
  const intent = intentOf(play, actor);
  if (intent?.ability !== undefined) return { kind: "ability", name: intent.ability };
  return intent && meansToAttack(intent) ? { kind: "attack" } : instinct(play, actor, actor.who);
}

/** What a group does as one. */
function actTogether(play: RoundPlay, actor: Actor, action: Action): void {
  const { who } = actor;
  switch (action.kind) {
    case "flee":
      if (who.hidden) who.status = "fled";
      else flee(play, who);
      break;
    case "slap": {
      const forced = redirect(play, actor, "slap")?.to;
      const target =
        typeof forced === "object"
          ? forced
          : forced === "lost"
            ? undefined
            : ((forced ? undefined : named(play, action.target)) ?? sleeperBeside(play, who));
      if (target && canBeTargeted(target)) slap(play, who, target);
      else play.emit({ type: "idle", who: whoIs(who), members: 1, why: "no-target" });
      break;
    }
    case "guard":
    case "swap":
      // Both were done as the round opened.
      break;
    case "gear":
      if (who.side === "character") rearrange(play, who, action);
      break;
    case "deed":
      play.emit({ type: "deed", who: whoIs(who), text: action.text });
      break;
    case "ability":
      play.emit({ type: "thwarted", who: whoIs(who), reason: `${who.name} no longer has ${action.name}.` });
      break;
    case "defend":
    case "pass":
      if (action.kind === "defend") play.round.defending.add(who);
      play.emit({ type: "idle", who: whoIs(who), members: 0, why: action.kind });
  }
}

/** The referee's choice for a slap: any friend whom it would wake. */
export function sleeperBeside(play: Play, who: Combatant): Combatant | undefined {
  const asleep = (part: Part): boolean => wouldLift(knownPart(part), DISTURBED);
  const sleepers = sideOf(play, who).filter(
    (other) => other !== who && isStanding(other) && other.parts.some(asleep),
  );
  return draw(play, who, "target slap", play.field?.board?.within(who, sleepers, 0) ?? sleepers);
}

/** Wakes one sleeper, and does no harm. */
export function slap(play: Play, who: Combatant, target: Combatant): void {
  reveal(play, who);
  play.emit({ type: "slap", who: whoIs(who), target: whoIs(target) });
  const sleeper = target.parts.find((part) => wouldLift(part, DISTURBED));
  if (sleeper) relieveOne(play, target, sleeper, DISTURBED);
  regroup(target);
}
