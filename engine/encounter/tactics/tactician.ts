import { borne, steadily } from "../../effects/bearer.js";
import { cured, wouldLift } from "../../effects/expiry.js";
import { obstacleToUse } from "../abilities/ability.js";
import { canReceive } from "../abilities/ability-targets.js";
import { activeMembers, actorOf, isActive } from "../abilities/hindrance.js";
import type { Power } from "../abilities/powers.js";
import { isSpent, powersOf } from "../abilities/powers.js";
import { obstacleToAttack } from "../attack/attack.js";
import type { Character, Combatant, Creature } from "../combatant.js";
import { countOf, isCharacter, isStanding, knownPart } from "../combatant.js";
import { declarationOf } from "../declare.js";
import type { Action } from "../encounter.js";
import type { Ability } from "../entries/ability.js";
import { inHand, isWeapon } from "../gear/hands.js";
import { clings } from "../gear/nature.js";
import { mapped } from "../mapped.js";
import type { FieldPlay } from "../play.js";
import { canBeTargeted } from "../play.js";
import type { Stats } from "../stats.js";
import { isBloodied, statsOf } from "../stats.js";
import type { Threat } from "./danger.js";
import { noThreat, riskOf, threatsTo, withFriends } from "./danger.js";
import type { Appraisal } from "./worth.js";
import { appraise, blowWorth } from "./worth.js";

/** A death weighs as much as this many plain attacks. */
const DEATH = 12;
/** An item is gone once used, so it must be worth this much more. */
const THRIFT = 1;
/** An effect alone is tried only this early, since nothing says whether a foe is immune to it. */
const EARLY = 2;

/** One of the party, and what it faces as the choices so far leave it. */
interface Place {
  who: Combatant;
  stats: Stats;
  hp: number;
  threat: Threat;
  risk: number;
  defending: boolean;
  /** A guard or a swap concerns it already. */
  covered: boolean;
  /** Its own turn goes to a defence, a guard or a swap. */
  busy: boolean;
}

interface Scene {
  play: FieldPlay;
  places: Place[];
  foes: Creature[];
  /** The foe that everybody goes for. */
  focus: Creature | undefined;
  /** The risk to the whole party, for each foe who can act. */
  menace: number;
  /** The effects that somebody has chosen to lay already. */
  laid: string[];
}

interface Plan {
  worth: number;
  action: Action;
}

/** A character's plain attack: with a spare weapon if the ready one will not do. */
export function plainAttack(play: FieldPlay, who: Character, target?: string): Action {
  const { distance } = play.field.encounter;
  const held = inHand(who.sheet, "right");
  if (held && !obstacleToAttack(play, who, undefined, distance)) return { kind: "attack", target };
  const spare = who.sheet.items.find(
    ({ gear }) => isWeapon(gear) && !obstacleToAttack(play, who, gear.name, distance),
  );
  if (spare) return { kind: "attack", target, weapon: spare.gear.name };
  const useless = held && !clings(held) && obstacleToAttack(play, who, undefined, 0);
  return useless ? { kind: "gear", item: held.gear.name, to: "packed" } : { kind: "attack", target };
}

/** The foe that does the most harm for the trouble of felling it, by its looks and its intents. */
function focusOf({ state, field }: FieldPlay, foes: Creature[]): Creature | undefined {
  if (foes.length < 2) return foes[0];
  const { settings } = state;
  let focus = foes[0];
  let most = 0;
  for (const foe of foes) {
    const { armour, size, natural, parry, block } = foe.monster;
    const [first] = field.encounter.intents?.[foe.id] ?? [];
    const harm =
      activeMembers(foe) === 0 ? 0.2 : foe.windUp ? 3 : first?.ability ? 2 : first?.marks[0]?.blows || 1;
    const weakened = settings["foe-health"] !== "none" && isBloodied(foe, settings);
    const score =
      (harm * (weakened ? 2 : 1)) /
      (3 + armour + Math.max(-size, 0) + Math.max(natural + parry + block, 0) / 10);
    if (score > most) {
      focus = foe;
      most = score;
    }
  }
  return focus;
}

