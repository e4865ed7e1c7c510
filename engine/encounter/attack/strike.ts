import type { ConditionName } from "../../effects/conditions.js";
import { DISTURBED } from "../../effects/expiry.js";
import { afflict, relieveOne } from "../abilities/afflict.js";
import { type Actor, actorOf, hindrance } from "../abilities/hindrance.js";
import { type Combatant, countOf, isUnseen, mayReact, type Part } from "../combatant.js";
import type { Amendment } from "../encounter.js";
import { type Blow, type Cause, whoIs } from "../events.js";
import type { Play } from "../play.js";
import { healthOf, partReached, regroup } from "../roster/groups.js";
import { provoke, unveil } from "../roster/reveal.js";
import { damageOf, hindrancesOf, ladderFor, outcomeOf, rollsDie } from "./aim.js";
import { isHit, sidesOf } from "./blow.js";
import { interposed } from "./cover.js";
import { batter, practise } from "./shields.js";
import type { Swing } from "./swing.js";
import { credit, heal, mourn, wound } from "./wounds.js";

export interface Stroke {
  swing: Swing;
  /** Tells this blow from the attacker's others in the round, so that each keeps its own dice. */
  slot: string;
  /** Real dice, or the GM's. */
  roll?: number;
  die?: number;
  parting?: boolean;
}

function blowKey({ who, member }: Actor, slot: string): string {
  return `${who.id}/${member}/${slot}`;
}

export function amendmentTo({ round }: Play, attacker: Actor, slot: string): Amendment | undefined {
  if (!round || round.amendments.length === 0) return undefined;
  return round.amendments.find(({ blow }) => blow === blowKey(attacker, slot));
}

/** The condition that quarters this damage, if one does. The two do not compound. */
export function reduction(
  play: Play,
  attacker: Actor,
  magical: boolean,
): { condition: ConditionName; by: Cause } | undefined {
  const general = hindrance(play, attacker, "reduce-damage");
  if (general) return { condition: "reduce-damage", by: general };
  const by = magical ? hindrance(play, attacker, "reduce-magic") : undefined;
  return by && { condition: "reduce-magic", by };
}

export function isDefending(play: Play, defender: Actor): boolean {
  return play.round?.defending.has(defender.who) === true && !hindrance(play, defender, "disable-action");
}

/** One blow, from the roll to all that follows from it. */
export function strike(play: Play, attacker: Actor, meant: Combatant, stroke: Stroke): Blow {
  const { state, dice } = play;
  const { swing, slot } = stroke;
  const { who, member } = attacker;
  const surprise = who.surprise === true;
  const unseen = isUnseen(who);
  unveil(play, who);
  const amended = amendmentTo(play, attacker, slot);
  const target = amended?.target ? meant : interposed(play, who, meant);
  const part = partReached(play, target, attacker, slot, attacker.part);
  const defender = actorOf(target, part);

  const { helpless, missedBy, reducedBy } = hindrancesOf(
    attacker,
    defender,
    swing.magical ?? swing.type.magical,
    (actor, condition) => hindrance(play, actor, condition),
  );
  const ladder = ladderFor(state.settings, play.field, {
    attacker,
    defender,
    swing,
    helpless,
    defending: isDefending(play, defender),
  });
  ladder.offence += amended?.bonus ?? 0;
  const roll = amended?.roll ?? stroke.roll ?? dice.roll(100, who.seat, member, `blow ${slot}`) - 1;
  const climbed = outcomeOf(roll, ladder, {
    surprise,
    misses: missedBy !== undefined,
    reduced: reducedBy !== undefined,
  });
  const outcome = amended?.outcome ?? climbed.outcome;
  const sides = sidesOf(ladder.damage);
  const given = amended?.die ?? stroke.die;
  const face = given === undefined ? undefined : Math.min(given, sides);
  const die = rollsDie(outcome) ? (face ?? dice.roll(sides, who.seat, member, `wound ${slot}`)) : undefined;
  const damage =
    outcome === "critical"
      ? part.hp + part.temporaryHp
      : damageOf(outcome, die ?? 0, ladder, reducedBy !== undefined);
  const fallen = wound(play, target, part, damage, "one");

  const blow: Blow = {
    type: "blow",
    key: blowKey(attacker, slot),
    attacker: whoIs(who),
    defender: whoIs(target),
    verb: swing.type.verbs[who.verbs % 3] ?? "attacks",
    with: swing.name,
    roll,
    die,
    outcome,
    damage,
    killed: fallen > 0 && target.status !== "downed",
    downed: (fallen > 0 && target.status === "downed") || undefined,
    health: healthOf(target, state.settings),
    ladder,
    totals: climbed.totals,
    surprise: surprise || undefined,
    parting: stroke.parting,
    guarded: target === meant ? undefined : meant.name,
    given: stroke.roll !== undefined || stroke.die !== undefined || undefined,
    missedBy,
    reducedBy,
    amended,
  };
  play.emit(blow);
  who.verbs = (who.verbs + 1) % 3;
  if (surprise) who.surprise = undefined;
  if (unseen) play.emit({ type: "revealed", who: whoIs(who), count: countOf(who) });

  // A critical scores no damage, since the figure would give away the victim's hp.
  if (isHit(outcome)) credit(play, who, outcome === "critical" ? 0 : damage, fallen);
  if (isHit(outcome) && who.side === "character" && swing.skill) practise(who, swing.skill);
  if (isHit(outcome) && play.field && mayReact(target)) target.struckBy = who.id;
  if (outcome === "blocked" && target.side === "character")
    batter(play, target, attacker, { damage: ladder.damage, slot, die: face });
  if (swing.drain && damage > 0)
    heal(play, who, attacker.part, damage, { cause: swing.name ?? "life drain" });
  if (fallen > 0) mourn(play, target, part);
  if (fallen === 0 || target.status === "downed")
    linger(
      play,
      who,
      target,
      part,
      damage > 0 || (swing.on === "touch" && isHit(outcome)) ? swing : undefined,
    );
  regroup(target);
  provoke(play, target, who);
  return blow;
}

/** A survivor is disturbed, hit or miss, and only then takes what the blow carried. */
function linger(
  play: Play,
  caster: Combatant,
  target: Combatant,
  part: Part,
  landed: Swing | undefined,
): void {
  let struck = relieveOne(play, target, part, DISTURBED);
  for (const name of landed?.effects ?? []) {
    struck = afflict(play, target, struck, 1, { effect: play.library.use("effect", name), caster }) ?? struck;
  }
}
