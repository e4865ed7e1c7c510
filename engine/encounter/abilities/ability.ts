import type { Amount } from "../../core/amount.js";
import { cured, DISTURBED, wouldLift } from "../../effects/expiry.js";
import { obstacleToAttack, wield } from "../attack/attack.js";
import { interposed } from "../attack/cover.js";
import { chooseDefender } from "../attack/defender.js";
import { coverOf, distanceBetween } from "../attack/range.js";
import { isWeakTo, resists, softened } from "../attack/resistance.js";
import { isDefending, reduction, strike } from "../attack/strike.js";
import { abilitySwing } from "../attack/swing.js";
import { release, startRecharge } from "../attack/wind-up.js";
import { changeMp, credit, harmWithSave, heal } from "../attack/wounds.js";
import type { Item } from "../combatant.js";
import { type Combatant, isStanding, type Part } from "../combatant.js";
import { isDecided } from "../ending.js";
import type { Ability } from "../entries/ability.js";
import { whoIs } from "../events.js";
import { identify, liftCurses } from "../gear/nature.js";
import { stack, takeOut } from "../gear/pack.js";
import { amountFor, d100, type Play } from "../play.js";
import { partReached, regroup } from "../roster/groups.js";
import { provoke, reveal } from "../roster/reveal.js";
import { revive } from "../roster/revival.js";
import { aimAbility, reachedBy, wouldChange } from "./ability-targets.js";
import { afflict, isImmune, relieve, relieveOne } from "./afflict.js";
import type { Actor } from "./hindrance.js";
import { actorOf, hindrance } from "./hindrance.js";
import { aimOf, isSpell, obstacleToPower, type Power, powersOf, reachOf, UNTRIED } from "./powers.js";
import { followSources } from "./sources.js";

/** Why a power cannot be used at that distance just now, if it cannot. */
export function obstacleToUse(
  play: Pick<Play, "library">,
  { who, part }: Actor,
  power: Power,
  distance: number,
): string | undefined {
  const { ability } = power;
  const unpaid = obstacleToPower(who, part, power);
  if (unpaid) return unpaid;
  if (ability.blow && !ability.blow.type && who.side === "character")
    return obstacleToAttack(play, who, undefined, distance);
  return reachOf(ability) < distance
    ? `The foe is at distance ${distance}, beyond the reach of ${power.name}.`
    : undefined;
}

/** Whether a condition stops a spell or a skill just now, which is then told. The bans spare items. */
export function isBanned(play: Play, actor: Actor, power: Power): boolean {
  const condition = isSpell(power) ? "disable-spells" : "disable-skills";
  const by = power.item ? undefined : hindrance(play, actor, condition);
  if (by) play.emit({ type: "hindered", who: whoIs(actor.who), members: 1, condition, by });
  return by !== undefined;
}

/** An unidentified item shows its nature, and then does what it does, to whomever it would. */
function tryOut(play: Play, actor: Actor, item: Item): void {
  identify(play, actor.who, item);
  const power = powersOf(play, actor.who).find((one) => one.item === item);
  if (power) useAbility(play, actor, power, undefined);
}

/** Uses a spell, a skill or an item. Nothing is spent if it cannot happen, or would do nothing. */
export function useAbility(play: Play, actor: Actor, power: Power, wanted: string | undefined): void {
  const { who } = actor;
  const { ability, name, item } = power;
  if (item && ability === UNTRIED) return void tryOut(play, actor, item);
  const meant = aimAbility(play, actor, ability, wanted);
  const reason = meant && obstacleToUse(play, actor, power, distanceBetween(play.field, who, meant));
  if (!meant || reason) {
    play.emit(
      reason
        ? { type: "thwarted", who: whoIs(who), reason }
        : { type: "idle", who: whoIs(who), members: 1, why: "no-target" },
    );
    return;
  }
  const { windUp, recharge } = ability;
  if (
    windUp &&
    play.round &&
    !release(play, who, { name, power: { item: item && true, target: wanted }, recharge })
  )
    return;
  // A blow finds the guard by itself.
  const target = ability.target === "one" && !ability.blow ? interposed(play, who, meant) : meant;
  const side = reachedBy(play, ability, target);
  const all = play.field?.board?.within(who, side, Math.max(reachOf(ability), 1)) ?? side;
  if (!all.some((reached) => wouldChange(play, ability, reached))) {
    play.emit({ type: "needless", who: whoIs(who), name });
    return;
  }
  reveal(play, who);
  if (!all.every((reached) => shrugsOff(play, ability, reached))) pay(play, actor, power);
  const chance = chanceToWork(play, who, ability, target);
  const roll = chance < 100 ? d100(play, who, "ability") : undefined;
  const worked = roll === undefined || roll <= chance;
  const shown = ability.target === "side" || target === who ? undefined : whoIs(target);
  play.emit({ type: "ability", who: whoIs(who), name, spell: isSpell(power), target: shown, roll, worked });
  if (!worked) return;
  const dose = measure(play, actor, ability);
  for (const reached of all) {
    if (ability.blow) blows(play, actor, ability, reached);
    if (ability.revive) revive(play, reached, dose.heal ?? 1);
    if (ability.cures.includes("soul")) liftCurses(play, reached);
    touch(play, actor, ability, reached, ability.revive ? { restore: dose.restore } : dose);
    regroup(reached);
    if (aimOf(ability) === "foe") provoke(play, reached, who);
  }
}

/** That it works. Cover counts here against an ability that has no blow for it to count against. */
export function chanceToWork({ field }: Play, who: Combatant, ability: Ability, target: Combatant): number {
  return (
    ability.chance -
    (field?.board && !ability.blow && aimOf(ability) === "foe" ? coverOf(field, who, target) : 0)
  );
}