function sceneOf(play: FieldPlay): Scene {
  const { party, foes: all } = play.field;
  const line = party.filter(canBeTargeted);
  const foes = all.filter((who): who is Creature => who.side === "foe" && canBeTargeted(who));
  const threats = threatsTo(play, line, foes);
  let risks = 0;
  let acting = 0;
  const places = mapped(line, (who, at): Place => {
    const part = knownPart(who.parts[0]);
    const stats = statsOf(who, play.state.settings, part);
    const threat = threats[at] as Threat;
    const hp = part.hp + part.temporaryHp;
    const risk = who.side === "character" ? riskOf(threat, stats, hp) : 0;
    risks += risk;
    return { who, stats, hp, threat, risk, defending: false, covered: false, busy: false };
  });
  for (const foe of foes) acting += Math.min(activeMembers(foe), play.state.settings["group-attacks"]);
  return { play, places, foes, focus: focusOf(play, foes), menace: risks / (acting || 1), laid: [] };
}

/** Defending, guarding a friend or swapping with one, if any is worth more than `best`. */
function cover({ places }: Scene, me: Place, best: Plan): Plan {
  // Holding out only puts a danger off, unless the others are meanwhile ending it, or it comes but once.
  let others = 0;
  for (const place of places) if (place !== me && !place.busy && isActive(place.who.parts[0])) others++;
  const consider = (saved: number, action: Action, great: boolean): void => {
    const worth = DEATH * saved * (great ? 1 : others / (others + 1));
    if (worth > best.worth) best = { worth, action };
  };
  const exposed = DEATH * me.risk > best.worth;
  if (exposed)
    consider(me.risk - riskOf(me.threat, me.stats, me.hp, true), { kind: "defend" }, me.threat.great);
  if (me.covered || steadily(me.who.parts[0], "disable-target")) return best;
  for (const friend of places) {
    const both = me.risk + friend.risk;
    if (friend === me || friend.covered || friend.who.side !== "character" || DEATH * both <= best.worth)
      continue;
    const target = friend.who.id;
    const great = me.threat.great || friend.threat.great;
    consider(
      both - riskOf(withFriends(me.threat, friend.threat), me.stats, me.hp),
      {
        kind: "guard",
        target,
      },
      great,
    );
    const traded =
      riskOf(friend.threat, me.stats, me.hp) + riskOf(me.threat, friend.stats, friend.hp, friend.defending);
    consider(both - traded, { kind: "swap", target }, great);
  }
  return best;
}

function isFresh({ laid }: Scene, { effects }: Ability, who: Combatant): boolean {
  return effects.some((name) => !laid.includes(name) && !borne(knownPart(who.parts[0]), name));
}

function againstFoes(
  scene: Scene,
  me: Place,
  { name, ability, item }: Power,
  worth: Appraisal,
  own: number,
): Plan | undefined {
  const { play, places, focus, menace } = scene;
  const { round, last } = play.field.encounter;
  const tried = last[me.who.id];
  const lays =
    worth.damage + worth.blows > 0 || (round <= EARLY && !(tried?.kind === "ability" && tried.name === name));
  if (!lays) return undefined;
  let sum = 0;
  let most = 0;
  let target = focus;
  for (const foe of ability.target === "one" ? (focus ? [focus] : []) : scene.foes) {
    const members = ability.target === "one" ? 1 : Math.min(countOf(foe), 8);
    const stopped = Math.min(activeMembers(foe), members) * worth.hampers * (DEATH * menace + 0.3);
    const effects = isFresh(scene, ability, foe) ? stopped + (worth.opens * places.length) / countOf(foe) : 0;
    const all = members * worth.damage + worth.blows * own + effects;
    sum += all;
    if (all > most) {
      most = all;
      target = foe;
    }
  }
  return (
    target && {
      worth: ability.target === "side" ? sum : most,
      action: { kind: "ability", name, item: item && true, target: target.id },
    }
  );
}