/** The ability only lays effects on a foe, and this one is immune to them all. */
function shrugsOff({ library }: Play, ability: Ability, who: Combatant): boolean {
  const { effects, damage, blow } = ability;
  if (effects.length === 0 || damage !== undefined || blow || aimOf(ability) === "friend") return false;
  return effects.every((name) => isImmune(who, library.use("effect", name)));
}

function pay(play: Play, { who, part }: Actor, { name, ability, known, item }: Power): void {
  startRecharge(who, name, ability.recharge, play.round !== undefined);
  if (known) {
    part.mp -= ability.mp;
    if (ability.uses !== undefined) known.used++;
  }
  if (!item || who.side !== "character") return;
  const { items } = who.sheet;
  const spent = (item.spent ?? 0) + 1;
  if (item.gear.charges === undefined) takeOut(items, item, 1);
  else if (item.count === 1) item.spent = spent;
  else {
    // The wand in use comes first, so that it is the one used next.
    const rest = takeOut(items, item, item.count - 1);
    item.spent = spent;
    stack(items, rest);
  }
  followSources(play, who);
}

/** Its amounts, rolled once for all whom it reaches. */
type Dose = Partial<Record<"damage" | "heal" | "restore", number>>;

function measure(play: Play, actor: Actor, ability: Ability): Dose {
  const roll = (purpose: string, amount: Amount | undefined): number | undefined =>
    amount === undefined ? undefined : Math.max(amountFor(play, actor.who, purpose, amount), 0);
  const dose = {
    damage: roll("damage", ability.damage),
    heal: roll("heal", ability.heal),
    restore: roll("restore", ability.restore),
  };
  const reduced = dose.damage && play.field ? reduction(play, actor, ability.type !== "skill") : undefined;
  if (!reduced) return dose;
  play.emit({ type: "hindered", who: whoIs(actor.who), members: 1, ...reduced });
  return { ...dose, damage: Math.floor((dose.damage ?? 0) / 4) };
}

function blows(play: Play, actor: Actor, ability: Ability, first: Combatant): void {
  const { who } = actor;
  const { type, times = 1 } = ability.blow ?? {};
  for (let n = 0; n < times && !isDecided(play); n++) {
    const slot = `${first.id} ${n}`;
    const target = isStanding(first) ? first : chooseDefender(play, actor, slot);
    const wielding = !type && who.side === "character";
    if (
      !target ||
      (wielding && obstacleToAttack(play, who, undefined, distanceBetween(play.field, who, target)))
    )
      return;
    const swing = abilitySwing(play, who, ability);
    if (wielding) wield(play, actor, who, target, { swing, slot });
    else strike(play, actor, target, { swing, slot });
  }
}

/** All that an ability does to one combatant, but for blows. */
function touch(play: Play, actor: Actor, ability: Ability, who: Combatant, dose: Dose): void {
  const one = ability.target === "one";
  const cure = ability.cures.length > 0 ? cured(ability.cures) : undefined;
  if (ability.blow && !cure && (dose.damage ?? dose.heal ?? dose.restore) === undefined) return;
  const ailing = cure && who.parts.find((part) => wouldLift(part, cure));
  const told = { cause: ability.name };
  for (const whole of one ? [ailing ?? partReached(play, who, actor, "ability")] : [...who.parts]) {
    for (let part of dose.damage === undefined
      ? [whole]
      : blast(play, actor, ability, who, whole, dose.damage)) {
      if (who.status === "dead" || part.count === 0) continue;
      if (dose.heal !== undefined) heal(play, who, part, dose.heal, told, one ? "one" : "all");
      if (dose.restore !== undefined) changeMp(play, who, part, dose.restore, told);
      if (cure && one) part = relieveOne(play, who, part, cure);
      else if (cure) relieve(play, who, part, cure);
      if (!ability.blow) enchant(play, actor.who, ability, who, part);
    }
  }
}

/** Deals the damage, halved for those who save. Returns the parts that the survivors form. */
function blast(
  play: Play,
  { who: caster }: Actor,
  ability: Ability,
  who: Combatant,
  part: Part,
  damage: number,
): Part[] {
  if (!isStanding(who)) return [part];
  const one = ability.target === "one";
  const type = ability.damageType ?? (ability.type === "skill" ? "" : "spell");
  const victim = actorOf(who, part);
  const amount = softened(damage, {
    resisted: resists(victim, type),
    weak: isWeakTo(victim, type),
    braced: ability.windUp && isDefending(play, victim),
  });
  const hurt = {
    amount,
    spread: one ? "one" : "all",
    save: ability.save,
    against: `${ability.name} ${caster.seat}`,
  } as const;
  const survivors: Part[] = [];
  for (const { share, taken, fallen } of harmWithSave(play, who, part, hurt, { cause: ability.name })) {
    credit(play, caster, taken, fallen);
    if (one ? fallen > 0 && who.status !== "downed" : share.count === 0) continue;
    if (!one) relieve(play, who, share, DISTURBED);
    survivors.push(one ? relieveOne(play, who, share, DISTURBED) : share);
  }
  return survivors;
}

function enchant(play: Play, caster: Combatant, ability: Ability, who: Combatant, first: Part): void {
  const one = ability.target === "one";
  const parts = [first];
  for (const name of ability.effects) {
    const affliction = { effect: play.library.use("effect", name), caster };
    for (const part of [...parts]) {
      const stricken = afflict(play, who, part, one ? 1 : part.count, affliction) ?? part;
      if (one) parts[0] = stricken;
      else if (stricken !== part) parts.push(stricken);
    }
  }
}