function forFriends(
  scene: Scene,
  me: Place,
  { name, ability, item }: Power,
  worth: Appraisal,
): Plan | undefined {
  const { play, places } = scene;
  const raises = ability.revive || worth.heals > 0;
  const fallen = raises
    ? play.field.party.find((who) => isCharacter(who) && !isStanding(who) && canReceive(ability, who))
    : undefined;
  const action = (target: Combatant): Action => ({
    kind: "ability",
    name,
    item: item && true,
    target: target.id,
  });
  if (fallen) return { worth: DEATH / 4, action: action(fallen) };
  if (ability.revive) return undefined;
  let sum = 0;
  let most = 0;
  let target = me;
  for (const friend of ability.target === "self" ? [me] : places) {
    const { who, stats, hp, threat, risk } = friend;
    const fresh = (worth.opens > 0 || risk > 0) && isFresh(scene, ability, who);
    const gained = Math.min(worth.heals, Math.max(stats.maxHp - hp, 0)) + (fresh ? worth.shelters : 0);
    const safer = gained > 0 && risk > 0 ? risk - riskOf(threat, stats, hp + gained, friend.defending) : 0;
    const ailing = ability.cures.length > 0 && wouldLift(knownPart(who.parts[0]), cured(ability.cures));
    const boost = fresh && play.field.encounter.round <= EARLY ? 2 * worth.opens : 0;
    // Hp are worth most to those who have few.
    const all =
      DEATH * safer + (gained > 0 ? (0.9 * gained) / Math.max(hp, 4) : 0) + (ailing ? 1.2 : 0) + boost;
    sum += all;
    if (all > most) {
      most = all;
      target = friend;
    }
  }
  return { worth: ability.target === "side" ? sum : most, action: action(target.who) };
}

function choose(scene: Scene, me: Place, who: Character): Action {
  const { play, focus } = scene;
  const { distance } = play.field.encounter;
  const own = blowWorth(me.stats.offence - me.stats.encumbrance - 30, me.stats.damage);
  let best: Plan = { worth: own, action: plainAttack(play, who, focus?.id) };
  for (const power of powersOf(play, who)) {
    if (isSpent(who, who.parts[0], power)) continue;
    const worth = appraise(play, power.ability);
    const plan = worth.friendly
      ? forFriends(scene, me, power, worth)
      : againstFoes(scene, me, power, worth, own);
    if (plan && power.item) plan.worth -= THRIFT;
    if (
      plan &&
      plan.worth > best.worth &&
      !obstacleToUse(play, actorOf(who), power, worth.friendly ? 0 : distance)
    )
      best = plan;
  }
  const { action } = cover(scene, me, best);
  const blind =
    (action.kind === "attack" || action.kind === "ability") && steadily(who.parts[0], "disable-target");
  return blind ? { ...action, target: undefined } : action;
}

/** Takes a choice into the picture, so that two do not answer the same danger. */
function note(scene: Scene, me: Place, action: Action): void {
  if (action.kind === "attack") return;
  const friend = "target" in action ? scene.places.find(({ who }) => who.id === action.target) : undefined;
  me.defending = action.kind === "defend";
  me.busy = me.defending || action.kind === "guard" || action.kind === "swap";
  if (action.kind === "guard" && friend)
    [me.threat, friend.threat] = [withFriends(me.threat, friend.threat), noThreat()];
  if (action.kind === "swap" && friend) [me.threat, friend.threat] = [friend.threat, me.threat];
  if ((action.kind === "guard" || action.kind === "swap") && friend) me.covered = friend.covered = true;
  if (action.kind === "ability") {
    const ability = powersOf(scene.play, me.who).find(({ name }) => name === action.name)?.ability;
    if (!ability) return;
    const { heals, shelters } = appraise(scene.play, ability);
    scene.laid.push(...ability.effects);
    if (!friend) return;
    friend.hp += heals + shelters;
  }
  for (const place of friend ? [me, friend] : [me])
    if (place.who.side === "character")
      place.risk = riskOf(place.threat, place.stats, place.hp, place.defending);
}

/**
 * An action for each character who can choose and has not, in marching order. It rolls nothing and changes nothing,
 * and goes only by what players see: intents, wind-ups, looks and health bands, and their own sheets.
 */
export function planRound(play: FieldPlay): [Character, Action][] {
  const scene = sceneOf(play);
  const undecided: Place[] = [];
  for (const place of scene.places) {
    if (place.who.side !== "character" || !isActive(place.who.parts[0])) continue;
    const declared = declarationOf(play.state, place.who);
    if (declared) note(scene, place, declared.action);
    else undecided.push(place);
  }
  return mapped(undecided, (place) => {
    const who = place.who as Character;
    const action = choose(scene, place, who);
    note(scene, place, action);
    return [who, action];
  });
}
